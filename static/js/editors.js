// A sheet or a map that is being edited is saved or thrown away on purpose, and never by a stray key.

(() => {
  const question = document.getElementById("refusal").dataset.discards;
  const edited = new WeakSet();
  const typedOver = new WeakMap();
  const unsaved = (within) => [...within.querySelectorAll("form[data-editor]")].filter((form) => edited.has(form));

  // The page's own dialogs keep their content when they are closed.
  function guard(dialog, event) {
    if (!dialog?.dataset.modal || !unsaved(dialog).length) return;
    event.preventDefault();
    if (!confirm(question)) return;
    unsaved(dialog).forEach((form) => edited.delete(form));
    dialog.close();
  }

  function goToNextField(field) {
    const fields = [...field.form.elements].filter((each) => each.offsetParent && !each.disabled && each.matches("input, select, textarea"));
    fields[fields.indexOf(field) + 1]?.focus();
  }

  document.addEventListener("input", ({ target }) => target.form && edited.add(target.form));
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-editor] button[name]");
    if (button) edited.add(button.form);
  });
  document.addEventListener("live:accepted", ({ target }) => edited.delete(target), true);

  // An ability is given to a combatant and kept in the library with one press.
  document.addEventListener("live:accepted", ({ target }) => target.dataset?.also && live.send(JSON.parse(target.dataset.also)));

  // Notes say what they were when the typing began, as another window may save its own meanwhile.
  document.addEventListener("beforeinput", ({ target }) => target.dataset?.was && !live.isChanged(target) && typedOver.set(target, target.value));
  document.addEventListener("formdata", ({ target, formData }) => {
    for (const notes of [...target.elements].filter((each) => typedOver.has(each))) formData.set(notes.dataset.was, typedOver.get(notes));
  });

  // Browsers let a second Escape through a cancelled `cancel`, so the key itself is stopped.
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") guard(live.topDialog(), event);
    if (event.key === "Enter" && !event.isComposing && event.target.matches("[data-editor] input:not([type=file])")) {
      event.preventDefault();
      goToNextField(event.target);
    }
  });
  document.addEventListener("cancel", (event) => event.target.matches("dialog") && guard(event.target, event), true);
  document.addEventListener("submit", (event) => event.target.method === "dialog" && guard(event.target.closest("dialog"), event));
  addEventListener("beforeunload", (event) => {
    const isTypingNotes = [...document.querySelectorAll("[data-instant] textarea")].some(live.isChanged);
    if (isTypingNotes || unsaved(document).length) event.preventDefault();
  });
})();
