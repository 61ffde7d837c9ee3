// Each benchmark's speed from run to run, with the points at which it changed.

/** @param {Report} report */
const runName = (report) => report.commit?.slice(0, 7) ?? report.created.slice(5, 10);

/** @param {Series} series @returns {Axis} */
function runAxis(series) {
  const last = series.reports.length - 1;
  const places = distinct([0, 1, 2, 3].map((third) => Math.round((last * third) / 3)));
  const ticks = places.map(
    (place) => /** @type {[number, string]} */ ([place, runName(data.reports[series.reports[place]])]),
  );
  return { low: -0.5, high: last + 0.5, ticks, title: `${series.reports.length} runs, oldest first` };
}

/** @param {Series["steps"][number]} step */
const stepWords = ({ before, after }) =>
  after < before
    ? `▼ throughput down ${finePercent(1 - after / before)}`
    : `▲ throughput up ${finePercent(after / before - 1)}`;

/** @param {Series} series */
function historyChart(series) {
  const { speeds, steps } = series;
  const { chart, x, y } = plot(`${series.name} over time`, runAxis(series), linearSpeedAxis(Math.max(...speeds)), 220);
  const levels = steps.length ? [{ index: 0, after: steps[0].before }, ...steps] : [];
  chart.append(
    ...steps.map((step) => svg("path", { class: "change", d: `M${x(step.index - 0.5)} ${y(0)}V20` })),
    svg(
      "g",
      { class: "series-0" },
      ...speeds.map((speed, place) => {
        const report = data.reports[series.reports[place]];
        return svg(
          "a",
          { href: reportAddress(report, series.api), tabindex: -1 },
          svg(
            "circle",
            { class: "marker", cx: x(place), cy: y(speed), r: speeds.length > 60 ? 2 : 3.5 },
            svg("title", {}, `${report.commit ?? ""} ${report.created}: ${withPrefix(speed)}`),
          ),
        );
      }),
    ),
    ...levels.map(({ index, after }, i) =>
      svg("path", {
        class: "level",
        d: `M${x(index - 0.5)} ${y(after)}H${x((levels[i + 1]?.index ?? speeds.length) - 0.5)}`,
      }),
    ),
  );
  const { gpu } = contextsOf(data.reports[series.reports[0]])[0];
  return el(
    "figure",
    { class: "card" },
    el(
      "figcaption",
      {},
      codeName(series.name),
      el(
        "span",
        { class: "sub" },
        [
          gpu,
          series.cpu,
          `from ${series.firstDriver}`,
          apiName(series.api),
          series.version > 0 && `workload v${series.version}`,
        ]
          .filter(Boolean)
          .join(" · "),
      ),
    ),
    chart,
    ...steps.map((step) =>
      el(
        "p",
        { class: "step" },
        el("span", { class: `badge ${step.after < step.before ? "fault" : "pass"}` }, stepWords(step)),
        " ",
        el("code", {}, step.range),
      ),
    ),
    steps.length === 0 && note("No change found."),
  );
}

/** @param {State} state @returns {Page} */
function historyView(state) {
  const reports = new Set(chosenUnits(state).map((unit) => unit.report));
  const matches = wordMatcher(state.q ?? "");
  const chosen = data.history.filter(
    (series) =>
      matches(series.name) &&
      (!state.api || series.api === state.api) &&
      series.reports.some((place) => reports.has(data.reports[place])),
  );
  const changed = chosen.filter((series) => series.steps.length > 0);
  const charts = el("div", { class: "charts" });
  const more = appendLazily(
    charts,
    [...changed, ...chosen.filter((series) => series.steps.length === 0)],
    historyChart,
    8,
    1,
  );
  return {
    title: "History",
    lead: ["Each benchmark from run to run, one device a chart. A change is marked when the new level lasts."],
    controls: ["q", "device", "api"],
    body: [
      breadcrumbs(state),
      el("p", { class: "note", role: "status" }, `${count(chosen.length)} series; ${count(changed.length)} changed.`),
      charts,
      more,
    ],
  };
}
