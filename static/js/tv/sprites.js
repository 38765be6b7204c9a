// Chromium 69 often leaves a <use> of another file blank, so each shape that is used is copied into the page.

const withOwnSprites = (() => {
  const store = document.getElementById("sprites");
  const files = new Map();
  const ids = new Map();
  const failed = [];

  async function read(file) {
    const response = await fetch(file);
    return new DOMParser().parseFromString(await response.text(), "image/svg+xml");
  }

  async function copy(href) {
    const [file, name] = href.split("#");
    if (!files.has(file)) files.set(file, read(file));
    try {
      const shape = document.importNode((await files.get(file)).getElementById(name), true);
      store.append(Object.assign(shape, { id: ids.get(href) }));
    } catch (_error) {
      files.delete(file);
      failed.push(href);
    }
  }

  function idOf(href) {
    if (!ids.has(href)) {
      ids.set(href, `sprite-${ids.size}`);
      copy(href);
    }
    return ids.get(href);
  }

  document.addEventListener("live:updated", () => failed.splice(0).forEach(copy));
  return (html) => html.replace(/href="(\/static\/[^"]+#[^"]+)"/g, (_attribute, href) => `href="#${idOf(href)}"`);
})();
