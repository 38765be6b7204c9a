// Only the browser knows how wide words are in its fonts, so it tries ever tighter layouts until one fits.

const fit = (() => {
  const overflows = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 4;

  // Adds `steps` to the element's data-fit, one at a time, for as long as any of `boxes` overflows.
  return (element, boxes, steps) => {
    for (let taken = 0; taken <= steps.length; taken += 1) {
      element.dataset.fit = steps.slice(0, taken).join(" ");
      if (![...boxes].some(overflows)) return;
    }
  };
})();

(() => {
  function fitFoot() {
    const news = document.getElementById("news");
    fit(news, news.querySelectorAll(".tv-line"), ["small", "bare"]);
  }

  document.addEventListener("live:updated", fitFoot);
  document.fonts.ready.then(fitFoot);
})();
