// Each benchmark's speed from run to run, with the points at which it changed.

import { apiName, contextsOf, data } from "../model/data.js";
import { chosenUnits } from "../model/devices.js";
import { distinct, groupBy } from "../model/lists.js";
import { nameMatcher } from "../model/search.js";
import { count, counted, withPrefix } from "../model/words.js";
import { linearSpeedAxis, plot } from "../ui/chart.js";
import { appendLazily, codeName, el, link, note, svg, warning } from "../ui/dom.js";
import { breadcrumbs } from "../ui/scope.js";
import { reportAddress } from "../ui/state.js";

/** @param {Report} report */
const runName = (report) => report.commit?.slice(0, 7) ?? report.created.slice(5, 10);

/** @param {Report[]} runs @returns {Axis} */
function runAxis(runs) {
  const last = runs.length - 1;
  const thirds = distinct([0, 1, 2, 3].map((third) => Math.round((last * third) / 3)));
  const ticks = thirds.map((place) => /** @type {[number, string]} */ ([place, runName(runs[place])]));
  return { low: -0.5, high: last + 0.5, ticks, title: `${runs.length} runs, oldest first` };
}

/** @param {Series} series @param {Report} report */
const runLink = (series, report) =>
  link(
    reportAddress(report, series.api),
    [report.commit?.slice(0, 12), report.created.slice(0, 10)].filter(Boolean).join(" of "),
  );

/** @param {Series} series @param {Report[]} runs @param {Series["steps"][number]} step */
const stepLine = (series, runs, { index, before, after, words, range, also }) =>
  el(
    "div",
    { class: "step" },
    el("span", { class: `badge ${after < before ? "fault" : "pass"}` }, words),
    el(
      "p",
      {},
      "Last before: ",
      runLink(series, runs[index - 1]),
      ". First after: ",
      runLink(series, runs[index]),
      ".",
    ),
    also.length > 0 && warning("The commits may not be the cause. ", `Also changed: ${also.join("; ")}`),
    note("Range: ", el("code", {}, range)),
  );

/** @param {Series} series @param {Report[]} runs */
function findings(series, runs) {
  const { steps, failedSince, canBeJudged, speeds } = series;
  if (failedSince.length + steps.length === 0) {
    return [note(canBeJudged ? "No change found." : `Too few runs to judge: ${count(speeds.length)}.`)];
  }
  return [
    ...steps.map((step) => stepLine(series, runs, step)),
    failedSince.length > 0 &&
      el(
        "p",
        { class: "step" },
        el("span", { class: "badge fault" }, `✕ failed in the last ${counted(failedSince.length, "run")}`),
        " from ",
        runLink(series, runs[speeds.length]),
      ),
  ];
}

/** @param {Series} series @param {Report[]} runs Those with a speed, and then those that failed. */
function historyChart(series, runs) {
  const { speeds, steps } = series;
  const { chart, x, y } = plot(`${series.name} over time`, runAxis(runs), linearSpeedAxis(Math.max(...speeds)), 220);
  const levels = steps.length ? [{ index: 0, after: steps[0].before }, ...steps] : [];
  const dots = runs.map((report, place) => {
    const speed = speeds[place] ?? 0;
    return svg(
      "a",
      { href: reportAddress(report, series.api), tabindex: -1, class: speed ? "series-0" : "failed" },
      svg(
        "circle",
        { class: "marker", cx: x(place), cy: y(speed), r: runs.length > 60 ? 2 : 3.5 },
        svg("title", {}, `${report.commit ?? ""} ${report.created}: ${speed ? withPrefix(speed) : "failed"}`),
      ),
    );
  });
  chart.append(
    ...steps.map((step) => svg("path", { class: "change", d: `M${x(step.index - 0.5)} ${y(0)}V20` })),
    ...levels.map(({ index, after }, i) =>
      svg("path", {
        class: "level",
        d: `M${x(index - 0.5)} ${y(after)}H${x((levels[i + 1]?.index ?? speeds.length) - 0.5)}`,
      }),
    ),
    ...dots, // Last, so that no line takes a click on one.
  );
  return chart;
}

/** @param {Series} series */
function historyCard(series) {
  const runs = [...series.reports, ...series.failedSince].map((place) => data.reports[place]);
  const traits = [
    contextsOf(runs[0])[0].gpu,
    series.cpu,
    `from ${series.firstDriver}`,
    apiName(series.api),
    series.version > 0 && `workload v${series.version}`,
  ];
  return el(
    "figure",
    { class: "card" },
    el("figcaption", {}, codeName(series.name), el("span", { class: "sub" }, traits.filter(Boolean).join(" · "))),
    historyChart(series, runs),
    ...findings(series, runs),
  );
}

/** @param {State} state @returns {Page} */
export function historyView(state) {
  const units = chosenUnits(state);
  const [reports, matches] = [new Set(units.map((unit) => unit.report)), nameMatcher(state.q ?? "")];
  const apis = new Set(units.flatMap((unit) => unit.contexts.map((context) => context.api)));
  const chosen = data.history.filter(
    (series) =>
      matches(series.name) && apis.has(series.api) && series.reports.some((place) => reports.has(data.reports[place])),
  );
  const parts = groupBy(chosen, ({ failedSince, steps, canBeJudged }) => {
    if (failedSince.length > 0) return "failing";
    if (steps.length > 0) return "changed";
    return canBeJudged ? "without a change" : "too short to judge";
  });
  const order = /** @type {const} */ (["failing", "changed", "without a change", "too short to judge"]);
  const counts = order
    .filter((words) => parts.has(words))
    .map((words) => `${count(parts.get(words)?.length ?? 0)} ${words}`);
  const charts = el("div", { class: "charts" });
  const more = appendLazily(
    charts,
    order.flatMap((words) => parts.get(words) ?? []),
    historyCard,
    8,
    1,
  );
  return {
    title: "History",
    lead: ["Each benchmark from run to run, one device a chart. A change is marked when the new level lasts."],
    controls: ["q", "device", "api", "label"],
    body: [
      breadcrumbs(state),
      el("p", { class: "note", role: "status" }, [`${count(chosen.length)} series`, ...counts].join("; ") + "."),
      charts,
      more,
    ],
  };
}
