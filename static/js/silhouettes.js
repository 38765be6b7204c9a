// Choosing a sheet's silhouette in a search box.
(() => {
  let box = null;
  let field = null;

  const plain = (words) => words.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  const choices = () => [...box.querySelectorAll("[data-words]")];

  async function open(input) {
    const html = box ? null : await live.fetch("/silhouettes");
    if (html && !box) add(html);
    if (!box || box.open) return;
    field = input;
    search((box.querySelector("input").value = ""));
    for (const choice of choices()) choice.setAttribute("aria-pressed", choice.value === field.value);
    box.showModal();
    const shown = field.parentElement.querySelector("img").src;
    choices().find((each) => each.firstChild.src === shown)?.scrollIntoView({ block: "center" });
  }

  function add(html) {
    document.body.insertAdjacentHTML("beforeend", html);
    box = document.getElementById("silhouettes");
    box.addEventListener("input", ({ target }) => search(target.value));
    box.addEventListener("click", ({ target }) => choose(target.closest("button[value]")));
    box.addEventListener("keydown", ({ key, target }) => key === "Enter" && target.type === "search" && choose(choices().find((each) => !each.hidden)));
  }

  // By the start of a word, or "rat" would find the pirate.
  function search(typed) {
    const wanted = plain(typed).split(/\s+/);
    for (const choice of choices()) {
      const words = ` ${plain(choice.dataset.words)}`;
      choice.hidden = !wanted.every((word) => words.includes(` ${word}`));
    }
    box.querySelector(".empty").hidden = choices().some((each) => !each.hidden);
  }

  function choose(choice) {
    if (!choice) return;
    field.value = choice.value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    box.close();
    showChoices();
  }

  // A push draws the saved one again.
  function showChoices() {
    for (const input of box ? document.querySelectorAll("[data-guess]") : []) {
      const chosen = choices().find((each) => each.value === input.value)?.querySelector("img");
      input.parentElement.querySelector("img").src = chosen?.src ?? input.dataset.guess;
    }
  }

  document.addEventListener("click", ({ target }) => {
    const chooser = target.closest(".silhouette-chooser > button");
    if (chooser) open(chooser.parentElement.querySelector("[data-guess]"));
  });
  document.addEventListener("live:updated", showChoices);
})();
