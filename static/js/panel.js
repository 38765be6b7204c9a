// The small conveniences of a command's form.

document.addEventListener("click", ({ target }) => {
  const step = target.closest("[data-step]");
  if (!step) return;
  const input = step.parentElement.querySelector("input");
  input.value = Number(input.value) + Number(step.dataset.step);
  input.dispatchEvent(new Event("input", { bubbles: true }));
});

// The rare tabs fold away again once one is picked, to leave the room to its form.
document.addEventListener("change", ({ target }) => {
  if (target.name === "do") target.form.querySelector(".act-more")?.removeAttribute("open");
});

document.addEventListener("live:accepted", ({ target }) => target.closest?.(".act")?.querySelector(".act-more")?.removeAttribute("open"));
