// While a tray's dice are on their way, the words and the tokens that would give the verdict away wait for it.

const suspense = (() => {
  // For a verdict that never comes, as a tight tray has left it out.
  const LONGEST_WAIT = 3000;

  const root = document.querySelector("main");
  // What has been on show. A roll that is thrown again is a new element.
  let [landed, headline] = [[], null];
  let [verdict, timer] = [null, null];

  // The stylesheet has the timing, and has none for those who want no motion.
  function lastToAppear(panels) {
    let [last, longest] = [null, 0];
    for (const each of [].concat(...panels.map((panel) => [panel, ...panel.children]))) {
      const delay = parseFloat(getComputedStyle(each).animationDelay);
      if (delay > longest) [last, longest] = [each, delay];
    }
    return last;
  }

  function end() {
    clearTimeout(timer);
    root.classList.remove("foot-waits", "headline-waits");
    for (const token of root.querySelectorAll(".untold")) token.classList.remove("untold");
  }

  // All who get a stamp, as one that kept its badges would be known to be unharmed.
  function veil(tray) {
    const stamped = [...tray.querySelectorAll("[data-on]")].map((stamp) => stamp.dataset.on);
    for (const token of root.querySelectorAll("[data-tokens]")) {
      token.classList.toggle("untold", token.dataset.tokens.split(" ").some((who) => stamped.includes(who)));
    }
  }

  // A timer would be early on a slow set, whose animations begin only with their first frame.
  root.addEventListener("animationstart", ({ target }) => target === verdict && end());

  // `tray` may be null. A headline that has been told stays up while the damage is rolled.
  return (tray) => {
    const panels = tray ? [...tray.querySelectorAll(".tv-sums, .tv-fate")] : [];
    const [last, wasTold] = [lastToAppear(panels.filter((each) => !landed.includes(each))), headline];
    [landed, headline] = [panels, tray && tray.id + tray.querySelector("h2").textContent];
    if (!panels.length) end();
    if (last || root.matches(".foot-waits")) veil(tray);
    if (!last) return;
    verdict = last;
    root.classList.add("foot-waits");
    if (headline !== wasTold) root.classList.add("headline-waits");
    clearTimeout(timer);
    timer = setTimeout(end, LONGEST_WAIT);
  };
})();
