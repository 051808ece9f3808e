// The game as it stood: the player, the fight, the map and what is carried.

const ROOMS = {
  start: "Start", monster: "Fight", elite: "Elite", boss: "Boss", event: "Event",
  rest: "Rest site", shop: "Shop", treasure: "Treasure", boss_chest: "Boss chest",
};
const MAP = { width: 540, lane: 27, lanes: 7, margin: 16 };

const meter = (now, most) =>
  html("span", { class: "meter" }, html("i", { style: `width: ${(100 * now) / (most || 1)}%` }));
const chips = (texts) =>
  html("div", { class: "chips" }, texts.filter(Boolean).map((text) => html("span", {}, text)));
const cardName = ([id, upgrades], names) =>
  names.of("card", id) + (upgrades ? `+${upgrades > 1 ? upgrades : ""}` : "");
const blockOf = (block, names) => block > 0 && `${names.of("keyword", "Block")} ${block}`;
const powersOf = (powers, names) =>
  (powers ?? []).map(({ id, amount }) => `${names.of("power", id)} ${amount}`);

function drawBoard(frame, names, played) {
  if (!frame.max_hp) return []; // a game with no floors
  return [
    drawPlayer(frame, names),
    frame.turn > 0 && drawFight(frame, names, played),
    frame.map?.length > 0 && drawMap(frame, names),
    frame.deck && drawBelongings(frame, names),
  ];
}

function drawPlayer(frame, names) {
  const place = joined(`Floor ${frame.floor ?? 0}`, frame.turn > 0 && `Turn ${frame.turn}`);
  const room = joined(`Act ${frame.act}`, ROOMS[frame.room], frame.deck && `${frame.gold ?? 0} gold`);
  const fighting = frame.turn > 0 && `${frame.energy ?? 0} energy`;
  const stance = frame.stance && frame.stance !== "Neutral" && names.of("keyword", frame.stance);
  return panel("player",
    html("div", { class: "line" },
      html("span", { id: "place" }, place), html("span", { class: "muted" }, room)),
    html("div", { class: "line" },
      html("b", { id: "hp" }, `HP ${frame.hp ?? 0}/${frame.max_hp}`),
      joined(blockOf(frame.block, names), fighting)),
    meter(frame.hp ?? 0, frame.max_hp),
    chips([
      stance,
      ...powersOf(frame.powers, names),
      ...(frame.orbs ?? []).map(([id, passive, evoke]) => `${names.of("keyword", id)} ${passive}/${evoke}`),
    ]),
  );
}

function drawEnemy(enemy, names) {
  const [kind, damage, hits = 1] = enemy.intent;
  const intent = damage
    ? `Attacks for ${damage}${hits > 1 ? ` × ${hits}` : ""}`
    : `Intent: ${kind.toLowerCase().replaceAll("_", ", ")}`;
  return html("div", { class: "enemy" },
    html("b", {}, names.of("monster", enemy.id)),
    html("p", { class: damage ? "intent attack" : "intent" }, intent),
    html("div", { class: "line" },
      html("span", {}, `${enemy.hp}/${enemy.max_hp}`), blockOf(enemy.block, names)),
    meter(enemy.hp, enemy.max_hp),
    chips(powersOf(enemy.powers, names)),
  );
}

function drawFight(frame, names, played) {
  const hand = frame.hand ?? [];
  const chosen = hand.findIndex(([id, upgrades]) => id === played?.[0] && upgrades === played[1]);
  const [draw, discard, exhaust] = frame.piles ?? [0, 0, 0];
  const drawCard = (card, index) =>
    html("div", { class: `${settings.cardTypes[card[0]] ?? ""} ${index === chosen ? "played" : ""}` },
      html("b", {}, card[2] === -1 ? "X" : card[2] < 0 ? "–" : String(card[2])),
      cardName(card, names));
  return panel("fight",
    heading("Enemies"),
    html("div", { class: "enemies" }, (frame.enemies ?? []).map((enemy) => drawEnemy(enemy, names))),
    heading(joined("Hand", `${draw} to draw`, `${discard} discarded`, exhaust > 0 && `${exhaust} gone`)),
    html("div", { class: "hand" }, hand.map(drawCard)),
  );
}

/** The act from left to right, with the path so far. */
function drawMap(frame, names) {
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
    const marks = [taken(node) && "taken", here && "here", node.burning && "burning"];
    return svg("g", { class: marks.filter(Boolean).join(" "), "data-symbol": node.symbol },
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
  const copies = Map.groupBy(frame.deck, (card) => cardName(card, names));
  const group = (title, texts) => texts.length > 0 && [heading(title), chips(texts)];
  return panel("carried",
    group("Relics", (frame.relics ?? []).map((relic) => names.of("relic", relic.id))),
    group("Potions", (frame.potions ?? []).map((id) => names.of("potion", id))),
    group("Keys", frame.keys ?? []),
    group(`Deck · ${frame.deck.length}`,
      [...copies].map(([name, cards]) => (cards.length > 1 ? `${name} × ${cards.length}` : name))),
  );
}
