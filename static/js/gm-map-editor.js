// The map editor's preview. Whatever is done to it is written into the form, whose draft draws it again.

const mapEditor = (() => {
  const TYPING_PAUSE = 400;
  const KINDS = 3;
  const STEP = 60;
  const ARROWS = { ArrowLeft: [-STEP, 0], ArrowRight: [STEP, 0], ArrowUp: [0, -STEP], ArrowDown: [0, STEP] };

  const redraw = (control) => control.dispatchEvent(new Event("input", { bubbles: true }));
  const fraction = (value) => Math.min(1, Math.max(0, value)).toFixed(3);
  const form = () => document.getElementById("map-form");
  const tool = (name) => form().elements[`_tools.${name}:json`];
  const rowOf = (zone) => document.getElementById(`zone-row-${zone}`);
  // It must not be one that another window gives to its own.
  const newId = () => `z${Math.random().toString(36).slice(2, 10)}`;
  let typingTimer = null;

  function use(name, value) {
    tool(name).value = value ? JSON.stringify(value) : "";
    redraw(tool(name));
  }

  // The preview keeps its names until the typing pauses, as each new name is a new ground to draw.
  document.addEventListener("input", ({ target }) => {
    if (!(target.id.startsWith("zone-name-") && document.getElementById("preview"))) return;
    tool("names").value ||= form().dataset.names;
    clearTimeout(typingTimer);
    typingTimer = setTimeout(async () => {
      await live.drawn();
      if (form()) use("names", null);
    }, TYPING_PAUSE);
  }, true);

  // All zones are pinned where they stand, or the others would be laid out anew round the one that moved.
  function shift(moved, dx, dy) {
    const map = moved.ownerSVGElement;
    const { width, height } = map.viewBox.baseVal;
    const scale = map.getScreenCTM().a;
    for (const zone of map.querySelectorAll("[data-zone]")) {
      const box = zone.querySelector("rect").getBBox();
      const [x, y] = rowOf(zone.dataset.zone).querySelectorAll("[data-axis]");
      x.value = fraction((box.x + box.width / 2 + (zone === moved ? dx / scale : 0)) / width);
      y.value = fraction((box.y + box.height / 2 + (zone === moved ? dy / scale : 0)) / height);
    }
    redraw(map.closest("form").querySelector("[data-axis]"));
  }

  draggable("#preview [data-zone]", { drop: (zone, _target, dx, dy) => shift(zone, dx, dy) });

  document.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS && event.target.matches("#preview [data-zone]"))) return;
    event.preventDefault();
    shift(event.target, ...ARROWS[event.key]);
  });

  document.addEventListener("click", ({ target }) => {
    const more = target.closest("#map-form [name=more]");
    if (more) more.value = newId();
  }, true);

  // The terrains on offer are for the zone whose row has the focus.
  document.addEventListener("focusin", ({ target }) => {
    const row = document.getElementById("preview") && target.closest("[data-zone-row]:not(.current)");
    if (row) live.focus({ subject: row.dataset.zoneRow });
  });

  document.addEventListener("click", ({ target }) => {
    target.closest("#map-form [data-swatch]")?.focus(); // Safari gives a button none by itself
    const zone = target.closest("#preview [data-zone]")?.dataset.zone;
    const link = target.closest("#map-form [data-link]")?.dataset.link;
    if (zone) document.getElementById(`zone-name-${zone}`).focus();
    if (link) {
      const kind = document.querySelector(`[data-link-kind="${link}"]`);
      kind.selectedIndex = (kind.selectedIndex + 1) % KINDS;
      redraw(kind);
    }
  });

  return { ARROWS, form, tool, use, rowOf, newId, redraw };
})();
