// A beat on the map: its cast is lit, arcs go from who to whom, and outcomes are stamped on the tokens.
// The map then slides, or shrinks, so that nothing which covers it hides any of them.

const spotlight = (() => {
  const MOST_ARCS = 8;
  // In radii of a token: how far its badges reach, and its name.
  const ABOVE = 1.45;
  const BELOW = 2;

  const map = document.getElementById("map");
  const layer = document.getElementById("spotlight");
  const [svg, lit, stamped] = ["svg", ".tv-lit", ".tv-stamped"].map((each) => layer.querySelector(each));
  const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
  let drawn = "";
  let stampBoxes = [];

  // Where each token will come to rest, in the map's own units. Those in one stack share their spot.
  function spotsOn(tokens) {
    const spots = new Map();
    for (const element of tokens.querySelectorAll("[data-tokens]")) {
      const { e: x, f: y } = element.transform.baseVal.getItem(0).matrix;
      const spot = { element, x, y, radius: Number(element.dataset.radius) };
      for (const who of element.dataset.tokens.split(" ")) spots.set(who, spot);
    }
    return spots;
  }

  // From the map's units to pixels within it.
  function lensOf(tokens) {
    const { width, height } = tokens.viewBox.baseVal;
    const scale = Math.min(map.clientWidth / width, map.clientHeight / height);
    const [left, top] = [(map.clientWidth - width * scale) / 2, (map.clientHeight - height * scale) / 2];
    return ({ x, y, radius }) => ({
      left: left + (x - radius) * scale,
      right: left + (x + radius) * scale,
      top: top + (y - radius * ABOVE) * scale,
      bottom: top + (y + Math.max(radius * BELOW, radius + 40)) * scale,
    });
  }

  function add(name, attributes) {
    const element = lit.appendChild(document.createElementNS(svg.namespaceURI, name));
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    return element;
  }

  function addShape(name, { x, y, radius }) {
    add("g", { transform: `translate(${x} ${y}) scale(${radius})` }).append(svg.querySelector(`[data-shape=${name}]`).cloneNode(true));
  }

  function light(tokens, cast, struck) {
    for (const name of ["viewBox", "font-size"]) svg.setAttribute(name, tokens.getAttribute(name));
    cast.forEach((spot) => addShape("glow", spot));
    struck.forEach((spot) => addShape("burst", spot));
    for (const { element } of cast) {
      const label = tokens.querySelector(`[data-names="${CSS.escape(element.dataset.token)}"]`);
      for (const { id } of [element, label].filter(Boolean)) add("use", { href: `#${id}` });
    }
  }

  // Each stamp takes the first free place around its token.
  function stamp(stamps, boxOf, taken) {
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    stamped.classList.toggle("several", stamps.size > 1);
    return [...stamps].map(([spot, model]) => {
      const element = stamped.appendChild(model.cloneNode(true));
      const { offsetWidth: width, offsetHeight: height } = element;
      const token = boxOf(spot);
      const [middle, level] = [(token.left + token.right - width) / 2, (token.top + token.bottom - height) / 2];
      const places = [
        [middle, token.bottom + 1], [middle, token.top - height - 1], [token.right + 1, level], [token.left - width - 1, level],
        [middle, token.bottom + height + 2], [middle, token.top - 2 * height - 2],
      ].map(([x, y]) => {
        const [left, top] = [clamp(x, 8, map.clientWidth - width - 8), clamp(y, 8, map.clientHeight - height - 8)];
        return { left, top, right: left + width, bottom: top + height };
      });
      const box = places.find((place) => !taken.some((other) => meet(place, other))) || places[0];
      taken.push(box);
      Object.assign(element.style, { left: `${box.left}px`, top: `${box.top}px` });
      return box;
    });
  }

  function draw(tray, tokens, spots, boxOf) {
    const find = (ids) => ids.map((who) => spots.get(who)).filter(Boolean);
    const blows = JSON.parse(tray.dataset.blows).map(find).filter(([from, to]) => to && from !== to);
    // A stack has room for one stamp, which is the worst.
    const stamps = new Map();
    for (const each of tray.querySelectorAll("[data-on]")) {
      const spot = spots.get(each.dataset.on);
      if (spot && (!stamps.has(spot) || each.matches(".tone-bad"))) stamps.set(spot, each);
    }
    const cast = [...new Set(find(JSON.parse(tray.dataset.cast)))];
    const picture = JSON.stringify([tray.id, tray.dataset.blows, cast.map(boxOf), [...stamps.values()].map((each) => each.outerHTML)]);
    layer.hidden = !cast.length;
    if (picture !== drawn) {
      drawn = picture;
      lit.textContent = stamped.textContent = "";
      light(tokens, cast, [...stamps].filter(([, each]) => each.matches(".tone-bad")).map(([spot]) => spot));
      for (const [from, to] of blows.slice(0, MOST_ARCS)) add("path", { class: "tv-arc", d: arc(from, to) });
      stampBoxes = stamp(stamps, boxOf, cast.map(boxOf));
    }
    return [...cast.map(boxOf), ...stampBoxes];
  }

  function frame(boxes, covered) {
    const [whole, open] = [map.clientHeight, map.clientHeight - covered];
    const margin = whole / 40;
    const top = Math.max(0, Math.min(...boxes.map((box) => box.top)) - margin);
    const bottom = Math.min(whole, Math.max(...boxes.map((box) => box.bottom)) + margin);
    const zoom = bottom - top > open ? open / (bottom - top) : 1;
    const slack = (open - (bottom - top) * zoom) / 2;
    const slide = bottom * zoom > open ? Math.min(bottom * zoom - open + slack, whole * zoom - open) : 0;
    map.style.transform = `translateY(${-slide}px) scale(${zoom})`;
  }

  // Either may be null. Without a tray, the map only keeps the one who is asked in sight.
  return (tray, question) => {
    const tokens = map.querySelector(".tokens");
    const covered = [tray, question].reduce((sum, each) => sum + (each ? each.offsetHeight : 0), 0);
    let boxes = [];
    if (!tray || !tokens) {
      layer.hidden = true;
      drawn = "";
    }
    if (tokens && covered) {
      const [spots, boxOf] = [spotsOn(tokens), lensOf(tokens)];
      const asked = question && spots.get(question.dataset.who);
      boxes = [...(tray ? draw(tray, tokens, spots, boxOf) : []), ...(asked ? [boxOf(asked)] : [])];
    }
    if (boxes.length) frame(boxes, covered);
    else map.style.transform = "";
  };
})();
