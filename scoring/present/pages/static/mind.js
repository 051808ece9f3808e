// The player's side of a step: what it saw, thought, called and noted.

const asPercent = (chance) => `${Math.round(100 * chance)}%`;
const FORECASTS = {
  act_win: (chance) => `${asPercent(chance)} to survive the act`,
  run_win: (chance) => `${asPercent(chance)} to win the run`,
  hp_after_turn: (hp) => `${hp} HP next turn`,
  hp_after_fight: (hp) => `${hp} HP after the fight`,
};

/** The steps of the one response that step `index` belongs to. */
function batchAround(steps, index) {
  const together = (other) => steps[index].batch && steps[other]?.batch === steps[index].batch;
  let [first, last] = [index, index];
  while (together(first - 1)) first--;
  while (together(last + 1)) last++;
  return { first, batch: steps.slice(first, last + 1) };
}

function drawMind({ steps, last_words, bank }, index, names) {
  const step = steps[index];
  const { first, batch } = step ? batchAround(steps, index) : { first: index, batch: [] };
  const words = step ? (batch[0].words ?? []) : last_words;
  const block = ([kind, text]) => html("pre", { class: kind }, names.prose(text));
  const told = words.filter(([kind]) => kind === "saw");
  // Within a conversation, all that is new is the results of the response before.
  const results = first > 0 ? batchAround(steps, first - 1).batch : [];
  const saw = told.length ? told : results.map((before) => ["saw", before.text]);
  const thought = words.filter(([kind]) => kind !== "saw");
  return [
    saw.length > 0 && (step ?? steps.at(-1))?.tool && panel("saw", heading("Saw"), saw.map(block)),
    thought.length > 0 && panel("thought", heading("Thought"), thought.map(block)),
    step && panel("called",
      heading(step.tool ? "Called" : "Happened"),
      batch.map((call) => drawCall(call, call === step, names))),
    drawNotes(steps.slice(0, index + 1), step, bank, names),
  ];
}

function drawCall(step, current, names) {
  const values = Object.entries(step.arguments ?? {}).map(([name, value]) => {
    const text = JSON.stringify(value);
    return `${name}: ${current || text.length < 80 ? text : `${text.slice(0, 80)}…`}`;
  });
  const forecasts = (step.forecasts ?? []).flatMap((forecast) =>
    Object.keys(FORECASTS).map((kind) => kind in forecast && FORECASTS[kind](forecast[kind])));
  return html("div", { class: current ? "call now" : "call" },
    step.tool && html("code", {}, html("b", {}, step.tool), names.prose(`(${values.join(", ")}) `)),
    step.status && html("span", { class: `tag ${step.status}` }, step.status),
    current && [chips(forecasts), html("pre", {}, names.prose(step.text))],
  );
}

function afterEdits(start, edits) {
  const texts = new Map(Object.entries(start));
  for (const [key, text] of edits.flatMap((each) => Object.entries(each ?? {}))) {
    texts.delete(key);
    if (text !== null) texts.set(key, text);
  }
  return [...texts].reverse();
}

function drawNotes(soFar, step, bank, names) {
  const notes = afterEdits({}, soFar.map((each) => each.notes));
  const memory = afterEdits(bank, soFar.map((each) => each.memory));
  const entry = (edits = {}) => ([key, text]) =>
    html("div", { class: "entry" },
      html("b", {}, key, " "),
      Object.hasOwn(edits, key) && html("span", { class: "tag official" }, "just written"),
      html("pre", {}, names.prose(text)));
  // A bank can be long, so it is drawn only once it is opened.
  const folded = html("details", {}, html("summary", {}, `Memory bank · ${memory.length}`));
  folded.addEventListener("toggle", () => filled(folded, {}, memory.map(entry())), { once: true });
  const remembered = memory.filter(([key]) => Object.hasOwn(step?.memory ?? {}, key));
  return notes.length + memory.length > 0 && panel("noted",
    heading("Noted"),
    remembered.map(entry(step?.memory)),
    notes.map(entry(step?.notes)),
    memory.length > 0 && folded,
  );
}
