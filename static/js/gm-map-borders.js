// The corners of the borders on a picture. One that neighbours share moves for all of them.

(() => {
  const SVG = "http://www.w3.org/2000/svg";
  // As fractions of the picture.
  const TOUCHING = 0.0015;
  const SHORTEST_TO_SPLIT = 0.04;
  const { ARROWS, form, redraw } = mapEditor;
  const { tracing, size, placeOf, nudged, keepAsTraced, outlineField } = mapPicture;
  const layer = () => document.getElementById("corners");
  let isDragging = false;

  const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
  const edgesOf = (outline) => outline.map((corner, place) => [corner, outline[(place + 1) % outline.length]]);

  function isOn(point, [start, end]) {
    const across = (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0]);
    const length = apart(start, end);
    return Math.abs(across) < TOUCHING * length && Math.max(apart(point, start), apart(point, end)) < length;
  }

  function read() {
    const zones = [...form().querySelectorAll("[data-zone-row]")].map((row) => row.dataset.zoneRow);
    return new Map(zones.map((zone) => [zone, JSON.parse(outlineField(zone).value || "[]")]));
  }

  function write(outlines) {
    for (const [zone, outline] of outlines) outlineField(zone).value = outline.length ? JSON.stringify(outline) : "";
    keepAsTraced();
    redraw(form().elements["was:json"]);
  }

  // Each outline's corner at a point. One whose border only runs through it gets a corner there.
  function cornersAt(point, outlines) {
    return [...outlines.values()].flatMap((outline) => {
      const edge = edgesOf(outline).findIndex((each) => isOn(point, each));
      const found = () => outline.filter((corner) => apart(corner, point) < TOUCHING);
      if (!found().length && edge >= 0 && outline.length < layer().dataset.most) outline.splice(edge + 1, 0, [...point]);
      return found();
    });
  }

  function draw(outlines) {
    const handles = new Map();
    for (const [start, end] of [...outlines.values()].flatMap(edgesOf)) {
      const middle = start.map((value, axis) => Number(((value + end[axis]) / 2).toFixed(4)));
      if (apart(start, end) > SHORTEST_TO_SPLIT && !handles.has(`${middle}`)) handles.set(`${middle}`, false);
      handles.set(`${start}`, true);
    }
    for (const [zone, outline] of outlines) document.getElementById(`border-${zone}`)?.setAttribute("points", outline.join(" "));
    const focused = document.activeElement.dataset?.corner;
    layer().replaceChildren(...[...handles].sort((one, other) => one[1] - other[1]).map(([place, isCorner]) => handle(place, isCorner)));
    layer().querySelector(`[data-corner="${focused}"]`)?.focus();
  }

  function handle(place, isCorner) {
    const [circle, [x, y]] = [document.createElementNS(SVG, "circle"), JSON.parse(`[${place}]`)];
    const { label, adds } = layer().dataset;
    const attributes = { cx: x * size()[0], cy: y * size()[1], r: isCorner ? 8 : 5, class: isCorner ? "corner" : "midway" };
    for (const each of Object.entries({ ...attributes, "data-corner": place, role: "button", tabindex: 0, "aria-label": isCorner ? label : adds })) {
      circle.setAttribute(...each);
    }
    return circle;
  }

  const pointOf = (element) => JSON.parse(`[${element.dataset.corner}]`);
  const move = (corners, place) => corners.forEach((corner) => corner.splice(0, 2, ...place));

  function remove(point) {
    const outlines = read();
    for (const [zone, outline] of outlines) {
      const others = outline.filter((corner) => apart(corner, point) >= TOUCHING);
      if (others.length < 3 && outline.length) return;
      outlines.set(zone, others);
    }
    write(outlines);
  }

  document.addEventListener("pointerdown", (press) => {
    if (press.button || !press.target.dataset.corner) return;
    const [outlines, listening] = [read(), new AbortController()];
    const corners = cornersAt(pointOf(press.target), outlines);
    const on = (type, listener) => addEventListener(type, listener, { capture: true, signal: listening.signal });

    function finish(isKept) {
      listening.abort();
      if (!isDragging) return;
      isDragging = false;
      if (isKept) write(outlines);
      else draw(read());
    }

    on("pointermove", (event) => {
      isDragging ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > 2;
      if (!isDragging) return;
      move(corners, placeOf(event));
      draw(outlines);
    });
    on("pointerup", () => finish(true));
    on("pointercancel", () => finish(false));
    on("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      finish(false);
    });
  });

  document.addEventListener("dblclick", ({ target }) => target.matches("#corners .corner") && remove(pointOf(target)));
  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (target.matches("#corners .corner") && (key === "Delete" || key === "Backspace")) remove(pointOf(target));
    if (!(target.dataset.corner && key in ARROWS)) return;
    event.preventDefault();
    const [outlines, place] = [read(), nudged(pointOf(target), key)];
    move(cornersAt(pointOf(target), outlines), place);
    target.dataset.corner = place;
    draw(outlines);
    write(outlines);
  });
  document.addEventListener("live:updated", () => tracing() && !isDragging && draw(read()));
})();
