// Real and shown names, and what each thing does.

const MARKUP = /\[([a-z]+):([^\]]+)\](\+\d*)?/g;
// Where the harness quotes the model: notes, memories and the arguments of a refused call.
const QUOTED = /<(\w+)[ >][^]*?<\/\1>|"[^"\n]*"/.source;
const ITEM_KINDS = ["card", "relic", "potion"];
const [REAL, SHOWN] = [0, 1];

const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
const anyOf = (texts) => [...texts].sort((a, b) => b.length - a.length).map(literal).join("|") || "(?!)";
const wholeNames = (names) => `(?<!\\p{L})(?<name>${anyOf(names)})(?=s?(?!\\p{L}))`;

/** Ids come from a log, so no table may inherit keys. */
const bare = (table) => Object.assign(Object.create(null), table);
const tableOf = (tables, kind) => (tables[kind] ??= bare());

/** `text` in parts, with what `change` makes of each match in the match's place. */
function replaced(text, pattern, change) {
  const parts = [];
  let done = 0;
  for (const match of text.matchAll(pattern)) {
    parts.push(text.slice(done, match.index), change(match));
    done = match.index + match[0].length;
  }
  return [...parts, text.slice(done)];
}

class Names {
  constructor({ names, texts, cards }) {
    Object.assign(this, { names: bare(names), texts: bare(texts), cards: bare(cards), real: false, logged: [] });
    this.index();
  }

  index() {
    const things = Object.entries(this.names).flatMap(([kind, table]) =>
      Object.entries(table).map(([id, [real, shown]]) => ({ kind, id, real, shown })));
    this.renames = things.some(({ real, shown }) => real !== shown);
    this.byShown = Map.groupBy(things, (thing) => thing.shown);
    this.byReal = Map.groupBy(things, (thing) => thing.real);
    this.shownPattern = new RegExp(`${QUOTED}|${wholeNames(this.byShown.keys())}`, "gu");
    this.anyShown = new RegExp(wholeNames(this.byShown.keys()), "gu");
    this.anyReal = new RegExp(wholeNames(this.byReal.keys()), "gu");
  }

  /** What the glossary lacks is described in the step that first shows it. */
  learn(steps, first) {
    const things = steps.flatMap((step, at) => (step.things ?? []).map((thing) => [first + at, thing]));
    for (const [, { kind, id, name, shown }] of things) tableOf(this.names, kind)[id] = [name, shown || name];
    this.logged = this.logged.concat(things);
    if (things.length) this.index();
  }

  /** Such texts change with play. Each is taken as it stood at this step, or else as it first was. */
  turnTo(step) {
    const later = this.logged.filter(([at]) => at > step).reverse();
    for (const [, thing] of [...later, ...this.logged.filter(([at]) => at <= step)]) {
      const { kind, id, text = "", shown_text: shown, upgrades = 0, type, cost } = thing;
      (tableOf(this.texts, kind)[id] ??= [])[upgrades] = [text, shown || text];
      if (kind === "card") Object.assign((this.cards[id] ??= []), { 0: type, [1 + Math.min(upgrades, 1)]: cost });
    }
  }

  of(kind, id, upgrades = 0) {
    const name = this.names[kind]?.[id]?.[this.real ? REAL : SHOWN] ?? id;
    return name + (upgrades ? `+${upgrades > 1 ? upgrades : ""}` : "");
  }

  /** `version` is a card's upgrades. It is empty for a mod's content. */
  text(kind, id, version = 0) {
    const versions = this.texts[kind]?.[id];
    return (versions?.[version] ?? versions?.at(-1))?.[this.real ? REAL : SHOWN] ?? "";
  }

  /** A name that shows the thing's text on hover, focus or a tap. */
  thing(kind, id, upgrades = 0) {
    return withTip(this.of(kind, id, upgrades), this.text(kind, id, upgrades).replaceAll("{amount}", "X"));
  }

