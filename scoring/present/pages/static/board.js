// The game as it stood, marked with what the step did: the player, the fight, the choices, the map.

const ROOMS = {
  start: "Start", monster: "Fight", elite: "Elite", boss: "Boss", event: "Event",
  rest: "Rest site", shop: "Shop", treasure: "Treasure", boss_chest: "Boss chest",
};
const SCREENS = {
  rewards: "Rewards", card_reward: "Card reward", boss_reward: "Boss relics", shop: "Shop",
  rest: "Rest site", chest: "Chest", event: "Event", grid: "Pick cards", hand_select: "Pick cards",
};
const INTENTS = {
  STRONG_DEBUFF: "Strong debuff", ESCAPE: "Leaves the fight", SLEEP: "Asleep", STUN: "No move",
  NONE: "Intent hidden", DEBUG: "Intent not shown yet", UNKNOWN: "Unknown, no attack", MAGIC: "Unknown, no attack",
};
// A figure may follow each part.
const INTENT_PARTS = {
  STATUSCARD: "status cards", CARDDEBUFF: "card debuff", DEBUFFSTRONG: "strong debuff", DEATHBLOW: "death blow",
};
const PLAIN_OFFERS = { card_reward: "Card reward", purge: "Card removal", open: "Open", shop: "Shop" };
const MAP = { width: 540, lane: 27, lanes: 7, margin: 16 };

/** The part between `after` and `now` is what the step takes away. */
const meter = (now, most, after = now) =>
  html("span", { class: "meter" },
    [Math.min(now, after), Math.max(now - after, 0)].map((part) =>
      html("i", { style: `width: ${(100 * part) / (most || 1)}%` })));
const chips = (items) => html("div", { class: "chips" }, items.map((item) => item && html("span", {}, item)));
const blockOf = (block, names) => block > 0 && `${names.of("keyword", "Block")} ${block}`;
const change = (now, after) => after !== undefined && after !== now && html("em", {}, ` → ${after}`);
const potionText = (id, frame, names) =>
  names.text("potion", id, Number((frame.relics ?? []).some((relic) => relic.id === "SacredBark")));

function powersOf(powers, names) {
  return (powers ?? []).map(({ id, amount, text: own }) => {
    const text = names.text("power", id) || own || "";
    const counts = amount !== -1 || text.includes("{amount}"); // The game gives -1 for no amount.
    return withTip(names.of("power", id) + (counts ? ` ${amount}` : ""), text.replaceAll("{amount}", amount));
  });
}

/** `after` is the game once the step is over, and `shown` the game that its response answered. */
function drawBoard({ frame, after, shown }, action, names) {
  if (!frame.act && !frame.max_hp) return []; // a game with no floors
  const next = after.path?.length > (frame.path?.length ?? 0) && after.path[frame.path?.length ?? 0];
  return [
    drawPlayer(frame, after, names),
    drawOffers(frame, action, names),
    frame.turn > 0 && drawFight(frame, shown, action, names),
    frame.map?.length > 0 && drawMap(frame, names, next),
    frame.deck?.length > 0 && drawBelongings(frame, names),
  ];
}

function drawPlayer(frame, after, names) {
  const place = joined(`Floor ${frame.floor ?? 0}`, frame.turn > 0 && `Turn ${frame.turn}`);
  const room = joined(`Act ${frame.act}`, ROOMS[frame.room], "gold" in frame && `${frame.gold} gold`);
  const fighting = frame.turn > 0 && `${frame.energy ?? 0} energy`;
  const stance = frame.stance && frame.stance !== "Neutral" && names.thing("keyword", frame.stance);
  return panel("player",
    html("div", { class: "line" },
      html("span", { id: "place" }, place), html("span", { class: "muted" }, room)),
    frame.max_hp > 0 && [
      html("div", { class: "line" },
        html("span", {},
          html("b", { id: "hp" }, `HP ${frame.hp ?? 0}/${frame.max_hp}`), change(frame.hp, after.hp)),
        joined(blockOf(frame.block, names), fighting)),
      meter(frame.hp ?? 0, frame.max_hp, after.hp),
    ],
    chips([stance, ...powersOf(frame.powers, names)]),
    drawOrbs(frame, names),
  );
}

function drawOrbs({ orbs = [], orb_slots: slots = 0 }, names) {
  const orb = ([id, passive, evoke]) =>
    html("span", { class: "orb" }, withTip(`${names.of("keyword", id)} ${passive}/${evoke}`, names.text("keyword", id)));
  const empty = Array.from({ length: slots - orbs.length }, () => html("span", { class: "orb empty" }, "empty slot"));
  return html("div", { class: "chips" }, orbs.map(orb), empty);
}

