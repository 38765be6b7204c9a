// Whatever scrolls sideways, sticks out of the screen, or is a control that lies on another.
() => {
  const flaws = [];
  const name = (element) => `${element.tagName} "${element.textContent.trim().replace(/\s+/g, " ").slice(0, 40)}"`;
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth) flaws.push("the page scrolls sideways");
  if (document.querySelector("#header, #playing") && scrollHeight > clientHeight) flaws.push("the page scrolls");

  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = [...top.querySelectorAll(":not(svg *, .visually-hidden, input, select, textarea)")].filter((each) => each.checkVisibility());
  for (const each of [top, ...shown]) {
    const { overflowX, textOverflow } = getComputedStyle(each);
    const isCut = overflowX !== "visible" && textOverflow !== "ellipsis" && each.scrollWidth > each.clientWidth + 1 && each.clientWidth > 1;
    if (isCut || (each.matches(".button, .chip, .tabs > *, .form-label") && each.scrollWidth > each.clientWidth + 1)) flaws.push(`${name(each)} is too narrow`);
    if (each.matches("button, a, summary") && each.getBoundingClientRect().right > clientWidth + 1) flaws.push(`${name(each)} sticks out`);
  }
  return flaws;
}
