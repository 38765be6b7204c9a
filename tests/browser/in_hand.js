// What is wrong with a phone's screen: a control that is covered or too small for a thumb, words that are cut off, or an empty band.
() => {
  const LEAST_TARGET = 43.5;
  const flaws = [];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const name = (element) => `${element.id || element.className} "${element.textContent.trim().replace(/\s+/g, " ").slice(0, 40)}"`;
  const holds = (outer, inner) => ["left", "top"].every((side) => inner[side] > outer[side] - 1) && ["right", "bottom"].every((side) => inner[side] < outer[side] + 1);
  const boxOf = (element) => element.getBoundingClientRect();

  for (const control of all(".playing :is(button, summary, a.button)")) {
    const { x, y, width, height } = boxOf(control);
    if (Math.min(width, height) < LEAST_TARGET) flaws.push(`${name(control)} is ${width} by ${height}`);
    if (!control.closest(".scroll") && !control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) flaws.push(`${name(control)} is covered`);
  }
  for (const [inner, outer] of [[".roll-line > *", ".latest"], [".status-me > *, .status-line > *, .status-mark", ".status-me"], [".strip b", "li"], [".meter", ".status"]]) {
    for (const each of all(`.playing :is(${inner})`).filter((each) => each.closest(outer))) {
      const isCut = !each.matches(".dice, .truncate") && each.scrollWidth > each.clientWidth + 1;
      if (isCut || !holds(boxOf(each.closest(outer)), boxOf(each))) flaws.push(`${name(each)} is cut off`);
    }
  }
  const bands = all(".status, .strip, .window, .news, .tab, .tab-bar").map((band) => [band, boxOf(band)]);
  bands.forEach(([band, box], at) => {
    if (Math.abs(box.top - (bands[at - 1]?.[1].bottom ?? 0)) > 1) flaws.push(`${name(band)} does not follow the band above it`);
    if (band.matches(".window") && box.height < (document.querySelector(".doing") ? 64 : 200)) flaws.push(`the map is ${box.height} high`);
  });
  return flaws;
}
