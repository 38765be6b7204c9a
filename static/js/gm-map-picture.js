// The GM's own picture in the map editor: taking it in, pinning zones on it, and asking for their borders.

const mapPicture = (() => {
  const MAP_FILE = /\.(dd2vtt|uvtt|df2vtt|jpe?g|png|webp|avif|gif|hei[cf])$/i;
  const { ARROWS, form, tool, step, rowOf, newId, redraw } = mapEditor;
  const tracing = () => document.getElementById("tracing");
  const pins = () => [...document.querySelectorAll("#tracing [data-pin]")].map((pin) => pin.dataset.pin);
  let asked = "";
  let isAsking = false;

  const fraction = (value) => Number(Math.min(1, Math.max(0, value)).toFixed(4));
  const size = () => [Number(tracing().dataset.width), Number(tracing().dataset.height)];
  const nudged = ([x, y], key) => [fraction(x + ARROWS[key][0] / 6000), fraction(y + ARROWS[key][1] / 6000)];
  const isTraced = () => Boolean(tool("is_traced").value);
  const keepAsTraced = () => (tool("is_traced").value = "true");
  const outlineField = (zone) => rowOf(zone).querySelector("[name$='.outline:json']");

  function placeOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(tracing().getScreenCTM().inverse());
    return [fraction(x / size()[0]), fraction(y / size()[1])];
  }

  async function take(file) {
    live.focus({ dialog: "map" });
    await live.drawn();
    const { mostBytes, tooLarge } = document.getElementById("map-file").dataset;
    // A server that refuses halfway only breaks the connection.
    if (file.size > Number(mostBytes)) return live.say(tooLarge);
    document.body.classList.add("taking-a-map");
    const picture = await live.fetch(`${live.path}/map-pictures`, { method: "POST", body: file });
    document.body.classList.remove("taking-a-map");
    if (picture) step("picture", JSON.parse(picture));
  }

  document.addEventListener("live:dropped", (event) => {
    const [file, dialog] = [event.detail, live.topDialog()];
    const isAMap = file.type.startsWith("image/") || MAP_FILE.test(file.name);
    if (dialog?.id !== "dialog-map" && (!isAMap || dialog?.querySelector("[data-editor]"))) return;
    event.preventDefault();
    if (dialog && !dialog.dataset.modal) dialog.close();
    take(file);
  });
  document.addEventListener("change", ({ target }) => {
    if (target.id === "map-file" && target.files.length) take(target.files[0]).then(() => (target.value = ""));
  });

  function name(zone) {
    const field = document.getElementById(`zone-name-${zone}`);
    field?.focus();
    field?.select();
  }

  async function pin([x, y]) {
    const before = pins();
    await step("pin", { id: newId(), x, y });
    name(pins().find((each) => !before.includes(each)));
  }

  document.addEventListener("click", (event) => {
    const { target } = event;
    // By the keyboard, it lands near the middle, and the arrow keys move it.
    if (target.id === "tracing-picture") pin(event.detail ? placeOf(event) : [0.2 + pins().length / 10, 0.5]);
    if (target.closest("#tracing [data-pin]")) name(target.closest("[data-pin]").dataset.pin);
    if (target.closest("#map-form [name=clear]")) asked = "";
  });

  function movePin(zone, place) {
    rowOf(zone).querySelectorAll("[data-axis]").forEach((field, axis) => (field.value = place[axis]));
    if (!isTraced()) outlineField(zone).value = "";
    redraw(outlineField(zone));
  }

  function pinOf(element) {
    const { e, f } = element.transform.baseVal[0].matrix;
    return [e / size()[0], f / size()[1]];
  }

  draggable("#tracing [data-pin]", {
    drop(element, _target, dx, dy) {
      const [[x, y], [width, height], scale] = [pinOf(element), size(), tracing().getScreenCTM().a];
      movePin(element.dataset.pin, [fraction(x + dx / scale / width), fraction(y + dy / scale / height)]);
    },
  });
  document.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS && event.target.matches("#tracing [data-pin]"))) return;
    event.preventDefault();
    movePin(event.target.dataset.pin, nudged(pinOf(event.target), event.key));
  });
  document.addEventListener("input", ({ target }) => target.name === "links[]:json" && tracing() && keepAsTraced(), true);

  // One at a time. An answer for pins that have moved since is dropped, and a question that failed is not repeated.
  async function ask() {
    const question = form()?.dataset.question ?? "";
    if (isAsking || question === asked) return;
    if (!(asked = question)) return;
    isAsking = true;
    const proposal = await live.fetch(`${live.path}/borders`, { method: "POST", body: question });
    await live.drawn();
    if (proposal && form()?.dataset.question === question) await step("proposal", JSON.parse(proposal));
    isAsking = false;
    ask();
  }

  document.addEventListener("live:updated", ask);

  return { tracing, size, placeOf, nudged, keepAsTraced, outlineField };
})();
