// Keeps the screen from sleeping, where the browser allows it. The TV and the phones load this.

(() => {
  const FRAME_EVERY = 5000;
  let lock = null;
  let film = null;

  // A wake lock needs HTTPS or localhost, and Chromium 84. It is lost whenever the page is hidden.
  function stayAwake() {
    if (document.hidden || (lock && !lock.released)) return;
    if (navigator.wakeLock) navigator.wakeLock.request("screen").then((held) => (lock = held), playFilm);
    else playFilm();
  }

  // Many screens stay on while a video plays in sight. This one is blank, and lies behind the page.
  function playFilm() {
    if (!HTMLCanvasElement.prototype.captureStream) return;
    film = film || blankFilm();
    film.play().catch(() => {}); // if it is not allowed, nothing else is
  }

  function blankFilm() {
    const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 9 });
    const drawFrame = () => canvas.getContext("2d").fillRect(0, 0, canvas.width, canvas.height);
    drawFrame();
    setInterval(drawFrame, FRAME_EVERY);
    const video = document.getElementById("awake");
    return Object.assign(video, { muted: true, hidden: false, srcObject: canvas.captureStream() });
  }

  document.addEventListener("visibilitychange", stayAwake);
  // Safari allows either only after a tap.
  document.addEventListener("click", stayAwake);
  stayAwake();
})();
