// Keeps the screen from sleeping, where the browser allows it.

(() => {
  const FRAME_EVERY = 5000;
  let film = null;

  // A wake lock needs HTTPS or localhost, and Chromium 84. It is lost whenever the page is hidden.
  function stayAwake() {
    if (document.hidden) return;
    if (navigator.wakeLock) navigator.wakeLock.request("screen").catch(playFilm);
    else playFilm();
  }

  // Many sets stay on while a video plays in sight. This one is blank, and lies behind the page.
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
  stayAwake();
})();
