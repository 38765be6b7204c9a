// What lies under a stamp or a name on the TV: a token, the map's words, the tray or another note.
() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const things = all("#tokens .disc-face, #tokens .token-badge, #tokens .token-label, #ground text, #ground .ground-badge, #notes p, .tv-tray");
  return all("#notes p").flatMap((note) => things
    .filter((each) => each !== note && meet(each.getBoundingClientRect(), note.getBoundingClientRect()))
    .map((each) => `"${note.textContent}" covers ${each.outerHTML.slice(0, 90)}`));
}
