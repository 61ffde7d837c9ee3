// The parts of a report's page that are about one context.

import { answersOf, PRECEDENCE, statusIn } from "../model/answers.js";
import { chosenLimits } from "../model/choices.js";
import { apiName, data } from "../model/data.js";
import { unitOf } from "../model/devices.js";
import { FAMILIES, listedFeatures, tabulate } from "../model/features.js";
import { limitsOf } from "../model/limits.js";
import { groupBy } from "../model/lists.js";
import { byWorkload, speedLines } from "../model/speeds.js";
import { markOf } from "../model/statuses.js";
import { count } from "../model/words.js";
import { codeName, el, facts, folded, link, note, section } from "../ui/dom.js";
import { ifGiven, measurements, resultButton, resultOf } from "../ui/evidence.js";
import { stackedBar } from "../ui/marks.js";
import { workloadPanel } from "../ui/speeds.js";
import { featureAddress, limitAddress } from "../ui/state.js";
import { grid, list } from "../ui/tables.js";

/**
 * A bar of the statuses that some features have, and their counts in words.
 * @param {Context} context
 * @param {Feature[]} members
 */
export function statusSummary(context, members) {
  const answers = answersOf([context]);
  const counts = [...groupBy(members, (feature) => answers[feature.column])]
    .sort(([a], [b]) => PRECEDENCE[a] - PRECEDENCE[b])
    .map(([code, { length }]) => ({ status: data.statuses[code], length }));
  return [
    stackedBar(counts.map(({ status, length }) => [markOf(status).style, length])),
    el("span", { class: "note" }, counts.map(({ status, length }) => `${count(length)} ${status}`).join(", ")),
  ];
}

/** @param {Subject} subject @param {ReturnType<typeof tabulate>["tables"][number]} table */
function sweepGrid({ report, context }, { axes, rows, columns }) {
  const head = el("tr", {}, el("th", { class: "corner" }, axes), ...columns.map((name) => el("th", {}, name)));
  const gridRows = [...rows].map(([name, cells]) => ({
    heading: "",
    head: () => codeName(name),
    cells: () =>
      columns.map((column) => {
        const cell = cells.find((each) => each.column === column);
        return cell && resultButton(report, context, cell.feature);
      }),
  }));
  return grid([head], columns.length, gridRows);
}

/** @param {Subject} subject @param {Feature[]} members */
const checkList = ({ report, context, detail }, members) =>
  list(["", "Check", "Found"], members, (feature) => {
    const result = resultOf(detail, report, context, feature);
    return [
      resultButton(report, context, feature),
      link(featureAddress({}, feature), codeName(feature.name)),
      el("span", { class: "prose" }, [result.value, result.detail].filter((part) => part !== undefined).join(": ")),
    ];
  });

/**
 * A folded line for each family, since a run has thousands of checks.
 * @param {Subject} subject
 * @param {Feature[]} all
 */
export function checkSection(subject, all) {
  const families = [...groupBy(all, (feature) => feature.family)];
  const lines = families.map(([family, members]) =>
    folded(
      [el("strong", {}, FAMILIES.get(family)), ...statusSummary(subject.context, members)],
      () => {
        const { tables, rest } = tabulate(members);
        return [...tables.map((table) => sweepGrid(subject, table)), rest.length > 0 && checkList(subject, rest)];
      },
      families.length === 1,
    ),
  );
  return (
    all.length > 0 &&
    section(
      `Checks in ${apiName(subject.context.api)}`,
      note("Open a family, and choose a mark to see its evidence."),
      el("div", { class: "card families" }, ...lines),
    )
  );
}

/** @param {Subject} subject @param {Feature[]} benchmarks */
export function benchmarkSection({ report, context, detail }, benchmarks) {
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
  const panels = byWorkload(speedLines([unitOf(report, [context])])).map(([workload, lines], place) =>
    folded([el("strong", {}, workload)], () => [workloadPanel(lines)], place === 0),
  );
  const everyFigure = folded([el("strong", {}, "Every figure")], () => [table], panels.length < 2);
  return (
    rows.length > 0 &&
    section(`Benchmarks in ${apiName(context.api)}`, el("div", { class: "card families" }, ...panels, everyFigure))
  );
}

/** @param {Context} context */
export function claimsSection(context) {
  const values = limitsOf(context);
  const limits = chosenLimits({}, [...values.keys()]);
  const listed = listedFeatures.filter(
    (feature) => feature.family === "extension" && statusIn(context, feature) === "claimed",
  );
  return el(
    "div",
    { class: "pair" },
    section(
      "Limits",
      limits.length
        ? list(["Limit", "#Value"], limits, (name) => [
            link(limitAddress({}, name), codeName(name)),
            ifGiven(values.get(name), count),
          ])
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
export function aboutCard({ report, context, detail }) {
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
      ...Object.entries(report.labels ?? {}),
      ["glproof", detail?.tool],
      ...missing,
    ]),
  );
}
