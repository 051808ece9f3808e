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
  const soFar = steps.slice(0, index + 1);
  const notes = afterEdits({}, soFar.map((each) => each.notes));
  const memory = afterEdits(bank, soFar.map((each) => each.memory));
  const ours = (text) => names.prose(text, [...notes, ...memory].map(([, written]) => written));
  const block = ([kind, text]) => html("pre", { class: kind }, kind === "saw" ? ours(text) : text);
  const isInput = ([kind]) => kind === "saw" || kind === "recalled";
  // Within a conversation, all that is new is the results of the response before.
  const results = first > 0 ? batchAround(steps, first - 1).batch : [];
  const told = words.filter(isInput);
  const saw = told.some(([kind]) => kind === "saw") ? told
    : [...results.filter(({ text }) => text).map(({ text }) => ["saw", text]), ...told];
  const thought = words.filter((each) => !isInput(each));
  return [
    step && panel("called",
      heading(step.tool ? "Called" : "Happened"),
      html("div", { class: "calls" }, batch.map((call, at) => drawCall(call, first + at, call === step))),
      names.key(JSON.stringify(Object.values(step.arguments ?? {}))),
      drawResult(step, names, ours)),
    (step ?? steps.at(-1))?.flags?.map(({ title, lines = [] }) =>
      lines.length > 0 && panel("flag", heading(title), drawLines(lines, names))),
    thought.length > 0 &&
      panel("thought", heading("Thought"), thought.map(block), names.key(thought.map(([, text]) => text).join(" "))),
    saw.length > 0 && (step ?? steps.at(-1))?.tool && panel("saw", heading("Saw"), saw.map(block)),
    drawNotes(notes, memory, step),
  ];
}

const drawLines = (lines, names) => lines.map((line) => html("p", {}, names.line(line)));

function drawCall(step, index, current) {
  const values = Object.entries(step.arguments ?? {}).map(([name, value]) => {
    const text = JSON.stringify(value);
    return `${name}: ${current || text.length < 80 ? text : `${text.slice(0, 80)}…`}`;
  });
  return step.tool && html("div", { class: current ? "call now" : "call", "data-step": index },
    html("code", {}, html("b", {}, step.tool), `(${values.join(", ")}) `),
    step.status && html("span", { class: `tag ${step.status}` }, step.status),
  );
}

function drawResult(step, names, ours) {
  const forecasts = (step.forecasts ?? []).flatMap((forecast) =>
    Object.keys(FORECASTS).map((kind) => kind in forecast && FORECASTS[kind](forecast[kind])));
  return [
    chips(forecasts),
    html("div", { class: "result" }, drawLines(step.lines ?? [], names), step.text && html("pre", {}, ours(step.text))),
  ];
}

function afterEdits(start, edits) {
  const texts = new Map(Object.entries(start));
  for (const [key, text] of edits.flatMap((each) => Object.entries(each ?? {}))) {
    texts.delete(key);
    if (text !== null) texts.set(key, text);
  }
  return [...texts].reverse();
}

function drawNotes(notes, memory, step) {
  const entry = (edits = {}) => ([key, text]) =>
    html("div", { class: "entry" },
      html("b", {}, key, " "),
      Object.hasOwn(edits, key) && html("span", { class: "tag official" }, "just written"),
      html("pre", {}, text));
  // A bank can be long, so it is drawn only once it is opened.
  const folded = html("details", { open: reader.bank === true }, html("summary", {}, `Memory bank · ${memory.length}`));
  const show = () => folded.open && folded.children.length === 1 && filled(folded, {}, memory.map(entry()));
  folded.addEventListener("toggle", () => ((reader.bank = folded.open), show()));
  show();
  const remembered = memory.filter(([key]) => Object.hasOwn(step?.memory ?? {}, key));
  return notes.length + memory.length > 0 && panel("noted",
    heading("Noted"),
    remembered.map(entry(step?.memory)),
    notes.map(entry(step?.notes)),
    memory.length > 0 && folded,
  );
}
