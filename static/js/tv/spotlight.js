// A beat on the map: its cast is lit and kept in sight, arcs go from who to whom, and outcomes are stamped beside the tokens.

const spotlight = (() => {
  const [MOST_ARCS, ARROWHEAD] = [8, 28];
  // How far a token's badges and ring reach beyond it, and the rest of a stack beyond those.
  const [MARGIN, STACK_DEPTH] = [9, 12];

  const layer = document.getElementById("spotlight");
  const [svg, glows, lit] = ["svg", ".tv-glows", ".tv-lit"].map((each) => layer.querySelector(each));
  let drawn = "";

  // Where it will come to rest, in the map's own units.
  function goalOf(element) {
    const { e: x, f: y } = element.transform.baseVal.getItem(0).matrix;
    return { x, y };
  }

  function labelOf(element) {
    const { x, y } = goalOf(element);
    const [width, height] = ["width", "height"].map((name) => Number(element.firstElementChild.getAttribute(name)));
    return { element, box: { left: x - width / 2, top: y, right: x + width / 2, bottom: y + height } };
  }

  // Everyone's spot. Those in a stack share one, and a row of a kind shares its label.
  function spotsOn(tokens) {
    const [spots, labels] = [new Map(), new Map()];
    for (const element of tokens.querySelectorAll("[data-names]")) {
      const label = labelOf(element);
      for (const who of element.dataset.names.split(" ")) labels.set(who, label);
    }
    for (const element of tokens.querySelectorAll("[data-tokens]")) {
      const [{ x, y }, radius, ids] = [goalOf(element), Number(element.dataset.radius), element.dataset.tokens.split(" ")];
      const reach = radius + MARGIN;
      const box = { left: x - reach, top: y - reach, right: x + reach + (ids.length > 1 ? STACK_DEPTH : 0), bottom: y + reach };
      const spot = { element, x, y, radius, box, label: labels.get(ids[0]) };
      for (const who of ids) spots.set(who, spot);
    }
    return spots;
  }

  const unique = (things) => [...new Set(things)].filter(Boolean);
  const labelsOf = (spots) => unique(spots.map((spot) => spot.label));
  const isLegible = (label) => !label.element.matches(".illegible");
  const isBad = (stamp) => stamp.matches(".tone-bad");

  // A stack has room for one stamp, which is the worst. The worst also choose their places first.
  function stampsOf(tray, spots) {
    const stamps = new Map();
    for (const each of tray.querySelectorAll("[data-on]")) {
      const spot = spots.get(each.dataset.on);
      if (spot && (!stamps.has(spot) || isBad(each))) stamps.set(spot, each);
    }
    return [...stamps].sort(([, one], [, other]) => isBad(other) - isBad(one));
  }

  function add(parent, name, attributes) {
    const element = parent.appendChild(document.createElementNS(svg.namespaceURI, name));
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
    return element;
  }

  function addShape(name, { x, y, radius }) {
    add(glows, "g", { transform: `translate(${x} ${y}) scale(${radius})` }).append(svg.querySelector(`[data-shape=${name}]`).cloneNode(true));
  }

  function light(tray, cast, struck, blows) {
    const picture = JSON.stringify([tray.id, tray.dataset.blows, cast.map((spot) => [spot.box, spot.label]), struck.map((spot) => spot.box)]);
    if (picture === drawn) return;
    drawn = picture;
    notes.clear();
    glows.textContent = lit.textContent = "";
    cast.forEach((spot) => addShape("glow", spot));
    struck.forEach((spot) => addShape("burst", spot));
    for (const { element } of [...cast, ...labelsOf(cast)]) add(lit, "use", { href: `#${element.id}` });
    for (const [from, to] of blows.slice(0, MOST_ARCS)) add(lit, "path", { class: "tv-arc", d: arc(from, to), "clip-path": "url(#bystanders)" });
  }

  // Bursts, arcs and lines pass behind bystanders and names, which lie in a layer below them.
  function spare(bystanders, labels) {
    const disc = ({ x, y, radius: r }) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
    const plate = ({ box }) => `M${box.left} ${box.top}H${box.right}V${box.bottom}H${box.left}z`;
    svg.querySelector("#bystanders path").setAttribute("d", ["M-999-999H9999V9999H-999z", ...bystanders.map(disc), ...labels.map(plate)].join(""));
  }

  // An arc's tip is halfway round its outline.
  function headOf(path) {
    const { x, y } = path.getPointAtLength(path.getTotalLength() / 2 - ARROWHEAD);
    return { left: x - ARROWHEAD, top: y - ARROWHEAD, right: x + ARROWHEAD, bottom: y + ARROWHEAD };
  }

  function nameOf(label, cast) {
    const name = Object.assign(document.createElement("p"), { className: "tv-name name", textContent: label.element.textContent.trim() });
    return [cast.find((spot) => spot.label === label), name];
  }

  function tell(tray, tokens, spots, cast, shot) {
    const [everyone, stamps] = [unique(spots.values()), stampsOf(tray, spots)];
    const blows = JSON.parse(tray.dataset.blows).map((ids) => ids.map((who) => spots.get(who)));
    for (const name of ["viewBox", "font-size"]) svg.setAttribute(name, tokens.getAttribute(name));
    layer.hidden = false;
    light(tray, cast, stamps.filter(([, each]) => isBad(each)).map(([spot]) => spot), blows.filter(([from, to]) => from && to && from !== to));
    const names = labelsOf(cast).filter((label) => !isLegible(label)).map((label) => nameOf(label, cast));
    const labels = labelsOf(everyone).filter(isLegible);
    const heads = [...lit.querySelectorAll(".tv-arc:not([d=''])")].map(headOf);
    spare(everyone.filter((spot) => !cast.includes(spot)), labels);
    notes.write(names, stamps, [...[...everyone, ...labels].map((each) => each.box), ...heads], shot);
  }

  function putOut() {
    layer.hidden = true;
    drawn = "";
    notes.clear();
  }

  // Either may be null. Without a tray, the map only keeps the one who is asked in sight.
  return (tray, question) => {
    const tokens = document.querySelector("#tokens > svg");
    const covered = unique([tray, question]).reduce((sum, each) => sum + each.offsetHeight, 0);
    const spots = tokens && covered ? spotsOn(tokens) : new Map();
    const cast = unique(tray ? JSON.parse(tray.dataset.cast).map((who) => spots.get(who)) : []);
    const watched = unique([...cast, question && spots.get(question.dataset.who)]);
    const boxes = [...watched, ...labelsOf(watched)].map((each) => each.box);
    const shot = boxes.length ? camera.aim(tokens.viewBox.baseVal, boxes, covered) : camera.rest();
    if (cast.length) tell(tray, tokens, spots, cast, shot);
    else putOut();
  };
})();
