// Notes that are being typed when another window brings a scene on are of the old scene. They are set aside, to be copied.

(() => {
  const form = () => document.getElementById("notes-form");
  let typing = null;

  document.addEventListener("input", ({ target }) => {
    if (target.matches("#notes-form textarea")) typing = { command: form().dataset.command, text: target.value };
  });
  document.addEventListener("reset", ({ target }) => target === form() && (typing = null));

  document.addEventListener("live:updated", () => {
    if (!typing || typing.command === form()?.dataset.command) return;
    const stranded = document.getElementById("stranded-notes");
    if (stranded) {
      stranded.hidden = false;
      stranded.control.value = typing.text;
      form().reset();
      form().elements.notes.blur();
    }
    typing = null;
  });
})();
