// Dialogs that the page opens by itself, and whose content is fetched, filtered or streamed.
(() => {
  async function load(dialog, url) {
    const place = dialog.querySelector("[data-loaded]");
    place.replaceChildren();
    place.innerHTML = (await live.fetch(url)) ?? "";
  }

  // Closing the stream is what stops the worker.
  function rehearse(dialog, url) {
    const [place, button] = [dialog.querySelector("[data-loaded]"), dialog.querySelector("[data-running]")];
    const stream = new EventSource(url);
    place.replaceChildren(document.createElement("progress"));
    button.textContent = button.dataset.running;
    stream.onmessage = ({ data }) => (place.innerHTML = JSON.parse(data));
    stream.onerror = () => {
      stream.close();
      button.textContent = button.dataset.done;
    };
    dialog.addEventListener("close", () => stream.close(), { once: true });
  }

  document.addEventListener("click", ({ target }) => {
    const { opens, loads, rehearses } = target.closest("[data-opens]")?.dataset ?? {};
    if (!opens) return;
    const dialog = document.getElementById(opens);
    if (!dialog.open) dialog.showModal();
    if (loads) load(dialog, loads);
    if (rehearses) rehearse(dialog, rehearses);
  });

  document.addEventListener("live:accepted", ({ target }) => target.matches?.("[data-closes]") && target.closest("dialog").close());

  function filter(search) {
    const wanted = search.value.trim().toLowerCase();
    for (const each of document.querySelectorAll(search.dataset.filter)) each.hidden = !each.textContent.toLowerCase().includes(wanted);
  }

  document.addEventListener("input", ({ target }) => target.dataset.filter && filter(target));
  document.addEventListener("live:updated", () => document.querySelectorAll("[data-filter]").forEach(filter));
})();
