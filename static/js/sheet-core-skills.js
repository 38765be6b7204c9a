// A hero's first trait brings the skills that every hero has at d4. Until then the sheet is only a name, and is never rolled for.

(() => {
  const filled = new WeakSet();

  document.addEventListener("input", ({ target }) => {
    const sheet = target.closest("[data-core-skills]");
    if (!sheet || filled.has(sheet)) return;
    const dice = [...sheet.querySelectorAll("select[name*='.traits.']:not([name$='*'])")];
    const isHero = (sheet.querySelector("select[name$='.side']")?.value ?? "heroes") === "heroes";
    if (!isHero || dice.some(live.defaultOf) || !dice.some(({ value }) => value)) return;
    const core = sheet.dataset.coreSkills.split(" ");
    for (const die of dice) if (core.includes(die.name.split(".").at(-1))) die.value ||= "d4";
    filled.add(sheet);
  });
})();
