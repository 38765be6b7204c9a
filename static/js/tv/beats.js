// When a beat is told: once, for a few seconds, and only until a newer one comes. A question keeps its roll up.

(() => {
  const LAST_FOR = 7000;
  const HERALD_FOR = 5500;
  const END_FOR = 15000;
  const EARLIER_FOR = 3000;
  const TIGHTER = ["listed", "snug", "small", "brief", "stacked", "bare", "tiled", "last"];

  const part = document.getElementById("beats");
  const foot = document.querySelector(".tv-foot");
  const beats = () => [...part.querySelectorAll(".tv-beat")];
  const question = () => document.querySelector(".tv-question");
  const isNew = () => part.querySelector("[data-new]") !== null;
  // How far each beat had come when it was last seen. What the page is loaded with is old.
  const steps = new Map();
  // The ids of the one that shows, and of those that follow it.
  let queue = [];
  let timer = null;

  // An undo takes a beat away, or moves it back a step, unless it brings back the question about it.
  function update() {
    const moved = (beat) => Number(beat.dataset.step) - (steps.get(beat.id) || 0);
    const news = isNew() ? beats().filter((beat) => moved(beat) > 0) : [];
    const standing = beats().filter((beat) => moved(beat) >= 0 || question()).map((beat) => beat.id);
    remember();
    if (news.length) play(news.map((beat) => beat.id));
    else if (timer && !question() && queue.every((id) => standing.includes(id))) show();
    else play(queue.filter((id) => standing.includes(id)));
  }

  function remember() {
    for (const beat of beats()) steps.set(beat.id, Number(beat.dataset.step));
  }

  function play(ids) {
    clearTimeout(timer);
    queue = question() ? ids.slice(-1) : ids;
    const beat = show();
    const isHerald = beat && beat.matches(".tv-herald");
    const isHeld = question() && isNew() && !isHerald;
    const heraldFor = isHerald && beat.matches(".tv-end") && queue.length === 1 ? END_FOR : HERALD_FOR;
    const time = isHerald ? heraldFor : queue.length > 1 ? EARLIER_FOR : LAST_FOR;
    timer = beat && !isHeld ? setTimeout(() => play(queue.slice(1)), time) : null;
  }

  function show() {
    const beat = beats().find(({ id }) => id === queue[0]);
    part.dataset.showing = beats().indexOf(beat) + 1;
    const tray = beat && beat.matches(".tv-tray") ? beat : null;
    // The foot is about the last beat, so it waits for that one.
    foot.classList.toggle("ahead", queue.length > 1);
    suspense(tray);
    if (tray) {
      fit.row(tray.querySelector(".tv-panels"), part, TIGHTER);
      fit.text(tray.querySelector("h2"), part.parentNode, ["long", "longer"], tray.firstElementChild);
    }
    fit.text(foot.querySelector(".tv-line"), foot, ["small", "bare", "terse", "curt", "alone"], foot);
    spotlight(tray, question());
    return beat;
  }

  function refit() {
    fit.forget();
    show();
  }

  remember();
  play(question() && isNew() ? beats().filter((beat) => beat.matches(".tv-tray")).map((beat) => beat.id) : []);
  document.addEventListener("live:updated", update);
  document.fonts.ready.then(refit);
  document.fonts.addEventListener("loadingdone", refit);
  addEventListener("resize", refit);
})();
