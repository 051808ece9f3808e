// These files are joined into one module. Text from a log only ever becomes a text node.

const byId = (id) => document.getElementById(id);
const settings = JSON.parse(byId("settings").textContent);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const fill = (element, ...children) => {
  element.replaceChildren();
  filled(element, {}, children);
};
const panel = (name, ...children) => html("section", { class: `card ${name}-panel` }, children);
const heading = (...text) => html("h3", {}, text);
const joined = (...parts) => parts.filter(Boolean).join(" · ");
const classes = (...names) => names.filter(Boolean).join(" ");
const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** What the reader has chosen. It lasts as long as the tab, so a reload returns to the same place. */
const reader = { drawn: {} };
const withStorage = (use) => {
  try {
    use(sessionStorage);
  } catch {
    // The browser allows no storage, so a reload starts afresh.
  }
};
const saveReader = () => withStorage((storage) => storage.setItem(location.pathname, JSON.stringify(reader)));
withStorage((storage) => Object.assign(reader, JSON.parse(storage.getItem(location.pathname))));

/** Runs `job` again if it was asked for while running, but never twice at once or within `pause`. */
function oneAtATime(job, pause = 0) {
  let [running, wanted, ended] = [null, false, 0];
  async function run() {
    while (wanted) {
      const wait = ended + pause - Date.now();
      if (settings.live && wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
      wanted = false;
      // A lost connection is told elsewhere, and the next event tries again.
      await job().catch((error) => console.warn(error));
      ended = Date.now();
    }
    running = null;
  }
  return () => {
    wanted = true;
    return (running ??= run());
  };
}

/** A part of the page, as a `Response`: from the server, or else from the report's own packs. */
async function load(name, query = {}) {
  if (settings.live) {
    const response = await fetch(`/${name}?${new URLSearchParams(query)}`);
    if (!response.ok) throw new Error(await response.text());
    return response;
  }
  if (name.startsWith("replay/") && document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const pack = byId(`pack-${name}`);
  if (!pack) throw new Error("This report has no room for this run's replay.");
  const bytes = Uint8Array.from(atob(pack.textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}
