// Buttons and forms that send commands, change the page's focus or keep a draft, all by data attributes.

live.send = (() => {
  const TOAST_TIME = 7_000;

  const toast = document.getElementById("refusal");
  let toastTimer = null;

  function say(message) {
    clearTimeout(toastTimer);
    toast.firstElementChild.textContent = message;
    toast.classList.toggle("shown", Boolean(message));
    // Shown afresh, it lies above any open dialog.
    toast.togglePopover?.(false);
    if (message) {
      toast.togglePopover?.(true);
      toastTimer = setTimeout(say, TOAST_TIME, "");
    }
  }

  // The answer's text, or null once a toast has said why there is none.
  function read({ response, text }) {
    const isSentence = response.headers.get("Content-Type")?.startsWith("text/plain");
    say(response.ok ? "" : isSentence ? text : toast.dataset.failed);
    return response.ok ? text : null;
  }

  live.say = say;

  // For what is no command, and so can safely be asked for again.
  live.fetch = async (url, options) => {
    try {
      const response = await fetch(url, options);
      return read({ response, text: await response.text() });
    } catch {
      say(toast.dataset.unreachable);
      return null;
    }
  };

  // A button is busy until its answer comes, even if a push has given it another command meanwhile.
  async function post(url, submission, button, isSetting) {
    button?.setAttribute("aria-busy", true);
    const answer = await live.outbox.post(url, submission, { isSetting });
    button?.removeAttribute("aria-busy");
    return answer !== null && read(answer) !== null;
  }

  async function send(command, sender = document.body, fields = [], button = sender.closest("button")) {
    const { post: url = `${live.path}/command`, go } = sender.dataset;
    const then = button?.dataset.then ?? sender.dataset.then;
    // Deleting this scene closes its socket, and a reload would then win over `go`.
    live.setLeaving(Boolean(go));
    if (!(await post(url, { command, fields }, button, "instant" in sender.dataset))) {
      live.setLeaving(false);
      return false;
    }
    if (then) live.focus(JSON.parse(then));
    if (go) location.assign(go);
    (sender.isConnected ? sender : document).dispatchEvent(new CustomEvent("live:accepted", { bubbles: true, detail: command }));
    return true;
  }

  function commandOf(element, pressed = element) {
    const command = JSON.parse(element.dataset.command || "{}");
    return pressed?.hasAttribute("data-force") ? { ...command, force: true } : command;
  }

  // With data-changes="set", the fields under `set.` go only if something in their top-level field has changed,
  // or in one that it follows.
  function fieldsOf(form, submitter) {
    const fields = [...new FormData(form)];
    if (submitter?.name) fields.push([submitter.name, submitter.value]);
    if (!form.dataset.changes) return fields;
    const topLevel = (name) => name.split(/[.:[]/, 2).join(".");
    const changed = new Set([...form.elements].filter(live.isChanged).map((control) => topLevel(control.name)));
    for (const { name, dataset } of form.querySelectorAll("[data-follows]")) {
      if (dataset.follows.split(" ").some((field) => changed.has(`${form.dataset.changes}.${field}`))) changed.add(topLevel(name));
    }
    return fields.filter(([name]) => !name.startsWith(`${form.dataset.changes}.`) || changed.has(topLevel(name)));
  }

  // A named button that does not submit adds its value to the draft, once.
  function sendDraft(form, button) {
    if (form?.dataset.draft) live.setDraft(form.dataset.draft, { command: commandOf(form), fields: fieldsOf(form, button) });
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest("button, [role=button]");
    if (!button) return;
    if (button.matches("[aria-disabled=true], [aria-busy]")) return event.preventDefault();
    if (button.dataset.confirm && !confirm(button.dataset.confirm)) return event.preventDefault();
    if (button.dataset.focus) live.focus(JSON.parse(button.dataset.focus));
    if (button.type === "button" && button.name) sendDraft(button.form, button);
    if (button.dataset.command) {
      event.preventDefault();
      send(commandOf(button), button);
    }
  });

  // A choice such as the power resets others, so a form is sent only as the server has drawn it.
  async function isStillOffered(form, button) {
    const drawing = live.drawn();
    if (!drawing) return true;
    const wasGreyed = button?.matches(".greyed");
    button?.setAttribute("aria-busy", true);
    await drawing;
    button?.removeAttribute("aria-busy");
    return form.isConnected && (wasGreyed || !button?.matches(".greyed"));
  }

  function caughtUp() {
    live.focus({});
    return live.drawn();
  }

  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!form.hasAttribute("data-command")) return;
    event.preventDefault();
    const name = form.dataset.draft;
    if (name && !(await isStillOffered(form, event.submitter))) return;
    const [draft, typed] = [live.draft(name), JSON.stringify(fieldsOf(form))];
    if (!(await send(commandOf(form, event.submitter), form, fieldsOf(form, event.submitter), event.submitter))) return;
    // Whatever was picked while the command was on its way is the start of the next one.
    if (name && draft && live.draft(name) === draft) live.setDraft(name, null);
    // A setting that was reset before its push had come would show its old value meanwhile.
    if ("instant" in form.dataset) await caughtUp();
    if (!name && JSON.stringify(fieldsOf(form)) === typed) form.reset();
  });

  document.addEventListener("input", ({ target }) => sendDraft(target.form));

  htmx.config.morphIgnore.push("aria-busy");
  return send;
})();
