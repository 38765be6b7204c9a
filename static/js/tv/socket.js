// The TV's socket. It only listens, and its browser may be too old for htmx, so it has no use for live.js.

(() => {
  const HEARTBEAT_EVERY = 10000;
  const PATIENCE = 4000;
  const FIRST_RETRY = 250;
  const LONGEST_RETRY = 2000;
  const RELOAD = 4403;

  // It is aria-busy until the first push.
  const root = document.getElementById("live");
  const { path, release } = root.dataset;
  const address = `${location.origin.replace("http", "ws")}${path}/live?release=${encodeURIComponent(release)}`;
  let socket = null;
  let deadline = null;
  let retry = FIRST_RETRY;

  const showOffline = (offline) => (document.getElementById("offline").hidden = !offline);

  // What the page showed last may be wrong by now, or a secret, so it is hidden and not just marked.
  function showFailure(failed) {
    document.getElementById("undrawn").hidden = !failed;
    document.querySelector("main").hidden = failed;
  }

  function connect() {
    socket = new WebSocket(address);
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = ({ code }) => (code === RELOAD ? location.reload() : reconnect());
    expectAnswer(HEARTBEAT_EVERY);
  }

  // A socket can die without a word, and closing it politely can then take a minute.
  function reconnect() {
    stopWaiting();
    socket.onmessage = socket.onclose = null;
    socket.close();
    showOffline(true);
    setTimeout(connect, retry);
    retry = Math.min(2 * retry, LONGEST_RETRY);
  }

  function receive(push) {
    stopWaiting();
    retry = FIRST_RETRY;
    showOffline(false);
    if (push.failed) showFailure(true);
    if (!push.parts) return;
    showFailure(false);
    for (const [part, update] of Object.entries(push.parts)) {
      morph(document.getElementById(part), withOwnSprites(assembled(part, update)));
    }
    document.dispatchEvent(new Event("live:updated"));
    root.removeAttribute("aria-busy");
  }

  function checkPulse() {
    if (socket.readyState !== WebSocket.OPEN || deadline) return;
    socket.send("ping");
    expectAnswer(PATIENCE);
  }

  function expectAnswer(patience) {
    deadline = setTimeout(reconnect, patience);
  }

  function stopWaiting() {
    clearTimeout(deadline);
    deadline = null;
  }

  document.addEventListener("visibilitychange", () => document.hidden || checkPulse());
  addEventListener("online", checkPulse);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  setInterval(checkPulse, HEARTBEAT_EVERY);
  connect();
})();
