// What is written beside a beat's cast: their stamps, and their names if the map has shrunk.
// It lies over the map and keeps its size. A note covers no token, word or link, and is left out if there is no such place.

const notes = (() => {
  // In the map's units, from the rim of its token: how far off a stamp may be at its full size, and any note at all.
  const [BESIDE, FURTHEST] = [70, 380];
  const CLEARANCE = 3;
  // The sine of the angle at which a stamp lies askew.
  const TILT = 0.09;

  const layer = document.getElementById("notes");
  const [NAMES, STAMPS] = [[".tv-named", ".to-names"], [".tv-stamped", ".to-stamps"]].map((selectors) => {
    const [holder, leaders] = selectors.map((each) => document.querySelector(each));
    return { holder, leaders, html: "" };
  });

  // Notes and their lines are put in anew only when they change, as that begins their animation again.
  function fill(kind, models) {
    const html = models.map((each) => each.outerHTML).join("");
    if (kind.html !== html) {
      kind.holder.innerHTML = kind.html = html;
      kind.leaders.innerHTML = "<path/>";
    }
    for (const note of kind.holder.children) {
      note.hidden = false;
      note.classList.toggle("small", models.length > 1);
    }
  }

  const sizeOf = (note) => [note.offsetWidth, note.offsetHeight];

  // The words and links of the ground, wherever the map is on its way, and the countdowns over it.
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
      ...boxes("#ground text, #ground .ground-tag, #ground .ground-target", now.left + (now.width - width * scale) / 2, now.top + (now.height - height * scale) / 2, scale),
      ...boxes(".tv-clock", stage.left + shot.x, stage.top + shot.y, shot.scale),
    ];
  }

  // Of two places that are as near, the one below is taken.
  function nearest({ note, size }, spot, shot, taken) {
    const tilt = note.matches(".tv-stamp") ? TILT : 0;
    const [width, height] = size.map((pixels) => pixels / shot.scale);
    const near = { x: spot.x, y: spot.y + spot.radius * 0.6 };
    return vacancy(near, width + height * tilt + 2 * CLEARANCE, height + width * tilt + 2 * CLEARANCE, shot.sight, taken);
  }

  // A note is at its full size only if it is the only one of its kind, and can then lie close by.
  function placeFor(slip, spot, shot, taken) {
    const place = nearest(slip, spot, shot, taken);
    if (slip.note.matches(".small") || (place && place.gap <= spot.radius + BESIDE)) return place;
    slip.note.classList.add("small");
    slip.size = sizeOf(slip.note);
    return nearest(slip, spot, shot, taken);
  }

  // A line leads from a note to its token, as it may lie as near to another.
  function put({ note, size: [width, height] }, place, spot, shot, taken) {
    note.hidden = !place || place.gap > spot.radius + FURTHEST;
    if (note.hidden) return "";
    const [x, y] = [(place.left + place.right) / 2, (place.top + place.bottom) / 2];
    note.style.left = `${shot.x + x * shot.scale - width / 2}px`;
    note.style.top = `${shot.y + y * shot.scale - height / 2}px`;
    taken.push(place);
    return `M${x} ${y}L${spot.x} ${spot.y}`;
  }

  // `names` and `stamps` are pairs of a spot and an element to copy. `boxes` are what else to keep clear.
  function write(names, stamps, boxes, shot) {
    layer.hidden = false;
    const groups = [[NAMES, names], [STAMPS, stamps]];
    for (const [kind, pairs] of groups) fill(kind, pairs.map(([, model]) => model));
    // All is measured before anything is moved, which costs one layout and not several for each note.
    const slips = groups.map(([kind]) => [...kind.holder.children].map((note) => ({ note, size: sizeOf(note) })));
    const taken = [...boxes, ...signs(shot)];
    for (const [group, [kind, pairs]] of groups.entries()) {
      const lines = slips[group].map((slip, index) => {
        const [spot] = pairs[index];
        return put(slip, placeFor(slip, spot, shot, taken), spot, shot, taken);
      });
      if (lines.length) kind.leaders.firstChild.setAttribute("d", lines.join(""));
    }
  }

  function clear() {
    layer.hidden = true;
    for (const kind of [NAMES, STAMPS]) fill(kind, []);
  }

  return { write, clear };
})();
