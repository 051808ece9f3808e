// The overview: keeping it current without moving the reader.

const LANDMARKS = "details[id], figure[id], .card[id], section[id]";
const REFRESH_PAUSE_MS = 500; // A baseline can end many runs a second.

let returningTo = null; // a place that the page is still being filled in around

/** The part of the page that the reader is looking at, and where it is in the window. */
function currentPlace() {
  if (!scrollY || byId("overview").hidden) return null;
  const inView = (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight && bottom > top;
  };
  const focused = document.activeElement.closest(LANDMARKS);
  const visible = [...byId("overview").querySelectorAll(LANDMARKS)].filter(inView);
  const inner = visible.filter((element) => !visible.some((other) => other !== element && element.contains(other)));
  const inMiddle = inner.find((element) => element.getBoundingClientRect().bottom > innerHeight / 2);
  const element = inner.includes(focused) ? focused : (inMiddle ?? inner.at(-1));
  return element ? { id: element.id, top: element.getBoundingClientRect().top } : null;
}

function goTo(place) {
  const element = place && byId(place.id);
  if (!element || byId("overview").hidden) return;
  if (place.open) element.open = true;
  const distance = element.getBoundingClientRect().top - place.top;
  if (Math.abs(distance) >= 1) scrollBy(0, distance);
}

function keepingPlace(change) {
  const [place, focused] = [returningTo ?? currentPlace(), document.activeElement];
  change();
  // An element that moves among its siblings loses the focus.
  if (focused !== document.activeElement && focused.isConnected) focused.focus({ preventScroll: true });
  goTo(place);
}

/** The server has escaped `text`. */
const patch = (element, text) =>
  morph(element, Object.assign(html("template", {}), { innerHTML: text }).content);

function reopen(ids) {
  for (const id of ids) if (byId(id)) byId(id).open = true;
}

function showParts(parts) {
  keepingPlace(() => {
    const absent = (reader.open ?? []).filter((id) => !byId(id));
    for (const [id, text] of Object.entries(parts)) patch(byId(id), text);
    reopen(absent); // After a restart of watch, cohorts come back one by one.
  });
  refreshOverview();
}

// Reading logs takes a while, so a cohort is first asked for as `quick`, which needs none, and as
// `alone`, which needs only its own. Only the last stage is kept up to date.
const STAGES = ["quick", "alone", "whole"];
const refreshCohorts = (name, stage) => oneAtATime(async () => {
  for (const section of settings.live ? document.querySelectorAll(".cohort[open]") : []) {
    const { version } = section.dataset;
    if (name === "whole" ? section.loaded === version : section.stage >= stage) continue;
    const text = await (await load(section.id.replace("-", "/"), { [name]: "" })).text();
    if (section.stage > stage) continue;
    keepingPlace(() => patch(section.lastElementChild, text));
    Object.assign(section, { stage, loaded: name === "whole" && version });
  }
}, name === "whole" ? REFRESH_PAUSE_MS : 0);

const refreshFigures = (quick) => oneAtATime(async () => {
  const select = byId("setting");
  if (byId(`setting-${reader.setting}`)) select.value = reader.setting;
  const [option] = select.selectedOptions;
  const setting = (reader.setting = option?.value);
  const also = Object.keys(reader.drawn).filter((id) => settings.live && reader.drawn[id]).join();
  const version = joined(setting, option?.dataset.version, also);
  if (quick ? drawing.setting === setting : drawing.version === version) return;
  const query = quick ? { also, quick } : { also };
  const loaded = setting ? await (await load(`figures/${setting}`, query)).json() : { series: [], figures: [] };
  if (setting !== reader.setting || (quick && drawing.setting === setting)) return;
  drawing = { ...loaded, setting, version: quick ? null : version };
  await drawFigures();
}, quick ? 0 : REFRESH_PAUSE_MS);

const refreshers = [...STAGES.map(refreshCohorts), ...(settings.live ? [true, false] : [false]).map(refreshFigures)];

async function refreshOverview() {
  if (!byId("overview").hidden) await Promise.all(refreshers.map((refresh) => refresh()));
}

/** `place` is held until the page is whole, unless the reader moves first. */
async function showOverview(place) {
  returningTo = place;
  scrollTo(0, 0);
  goTo(place);
  await refreshOverview();
  await drawFigures();
  if (returningTo === place && place && byId(place.id)) returningTo = null;
}

for (const input of ["wheel", "touchmove", "keydown", "pointerdown"]) {
  addEventListener(input, () => (returningTo = null), { passive: true, capture: true });
}
byId("setting").addEventListener("change", ({ target }) => {
  reader.setting = target.value;
  refreshOverview();
});
byId("overview").addEventListener("toggle", () => {
  const open = [...byId("overview").querySelectorAll("details[open]")].map(({ id }) => id);
  reader.open = [...open, ...(reader.open ?? []).filter((id) => !byId(id))];
  refreshOverview();
}, true);
reopen(reader.open ?? [document.querySelector(".cohort")?.id]);
