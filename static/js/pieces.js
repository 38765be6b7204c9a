// A pushed part is a frame with numbered gaps, and what fills them. The TV loads this too.

const assembled = (() => {
  const pieces = {};

  // A piece that has not changed comes as the number of the gap that it filled last time.
  return (part, [frame, sent]) => {
    pieces[part] = sent.map((piece) => (typeof piece === "number" ? pieces[part][piece] : piece));
    return frame.replace(/<!--(\d+)-->/g, (_gap, number) => pieces[part][number]);
  };
})();
