// Makes an element's children like some new HTML. A child with an id stays the same element, so that it can glide.

const morph = (() => {
  const kindOf = (node) => `${node.nodeName}#${node.id}`;

  // Text is always put in anew, and what goes is removed first, so that an element which stays need not move.
  // A move would begin its animation again.
  function morphChildren(parent, model) {
    const spare = new Map([...parent.children].map((child) => [kindOf(child), []]));
    for (const child of parent.children) spare.get(kindOf(child)).push(child);
    const pairs = [...model.childNodes].map((wanted) => [(spare.get(kindOf(wanted)) || []).shift() || wanted, wanted]);
    const kept = new Set(pairs.map(([node]) => node));
    for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();

    let next = parent.firstChild;
    for (const [node, wanted] of pairs) {
      if (node === next) next = next.nextSibling;
      else move(node, parent, next);
      if (!node.isEqualNode(wanted)) update(node, wanted);
    }
  }

  // A moved element has no style until it is asked for it, and so nothing to glide from.
  function move(node, parent, next) {
    const isOld = node.isConnected;
    parent.insertBefore(node, next);
    if (isOld) getComputedStyle(node).getPropertyValue("transform");
  }

  function update(element, wanted) {
    for (const name of element.getAttributeNames()) if (!wanted.hasAttribute(name)) element.removeAttribute(name);
    for (const { name, value } of wanted.attributes) if (element.getAttribute(name) !== value) element.setAttribute(name, value);
    morphChildren(element, wanted);
  }

  return (target, html) => morphChildren(target, Object.assign(document.createElement("div"), { innerHTML: html }));
})();
