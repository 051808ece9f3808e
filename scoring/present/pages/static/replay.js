// Moving through a run. The position after the last step shows how the run ended, or stands now.

const UNITS = {
  call: (frame, index) => index,
  turn: (frame) => `${frame.floor ?? 0} ${frame.turn ?? 0}`,
  floor: (frame) => frame.floor ?? 0,
};

class Viewer {
  constructor(id, replay, names) {
    this.id = id;
    this.names = new Names(names);
    this.replay = { ...replay, steps: [] };
    this.after = []; // the game after each step
    this.index = 0;
    this.extend(replay);
    if (settings.live && replay.outcome === "unfinished") this.index = this.end;
  }

  get end() {
    return this.replay.steps.length;
  }

  /** A call is shown with the game that it was decided on. */
  frameAt(index) {
    const before = index === this.end || this.replay.steps[index].tool;
    return this.after[before ? index - 1 : index] ?? {};
  }

  /** Add the steps of a live run, and stay at its end if that is where the reader is. */
  extend({ steps, outcome, last_words }) {
    const following = this.end > 0 && this.index === this.end;
    for (const step of steps) {
      this.replay.steps.push(step);
      this.after.push({ ...this.after.at(-1), ...step.changed });
    }
    Object.assign(this.replay, { outcome, last_words });
    if (following) this.index = this.end;
    return following;
  }

  /** Forwards to the next unit's start; backwards to this one's, or from there to the last one's. */
  move(unit, way) {
    const at = (index) => UNITS[unit](this.frameAt(index), index);
    let index = Math.min(Math.max(this.index + way, 0), this.end);
    if (way > 0) while (index < this.end && at(index) === at(this.index)) index++;
    else while (index > 0 && at(index - 1) === at(index)) index--;
    this.go(index);
  }

  go(index) {
    this.index = index;
    this.draw();
  }

  draw() {
    const { replay, names, index } = this;
    names.real = byId("real-names").checked;
    byId("real-names").parentElement.hidden = !names.renames;
    // The end of a live run has nothing of its own to say, so its last response stays in view.
    const live = replay.outcome === "unfinished" && index === this.end && !replay.last_words.length;
    this.drawControls();
    fill(byId("board"), drawBoard(this.frameAt(index), names, replay.steps[index]?.played));
    fill(byId("mind"), drawMind(replay, live ? index - 1 : index, names));
    // What the player must decide on comes last in what it is told.
    for (const text of document.querySelectorAll("pre.saw")) text.scrollTop = text.scrollHeight;
  }

  drawControls() {
    const { replay, index, end } = this;
    const floor = this.after.at(-1)?.floor;
    const outcome = replay.outcome + (floor ? `, floor ${floor}` : "");
    byId("run-name").textContent = replay.cohort;
    byId("run-facts").textContent = joined(replay.seed && `Seed ${replay.seed}`, outcome);
    const last = replay.outcome === "unfinished" ? "Now" : "The end";
    byId("step-count").textContent = index === end ? last : `Step ${index + 1} of ${end}`;
    Object.assign(byId("position"), { max: end, value: index });
    byId("timeline").hidden = !floor;
    const floors = this.floors();
    fill(byId("timeline"), floors.map((each) => this.drawFloor(each, floors.length <= 20)));
  }

  /** Each floor's first position, and the game as it was left. */
  floors() {
    const floors = new Map();
    for (let index = 0; index <= this.end; index++) {
      const frame = this.frameAt(index);
      const number = frame.floor ?? 0;
      floors.set(number, { number, frame, start: floors.get(number)?.start ?? index });
    }
    return [...floors.values()];
  }

  drawFloor({ number, frame, start }, few) {
    const label = `Floor ${number}: HP ${frame.hp ?? 0}/${frame.max_hp}`;
    const current = number === (this.frameAt(this.index).floor ?? 0);
    const bar = html("button",
      { type: "button", tabindex: -1, title: label, class: frame.room ?? "", "aria-current": current },
      html("i", { style: `height: ${(100 * (frame.hp ?? 0)) / (frame.max_hp || 1)}%` }),
      (few || number % 5 === 0) && html("small", {}, String(number)));
    bar.addEventListener("pointerdown", () => this.go(start));
    return bar;
  }
}
