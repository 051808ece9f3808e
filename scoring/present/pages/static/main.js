// Choosing between the overview and a replay, the keyboard, and keeping a live page current.

const DETAILS_PAUSE_MS = 1000; // Figures are slow to draw, and a baseline ends many runs a second.

let viewer = null;
let overviewScroll = 0;

const wantedRun = () => location.hash.match(/^#run-(\w+)$/)?.[1];

async function unpack(id) {
  const pack = byId(`pack-${id}`);
  if (!pack) throw new Error("This report has no room for this run's replay.");
  const bytes = Uint8Array.from(atob(pack.textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function loadRun(id, knownSteps) {
  if (!settings.live) {
    const { replay, names } = await unpack(id);
    return { replay, names: await unpack(names) };
  }
  const response = await fetch(`/replay/${id}/${knownSteps}`);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

async function route() {
  const id = wantedRun();
  if (!byId("overview").hidden) overviewScroll = scrollY;
  viewer = null;
  if (id) await openRun(id);
  if (id !== wantedRun()) return;
  byId("overview").hidden = Boolean(id);
  byId("replay").hidden = !id;
  viewer?.draw();
  if (settings.live) refreshRun();
  scrollTo(0, id ? 0 : overviewScroll);
  const cohort = byId(location.hash.slice(1));
  if (cohort) Object.assign(cohort, { open: true }).scrollIntoView();
}

async function openRun(id) {
  try {
    const { replay, names } = await loadRun(id, 0);
    if (id !== wantedRun()) return;
    viewer = new Viewer(id, replay, names);
  } catch (error) {
    byId("run-name").textContent = "No replay";
    byId("run-facts").textContent = error.message;
  }
  byId("player").hidden = !viewer;
}

/** Runs `job` again if it was asked for while running, but never twice at once. */
function oneAtATime(job) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    while (wanted && !running) {
      [running, wanted] = [true, false];
      await job().catch((error) => showConnection(error.message, "partial"));
      running = false;
    }
  };
}

const refreshRun = oneAtATime(async () => {
  const shown = viewer;
  if (!shown) return;
  const before = JSON.stringify([shown.replay.outcome, shown.replay.last_words]);
  const { replay } = await loadRun(shown.id, shown.end);
  const news = replay.steps.length || before !== JSON.stringify([replay.outcome, replay.last_words]);
  if (!news || shown !== viewer) return;
  if (shown.extend(replay)) shown.draw();
  else shown.drawControls();
});

const refreshDetails = oneAtATime(async () => {
  const response = await fetch("/details");
  const page = await response.text();
  const folds = [...byId("details").querySelectorAll("details")];
  byId("details").innerHTML = page; // The server has escaped it.
  for (const { id, open } of folds) if (byId(id)) byId(id).open = open;
  await new Promise((resolve) => setTimeout(resolve, DETAILS_PAUSE_MS));
});

function showConnection(text, tone) {
  Object.assign(byId("connection"), { hidden: false, textContent: text, className: `tag ${tone}` });
}

function listen() {
  let ended = null;
  let pressing = false; // A link that is replaced between press and release is never clicked.
  let standings = null;
  const showStandings = () => {
    if (standings !== null && !pressing) [byId("standings").innerHTML, standings] = [standings, null];
  };
  addEventListener("pointerdown", () => (pressing = true));
  for (const release of ["pointerup", "pointercancel"]) {
    addEventListener(release, () => setTimeout(() => ((pressing = false), showStandings())));
  }
  const events = new EventSource("/events");
  events.onerror = () => showConnection("reconnecting", "partial");
  events.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    showConnection("live", "official");
    standings = news.standings;
    showStandings();
    refreshRun();
    if (ended !== news.ended) refreshDetails();
    ended = news.ended;
  };
}

function onKey(event) {
  if (!viewer || event.ctrlKey || event.metaKey || event.altKey) return;
  const small = event.shiftKey ? "turn" : "call";
  const action = {
    ArrowLeft: () => viewer.move(small, -1),
    ArrowRight: () => viewer.move(small, 1),
    ArrowUp: () => viewer.move("floor", -1),
    ArrowDown: () => viewer.move("floor", 1),
    Home: () => viewer.go(0),
    End: () => viewer.go(viewer.end),
    n: () => byId("real-names").click(),
    Escape: () => (location.hash = ""),
  }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

addEventListener("keydown", onKey);
addEventListener("hashchange", route);
byId("position").addEventListener("input", ({ target }) => viewer.go(Number(target.value)));
byId("real-names").addEventListener("change", () => viewer?.draw());
for (const button of document.querySelectorAll("[data-unit]")) {
  button.addEventListener("click", () => viewer.move(button.dataset.unit, Number(button.dataset.way)));
}
byId("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
});
if (settings.open && !location.hash) history.replaceState(null, "", `#run-${settings.open}`);
if (settings.live) listen();
route();
