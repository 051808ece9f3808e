// These files are joined into one module. Text from a log only ever becomes a text node.

const byId = (id) => document.getElementById(id);
const settings = JSON.parse(byId("settings").textContent);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const fill = (element, ...children) => {
  element.replaceChildren();
  filled(element, {}, children);
};
const panel = (name, ...children) => html("section", { class: `card ${name}-panel` }, children);
const heading = (text) => html("h3", {}, text);
const joined = (...parts) => parts.filter(Boolean).join(" · ");

/** A cohort's mapping, read in the direction that the switch asks for. */
class Names {
  constructor(table) {
    this.table = table;
    this.real = false;
    this.realOf = new Map();
    // Where two kinds share a shown name, the earlier kind is meant. Moves are never shown.
    for (const [kind, names] of Object.entries(table)) {
      for (const [real, shown] of kind === "move" ? [] : Object.values(names)) {
        if (!this.realOf.has(shown)) this.realOf.set(shown, real);
      }
    }
    this.renames = [...this.realOf].some(([shown, real]) => shown !== real);
    const longestFirst = [...this.realOf.keys()].sort((a, b) => b.length - a.length);
    const any = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")).join("|");
    this.pattern = new RegExp(`(?<!\\p{L})(${any})(?=s?(?!\\p{L}))`, "u");
  }

  of(kind, id) {
    return this.table[kind]?.[id]?.[this.real ? 0 : 1] ?? id;
  }

  /** Text as it was shown, or with each shown name replaced and marked. */
  prose(text) {
    if (!this.real || !this.renames) return text;
    return text.split(this.pattern).map((part, index) => {
      const real = index % 2 ? this.realOf.get(part) : part;
      return real === part ? part : html("mark", { title: `Shown as ${part}` }, real);
    });
  }
}
