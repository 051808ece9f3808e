// Choosing between the overview and a replay by the address, and listening to a live server.

const keepRunCurrent = oneAtATime(refreshRun);
const placeOf = (hash) => (/^#(cohort|figure)-/.test(hash) ? { id: hash.slice(1), top: 8, open: true } : undefined);

async function route(reloaded) {
  const hash = location.hash;
  const [, id, step] = hash.match(/^#run-(\w+)(?:\/(\d+|end))?$/) ?? [];
  if (id && id === viewer?.id) return viewer.open(step);
  viewer = null;
  if (id) await openRun(id, () => hash === location.hash);
  if (hash !== location.hash) return;
  byId("overview").hidden = Boolean(id);
  byId("replay").hidden = !id;
  if (id) {
    viewer?.open(step);
    scrollTo(0, 0);
    if (settings.live) keepRunCurrent();
  } else if (reloaded) showOverview(reader.place);
  else showOverview(history.state ? history.state.place : (placeOf(hash) ?? reader.place));
}

function listen() {
  const events = new EventSource("/events");
  let heard = new Date();
  events.onerror = () => {
    if (byId("lost").hidden) heard = new Date();
    const time = heard.toLocaleTimeString();
    showConnection(`No connection to spire-mcp watch. This page is as it was at ${time}, and goes on when watch is back.`);
  };
  events.onmessage = ({ data }) => {
    showConnection("");
    showParts(JSON.parse(data));
    keepRunCurrent();
  };
}

function showConnection(trouble) {
  Object.assign(byId("lost"), { hidden: !trouble, textContent: trouble });
  const [textContent, tone] = trouble ? ["not live", "failed"] : ["live", "official"];
  Object.assign(byId("connection"), { hidden: false, textContent, className: `tag ${tone}` });
}

function rememberPlace() {
  if (!byId("overview").hidden) reader.place = returningTo ?? currentPlace();
}

history.scrollRestoration = "manual";
addEventListener("hashchange", () => route(false));
addEventListener("pagehide", () => (rememberPlace(), saveReader()));
byId("overview").addEventListener("click", ({ target }) => {
  const link = target.closest("a[href^='#']");
  if (!link) return;
  rememberPlace();
  history.replaceState({ place: reader.place }, ""); // for the Back button
  if (link.hash === location.hash) goTo(placeOf(link.hash));
});
byId("theme").addEventListener("click", () => {
  const dark = reader.theme ? reader.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme = reader.theme = dark ? "light" : "dark";
});
if (reader.theme) document.documentElement.dataset.theme = reader.theme;

const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
if (settings.open && !location.hash && !reloaded) history.replaceState(null, "", `#run-${settings.open}`);
if (settings.live) listen();
route(reloaded);
