// Every list on a sheet ends in an empty row. The server draws a few, and filling in the last adds another.

(() => {
  const lastOf = (list, within) => [...within.querySelectorAll("[data-spare]")].filter((row) => row.dataset.spare === list).at(-1);

  // Copied as markup, which holds nothing of what was typed.
  function addAfter(last) {
    last.insertAdjacentHTML("afterend", last.outerHTML);
    const row = last.nextElementSibling;
    const list = row.dataset.spare;
    row.dataset.added = "";
    if (row.id) row.id += "-next";
    for (const control of row.querySelectorAll("[name]")) {
      control.name = list + control.name.slice(list.length).replace(/^\.(\d+)/, (_all, place) => `.${Number(place) + 1}`);
    }
  }

  document.addEventListener("input", ({ target }) => {
    const row = target.closest("[data-spare]");
    if (row && row === lastOf(row.dataset.spare, row.parentElement)) addAfter(row);
  });

  // A push is given the same rows, or it would take them away with what is typed there.
  document.addEventListener("live:morphing", ({ target, detail }) => {
    const added = target.querySelectorAll("[data-spare][data-added]");
    if (!added.length) return;
    const pushed = Object.assign(document.createElement("template"), { innerHTML: detail.text });
    for (const row of added) {
      const last = lastOf(row.dataset.spare, pushed.content);
      if (last) addAfter(last);
    }
    detail.text = pushed.innerHTML;
  });
})();
