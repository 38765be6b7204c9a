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

  // A step, such as a button's, goes with each draft until it is drawn. Otherwise the next key would undo it.
  const steps = new Map();
  document.addEventListener("formdata", ({ target, formData }) => target === form() && steps.forEach((value, name) => formData.set(name, value)));
  document.addEventListener("live:updated", () => live.drawn() || steps.clear());

  async function step(name, value) {
    await live.drawn();
    if (!form()) return;
    steps.set(`_tools.${name}:json`, JSON.stringify(value));
    redraw(tool("names"));
    await live.drawn();
  }

  // The preview keeps its names until the typing pauses, as each new name is a new ground to draw.
  document.addEventListener("input", ({ target }) => {
    if (!(target.id.startsWith("zone-name-") && document.getElementById("preview"))) return;
    steps.delete(tool("names").name);
    tool("names").value ||= form().dataset.names;
    clearTimeout(typingTimer);
    typingTimer = setTimeout(() => step("names", {}), TYPING_PAUSE);
  }, true);

  // All zones are pinned where they stand, or the others would be laid out anew round the one that moved.
  function shift(moved, dx, dy) {
    const map = moved.ownerSVGElement;
    const { width, height } = map.viewBox.baseVal;
    const scale = map.getScreenCTM().a;
    for (const zone of map.querySelectorAll("[data-zone]")) {
      const [x, y] = rowOf(zone.dataset.zone).querySelectorAll("[data-axis]");
      x.value = fraction(Number(zone.dataset.x) + (zone === moved ? dx / scale / width : 0));
      y.value = fraction(Number(zone.dataset.y) + (zone === moved ? dy / scale / height : 0));
    }
    redraw(map.closest("form").querySelector("[data-axis]"));
  }

  draggable("#preview [data-zone]", { drop: (zone, _target, dx, dy) => shift(zone, dx, dy) });

  document.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS && event.target.matches("#preview [data-zone]"))) return;
    event.preventDefault();
    shift(event.target, ...ARROWS[event.key]);
  });

  // Another ground replaces the old one whole, and the keyboard must not lose its place on it.
  let focused = null;
  document.addEventListener("focusin", ({ target }) => (focused = target.closest("#preview [id]")));
  document.addEventListener("live:updated", () => focused?.isConnected === false && document.getElementById(focused.id)?.focus());

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("#map-form button[name]");
    if (button?.name === "more") button.value = newId();
    if (button) steps.set(button.name, button.value);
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

  return { ARROWS, form, tool, step, rowOf, newId, redraw };
})();
