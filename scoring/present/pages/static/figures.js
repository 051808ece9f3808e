// The figures of one setting, drawn by Vega-Lite from the same charts that `--figures` exports.

const HEIGHTS = { small: 250, large: 520 };
const MOST_IN_LEGEND = 10;

let drawing = { series: [], figures: [] };
let library = null; // The library is large, so it is loaded with the first figure.

function loadVega() {
  library ??= load("vega").then(async (response) => {
    const src = URL.createObjectURL(new Blob([await response.text()], { type: "text/javascript" }));
    await new Promise((onload) => document.head.append(Object.assign(html("script", { src }), { onload })));
  });
  return library.catch((error) => {
    library = null;
    throw error;
  });
}

const isDrawn = ([id, , , byDefault]) => reader.drawn[id] ?? byDefault;

/** The chart without the series that the reader has hidden. */
function chosenSpec({ spec }) {
  const drawn = new Map(drawing.series.filter(isDrawn).map(([, name, colour]) => [name, colour]));
  const chosen = structuredClone(spec);
  const domain = spec.encoding.color.scale.domain.filter((name) => drawn.has(name));
  chosen.encoding.color.scale = { domain, range: domain.map((name) => drawn.get(name)) };
  chosen.data.values = chosen.data.values.filter((row) => drawn.has(row.cohort));
  return chosen;
}

// The page's security policy forbids compiled expressions, so Vega interprets them.
const embed = (element, spec) =>
  vegaEmbed(element, spec, { actions: false, renderer: "svg", ast: true });

function legendButton(series) {
  const [id, name, colour] = series;
  return html("button", { type: "button", "data-series": id, "aria-pressed": String(isDrawn(series)) },
    html("i", { class: "swatch", style: `background: ${colour}` }), name);
}

function figureCard(figure) {
  const { file, caption, spec } = figure;
  const listed = (series) =>
    spec.encoding.color.scale.domain.includes(series[1]) && (series[3] || series[0] in reader.drawn);
  const large = reader.large === file;
  const tool = (name, text) => html("button", { type: "button", "data-tool": name }, text);
  return html("figure", { id: `figure-${file}`, class: classes("card", large && "large") },
    html("div", { class: "tools" },
      heading(spec.title.text), tool("size", large ? "Shrink" : "Enlarge"), tool("svg", "SVG"), tool("csv", "CSV")),
    html("div", { class: "chart", "data-own": "" }),
    html("div", { class: "legend" }, drawing.series.filter(listed).map(legendButton)),
    html("figcaption", { class: "muted" }, caption));
}

/** Each chart is drawn aside and then swapped in, and only if it has changed. */
const drawFigures = oneAtATime(async () => {
  const { series, figures } = drawing;
  const cohorts = series.filter(([id]) => id !== "paper");
  if (figures.length) await loadVega();
  keepingPlace(() => {
    byId("figure-section").hidden = !byId("setting").length;
    byId("series").hidden = cohorts.length <= MOST_IN_LEGEND;
    const [summary, legend] = byId("series").children;
    summary.textContent = `${cohorts.filter(isDrawn).length} of ${cohorts.length} cohorts are drawn. Choose which`;
    morph(legend, html("div", {}, cohorts.toSorted((a, b) => a[1].localeCompare(b[1])).map(legendButton)));
    morph(byId("figures"), html("div", {}, figures.map(figureCard)));
  });
  for (const figure of figures) {
    const holder = byId(`figure-${figure.file}`).querySelector(".chart");
    const spec = { ...chosenSpec(figure), title: undefined, background: null, width: holder.clientWidth };
    const size = reader.large === figure.file ? "large" : "small";
    spec.encoding.color.legend = null;
    spec.autosize = { type: spec.height.step ? "fit-x" : "fit", contains: "padding" };
    spec.height = spec.height.step * (spec.encoding.color.scale.domain.length + 0.5) || HEIGHTS[size];
    const text = JSON.stringify(spec);
    if (!spec.width || holder.drawn?.text === text) continue;
    const chart = html("div", {});
    const { finalize } = await embed(chart, spec);
    holder.drawn?.finalize();
    holder.drawn = { text, finalize };
    keepingPlace(() => fill(holder, chart));
    await new Promise((resolve) => setTimeout(resolve)); // The page answers between two charts.
  }
});

function csvOf(rows) {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  // A spreadsheet would run text that starts like a formula; the apostrophe marks it as text.
  const cell = (value = "") =>
    typeof value === "string" && value ? `"${value.replace(/^\s*[=+@-]/, "'$&").replaceAll('"', '""')}"` : value;
  return [columns, ...rows.map((row) => columns.map((column) => cell(row[column])))].join("\n") + "\n";
}

async function download(figure, format) {
  const spec = chosenSpec(figure);
  const printed = format === "svg" && (await embed(html("div", {}), spec));
  const text = printed ? await printed.view.toSVG() : csvOf(spec.data.values);
  if (printed) printed.finalize();
  html("a", { href: URL.createObjectURL(new Blob([text])), download: `${figure.file}.${format}` }).click();
}

byId("figure-section").addEventListener("click", ({ target }) => {
  const { series, tool } = target.closest("button")?.dataset ?? {};
  const figure = drawing.figures.find(({ file }) => target.closest("figure")?.id === `figure-${file}`);
  if (series) {
    reader.drawn[series] = !isDrawn(drawing.series.find(([id]) => id === series));
    drawFigures();
    refreshOverview();
  } else if (tool === "size") {
    reader.large = reader.large === figure.file ? null : figure.file;
    drawFigures().then(() => byId(`figure-${figure.file}`)?.scrollIntoView({ block: "nearest" }));
  } else if (tool) download(figure, tool);
});
addEventListener("resize", drawFigures);
