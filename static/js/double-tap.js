// The second half of a double click, tap or key press sends nothing. After a press, the button rests for a moment,
// and so does whatever comes to lie under the pointer. A button with data-repeat is meant to be pressed in a run.

(() => {
  // Systems allow a double click 500 ms, and someone who steps through turns on purpose takes about 1,000.
  const DOUBLE_TAP = 700;
  const SENDS = "[data-command]:not(form), form[data-command] button:not([type=button])";

  let spot = null;
  let timer = null;

  const rest = (button) => button.toggleAttribute("data-resting", true);

  // Not elementFromPoint, which misses a button that is ignoring the pointer for a shorter while.
  function isUnderPointer(button) {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return left <= spot.x && spot.x <= right && top <= spot.y && spot.y <= bottom;
  }

  function restUnderPointer() {
    if (!spot) return;
    const isInARun = (button) => button === spot.pressed && button.hasAttribute("data-repeat");
    for (const button of document.querySelectorAll(SENDS)) if (isUnderPointer(button) && !isInARun(button)) rest(button);
  }

  function wake() {
    clearTimeout(timer);
    spot = null;
    for (const button of document.querySelectorAll("[data-resting]")) button.removeAttribute("data-resting");
  }

  function onClick(event) {
    const button = event.target.closest("button, [role=button]");
    if (!button) return;
    if (button.hasAttribute("data-resting")) {
      event.preventDefault();
      // A button that rests under the pointer takes no click at all, so this was a key, and may have been meant.
      live.say(document.getElementById("refusal").dataset.twice);
      return event.stopImmediatePropagation();
    }
    wake();
    timer = setTimeout(wake, DOUBLE_TAP);
    // A click that comes from a key has no place.
    if (event.detail) spot = { x: event.clientX, y: event.clientY, pressed: button };
    if (button.matches(SENDS) && !button.hasAttribute("data-repeat")) rest(button);
  }

  htmx.config.morphIgnore.push("data-resting");
  document.addEventListener("click", onClick, true);
  document.addEventListener("live:updated", restUnderPointer);
  document.addEventListener("close", restUnderPointer, true);
  // With typing between them, two presses are two wishes.
  document.addEventListener("input", ({ target }) => target.matches("[type=radio], [type=checkbox]") || wake());
  // Enter presses a button again and again for as long as it is held.
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target.matches(SENDS)) event.preventDefault();
  });
})();
