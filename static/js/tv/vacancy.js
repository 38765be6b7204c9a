// The free place for a box that is nearest to a point, or null. Such a place is in line with the point, or touches something.

const vacancy = (near, width, height, sight, taken) => {
  const starts = (middle, length, from, to, boxes) =>
    [middle - length / 2, sight[from], sight[to] - length, ...boxes.map((box) => box[from] - length), ...boxes.map((box) => box[to])]
      .filter((start) => sight[from] <= start && start <= sight[to] - length);
  const crosses = (start, length, from, to) => (box) => start < box[to] - 0.01 && box[from] + 0.01 < start + length;

  let best = null;
  for (const top of starts(near.y, height, "top", "bottom", taken)) {
    const row = taken.filter(crosses(top, height, "top", "bottom"));
    for (const left of starts(near.x, width, "left", "right", row)) {
      const [dx, dy] = [Math.abs(left + width / 2 - near.x), Math.abs(top + height / 2 - near.y)];
      const gap = Math.hypot(Math.max(0, dx - width / 2), Math.max(0, dy - height / 2));
      const cost = gap + Math.hypot(dx, dy) / 3;
      if ((!best || cost < best.cost) && !row.some(crosses(left, width, "left", "right"))) {
        best = { left, top, right: left + width, bottom: top + height, gap, cost };
      }
    }
  }
  return best;
};
