// What has only just appeared must not take a tap that was meant for what was there before.
// An element with data-guard ignores the pointer for a moment whenever that value is new.

(() => {
  const REACTION_TIME = 450;
  const guards = new WeakMap();

  function guard() {
    for (const element of document.querySelectorAll("[data-guard]")) {
      if (guards.get(element)?.key !== element.dataset.guard) {
        const state = { key: element.dataset.guard, settling: true };
        guards.set(element, state);
        setTimeout(() => {
          state.settling = false;
          guard();
        }, REACTION_TIME);
      }
      element.classList.toggle("settling", guards.get(element).settling);
    }
  }

  for (const element of document.querySelectorAll("[data-guard]")) guards.set(element, { key: element.dataset.guard, settling: false });
  document.addEventListener("live:updated", guard);
})();