  /** One of our own lines, which names things by id. */
  line(text) {
    return replaced(text, MARKUP, ([, kind, id, plus]) => {
      if (kind === "option") return this.option(id);
      if (kind === "item") kind = ITEM_KINDS.find((each) => this.names[each]?.[id]) ?? kind;
      return html("b", {}, this.thing(kind, id, plus ? Number(plus.slice(1) || 1) : 0));
    });
  }

  /** An option's label or text. A log of release 0.1.0 has only the game's own words for it. */
  option(text) {
    if (this.real || this.names.option?.[text]) return this.of("option", text);
    return text.replace(this.anyReal, (name) => this.byReal.get(name)[0].shown);
  }

  /** Tell it which things the step holds. Those are what a name in the step's text can stand for. */
  meet(things) {
    this.present = new Set(things.map(([kind, id]) => `${kind}:${id}`));
    for (const [kind, id] of things) {
      const [real] = this.texts[kind]?.[id]?.[0] ?? [""];
      for (const [name] of real.matchAll(this.anyReal)) {
        const named = this.byReal.get(name);
        const meant = named.find((each) => each.kind === "power") ?? named[0];
        this.present.add(`${meant.kind}:${meant.id}`);
      }
    }
  }

  /** The real name behind a shown one, or nothing if the step's things leave that in doubt. */
  realName({ groups: { name }, input, index }) {
    const all = this.byShown.get(name) ?? [];
    const ofRules = all.filter(({ kind }) => kind === "keyword" || kind === "term");
    const present = all.filter(({ kind, id }) => this.present.has(`${kind}:${id}`));
    // A name of several words, or one that heads a description, is no ordinary word.
    const isName = name?.includes(" ") || /^\+?:/.test(input.slice(index + name?.length, index + name?.length + 2));
    const meant = [present, ofRules, isName ? all : []].find((things) => things.length) ?? [];
    return meant.every(({ real }) => real === meant[0].real) ? meant[0]?.real : undefined;
  }

  /** The harness's text, with each switched name marked. `quoted` are the model's words in it. */
  prose(text, quoted) {
    if (!this.real || !this.renames) return text;
    const own = quoted.filter((words) => words && text.includes(words));
    return text.split(new RegExp(`(${anyOf(own)})`)).map((part, index) =>
      index % 2 ? part : replaced(part, this.shownPattern, (match) => {
        const real = this.realName(match) ?? match[0];
        return real === match[0] ? real : html("mark", { title: `Shown as ${match[0]}` }, real);
      }));
  }

  /** The model's words are never changed. This is a key to the names in them, to go beneath. */
  key(text) {
    if (!this.real || !this.renames) return null;
    const pairs = [...text.matchAll(this.anyShown)].map((match) => [match[0], this.realName(match)]);
    const known = pairs.filter(([shown, real]) => real && real !== shown).map((pair) => pair.join(" = "));
    return known.length > 0 && html("p", { class: "key muted" }, joined(...new Set(known)));
  }
}

const withTip = (content, tip) =>
  html("span", { "data-tip": tip || false, tabindex: tip ? 0 : false }, content);

function showTip({ target }) {
  const [owner, tip] = [target.closest?.("[data-tip]"), byId("tip")];
  tip.hidden = !owner;
  if (!owner) return;
  tip.textContent = owner.dataset.tip;
  const box = owner.getBoundingClientRect();
  const left = Math.min(box.left, document.documentElement.clientWidth - tip.offsetWidth - 8);
  const below = box.bottom + tip.offsetHeight + 8 < innerHeight;
  const top = below ? box.bottom + 4 : box.top - tip.offsetHeight - 4;
  Object.assign(tip.style, { left: `${left}px`, top: `${top}px` });
}

for (const event of ["pointerover", "focusin"]) addEventListener(event, showTip);
addEventListener("wheel", () => (byId("tip").hidden = true), { passive: true });
