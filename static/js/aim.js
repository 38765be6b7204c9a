// Aiming the open form: on the map, and at the GM's desk by the keys. It works the form's own controls, so the server knows nothing of it.

(() => {
  const openForm = () => document.querySelector("form.act");
  const idsOf = ({ dataset }) => (dataset.tokens ?? dataset.names).split(" ");

  // The field that the next click on the map is for, if that is not the form's first.
  let armedId = null;
  // A group that is paired by hand has a menu for each member, and each click is for the next of them.
  const memberFields = () => [...(openForm()?.querySelectorAll(".aimed:has([name^='pairs.'])") ?? [])];
  const aimedField = () => document.getElementById(armedId) ?? openForm()?.querySelector("[data-leads]") ?? memberFields()[0];

  const offerOf = (control, who = control.value) => ({
    control,
    who,
    isChosen: control.checked ?? control.selected,
    isUsual: !control.disabled && !control.closest("[data-rare]"),
    chance: control.parentElement.querySelector(".chance"),
  });

  const offersOf = (field) => [...(field?.querySelectorAll("option, [type=radio], [type=checkbox]") ?? [])].map((control) => offerOf(control));

  // Otherwise a group has a plan for each target, with all of them on that one.
  const plansOf = (form) => [...(form?.querySelectorAll("[name=_plan][value^=on-]") ?? [])].map((plan) => offerOf(plan, plan.value.slice("on-".length)));

  // The GM also clicks tokens to select them, so there only those are aimed at whom the form is meant for.
  // It then says why, if one is out of reach.
  function aimable() {
    if (!aimedField()) return plansOf(openForm());
    const isAtDesk = openForm().matches(".at-desk") && !armedId;
    const isMeant = ({ isUsual, control }) => isUsual || control.closest("[data-meant]");
    return offersOf(aimedField()).filter((offer) => offer.who && !offer.control.disabled && (!isAtDesk || isMeant(offer)));
  }

  // Once the actor has no more to do, the GM's map is for selecting again, until the form is touched.
  function isSpent(form) {
    const hasAUsualTarget = offersOf(aimedField()).some((offer) => offer.isChosen && offer.isUsual && !offer.control.closest(".refused"));
    return form.matches(".at-desk:has(.submit.greyed)") && hasAUsualTarget && !live.draft(form.dataset.draft);
  }

  const isAiming = (form) => Boolean(form?.offsetParent) && !isSpent(form);

  function choose(offers, isChosen = true) {
    for (const { control } of offers) control[control.matches("option") ? "selected" : "checked"] = isChosen;
    offers[0].control.closest("select, input").dispatchEvent(new Event("input", { bubbles: true }));
  }

  function step(offers, by) {
    const at = offers.findIndex((offer) => offer.isChosen);
    choose([offers.at(at < 0 ? Math.min(by, 0) : (at + by) % offers.length)]);
  }

  // A stack is ticked as one. Where one is picked, each further click goes on to the next in it.
  function aimAt(offers) {
    if (offers[0].control.type === "checkbox") choose(offers, !offers.every((offer) => offer.isChosen));
    else step(offers, 1);
  }

  // Who aims at whom. A group's form has its pairs fixed, or else a menu for each. What is ticked is aimed at from nowhere.
  function aimsOf(form) {
    const fixed = Object.entries(JSON.parse(form.dataset.command).pairs ?? {}).map(([from, to]) => ({ from, to }));
    const picked = [...form.querySelectorAll(".aimed")].flatMap((field) => {
      const member = field.querySelector("[name^='pairs.']")?.name.slice("pairs.".length);
      const from = field.matches(".aimed-ticks") ? null : (member ?? form.dataset.actor);
      return offersOf(field).filter((offer) => offer.isChosen).map((offer) => ({ from, to: offer.who }));
    });
    return [...fixed, ...picked];
  }

  function draw() {
    const form = openForm();
    if (!form?.querySelector(`[id="${CSS.escape(armedId)}"]`)) armedId = null;
    for (const button of document.querySelectorAll("[data-arms]")) button.setAttribute("aria-pressed", button.parentElement === aimedField());
    const [aims, offers] = isAiming(form) ? [aimsOf(form), aimable()] : [[], []];
    const layers = [...document.querySelectorAll(".map .tokens")].filter((layer) => layer.getBoundingClientRect().width);
    document.body.toggleAttribute("data-aims-on-map", isAiming(form) && layers.some((layer) => layer.querySelector(".token")));
    for (const layer of layers) drawAim(layer, aims, offers);
  }

  document.addEventListener("click", (event) => {
    const arming = event.target.closest("[data-arms]")?.parentElement.id;
    if (arming) armedId = arming === armedId ? null : arming;
    const spot = !event.shiftKey && event.target.closest(".map .tokens :is([data-tokens], [data-names])");
    if (arming) draw();
    if (!spot || !isAiming(openForm())) return;
    const offers = aimable().filter((offer) => idsOf(spot).includes(offer.who));
    const isAimedAt = aimsOf(openForm()).some(({ from, to }) => from !== to && idsOf(spot).includes(to));
    if (offers.length || isAimedAt) event.stopPropagation();
    if (!offers.length) return;
    const members = memberFields();
    armedId = members[members.indexOf(aimedField()) + 1]?.id ?? null;
    aimAt(offers);
    // Someone who came by the keyboard goes on to send it.
    if (!event.detail && offers[0].control.type !== "checkbox") openForm().querySelector(".submit").focus();
  }, true);

  // A control keeps its own keys only if the keyboard led to it. What was merely clicked last has no claim on them.
  let clicked = null;
  document.addEventListener("pointerdown", ({ target }) => (clicked = target));

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key === "Tab") clicked = null;
    const form = document.querySelector("form.act.at-desk");
    const submit = form?.querySelector(".submit");
    if (!submit?.offsetParent || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || document.querySelector("dialog[open]")) return;
    // A rule is overridden only on purpose, and a browser presses the big button for Enter on any choice.
    if (key === "Enter" && submit.matches(".greyed") && target.matches(".act :is([type=radio], [type=checkbox])")) event.preventDefault();
    const isBusy = target.matches("select, textarea, input:not([type=radio], [type=checkbox])") || target.closest(".question, .menu[open]");
    if (isBusy || !(target === document.body || target === submit || target.contains(clicked))) return;

    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const offers = aimable().filter((offer) => offer.isUsual && offer.control.type === "radio");
    const next = form.querySelector(".step") ?? submit;
    if (by && offers.length) step(offers, by);
    else if (key === "Enter" && target !== submit && !next.matches(".greyed")) event.repeat || next.click();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }, true);

  htmx.config.morphIgnore.push("data-aimable");
  for (const news of ["live:updated", "input"]) document.addEventListener(news, draw);
  addEventListener("resize", draw);
  document.fonts.ready.then(draw);
})();
