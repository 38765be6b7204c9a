// What is written beside a beat's cast: their stamps, and their names if the map has shrunk.
// It lies over the map and keeps its size. A note covers no token and no word, and is left out if there is no such place.

const notes = (() => {
  // In the map's units, from the rim of its token: how far off a stamp may be at its full size, and any note at all.
  const [BESIDE, FURTHEST] = [70, 380];
  const CLEARANCE = 3;
  // The sine of the angle at which a stamp lies askew.
  const TILT = 0.09;

  const layer = document.getElementById("notes");
  const [leaders, named, stamped] = [".tv-leaders", ".tv-named", ".tv-stamped"].map((each) => document.querySelector(each));
  const shown = new Map();

  // They are put in anew only when they change, as that begins their animation again.
  function fill(parent, elements) {
    const html = elements.map((each) => each.outerHTML).join("");
    if (shown.get(parent) !== html) parent.innerHTML = html;
    shown.set(parent, html);
    return [...parent.children];
  }

  // The words of the ground, wherever the map is on its way, and the countdowns over it.
  function signs(shot) {
    const ground = document.querySelector("#ground > svg");
    const stage = layer.getBoundingClientRect();
    const boxes = (selector, x, y, scale) => [...document.querySelectorAll(selector)]
      .map((each) => (each.matches("text") ? each.parentNode : each))
      .filter((each) => !each.matches(".illegible"))
      .map((each) => each.getBoundingClientRect())
      .map((box) => ({ left: (box.left - x) / scale, top: (box.top - y) / scale, right: (box.right - x) / scale, bottom: (box.bottom - y) / scale }));
    const [now, { width, height }] = [ground.getBoundingClientRect(), ground.viewBox.baseVal];
    const scale = Math.min(now.width / width, now.height / height);
    return [
      ...boxes("#ground text, #ground .ground-tag", now.left + (now.width - width * scale) / 2, now.top + (now.height - height * scale) / 2, scale),
      ...boxes(".tv-clock", stage.left + shot.x, stage.top + shot.y, shot.scale),
    ];
  }

  function placeFor(note, near, shot, taken) {
    const tilt = note.matches(".tv-stamp") ? TILT : 0;
    const [width, height] = [note.offsetWidth / shot.scale, note.offsetHeight / shot.scale];
    return vacancy(near, width + height * tilt + 2 * CLEARANCE, height + width * tilt + 2 * CLEARANCE, shot.sight, taken);
  }

  // A line leads from a note to its token, as it may lie as near to another.
  function put(note, place, spot, shot, taken) {
    note.hidden = !place || place.gap > spot.radius + FURTHEST;
    if (note.hidden) return "";
    const [x, y] = [(place.left + place.right) / 2, (place.top + place.bottom) / 2];
    note.style.left = `${shot.x + x * shot.scale - note.offsetWidth / 2}px`;
    note.style.top = `${shot.y + y * shot.scale - note.offsetHeight / 2}px`;
    taken.push(place);
    return `M${x} ${y}L${spot.x} ${spot.y}`;
  }

  // `names` and `stamps` are pairs of a spot and an element to copy. `boxes` are what else to keep clear.
  function write(names, stamps, boxes, shot) {
    layer.hidden = false;
    const taken = [...boxes, ...signs(shot)];
    const each = (parent, pairs, choose) => fill(parent, pairs.map(([, model]) => model)).map((note, index) => {
      const [spot] = pairs[index];
      note.hidden = false;
      return put(note, choose(note, spot), spot, shot, taken);
    });
    // Of two places that are as near, the one below is taken.
    const below = (note, spot) => placeFor(note, { x: spot.x, y: spot.y + spot.radius * 0.6 }, shot, taken);
    const lines = [
      each(named, names, below),
      each(stamped, stamps, (note, spot) => {
        note.classList.remove("small");
        const place = stamps.length === 1 && below(note, spot);
        if (place && place.gap <= spot.radius + BESIDE) return place;
        note.classList.add("small");
        return below(note, spot);
      }),
    ];
    lines.forEach((paths, index) => leaders.children[index].setAttribute("d", paths.join("")));
  }

  function clear() {
    layer.hidden = true;
    for (const parent of [named, stamped]) fill(parent, []);
  }

  return { write, clear };
})();
