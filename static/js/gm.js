// The GM's page: selecting, menus, keys and the forms that need a nudge.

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
    closeMenus(target.closest("summary")?.parentElement);
  });

  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (key === "Escape") closeMenus();
    if (key === "Escape" && target.form?.id === "quick-add-form") {
      byId("quick-add-name").value = "";
      target.blur();
    }
    // Shapes on the map do not click by themselves, as buttons do.
    if ((key === "Enter" || key === " ") && target.matches("svg [role=button]")) {
      event.preventDefault();
      target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    const isTyping = target.matches("input:not([type=radio], [type=checkbox]), textarea, select");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey || event.repeat || document.querySelector("dialog[open]")) return;
    const control = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key.toLowerCase());
    if (!control) return;
    event.preventDefault();
    if (!control.matches("button")) control.focus();
    control.click();
  });

  document.addEventListener("change", ({ target: { form } }) => form?.hasAttribute("data-instant") && form.requestSubmit());

  // The side, zone and hiding stay as they were, since the next name usually shares them.
  document.addEventListener("reset", (event) => {
    if (event.target.id !== "quick-add-form") return;
    event.preventDefault();
    byId("quick-add-name").value = byId("quick-add-new-side").value = "";
    byId("quick-add-count").value = 1;
    byId("quick-add-name").focus();
  });

  let turnInView = null;
  document.addEventListener("live:updated", () => {
    const { turn } = byId("order-rows").dataset;
    if (turn !== turnInView) document.querySelector(".order-row.is-now")?.scrollIntoView({ block: "nearest" });
    turnInView = turn;
    // An interrupted turn comes back, and the choice that was made in it must not.
    if (selectedIn !== null && selectedIn !== turn) live.focus({ selected: (selectedIn = null) });
  });
})();
