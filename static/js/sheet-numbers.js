// While a Savage Worlds sheet is edited, Parry and Toughness move as the server would move them, so the user sees what is saved.

(() => {
  const lastMoved = new WeakMap();

  function half(die) {
    const [, sides = 0, bonus = 0] = die.match(/d(\d+)(\+\d+)?/) ?? [];
    return Math.floor((Number(sides) + (sides === "12" ? Number(bonus) : 0)) / 2);
  }

  const derived = ({ fighting, vigor, size, armor, guard }) => ({
    parry: Math.max(0, 2 + half(fighting) + guard),
    toughness: Math.max(1, 2 + half(vigor || "d6") + Number(size)) + Number(armor),
  });

  // The best Parry bonus among the weapons that have one, and those for melee.
  function guardOf(sheet, valueOf) {
    const rows = [...sheet.querySelectorAll(".sheet-row:has([name*='.weapons.'])")].flatMap((row) => {
      const [name, isRemoved, kind, bonus] = [".row-name input", ".row-remove input", "[name$='.kind']", "[name*='.parry']"].map((each) => valueOf(row.querySelector(each)));
      return name && !isRemoved && (kind === "melee" || Number(bonus)) ? [Number(bonus)] : [];
    });
    return rows.length ? Math.max(...rows) : 0;
  }

  function follow(sheet) {
    const control = (field) => sheet.querySelector(`[name$=".${field}"], [type=number][name*=".${field}:"]`);
    const read = (valueOf, ...fields) => Object.fromEntries(fields.map((field) => [field, valueOf(control(field))]));
    const dice = [...sheet.querySelectorAll("select[name*='.traits.']:not([name$='*'])")];
    const typed = ({ type, checked, value }) => (type === "checkbox" ? checked : value);
    const now = { ...read(typed, "fighting", "vigor", "size", "armor"), guard: guardOf(sheet, typed) };
    // A sheet's first traits move nothing.
    const was = { ...now, guard: guardOf(sheet, live.defaultOf), ...read(live.defaultOf, "size", "armor", ...(dice.some(live.defaultOf) ? ["fighting", "vigor"] : [])) };
    for (const [name, sum] of Object.entries(derived(now))) {
      const field = control(name);
      if (dice.some(({ value }) => value)) field.placeholder = sum;
      const isTypedOver = field === document.activeElement || field.value !== (lastMoved.get(field) ?? field.defaultValue);
      if (isTypedOver || !field.defaultValue) continue;
      field.value = Math.max(0, Number(field.defaultValue) + sum - derived(was)[name]);
      if (live.isChanged(field)) lastMoved.set(field, field.value);
      else lastMoved.delete(field);
    }
  }

  // A sheet's first Power Points are also its most, until that is typed over.
  document.addEventListener("input", ({ target }) => {
    if (!target.name?.endsWith(".power_points:number") || Number(target.defaultValue)) return;
    const most = target.closest(".sheet-editor")?.querySelector("[name*='.most_power_points:']");
    if (!most || most.defaultValue || most.value !== (lastMoved.get(most) ?? "")) return;
    most.value = Number(target.value) || "";
    lastMoved.set(most, most.value);
  });

  const followAll = () => document.querySelectorAll(".sheet-editor:has([data-follows])").forEach(follow);
  document.addEventListener("input", followAll);
  document.addEventListener("live:updated", followAll);
  document.addEventListener("reset", ({ target }) => [...target.elements].forEach((field) => lastMoved.delete(field)));
})();