function intentText([kind, damage, hits = 1], names) {
  const attack = damage == null ? "attack" : `attack for ${damage}${hits > 1 ? ` × ${hits}` : ""}`;
  const words = { ...INTENT_PARTS, ATTACK: attack, DEFEND: names.of("keyword", "Block") };
  const worded = (part) => part.replace(/[A-Z]+/, (word) => `${words[word] ?? word.toLowerCase()} `).trim();
  return INTENTS[kind] ?? capital(kind.split("_").map(worded).join(" and "));
}

function drawEnemy(enemy, index, action, names) {
  const [after, aimedAt] = [action.hp?.[enemy.uid], action.targets?.includes(enemy.uid)];
  const killer = action.killer === enemy.uid;
  return html("div", { class: classes("enemy", aimedAt && "target", killer && "killer") },
    html("span", { class: "muted" }, `[${index}] `), html("b", {}, names.of("monster", enemy.id)), " ",
    aimedAt && html("span", { class: "tag chosen" }, "target"),
    killer && html("span", { class: "tag failed" }, "killing blow"),
    html("p", { class: enemy.intent[0].startsWith("ATTACK") ? "intent attack" : "intent" },
      intentText(enemy.intent, names)),
    html("div", { class: "line" },
      html("span", {}, `${enemy.hp}/${enemy.max_hp}`, change(enemy.hp, after)), blockOf(enemy.block, names)),
    meter(enemy.hp, enemy.max_hp, after),
    chips(powersOf(enemy.powers, names)),
  );
}

/** `cost` is the one in hand, if it is in hand. */
function drawCard([id, upgrades, cost], names, mark, ...more) {
  const [type, ...printed] = names.cards[id] ?? [];
  cost ??= printed[Math.min(upgrades, 1)] ?? -2;
  return html("div", { class: classes("tile", type, mark) },
    html("i", {}, cost === -1 ? "X" : cost < 0 ? "–" : String(cost)),
    html("b", {}, names.of("card", id, upgrades)),
    html("p", {}, names.text("card", id, upgrades)), more);
}

function drawFight(frame, shown, action, names) {
  // All the calls of a response mean the enemies by the numbers that the model was shown.
  const numbered = (enemy, index) => {
    const first = shown.floor === frame.floor ? (shown.enemies ?? []).findIndex(({ uid }) => uid === enemy.uid) : -1;
    return drawEnemy(enemy, first < 0 ? index : first, action, names);
  };
  const played = action.played ?? [];
  const [draw, discard, exhaust] = frame.piles ?? [0, 0, 0];
  const inHand = (card, index) => {
    const order = played.indexOf(index) + 1;
    const tag = order > 0 && html("span", { class: "tag chosen" }, played.length > 1 ? `play ${order}` : "played");
    return drawCard(card, names, order > 0 && "played", tag);
  };
  return panel("fight",
    html("div", { class: "enemies" }, (frame.enemies ?? []).map(numbered)),
    heading(joined("Hand", `${draw} to draw`, `${discard} discarded`, exhaust > 0 && `${exhaust} gone`)),
    html("div", { class: "hand tiles" }, (frame.hand ?? []).map(inHand)),
    chips((frame.potions ?? []).map((id, slot, all) => [
      withTip(names.of("potion", id), potionText(id, frame, names)), " ",
      action.potions?.includes(id) && all.indexOf(id) === slot && html("span", { class: "tag chosen" }, "used"),
    ])),
  );
}

/** The name and the text of a choice that is no card. */
function describe([kind, id, , , amount, text], frame, names) {
  switch (kind) {
    case "relic": return [names.of(kind, id), names.text(kind, id)];
    case "potion": return [names.of(kind, id), potionText(id, frame, names)];
    case "option": return [names.option(id), names.option(text ?? "")];
    case "rest": return [names.of("term", capital(id)), id === "rest" && amount && `Heal ${amount} HP.`];
    case "key": return [names.of("term", `${capital(id)} Key`)];
    case "gold": return [`${amount ?? "Some"} gold`];
    case "bowl": return [names.of("relic", "Singing Bowl"), names.text("relic", "Singing Bowl")];
    case "tile": return [`Tile ${amount ?? id}`];
    default: return [PLAIN_OFFERS[kind] ?? id];
  }
}

