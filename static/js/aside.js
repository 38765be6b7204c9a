// A dialog that has been typed in makes way for a turn or a question, and comes back as it was left.

const aside = (() => {
  const shelf = document.getElementById("aside");
  const back = document.getElementById("back-to-draft");
  // Each has its dialog, and the choices for which the server draws it, unless it is the page's own.
  const kept = [];

  function forget(draft) {
    kept.splice(kept.indexOf(draft), 1);
    back.hidden = !kept.length;
  }

  function clearScreen() {
    for (const dialog of document.querySelectorAll("dialog.drawer[open]")) {
      dialog.close();
      if (!dialog.hasAttribute("data-kept")) continue;
      const choices = dialog.dataset.modal && { dialog: live.choice("dialog"), subject: live.choice("subject") };
      // On the shelf it is out of a push's reach, so other dialogs can come and go.
      if (choices) shelf.append(dialog);
      kept.push({ dialog, choices });
      back.hidden = false;
    }
  }

  // The server's next push is morphed into the old dialog, which brings it up to date and leaves the typing.
  function bringBack(draft = kept.at(-1)) {
    if (!draft) return;
    forget(draft);
    if (!draft.choices) return draft.dialog.showModal();
    document.getElementById("dialog").replaceChildren(draft.dialog);
    live.focus(draft.choices);
  }

  back.addEventListener("click", () => bringBack());

  // Asking for a dialog that is kept gives that one, and not an empty twin.
  document.addEventListener("click", ({ target }) => {
    const { focus = "{}", opens } = target.closest("button")?.dataset ?? {};
    const { dialog: name, subject } = JSON.parse(focus);
    const isAsked = ({ dialog, choices }) => (choices ? choices.dialog === name && choices.subject === (subject ?? null) : dialog.id === opens);
    const draft = kept.find(isAsked);
    if (draft) bringBack(draft);
  });

  // Its Save was on its way when it made way.
  document.addEventListener("live:accepted", ({ target }) => {
    const draft = kept.find(({ dialog }) => dialog.contains(target));
    if (!draft) return;
    forget(draft);
    if (draft.choices) draft.dialog.remove();
  }, true);

  return { clearScreen, bringBack };
})();
