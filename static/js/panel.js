// The small conveniences of a command's form.

document.addEventListener("click", ({ target }) => {
  const step = target.closest("[data-step]");
  if (!step) return;
  const input = step.parentElement.querySelector("input");
  input.value = Number(input.value) + Number(step.dataset.step);
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

// A fold shuts once it has served, to leave the room to the form.
(() => {
  const tall = matchMedia("(min-height: 60rem)");
  const isLong = (form) => form.querySelector(".aimed") || form.querySelectorAll(".form-toggle .note").length > 2;
  const hasRoom = (fold) => fold.matches(".act.at-desk .form-more") && (tall.matches || !isLong(fold.closest("form")));
  const shut = (within) => within?.querySelectorAll(".fold").forEach((fold) => (fold.open = hasRoom(fold)));

  // The GM has the rarer fields open from the start on a tall screen, and on a form with no target.
  const hadRoom = new WeakMap();
  function unfold() {
    for (const fold of document.querySelectorAll(".form-more")) {
      if (hasRoom(fold) !== (hadRoom.get(fold) ?? false)) fold.open = hasRoom(fold);
      hadRoom.set(fold, hasRoom(fold));
    }
  }
  document.addEventListener("live:updated", unfold);
  unfold();

  document.addEventListener("change", ({ target }) => target.name === "do" && shut(target.form));
  document.addEventListener("change", ({ target }) => target.name === "power" && target.form.querySelector(".form-prices > .options")?.scrollTo(0, 0));
  document.addEventListener("live:accepted", ({ target }) => shut(target.closest?.(".act")));

  // The arrow keys click too, but only to go through the list.
  document.addEventListener("click", ({ target, detail }) => {
    const list = target.closest(".target-row")?.closest(".target-list");
    if (!list || !detail) return;
    shut(list);
    list.scrollIntoView({ block: "nearest" });
  });

  document.addEventListener("toggle", ({ target }) => {
    if (target.matches(".form-more[open]") && !hasRoom(target)) target.parentElement.scrollIntoView({ block: "start" });
  }, true);
})();

// A phone's targets scroll. The list shows when it goes on, and brings a new choice into sight, as one made on the map.
(() => {
  const shown = new WeakMap();
  const mark = (list) => list.toggleAttribute("data-goes-on", list.scrollHeight - list.scrollTop - list.clientHeight > 2);

  function follow(list) {
    const tile = list.querySelector(".target-row:has(:checked)");
    const occasion = `${tile?.id} ${list.clientHeight}`;
    // Otherwise it stays where the thumb left it, whoever else acts.
    if (tile && shown.get(list) !== occasion && !list.querySelector(".fold[open]")) {
      const least = tile.offsetTop + tile.offsetHeight - list.clientHeight;
      if (list.scrollTop < least || list.scrollTop > tile.offsetTop) list.scrollTop = tile.offsetTop;
    }
    shown.set(list, occasion);
    mark(list);
  }

  const followAll = () => document.querySelectorAll(".in-hand .target-list").forEach(follow);
  htmx.config.morphIgnore.push("data-goes-on");
  document.addEventListener("scroll", ({ target }) => target.matches?.(".in-hand .target-list") && mark(target), true);
  for (const news of ["live:updated", "toggle"]) document.addEventListener(news, followAll, true);
  addEventListener("resize", followAll);
  followAll();
})();

// The odds are fetched after the form is shown, so that it never waits for them.
(() => {
  const asked = new WeakMap();

  async function showOdds(form) {
    const places = [...form.querySelectorAll("[data-odds]")];
    const question = places.length && `${live.revision()} ${places[0].dataset.odds}`;
    if (places.every((place) => asked.get(place) === question)) return;
    for (const place of places) {
      asked.set(place, question);
      place.setAttribute("aria-busy", true);
    }
    const body = JSON.stringify({ command: JSON.parse(places[0].dataset.odds) });
    const response = await fetch(`${live.path}/odds`, { method: "POST", body }).catch(() => null);
    const html = response?.ok ? await response.text() : "";
    for (const place of places.filter((each) => asked.get(each) === question)) {
      place.innerHTML = html;
      place.setAttribute("aria-busy", false);
    }
  }

  document.addEventListener("live:updated", () => document.querySelectorAll("form.act").forEach(showOdds));
})();

// Enter in a search box must not press the first thing that was found.
document.addEventListener("keydown", (event) => event.key === "Enter" && event.target.type === "search" && event.preventDefault());
