// The outline of an arrow that swells along a bow, from one token's rim to another's.

const arc = (() => {
  const STEPS = 16;
  const [TAIL, NECK, BARB, HEAD] = [2, 8, 21, 38];

  // It bows upwards, unless that would take it off the map. Between neighbours it is a short hop.
  function bowOf(from, to) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.hypot(dx, dy);
    const rise = Math.max(Math.min(length * 0.36, 260), (from.radius + to.radius) * 1.9 - length * 0.25);
    const [middle, upwards] = [{ x: from.x + dx / 2, y: from.y + dy / 2 }, dx < 0 ? -1 : 1];
    const bend = (way) => ({ x: middle.x + (way * rise * dy) / length, y: middle.y - (way * rise * dx) / length });
    const control = (middle.y + bend(upwards).y) / 2 < BARB ? bend(-upwards) : bend(upwards);
    const along = (t, axis) => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * control[axis] + t ** 2 * to[axis];
    return Array.from({ length: 201 }, (_, step) => ({ x: along(step / 200, "x"), y: along(step / 200, "y") }));
  }

  const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

  function beside(point, ahead, offset) {
    const length = distance(point, ahead) || 1;
    return [point.x + (offset * (ahead.y - point.y)) / length, point.y - (offset * (ahead.x - point.x)) / length];
  }

  return (from, to) => {
    const bow = bowOf(from, to).filter((point) => distance(point, from) > from.radius + 10 && distance(point, to) > to.radius + 12);
    const tip = bow[bow.length - 1];
    const shaft = bow.filter((point) => distance(point, tip) > HEAD);
    if (!shaft.length) return "";
    const side = (way) => Array.from({ length: STEPS + 1 }, (_, step) => {
      const index = Math.round((step / STEPS) * (shaft.length - 1));
      return beside(shaft[index], bow[index + 1], way * (TAIL + ((NECK - TAIL) * step) / STEPS));
    });
    const barb = (way) => beside(shaft[shaft.length - 1], tip, way * BARB);
    return `M${[...side(1), barb(1), [tip.x, tip.y], barb(-1), ...side(-1).reverse()].join(" ")}z`;
  };
})();
