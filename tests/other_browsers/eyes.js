// What window.py can ask about a page.

function shown(selector, words) {
  const says = (element) => `${element.ariaLabel ?? ""} ${element.textContent}`.replace(/\s+/g, " ").includes(words);
  const isVisible = (element) => element.checkVisibility({ visibilityProperty: true }) && element.getBoundingClientRect().width > 0;
  return [...document.querySelectorAll(selector)].filter((element) => says(element) && isVisible(element));
}

function isAtRest() {
  return document.readyState === "complete" && !document.querySelector("[aria-busy=true]");
}

function isGliding(element) {
  return element.getAnimations().some((animation) => animation.transitionProperty === "transform");
}

// A button that rests after a tap ignores the pointer, and so is waited for like one that is covered.
function spotToClick(selector, words) {
  if (!isAtRest()) return null;
  for (const element of shown(selector, words)) {
    if (element.matches(":disabled, [aria-disabled=true]") || isGliding(element)) continue;
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const spot = [x + width / 2, y + height / 2].map(Math.round);
    if (element.contains(document.elementFromPoint(...spot))) return spot;
  }
  return null;
}

function standsIn(who, zone) {
  const { x, y, width, height } = document.querySelector(`[data-token=${who}]`).getBoundingClientRect();
  const ground = document.querySelector(`[data-zone=${zone}] path`);
  return ground.isPointInFill(new DOMPoint(x + width / 2, y + height / 2).matrixTransform(ground.getScreenCTM().inverse()));
}
