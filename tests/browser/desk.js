// What is wrong with the GM's page: a part that is empty, or a control that is out of sight or under something else.
() => {
  const flaws = [];
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const name = (element) => `${element.id || element.tagName} "${element.textContent.trim().replace(/\s+/g, " ").slice(0, 40)}"`;

  for (const part of ["#order", "#log", "#turn", ".gm-selected", "#tokens"]) {
    if (!document.querySelector(part).innerText.trim()) flaws.push(`${part} is empty`);
  }

  const controls = "#header > :is(h1, .button), #header summary, .tallies button, #heading :is(button, summary), #corrections :is(button, summary),"
    + " .act-tabs > .tabs > *, .act-buttons, .submit, #turn button, .order-foot :is(input, button), .is-now .name, .log-entry:first-child";
  for (const control of shown(controls)) {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const ends = [[left + 4, (top + bottom) / 2], [right - 4, (top + bottom) / 2], [(left + right) / 2, top + 3], [(left + right) / 2, bottom - 3]];
    const over = ends.map(([x, y]) => document.elementFromPoint(x, y)).find((found) => !control.contains(found));
    if (over !== undefined) flaws.push(`${name(control)} is ${over ? `under ${name(over)}` : "off the screen"}`);
  }

  const gold = shown(".gm-side .button").filter((each) => getComputedStyle(each).backgroundImage.includes("gradient"));
  if (gold.length > 1) flaws.push(`${gold.map(name).join(" and ")} are all gold`);
  return flaws;
}
