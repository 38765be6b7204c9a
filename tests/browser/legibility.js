// Every text on the page that is smaller than `least` pixels, is cut off, or runs into another.
(least) => {
  const flaws = [];
  const lines = [];
  const holds = (outer, inner) =>
    outer.left - 1 <= inner.left && inner.right <= outer.right + 1 && outer.top - 1 <= inner.top && inner.bottom <= outer.bottom + 1;
  const meet = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;

  // A beat or a question covers part of the map on purpose, and only for a while. Its letters must still be large enough.
  const isMapCovered = [...document.querySelectorAll(".tv-beat, .tv-question")].some((each) => each.checkVisibility());

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    const text = data.trim();
    if (!text || element.closest("title") || !element.checkVisibility({ visibilityProperty: true })) continue;

    const matrix = element.getScreenCTM?.();
    const size = parseFloat(getComputedStyle(element).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    if (size < least - 0.05) flaws.push(`"${text}" is ${size.toFixed(1)} px`);
    if (isMapCovered && element.closest(".tv-map")) continue;

    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let outer = element; outer !== document.body; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflow !== "visible" || outer.matches(".tv > *, .tv-question, .tv-panel, .tv-verdict")) frames.push(outer.getBoundingClientRect());
    }
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    for (const { x, y, width, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const ink = new DOMRect(x, y + (height - size * 0.7) / 2, width, size * 0.7);
      if (!frames.every((frame) => holds(frame, ink))) flaws.push(`"${text}" is cut off`);
      for (const other of lines) if (meet(ink, other.ink)) flaws.push(`"${text}" runs into "${other.text}"`);
      lines.push({ text, ink });
    }
  }
  return flaws;
}
