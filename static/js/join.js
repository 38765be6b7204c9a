// A second tap before the first has brought its cookie would take a second seat, and strand the hero on the first.

(() => {
  const PATIENCE = 5_000;
  let sentAt = -Infinity;

  document.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < PATIENCE) event.preventDefault();
    else sentAt = event.timeStamp;
  });
})();
