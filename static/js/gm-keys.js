// The GM's keys. A control names its own in data-key, and templates/gm/dialogs/keys.html lists them all.

(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];

  function press(control) {
    if (!control.matches("button")) control.focus();
    control.click();
  }

  function selectBeside(by) {
    const names = all("#order [data-select][aria-pressed]");
    const at = names.findIndex((name) => name.ariaPressed === "true");
    const name = names.at(at < 0 ? Math.min(by, 0) : (at + by) % names.length);
    name?.click();
    name?.scrollIntoView({ block: "nearest" });
    if (document.activeElement.closest("#order")) name?.focus();
  }

  function goToQuestion() {
    const answers = all("#bar :is(button, input):not(.explain, :disabled)").filter((each) => each.offsetParent);
    (answers.find((each) => each.matches(".primary")) ?? answers[0])?.focus();
  }

  // Where the arrows have no job of their own, such as scrolling or going through radios.
  const areArrowsFree = (target) => !target.closest("input, .menu[open], #log, #stats, #bar");

  function deedOf({ key, target }) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (by) return areArrowsFree(target) && (() => selectBeside(by));
    if (key.toLowerCase() === "q") return goToQuestion;
    const control = all("[data-key]").find((each) => each.dataset.key === key.toLowerCase());
    return control && (() => press(control));
  }

  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    // Shapes on the map do not click by themselves, as buttons do.
    if ((key === "Enter" || key === " ") && target.matches("svg [role=button]")) {
      event.preventDefault();
      target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    const isTyping = target.matches("input:not([type=radio], [type=checkbox]), textarea, select");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey || event.repeat || document.querySelector("dialog[open]")) return;
    const deed = deedOf(event);
    if (!deed) return;
    event.preventDefault();
    deed();
  });
})();
