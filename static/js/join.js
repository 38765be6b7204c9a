// The join page, which has no seat and so no socket.

(() => {
  const PATIENCE = 5_000;
  const LOOK_EVERY = 2_000;
  const TIME_TO_NOTICE = 700;
  const lobby = document.querySelector("main");
  let shown = lobby.innerHTML;
  let sentAt = -Infinity;

  // A second tap before the first has brought its cookie would take a second seat, and strand the hero on the first.
  document.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < PATIENCE) event.preventDefault();
    else sentAt = event.timeStamp;
  });

  function show(html) {
    if (html === shown) return;
    const { name, value } = document.activeElement;
    lobby.innerHTML = shown = html;
    // A tap just after the list has changed was meant for whoever stood there before.
    lobby.classList.add("settling");
    setTimeout(() => lobby.classList.remove("settling"), TIME_TO_NOTICE);
    [...lobby.querySelectorAll("button")].find((each) => each.name === name && each.value === value)?.focus();
  }

  async function look() {
    if (document.hidden) return;
    const answer = await fetch(location.href, { cache: "no-store" });
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    if (performance.now() - sentAt < PATIENCE) return;
    // Another tab has taken a seat, or the room is gone.
    if (answer.redirected || answer.status === 404) location.reload();
    else if (answer.ok) show(page.querySelector("main").innerHTML);
  }

  const lookIfReachable = () => look().catch(() => {});
  const keepLooking = () => setTimeout(() => lookIfReachable().then(keepLooking), LOOK_EVERY);
  document.addEventListener("visibilitychange", lookIfReachable);
  keepLooking();
})();
