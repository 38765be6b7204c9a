// Only the browser knows how wide words are in its fonts, so it tries ever tighter layouts until one fits.

const fit = (() => {
  // A letter's box may stick out of its line a little.
  const isTooTall = (box) => box.scrollHeight > box.clientHeight + parseFloat(getComputedStyle(box).fontSize) / 5;
  const isTooWide = (box) => box.scrollWidth > box.clientWidth + 1;

  // What each owner was last fitted to. Each try costs a layout, and most pushes change none of it.
  const fitted = new Map();

  // Adds `steps` to the owner's data-fit, one at a time, for as long as the box overflows.
  // `around` holds the box and all that it shares its room with.
  const by = (overflows) => (box, owner, steps, around = box) => {
    const content = around && around.innerHTML;
    if (fitted.get(owner) === content) return;
    fitted.set(owner, content);
    for (let taken = 0; taken <= steps.length; taken += 1) {
      owner.dataset.fit = steps.slice(0, taken).join(" ");
      if (!box || !overflows(box)) return;
    }
  };

  return { row: by(isTooWide), text: by(isTooTall), forget: () => fitted.clear() };
})();