function drawOffers(frame, action, names) {
  const isPick = ([kind, id, upgrades, , amount]) => (pick) =>
    pick[0] === kind && pick[1] === (kind === "tile" ? String(amount) : id) && pick[2] === upgrades;
  const picks = (action.picked ?? []).filter(([kind]) => kind !== "node" && kind !== "boss");
  // A log of release 0.1.0 holds what was picked, but not what else was on offer.
  const offers = frame.offers?.length ? frame.offers : picks;
  if (!offers.length) return null;
  const tiles = [...Map.groupBy(offers, String).values()].map(([offer, ...copies]) => {
    const picked = offers === picks || picks.some(isPick(offer));
    const mark = classes(picked && "picked", offer[6] === false && "unavailable");
    const facts = joined(copies.length > 0 && `× ${copies.length + 1}`, offer[3] != null && `${offer[3]} gold`);
    const more = [facts && html("small", {}, facts), picked && html("span", { class: "tag chosen" }, "picked")];
    if (offer[0] === "card") return drawCard(offer.slice(1, 3), names, mark, more);
    const [name, text] = describe(offer, frame, names);
    return html("div", { class: classes("tile", offer[0] === "option" && "option", mark) },
      html("b", {}, name), text !== name && html("p", {}, text), more);
  });
  const subject = frame.subject && (frame.screen === "event" ? names.of("event", frame.subject) : frame.subject.replace("_", " "));
  return panel("offers",
    heading(joined(SCREENS[frame.screen] ?? "Choices", subject)), html("div", { class: "tiles" }, tiles));
}

/** The act from left to right, with the path so far and the room that the step goes to. */
function drawMap(frame, names, next) {
  const rows = Math.max(...frame.map.map((node) => node.y)) + 1;
  const boss = { x: (MAP.lanes - 1) / 2, y: rows, symbol: "B" };
  const atBoss = frame.room === "boss" || frame.room === "boss_chest";
  const path = (frame.path ?? []).filter(([, y]) => y < rows).concat(atBoss ? [[boss.x, boss.y]] : []);
  const taken = ({ x, y }) => path.some((step) => step[0] === x && step[1] === y);
  const left = ({ y }) => MAP.margin + (y * (MAP.width - 2 * MAP.margin)) / rows;
  const top = ({ x }) => MAP.margin + x * MAP.lane;
  const edges = frame.map.flatMap((from) =>
    (from.children?.map((x) => ({ x, y: from.y + 1 })) ?? [boss]).map((to) =>
      svg("line", {
        x1: left(from), y1: top(from), x2: left(to), y2: top(to),
        class: taken(from) && taken(to) && "taken",
      })));
  const nodes = [...frame.map, boss].map((node) => {
    const here = taken(node) && node.y === path.at(-1)[1];
    const chosen = node.x === next?.[0] && node.y === next[1];
    const marks = classes(taken(node) && "taken", here && "here", chosen && "next", node.burning && "burning");
    return svg("g", { class: marks, "data-symbol": node.symbol },
      svg("circle", { cx: left(node), cy: top(node), r: node === boss ? 13 : 9.5 }),
      svg("text", { x: left(node), y: top(node) }, node.symbol));
  });
  const viewBox = `0 0 ${MAP.width} ${2 * MAP.margin + (MAP.lanes - 1) * MAP.lane}`;
  return panel("map",
    heading(joined("Map", frame.boss && `Boss: ${names.of("encounter", frame.boss)}`)),
    svg("svg", { class: "map", viewBox, role: "img", "aria-label": "Map of the act" }, edges, nodes),
    html("small", {}, "M fight · E elite · R rest · $ shop · T treasure · ? unknown"),
  );
}

function drawBelongings(frame, names) {
  const copies = Map.groupBy(frame.deck, ([id, upgrades]) => names.of("card", id, upgrades));
  const group = (title, items) => items.length > 0 && [heading(title), chips(items)];
  return panel("carried",
    group("Relics", (frame.relics ?? []).map((relic) => names.thing("relic", relic.id))),
    group("Potions", (frame.potions ?? []).map((id) => withTip(names.of("potion", id), potionText(id, frame, names)))),
    group("Keys", (frame.keys ?? []).map((key) => names.of("term", `${capital(key)} Key`))),
    group(`Deck · ${frame.deck.length}`,
      [...copies.values()].map((cards) => [names.thing("card", ...cards[0]), cards.length > 1 && ` × ${cards.length}`])),
  );
}

/** The kind and id of everything in a frame. */
function thingsIn(frame) {
  const of = (kind, ids) => (ids ?? []).map((each) => [kind, each.id ?? (Array.isArray(each) ? each[0] : each)]);
  return [
    ...of("card", frame.deck), ...of("card", frame.hand), ...of("relic", frame.relics),
    ...of("potion", frame.potions), ...of("monster", frame.enemies), ...of("power", frame.powers),
    ...(frame.enemies ?? []).flatMap((enemy) => of("power", enemy.powers)),
    ...(frame.offers ?? []), ["encounter", frame.boss], ["event", frame.subject],
    ...(frame.offers ?? []).filter(([kind]) => kind === "option").map((offer) => ["option", offer[5]]),
  ];
}
