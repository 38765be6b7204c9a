// The names and the other chances that lie under a chance on the map.
() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)].map((each) => [each, each.getBoundingClientRect()]);
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  return boxes(".aim-chance > rect").flatMap(([pill, box]) => boxes(".token-label > rect, .ground text, .aim-chance > rect")
    .filter(([other, under]) => other !== pill && meet(box, under))
    .map(([other]) => other.parentElement.textContent.trim()));
}
