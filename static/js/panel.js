// The small conveniences of a command's form.

document.addEventListener("click", ({ target }) => {
  const step = target.closest("[data-step]");
  if (!step) return;
  const input = step.parentElement.querySelector("input");
  input.value = Number(input.value) + Number(step.dataset.step);
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

// The rare tabs fold away again once one is picked, to leave the room to its form.
document.addEventListener("change", ({ target }) => {
  if (target.name === "do") target.form.querySelector(".act-more")?.removeAttribute("open");
});

document.addEventListener("live:accepted", ({ target }) => target.closest?.(".act")?.querySelector(".act-more")?.removeAttribute("open"));

// The odds are fetched after the form is shown, so that it never waits for them.
(() => {
  const asked = new WeakMap();

  async function showOdds(place) {
    const question = `${live.revision()} ${place.dataset.odds}`;
    if (asked.get(place) === question) return;
    asked.set(place, question);
    place.ariaBusy = true;
    const body = JSON.stringify({ command: JSON.parse(place.dataset.odds) });
    const response = await fetch(`${live.path}/odds`, { method: "POST", body }).catch(() => null);
    const html = response?.ok ? await response.text() : "";
    if (asked.get(place) !== question) return;
    place.innerHTML = html;
    place.ariaBusy = false;
  }

  document.addEventListener("live:updated", () => document.querySelectorAll("[data-odds]").forEach(showOdds));
})();

// Enter in a search box must not press the first thing that was found.
document.addEventListener("keydown", (event) => event.key === "Enter" && event.target.type === "search" && event.preventDefault());
