// The join page, which has no seat and so no socket.

(() => {
  const PATIENCE = 5_000;
  const LOOK_EVERY = 2_000;
  let sentAt = -Infinity;

  // A second tap before the first has brought its cookie would take a second seat, and strand the hero on the first.
  document.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < PATIENCE) event.preventDefault();
    else sentAt = event.timeStamp;
  });

  async function lookForHeroes() {
    const text = await fetch(location.href).then((answer) => answer.text(), () => "");
    const hasHeroes = new DOMParser().parseFromString(text, "text/html").querySelector("button[name=who]");
    if (hasHeroes && performance.now() - sentAt > PATIENCE) location.reload();
    else setTimeout(lookForHeroes, LOOK_EVERY);
  }

  if (document.getElementById("no-hero-yet")) setTimeout(lookForHeroes, LOOK_EVERY);
})();
