// Choosing between the overview and a replay, the keyboard, and keeping a live page current.

const DETAILS_PAUSE_MS = 1000; // Figures are slow to draw, and a baseline ends many runs a second.

let overviewScroll = 0;

async function route() {
  const hash = location.hash;
  const [, id, step] = hash.match(/^#run-(\w+)(?:\/(\d+|end))?$/) ?? [];
  if (id && id === viewer?.id) return viewer.open(step);
  if (!byId("overview").hidden) overviewScroll = scrollY;
  viewer = null;
  if (id) await openRun(id, () => hash === location.hash);
  if (hash !== location.hash) return;
  byId("overview").hidden = Boolean(id);
  byId("replay").hidden = !id;
  viewer?.open(step);
  if (settings.live) keepRunCurrent();
  scrollTo(0, id ? 0 : overviewScroll);
  const cohort = byId(location.hash.slice(1));
  if (cohort) Object.assign(cohort, { open: true }).scrollIntoView();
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

const keepRunCurrent = oneAtATime(refreshRun);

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
    keepRunCurrent();
    if (ended !== news.ended) refreshDetails();
    ended = news.ended;
  };
}

addEventListener("hashchange", route);
byId("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = dark ? "light" : "dark";
});
if (settings.open && !location.hash) history.replaceState(null, "", `#run-${settings.open}`);
if (settings.live) listen();
route();
