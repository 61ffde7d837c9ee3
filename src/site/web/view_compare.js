// Some reports side by side, in one API.

/**
 * Rows of numbers that the columns hold by name.
 * @param {State} state
 * @param {string} heading
 * @param {Map<string, number>[]} columns
 * @param {(value: number) => string} word
 * @returns {Row[]}
 */
function numberRows(state, heading, columns, word) {
  const names = distinct(columns.flatMap((column) => [...column.keys()])).filter(wordMatcher(state.q ?? ""));
  return names.sort(naturally).flatMap((name) => {
    const values = columns.map((column) => column.get(name));
    const known = distinct(values.flatMap((value) => value ?? []));
    if (state.differences && known.length < 2) return [];
    const cells = () =>
      values.map((value) =>
        value === undefined
          ? markElement(markOf("unknown"), "span")
          : el(known.length > 1 && value === Math.max(...known) ? "strong" : "span", {}, word(value)),
      );
    return [{ heading, head: () => codeName(name), cells }];
  });
}

/** @param {State} state @returns {Page} */
function compareView(state) {
  const reports = pickedReports(state).filter((report) => report.contexts.length > 0);
  if (reports.length === 0) return notFound("Nothing to compare", "Pick some in the list of reports.");
  // Unless the reader names an API, take one that all have, or else the first of each report.
  const api =
    state.api ??
    [...APIS.keys()].find((each) =>
      reports.every((report) => contextsOf(report).some((context) => context.api === each)),
    );
  const columns = reports.flatMap((report) =>
    contextsOf(report)
      .filter((context) => !api || context.api === api)
      .slice(0, 1)
      .map((context) => ({ report, context })),
  );
  const head = el(
    "tr",
    {},
    el("th", { class: "corner" }, "Feature"),
    ...columns.map(({ report, context }) =>
      el(
        "th",
        { scope: "col" },
        link(reportAddress(report, context.api), context.gpu),
        el("span", { class: "sub" }, context.strings[2]),
        el(
          "span",
          { class: "sub" },
          `${apiName(context.api)} · ${reportName(report)}`,
          !isVerified(report) && " · claims",
        ),
      ),
    ),
  );
  const speedsOf = (/** @type {Context} */ context) =>
    new Map((context.speeds ?? []).map(([place, speed, , , version]) => [`${data.results[place]} v${version}`, speed]));
  const wants = (/** @type {string} */ family) => !state.family || state.family === family;
  const rows = [
    ...(wants("benchmark")
      ? numberRows(
          state,
          "Items a second",
          columns.map(({ context }) => speedsOf(context)),
          withPrefix,
        )
      : []),
    ...chosenFeatures(
      state,
      columns.map(({ context }) => answersOf([context])),
    ).map((feature) =>
      featureRow({}, feature, () => columns.map(({ report, context }) => resultButton(report, context, feature))),
    ),
    ...(wants("limits")
      ? numberRows(
          state,
          "Reported limits",
          columns.map(({ context }) => limitsOf(context)),
          count,
        )
      : []),
  ];
  const absent = reports.length - columns.length;
  return {
    title: "Side by side",
    lead: [link(address({ view: "reports", ids: state.ids }), "Add or remove reports")],
    controls: ["q", "family", "api", "differences"],
    body: [
      el(
        "p",
        { class: "note", role: "status" },
        counted(rows.length, state.differences ? "difference" : "row"),
        absent > 0 && `; left out ${counted(absent, "report")} without this API`,
      ),
      legend(false),
      rows.length > 0 && grid([head], columns.length, rows),
    ],
  };
}
