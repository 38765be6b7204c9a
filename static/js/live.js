// A live page: its socket, its focus, and the parts that the server pushes. commands.js does the posting.

const live = (() => {
  const HEARTBEAT_EVERY = 10_000;
  const PATIENCE = 4_000;
  const PATIENCE_ON_WAKING = 1_500;
  const RELOAD = 4403;

  // It is aria-busy until the page shows what the server made of its latest focus.
  const root = document.getElementById("live");
  const focus = { serial: 0, choices: {}, drafts: {} };
  // The socket need not send a large part that the page came with.
  const large = [...document.querySelectorAll("[data-digest]")];
  const asLoaded = Object.fromEntries(large.map((part) => [part.id, part.innerHTML]));
  let revision = Number(root?.dataset.revision);
  let connection = null;
  let deadline = null;
  let waitingParts = {};
  const awaitingDrawing = [];
  let isLeaving = false;

  const isOpen = () => connection?.socket?.readyState === WebSocket.OPEN;
  const showOffline = (offline) => (document.getElementById("offline").hidden = !offline);

  // What the page showed last may be wrong by now, or a secret, so it is hidden and not just marked.
  function showFailure(failed) {
    const notice = document.getElementById("undrawn");
    document.body.classList.toggle("undrawn", failed);
    if (failed && !notice.open) notice.showModal();
    if (!failed) notice.close();
  }

  function sendFocus() {
    focus.serial += 1;
    root.setAttribute("aria-busy", true);
    if (isOpen()) connection.socket.send(JSON.stringify(focus));
  }

  function choose(choices) {
    for (const [name, value] of Object.entries(choices)) {
      if (value === null) delete focus.choices[name];
      else focus.choices[name] = String(value);
    }
    sendFocus();
  }

  function setDraft(name, submission) {
    if (submission) focus.drafts[name] = submission;
    else delete focus.drafts[name];
    sendFocus();
  }

  // A push made for an older focus would undo what the user has just picked, so it waits for the next.
  async function receive(push) {
    if (push.failed) {
      showOffline(false);
      return showFailure(true);
    }
    for (const [part, update] of Object.entries(push.parts ?? {})) waitingParts[part] = update[0] === null ? asLoaded[part] : assembled(part, update);
    if (push.serial !== focus.serial) return;
    const parts = Object.entries(waitingParts);
    waitingParts = {};
    revision = push.revision;
    await Promise.all(parts.map(([id, text]) => morph(document.getElementById(id), text)));
    showOffline(false);
    showFailure(false);
    if (push.serial === focus.serial) {
      root.removeAttribute("aria-busy");
      settleDrafts();
      for (const wake of awaitingDrawing.splice(0)) wake();
    }
    settle();
  }

  // What the user has changed stays, and all else follows the server. A draft is the server's to draw.
  async function morph(target, text) {
    const controls = [...target.querySelectorAll("form:not([data-draft]) :is(input, select, textarea)")].filter(isTypedIn);
    const typed = new Map(controls.filter(isChanged).map((control) => [control, control[stateOf(control)]]));
    const names = new Map(controls.map((control) => [control, identityOf(control)]));
    const detail = { text };
    target.dispatchEvent(new CustomEvent("live:morphing", { bubbles: true, detail }));
    await htmx.swap({ sourceElement: target, target, text: detail.text, swap: "innerMorph settle:0 swapEmpty:true" });
    for (const control of controls.filter((each) => each.isConnected)) {
      const isKept = typed.has(control) && names.get(control) === identityOf(control);
      const state = isKept ? typed.get(control) : defaultOf(control);
      if (control[stateOf(control)] !== state) control[stateOf(control)] = state;
    }
  }

  const isTypedIn = (control) => !control.matches("[type=hidden], [type=file]");
  const stateOf = (control) => (control.matches("[type=radio], [type=checkbox]") ? "checked" : "value");
  // A morph may make one field into another. A row's number changes when one above it goes.
  const identityOf = (control) => control.name.replace(/\.\d+/g, "");
  const isChanged = (control) => control.matches("input, select, textarea") && control[stateOf(control)] !== defaultOf(control);

  function defaultOf(control) {
    if (stateOf(control) === "checked") return control.defaultChecked;
    if (!control.matches("select")) return control.defaultValue;
    return ([...control.options].find((option) => option.defaultSelected) ?? control.options[0])?.value ?? "";
  }

  function settleDrafts() {
    const forms = [...document.querySelectorAll("form[data-draft]")];
    for (const form of forms) [...form.elements].forEach(followServer);
    for (const name of Object.keys(focus.drafts)) {
      if (!forms.some((form) => form.dataset.draft === name)) setDraft(name, null);
    }
  }

  // Once touched, a control no longer follows its attributes by itself.
  function followServer(control) {
    const isBeingTyped = control === document.activeElement && !control.matches("select, [type=radio], [type=checkbox]");
    if (isChanged(control) && !isBeingTyped) control[stateOf(control)] = defaultOf(control);
  }

  function settle() {
    for (const dialog of document.querySelectorAll("dialog[data-modal]:not([open], [hidden] *)")) {
      if (focus.choices[dialog.dataset.modal]) dialog.showModal();
    }
    document.title = document.querySelector("[data-title]")?.dataset.title ?? document.title;
    document.dispatchEvent(new Event("live:updated"));
  }

  // A sleeping phone's socket dies without a word, and closing it politely can take a minute.
  function checkPulse(patience) {
    if (!isOpen() || deadline) return;
    const { socket } = connection;
    socket.send("ping");
    deadline = setTimeout(() => socket.dispatchEvent(new CloseEvent("close", { code: 1006 })), patience);
  }

  function stopWaiting() {
    clearTimeout(deadline);
    deadline = null;
  }

  if (root) {
    root.addEventListener("htmx:ws:after:connection", (event) => {
      connection = event.detail.connection;
      if (focus.serial) sendFocus();
    });
    root.addEventListener("htmx:ws:before:message:incoming", (event) => {
      event.preventDefault();
      stopWaiting();
      event.detail.waitUntil(receive(JSON.parse(event.detail.message.data)));
    });
    root.addEventListener("htmx:ws:close", (event) => {
      stopWaiting();
      if (event.detail.code !== RELOAD) showOffline(true);
      else if (!isLeaving) location.reload();
    });
    // Deleting the room closes the socket, and a reload would then win over the form's own answer.
    addEventListener("submit", (event) => (isLeaving = event.target.method === "post" && !event.defaultPrevented));
    document.addEventListener("close", ({ target }) => {
      if (target.dataset.modal && target.isConnected) choose({ [target.dataset.modal]: null });
      if (target.id === "undrawn" && document.body.matches(".undrawn")) showFailure(true);
    }, true);
    document.addEventListener("visibilitychange", () => document.hidden || checkPulse(PATIENCE_ON_WAKING));
    addEventListener("online", () => checkPulse(PATIENCE_ON_WAKING));
    addEventListener("pageshow", (event) => event.persisted && location.reload());
    setInterval(checkPulse, HEARTBEAT_EVERY, PATIENCE);
    // Only now: htmx may start before its socket extension, or these listeners, have arrived.
    const query = new URLSearchParams([["release", root.dataset.release], ...large.map((part) => ["loaded", `${part.id}:${part.dataset.digest}`])]);
    root.setAttribute("hx-ws:connect", `${root.dataset.path}/live?${query}`);
    htmx.process(root);
  }

  return {
    focus: choose,
    choice: (name) => focus.choices[name] ?? null,
    setDraft,
    isChanged,
    defaultOf,
    setLeaving: (leaving) => (isLeaving = leaving),
    drawn: () => root.hasAttribute("aria-busy") && new Promise((wake) => awaitingDrawing.push(wake)),
    draft: (name) => focus.drafts[name],
    // Its backdrop covers the corner.
    topDialog: () => document.elementFromPoint(0, 0)?.closest("dialog"),
    revision: () => revision,
    path: root?.dataset.path,
  };
})();
