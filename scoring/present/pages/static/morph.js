// Changing the page in place, so that an update takes away no focus, selection, click or open section.

/** Make the children of `old` like those of `fresh`. An element with `data-own` keeps its own. */
function morph(old, fresh) {
  const keyed = new Map([...old.children].filter((child) => child.id).map((child) => [child.id, child]));
  const others = [...old.childNodes].filter((child) => !child.id);
  const wanted = [...fresh.childNodes].map((node) => {
    const at = node.id ? -1 : others.findIndex((other) => other.nodeName === node.nodeName);
    const twin = node.id ? keyed.get(node.id) : at >= 0 && others.splice(at, 1)[0];
    if (twin && !twin.isEqualNode(node)) update(twin, node);
    return twin || node;
  });
  const kept = new Set(wanted);
  for (const child of [...old.childNodes]) if (!kept.has(child)) child.remove();
  let next = old.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else old.insertBefore(node, next);
  }
}

function update(old, fresh) {
  if (!old.attributes) return void (old.nodeValue = fresh.nodeValue);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  if (!old.hasAttribute("data-own")) morph(old, fresh);
}
