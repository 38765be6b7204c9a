// An event takes over the TV for a moment, once: not again after a reload, an undo or a reconnect.

(() => {
  const SHOWN_FOR = 5_000;
  const banner = document.getElementById("event");
  const current = () => banner.querySelector("[data-event]")?.dataset.event;
  const seen = new Set([current()]);
  let timer = null;

  document.addEventListener("live:updated", () => {
    const event = current();
    if (!event) banner.hidden = true;
    if (!event || seen.has(event)) return;
    seen.add(event);
    banner.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => (banner.hidden = true), SHOWN_FOR);
  });
})();
