// While a tray's dice are on their way, the words that would give the verdict away wait for it.

const suspense = (() => {
  const root = document.querySelector("main");
  // What has been on show. A roll that is thrown again is a new element.
  let [landed, headline] = [[], null];
  let timer = null;

  // The stylesheet has the timing, and has none for those who want no motion.
  const delayOf = (element) => 1000 * parseFloat(getComputedStyle(element).animationDelay);
  const lastDelayIn = (panel) => Math.max(...[panel, ...panel.children].map(delayOf));

  function end() {
    clearTimeout(timer);
    root.classList.remove("foot-waits", "headline-waits");
  }

  // `tray` may be null. A headline that has been told stays up while the damage is rolled.
  return (tray) => {
    const panels = tray ? [...tray.querySelectorAll(".tv-sums, .tv-fate")] : [];
    const wait = Math.max(0, ...panels.filter((each) => !landed.includes(each)).map(lastDelayIn));
    const wasTold = headline;
    [landed, headline] = [panels, tray && tray.id + tray.querySelector("h2").textContent];
    if (!panels.length) end();
    if (!wait) return;
    root.classList.add("foot-waits");
    if (headline !== wasTold) root.classList.add("headline-waits");
    clearTimeout(timer);
    timer = setTimeout(end, wait);
  };
})();
