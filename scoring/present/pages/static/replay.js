// Moving through a run. The position after the last step shows how the run ended, or stands now.

const UNITS = {
  call: (frame, index) => index,
  turn: (frame) => `${frame.floor ?? 0} ${frame.turn ?? 0}`,
  floor: (frame) => frame.floor ?? 0,
};
const ADDRESS_PAUSE_MS = 300; // Browsers refuse to change the address many times a second.

class Viewer {
  constructor(id, replay, glossary) {
    this.id = id;
    this.names = new Names(glossary);
    this.replay = { ...replay, steps: [] };
    this.after = []; // the game after each step
    this.boards = []; // the game that each step is shown with
    this.index = 0;
    this.extend(replay);
  }

  get end() {
    return this.replay.steps.length;
  }

  get growing() {
    return this.replay.outcome === "unfinished";
  }

  frameAt(index) {
    return this.boards[index] ?? this.after.at(-1) ?? {};
  }

  /** A call is shown with the game that it was decided on. */
  boardFor(step, after) {
    const [last, lastBoard, before] = [this.replay.steps.at(-1), this.boards.at(-1), this.after.at(-1) ?? {}];
    if (!step.tool) return after;
    // The rest of a response does nothing once its turn is over, and so stays with that turn.
    const leftOver = !step.action && step.batch && step.batch === last?.batch;
    return leftOver && UNITS.turn(lastBoard) !== UNITS.turn(before) ? lastBoard : before;
  }

  /** Add the steps of a live run, and stay at its end if that is where the reader is. */
  extend({ steps, outcome, floor, last_words, stopped }) {
    const following = this.end > 0 && this.index === this.end;
    this.names.learn(steps, this.end);
    for (const step of steps) {
      const after = { ...this.after.at(-1), ...step.changed };
      this.boards.push(this.boardFor(step, after));
      this.after.push(after);
      this.replay.steps.push(step);
    }
    Object.assign(this.replay, { outcome, floor, last_words, stopped });
    if (following) this.index = this.end;
    return following;
  }

  /** Forwards to the next unit's start; backwards to this one's, or from there to the last one's. */
  move(unit, way) {
    if (unit === "flag") {
      const flagged = this.flagged();
      return this.go(flagged[way > 0 ? "find" : "findLast"]((at) => (at - this.index) * way > 0) ?? this.index);
    }
    const at = (index) => UNITS[unit](this.frameAt(index), index);
    let index = Math.min(Math.max(this.index + way, 0), this.end);
    if (way > 0) while (index < this.end && at(index) === at(this.index)) index++;
    else while (index > 0 && at(index - 1) === at(index)) index--;
    this.go(index);
  }

  flagged() {
    return this.replay.steps.flatMap((step, index) => (step.flags ? [index] : []));
  }

  /** `step` is from an address: a number from 1, "end", or nothing. */
  open(step) {
    const atEnd = step === "end" || (!step && settings.live && this.growing && !this.replay.stopped);
    this.go(atEnd ? this.end : Math.min(Math.max(Number(step ?? 1), 1) - 1, this.end));
  }

  go(index) {
    this.index = index;
    this.draw();
    this.setAddress();
  }

  setAddress() {
    if (!location.hash.startsWith(`#run-${this.id}`) || viewer !== this) return;
    const now = performance.now();
    this.addressed = (this.addressed ?? []).filter((time) => time > now - 10 * ADDRESS_PAUSE_MS);
    clearTimeout(this.timer);
    if (this.addressed.length >= 10) this.timer = setTimeout(() => this.setAddress(), ADDRESS_PAUSE_MS);
    else {
      this.addressed.push(now);
      history.replaceState(null, "", `#run-${this.id}/${this.index === this.end ? "end" : this.index + 1}`);
    }
  }

  draw() {
    const { replay, names, index } = this;
    names.real = byId("real-names").checked;
    byId("real-names").parentElement.hidden = !names.renames;
    // The end has no call of its own, so the last one stays in view unless the model said more.
    const told = index === this.end && !replay.last_words.length ? index - 1 : index;
    const frame = this.frameAt(index);
    const around = [frame, ...this.after.slice(Math.max(told - 2, 0), told + 1)];
    names.turnTo(replay.steps[index]?.tool ? index - 1 : index);
    names.meet(around.flatMap(thingsIn));
    this.drawControls();
    const action = replay.steps[index]?.action;
    const shown = this.frameAt(index < this.end ? batchAround(replay.steps, index).first : index);
    const after = action ? this.after[index] : frame;
    fill(byId("board"), drawBoard({ frame, after, shown }, action ?? {}, names));
    fill(byId("mind"), drawMind(replay, told, names));
    byId("tip").hidden = true;
    // What the player must decide on comes last in what it is told.
    for (const text of document.querySelectorAll("pre.saw")) text.scrollTop = text.scrollHeight;
    const call = document.querySelector(".call.now");
    if (call) call.parentElement.scrollTop = call.offsetTop - 24;
  }

