// The parts of a report's page that are about one context.

/** @typedef {{report: Report, context: Context, detail: Detail | undefined}} Subject */

const OPERATIONS = ["store", "linear", "mipmap", "npot", "render", "blend", "msaa", "readback"];

/**
 * @param {Subject} subject
 * @param {Feature[]} checks Each named format/FORMAT/OPERATION.
 */
function formatSection({ report, context }, checks) {
  const rows = [...groupBy(checks, (feature) => feature.name.split("/")[1])].map(([format, members]) => ({
    heading: "",
    head: () => codeName(format),
    cells: () =>
      OPERATIONS.map((operation) => {
        const feature = members.find(({ name }) => name.endsWith(`/${operation}`));
        return feature && resultButton(report, context, feature);
      }),
  }));
  const head = el("tr", {}, el("th", { class: "corner" }, "Format"), ...OPERATIONS.map((name) => el("th", {}, name)));
  return (
    rows.length > 0 &&
    section(
      `Formats in ${apiName(context.api)}`,
      note("Choose a mark to see its evidence."),
      grid([head], OPERATIONS.length, rows),
    )
  );
}

/** @param {Subject} subject @param {Feature[]} checks */
const checkSection = ({ report, context, detail }, checks) =>
  checks.length > 0 &&
  section(
    `Other checks in ${apiName(context.api)}`,
    list(["", "Check", "Found"], checks, (feature) => {
      const result = resultOf(detail, report, context, feature);
      return [
        resultButton(report, context, feature),
        link(featureAddress({}, feature), codeName(feature.name)),
        el("span", { class: "prose" }, [result.value, result.detail].filter((part) => part !== undefined).join(": ")),
      ];
    }),
  );

/** @param {Subject} subject @param {Feature[]} benchmarks */
function benchmarkSection({ report, context, detail }, benchmarks) {
  const rows = benchmarks.map((feature) => {
    const result = resultOf(detail, report, context, feature);
    return { feature, result, figures: new Map(Object.entries(measurements(result))) };
  });
  const columns = Object.keys(measurements({})).filter((name) => rows.some(({ figures }) => figures.get(name)));
  const table = list(
    ["", "Benchmark", ...columns.map((name) => `#${name}`), ""],
    rows,
    ({ feature, result, figures }) => [
      resultButton(report, context, feature),
      el("code", {}, feature.name),
      ...columns.map((name) => figures.get(name)),
      result.cpu_bound
        ? el("span", { class: "badge open" }, "CPU-bound")
        : el("span", { class: "prose" }, result.detail),
    ],
    60,
  );
  const charts = [...groupBy(speedLines([unitOf(report, [context])]), (line) => line.workload)].flatMap(
    ([workload, lines]) => {
      const chart = sizeChart(workload, lines);
      return chart ? [chart, speedTable(lines)] : [];
    },
  );
  return (
    rows.length > 0 &&
    section(`Benchmarks in ${apiName(context.api)}`, el("div", { class: "charts" }, ...charts), table)
  );
}

/** @param {Context} context */
function claimsSection(context) {
  const limits = [...limitsOf(context)];
  const listed = listedFeatures.filter(
    (feature) => feature.family === "extension" && statusIn(context, feature) === "claimed",
  );
  return el(
    "div",
    { class: "pair" },
    section(
      "Limits",
      limits.length
        ? list(["Limit", "#Value"], limits, ([name, value]) => [el("code", {}, name), count(value)])
        : note("Unknown: the source gives none."),
    ),
    section(
      "Extensions",
      context.extensions === undefined
        ? note("Unknown: the source has no list.")
        : list([`${count(listed.length)} listed`], listed, (feature) => [
            link(featureAddress({}, feature), codeName(feature.name)),
          ]),
    ),
  );
}

/** @param {Subject} subject */
function aboutCard({ report, context, detail }) {
  const [vendor, renderer, version, glsl] = context.strings;
  /** @type {[string, Child][]} */
  const missing = Object.entries(detail?.missing ?? {}).map(([api, reason]) => [`No ${apiName(api)}`, reason]);
  return el(
    "div",
    { class: "card" },
    facts([
      ["Vendor", vendor],
      ["Renderer", renderer],
      ["Version", version],
      ["GLSL", glsl],
      ["Browser", report.browser],
      ["Model", report.model],
      ["System", data.systems[report.system].filter(Boolean).join(", ")],
      ["Created", report.created],
      ["Commit", report.commit],
      ...Object.entries(detail?.labels ?? {}),
      ["glproof", detail?.tool],
      ...missing,
    ]),
  );
}
