// The GM's page: selecting, menus, and the forms that need a nudge.

(() => {
  const byId = (id) => document.getElementById(id);
  const closeMenus = (kept) => document.querySelectorAll(".menu[open]").forEach((menu) => menu === kept || (menu.open = false));

  let selectedIn = null;

  function select(id) {
    selectedIn = byId("order-rows").dataset.turn;
    live.focus({ selected: id, turn: selectedIn });
  }

  // A stack has the selected on top, so each further click goes on to the next in it.
  function pickedBy(element) {
    const { select, names, tokens } = element.dataset;
    const [top, next = top] = (select ?? names ?? tokens).split(" ");
    return element.matches(".selected") ? next : top;
  }

  document.addEventListener("click", ({ target }) => {
    const picked = target.closest("[data-select], #board [data-token], #board [data-names]");
    const link = target.closest("#board [data-link]")?.dataset.link;
    const zone = target.closest("#board [data-zone]")?.dataset.zone;
    if (picked) select(pickedBy(picked));
    if (link) live.focus({ dialog: "link", subject: link });
    if (zone) live.focus({ dialog: "zone", subject: zone });
    if (target.closest("#show-stats")) toggleStats(byId("show-stats"));
    closeMenus(target.closest("summary, .stepper")?.closest(".menu"));
  });

  // The stat card takes the form's place, as if it were one more tab.
  function toggleStats({ dataset, ariaPressed }) {
    live.setDraft(`act:${dataset.statsOf}`, ariaPressed === "true" ? null : { command: { do: "stats" }, fields: [] });
  }

  // A large screen has a place for the card beside an open form, and only then is it worth drawing.
  const roomy = matchMedia("(min-width: 105rem) and (min-height: 52rem)");
  const tellRoom = () => live.focus({ roomy: roomy.matches || null });
  roomy.addEventListener("change", tellRoom);
  if (roomy.matches) tellRoom();

  // What the GM has just done is at the top, even if they had scrolled down to take something back.
  document.addEventListener("live:accepted", () => requestAnimationFrame(() => byId("log").scrollTo({ top: 0 })));

  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus());

  document.addEventListener("change", ({ target: { form } }) => form?.hasAttribute("data-instant") && form.requestSubmit());

  // A long order shows one who has acted, and then as many as fit of those who have not.
  function showWhoIsToCome() {
    const now = document.querySelector(".order-row.is-now");
    byId("order").scrollTop = now ? now.offsetTop - now.querySelector(".pick").offsetHeight : 0;
  }

  // A player's doing can change who is selected, or push the form down. question.js, which is loaded later, reads these.
  function guard() {
    document.querySelector(".gm-selected").dataset.guard = byId("order-rows").dataset.turn;
    byId("selected").dataset.guard = byId("bar").offsetHeight;
  }

  guard();

  let turnInView = null;
  document.addEventListener("live:updated", () => {
    const { turn } = byId("order-rows").dataset;
    guard();
    if (turn !== turnInView) showWhoIsToCome();
    turnInView = turn;
    // An interrupted turn comes back, and the choice that was made in it must not.
    if (selectedIn !== null && selectedIn !== turn) live.focus({ selected: (selectedIn = null) });
  });
})();