  drawControls() {
    const { replay, index, end } = this;
    const floor = this.growing ? this.after.at(-1)?.floor : replay.floor;
    const outcome = (replay.stopped ? "stopped" : replay.outcome) + (floor ? `, floor ${floor}` : "");
    byId("run-name").textContent = replay.cohort;
    byId("run-facts").textContent = joined(replay.seed && `Seed ${replay.seed}`, outcome, replay.stopped);
    const last = this.growing && !replay.stopped ? "Now" : "The end";
    byId("step-count").textContent = index === end ? last : `Step ${index + 1} of ${end}`;
    Object.assign(byId("position"), { max: end, value: index });
    byId("next-flag").hidden = !this.flagged().length;
    const floors = this.floors();
    for (const part of document.querySelectorAll("#timeline, [data-unit=floor]")) part.hidden = floors.length < 2;
    for (const button of document.querySelectorAll("[data-unit=turn]")) button.hidden = !floor;
    // The bars are changed in place, since one that is replaced while pressed is never clicked.
    morph(byId("timeline"), html("div", {}, floors.map((each) => this.drawFloor(each, floors.length <= 20))));
  }

  /** Each floor's first position, its flags, and the game as it was left. */
  floors() {
    const floors = new Map();
    for (let index = 0; index <= this.end; index++) {
      const frame = this.frameAt(index);
      const number = frame.floor ?? 0;
      if (!floors.has(number)) floors.set(number, { number, start: index, flags: [] });
      Object.assign(floors.get(number), { frame }).flags.push(...(this.replay.steps[index]?.flags ?? []));
    }
    return [...floors.values()];
  }

  drawFloor({ number, frame, start, flags }, few) {
    const hp = frame.max_hp > 0 && `HP ${frame.hp ?? 0}/${frame.max_hp}`;
    const title = joined(`Floor ${number}`, hp, ...new Set(flags.map((flag) => flag.title)));
    const current = number === (this.frameAt(this.index).floor ?? 0);
    const marks = classes(frame.room, flags.length > 0 && "flagged");
    return html("button",
      { type: "button", tabindex: -1, title, class: marks, "aria-current": current, "data-step": start },
      html("i", { style: `height: ${(100 * (frame.hp ?? 0)) / (frame.max_hp || 1)}%` }),
      (few || number % 5 === 0) && html("small", {}, String(number)));
  }
}

let viewer = null;

async function openRun(id, isWanted) {
  try {
    const { replay, glossary } = await (await load(`replay/${id}`)).json();
    const names = await (await load(`glossary/${glossary}`)).json();
    if (isWanted()) viewer = new Viewer(id, replay, names);
  } catch (error) {
    if (!isWanted()) return;
    byId("run-name").textContent = "No replay";
    byId("run-facts").textContent = error.message;
  }
  byId("player").hidden = byId("real-names").parentElement.hidden = !viewer;
}

async function refreshRun() {
  const shown = viewer;
  if (!shown) return;
  const state = ({ outcome, last_words, stopped }) => JSON.stringify([outcome, last_words, stopped]);
  const { replay } = await (await load(`replay/${shown.id}`, { known: shown.end })).json();
  if (shown !== viewer || !(replay.steps.length || state(replay) !== state(shown.replay))) return;
  if (shown.extend(replay)) shown.draw();
  else shown.drawControls();
}

function onReplayKey(event) {
  if (!viewer || event.ctrlKey || event.metaKey || event.altKey) return;
  const small = event.shiftKey ? "turn" : "call";
  const action = {
    arrowleft: () => viewer.move(small, -1),
    arrowright: () => viewer.move(small, 1),
    arrowup: () => viewer.move("floor", -1),
    arrowdown: () => viewer.move("floor", 1),
    home: () => viewer.go(0),
    end: () => viewer.go(viewer.end),
    m: () => viewer.move("flag", event.shiftKey ? -1 : 1),
    n: () => byId("real-names").click(),
    escape: () => (location.hash = ""),
  }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
}

addEventListener("keydown", onReplayKey);
byId("position").addEventListener("input", ({ target }) => viewer.go(Number(target.value)));
byId("real-names").checked = reader.realNames === true;
byId("real-names").addEventListener("change", ({ target }) => {
  reader.realNames = target.checked;
  viewer?.draw();
});
byId("player").addEventListener("click", ({ target }) => {
  const { step, unit, way } = target.closest("[data-step], [data-unit]")?.dataset ?? {};
  if (unit) viewer.move(unit, Number(way));
  else if (step && Number(step) !== viewer.index) viewer.go(Number(step));
});
