// Dialogs that the page opens by itself, and whose content is fetched, filtered or streamed.
(() => {
  async function load(dialog, url) {
    const place = dialog.querySelector("[data-loaded]");
    place.replaceChildren();
    place.innerHTML = (await live.fetch(url)) ?? "";
  }

  let stream;

  // Closing the stream is what stops the worker. Each line-up that is tried keeps a row, to compare with.
  function play(dialog, url) {
    const [place, button, lineUp, compared] = ["loaded", "running", "line-up", "compared"].map((part) => dialog.querySelector(`[data-${part}]`));
    stream?.close();
    const own = (stream = new EventSource(url));
    place.replaceChildren(document.createElement("progress"));
    button.textContent = button.dataset.running;
    own.addEventListener("line_up", ({ data }) => lineUp.firstChild || (lineUp.innerHTML = JSON.parse(data)));
    own.addEventListener("forecast", ({ data }) => {
      place.innerHTML = JSON.parse(data);
      const row = place.querySelector("template")?.content.firstElementChild;
      if (!row) return;
      const earlier = [...compared.rows].find((each) => each.cells[0].textContent === row.cells[0].textContent);
      if (earlier) earlier.replaceWith(row);
      else compared.append(row);
    });
    own.onerror = () => {
      own.close();
      button.textContent = button.dataset.done;
    };
    dialog.addEventListener("close", () => own.close(), { once: true });
  }

  function rehearse(dialog, url) {
    const lineUp = dialog.querySelector("[data-line-up]");
    lineUp.replaceChildren();
    dialog.querySelector("[data-compared]").replaceChildren();
    // A foe's name could hide a property of the form, so its inputs have none.
    lineUp.onsubmit = (event) => {
      event.preventDefault();
      const foes = [...lineUp.querySelectorAll("input")].map((each) => ["foes", `${each.valueAsNumber} ${each.dataset.foe}`]);
      play(dialog, `${url}?${new URLSearchParams(foes)}`);
    };
    play(dialog, url);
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
