// Resolves once nothing is on its way or moving, so that colours and boxes are read as they will stay.
async (patience) => {
  await document.fonts.ready;
  // Until a frame has been drawn at a new size, Chromium may find the wrong element at a point.
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const deadline = performance.now() + patience;
  const isMoving = (animation) => animation.playState === "running" && animation.effect.getComputedTiming().endTime < Infinity;
  const unsettled = () => document.querySelector("[aria-busy=true]") ?? document.getAnimations().find(isMoving)?.effect.target;
  while (unsettled()) {
    if (performance.now() > deadline) throw new Error(`Never settled: ${unsettled().outerHTML.slice(0, 200)}`);
    await new Promise(requestAnimationFrame);
  }
}
