// What aiming looks like on a map: a ring on each target, an arrow to it, and the chances. All sizes are in the map's own units.

const drawAim = (() => {
  const RING = 11;
  const ARROWHEAD = 34;
  // How far an arrow may bow out, as a share of its length. The first that crosses least is taken.
  const BOWS = [0.22, -0.22, 0.36, -0.36, 0.08, 0.5, -0.5];
  // Several arrows that each went their own way would be a tangle.
  const SLIGHT_BOWS = [0.08];

  function shape(name, attributes, ...children) {
    const element = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    element.append(...children);
    return element;
  }

  const around = ({ x, y }, width, height = width) => ({ x: x - width / 2, y: y - height / 2, width, height });
  const shared = (start, size, otherStart, otherSize) => Math.max(0, Math.min(start + size, otherStart + otherSize) - Math.max(start, otherStart));
  const overlap = ({ x, y, width, height }, others) =>
    others.reduce((sum, other) => sum + shared(x, width, other.x, other.width) * shared(y, height, other.y, other.height), 0);
  const least = (candidates, cost) => candidates.map((each) => [cost(each), each]).reduce((best, next) => (next[0] < best[0] ? next : best))[1];

  // Where it is going, and not where its glide has got to.
  function placeOf(element) {
    const [x, y] = element.getAttribute("transform").match(/-?[\d.]+/g).map(Number);
    return { x, y };
  }

  function plateOf(group, origin = { x: 0, y: 0 }) {
    const [place, plate] = [placeOf(group), group.querySelector("rect")];
    const [x, y, width, height] = ["x", "y", "width", "height"].map((key) => Number(plate.getAttribute(key)));
    return { x: origin.x + place.x + x, y: origin.y + place.y + y, width, height };
  }

  function survey(layer) {
    const all = (selector) => [...layer.closest(".map").querySelectorAll(selector)];
    const toMap = DOMMatrix.fromMatrix(layer.getScreenCTM()).inverse();
    const measured = (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const [start, end] = [new DOMPoint(left, top).matrixTransform(toMap), new DOMPoint(right, bottom).matrixTransform(toMap)];
      return { x: start.x, y: start.y, width: end.x - start.x, height: end.y - start.y };
    };
    const spots = all(".token").map((token) => ({ token, ids: token.dataset.tokens.split(" "), radius: Number(token.dataset.radius), ...placeOf(token) }));
    return {
      spots,
      frame: DOMRect.fromRect(layer.viewBox.baseVal).toJSON(),
      names: [...all(".token-label").map((label) => plateOf(label)), ...all(".ground text, .sidelines text").map(measured)],
      badges: spots.flatMap((spot) => [...spot.token.querySelectorAll(".token-badge")].map((badge) => plateOf(badge, spot))),
      discs: spots.map((spot) => around(spot, 1.7 * spot.radius)),
    };
  }

  // In the token's own outline, which tells its side.
  function ring({ token, x, y, radius }) {
    const outline = { d: token.querySelector(".disc-rim").getAttribute("d"), transform: `translate(${x} ${y}) scale(${(radius + RING) / 50})` };
    return [shape("path", { ...outline, class: "aim-halo" }), shape("path", { ...outline, class: "aim-ring" })];
  }

  function curve(from, to, bow) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const up = dx < 0 ? -bow : bow;
    const bend = { x: from.x + dx / 2 + dy * up, y: from.y + dy / 2 - dx * up };
    const at = (t, axis) => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * bend[axis] + t ** 2 * to[axis];
    const isClearOf = (spot, point) => Math.hypot(point.x - spot.x, point.y - spot.y) > spot.radius + 2 * RING;
    const steps = Math.ceil(Math.hypot(dx, dy) / 6);
    const points = Array.from({ length: steps }, (_each, step) => ({ x: at(step / steps, "x"), y: at(step / steps, "y") }));
    return points.filter((point) => isClearOf(from, point) && isClearOf(to, point));
  }

  // Its head stops short of a name or a chance. Neighbours need none.
  function arrow(from, to, { names, discs, frame }, pills, bows) {
    const obstacles = [...names, ...discs, ...pills];
    const crossing = (point) => overlap(around(point, 2), obstacles) + 8 - 2 * overlap(around(point, 2), [frame]);
    const points = least(bows.map((bow) => curve(from, to, bow)), (each) => Math.round(each.reduce((sum, point) => sum + crossing(point), 0)));
    while (points.length && overlap(around(points.at(-1), RING), [...names, ...pills])) points.pop();
    if (points.length < 12) return [];
    const [neck, tip] = [points.at(-6), points.at(-1)];
    const d = `M${points.slice(0, -5).map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(" ")}`;
    const turn = (Math.atan2(tip.y - neck.y, tip.x - neck.x) * 180) / Math.PI;
    const head = `M0 0l${-ARROWHEAD} ${-ARROWHEAD / 2}v${ARROWHEAD}z`;
    return [
      shape("path", { d, class: "aim-shadow" }),
      shape("path", { d, class: "aim-shaft" }),
      shape("path", { d: head, transform: `translate(${tip.x} ${tip.y}) rotate(${turn})`, class: "aim-head" }),
    ];
  }

  // Above its token if that is free, else beside it, else on it. It is left out sooner than cover a name or another chance.
  function roomFor(spot, width, height, { names, badges, discs, frame }, pills) {
    const [up, out] = [spot.radius + height / 2, spot.radius + width / 2];
    const offsets = [[0, -up - 4], [0, -up + height / 3], [-width / 4, -up], [width / 4, -up], [out, 0], [-out, 0], [0, -spot.radius / 2], [0, 0]];
    const boxes = offsets.map(([dx, dy]) => around({ x: spot.x + dx, y: spot.y + dy }, width, height));
    const free = boxes.filter((box) => !overlap(box, [...names, ...pills]) && overlap(box, [frame]) > 0.98 * width * height);
    const others = discs.filter((disc) => !overlap(around(spot, 1), [disc]));
    const cost = (box) => overlap(box, badges) + 2 * overlap(box, others) + 0.06 * width * height * boxes.indexOf(box);
    return free.length ? least(free, cost) : null;
  }

  function pill(spot, { chance, isChosen }, font, map, pills) {
    const text = chance.textContent;
    for (const size of [font, 0.8 * font]) {
      const box = roomFor(spot, size * (0.6 * text.length + 0.8), size * 1.25, map, pills);
      if (!box) continue;
      pills.push(box);
      const looks = `aim-chance${isChosen ? " chosen" : ""}${chance.matches(".likely") ? " likely" : ""}`;
      const words = shape("text", { x: box.x + box.width / 2, y: box.y + box.height / 2, dy: "0.35em", "font-size": size }, text);
      return [shape("g", { class: looks, "data-names": spot.ids.join(" ") }, shape("rect", { ...box, rx: box.height / 2 }), words)];
    }
    return [];
  }

  // `offers` are those whom a click would aim at, the likeliest first. A stack shows its chosen one's chance, or else its best.
  return (layer, aims, offers) => {
    const [beneath, above] = [layer.querySelector(".aim"), layer.querySelector(".aim-chances")];
    const offersAt = (ids) => offers.filter((offer) => ids.includes(offer.who));
    for (const token of layer.querySelectorAll(".token")) token.toggleAttribute("data-aimable", offersAt(token.dataset.tokens.split(" ")).length > 0);
    beneath.replaceChildren();
    above.replaceChildren();
    if (!aims.length && !offers.length) return;

    const [map, pills, font] = [survey(layer), [], Number(layer.getAttribute("font-size"))];
    const spotsOf = (wanted) => map.spots.filter((spot) => wanted.some((who) => spot.ids.includes(who)));
    const targets = spotsOf(aims.map((aim) => aim.to));
    for (const spot of new Set([...targets, ...map.spots])) {
      const known = offersAt(spot.ids).filter((offer) => offer.chance && (offer.isUsual || offer.isChosen));
      if (known.length) above.append(...pill(spot, known.find((offer) => offer.isChosen) ?? known[0], font, map, pills));
    }
    for (const target of targets) {
      const actors = spotsOf(aims.filter((aim) => target.ids.includes(aim.to)).map((aim) => aim.from)).filter((actor) => actor !== target);
      beneath.append(...ring(target), ...actors.flatMap((actor) => arrow(actor, target, map, pills, aims.length > 1 ? SLIGHT_BOWS : BOWS)));
    }
  };
})();
