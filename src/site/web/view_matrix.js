// Features against devices.

/**
 * The deepest level that fits on a screen, but at least one with something to choose from.
 * @param {Unit[]} units
 */
function matrixColumns(units) {
  const comfortable = 14;
  let columns = groupsAt(units, "vendor");
  while (columns[0].path.length < LEVELS.length && columns.length <= comfortable) {
    const deeper = columns.flatMap((group) => group.children());
    const addsNothing = deeper.length === columns.length && deeper[0].path.length === LEVELS.length;
    if (addsNothing || (columns.length > 1 && deeper.length > comfortable)) break;
    columns = deeper;
  }
  return columns;
}

/**
 * A row for each level that the reader has not fixed, in which neighbours of one parent share a cell.
 * @param {State} state
 * @param {Group[]} columns
 */
function matrixHead(state, columns) {
  const depth = columns[0].path.length;
  const levels = [...Array(depth).keys()].filter((level) => level === depth - 1 || !state[LEVELS[level]]);
  return levels.map((level, line) => {
    const parents = [...groupBy(columns, (group) => group.path.slice(0, level + 1).join("\n")).values()];
    const cells = parents.map((members) => {
      const { path, units } = members[0];
      const scope = Object.fromEntries(path.slice(0, level + 1).map((name, i) => [LEVELS[i], name]));
      const isLast = level === depth - 1;
      const reports =
        units.length === 1
          ? reportAddress(units[0].report, scope.api)
          : addressOfView(state, { ...scope, view: "reports" });
      return el(
        "th",
        { colspan: members.length, scope: isLast ? "col" : "colgroup" },
        el(
          "a",
          { href: address({ ...state, ...scope }), title: path[level] },
          LEVELS[level] === "api" ? apiName(path[level]) : path[level],
        ),
        isLast && el("a", { class: "sub", href: reports }, counted(units.length, "report")),
      );
    });
    return el("tr", {}, line === 0 && el("th", { class: "corner", rowspan: levels.length }, "Feature"), ...cells);
  });
}

/** @param {State} state @param {Unit[]} units */
function matrixBody(state, units) {
  const columns = matrixColumns(units);
  const profiles = distinct(columns.flatMap((group) => group.profiles.map((profile) => profile.answers)));
  let chosen = chosenFeatures(state, profiles);
  if (state.status === "disagree") {
    const variations = groupsAt(units, "driver").flatMap((driver) => driver.variations());
    chosen = chosen.filter(({ place }) => variations.some((seen) => differ(seen[place])));
  }
  if (chosen.length === 0) {
    const asDevice = { ...state, q: undefined, device: state.q };
    return [
      el(
        "p",
        { class: "empty" },
        "No feature passes these filters. ",
        Boolean(state.q) &&
          chosenUnits(asDevice).length > 0 &&
          link(address(asDevice), `Show devices that match “${state.q}”.`),
      ),
    ];
  }
  const scopes = columns.map((group) => addressOfView({ ...state, ...group.scope() }, { view: "feature" }));
  const cellsOf = (/** @type {Feature} */ feature) => () => {
    const name = address({ name: feature.name }).slice(1);
    return columns.map((group, i) => markElement(group.mark(feature), "a", { href: `${scopes[i]}&${name}` }));
  };
  const isBrowsing = !state.q && !state.family && !state.status;
  const rows = [
    ...highlights
      .filter((feature) => isBrowsing && chosen.includes(feature))
      .map((feature) => featureRow(state, feature, cellsOf(feature), "Highlights")),
    ...chosen.map((feature) => featureRow(state, feature, cellsOf(feature))),
  ];
  const summary =
    `${counted(chosen.length, "feature")} on ${counted(gpuCount(units), "GPU")}, ` +
    `from ${counted(units.length, "report")}. Choose a column to open it.`;
  return [
    el("p", { class: "note", role: "status" }, summary),
    legend(),
    grid(matrixHead(state, columns), columns.length, rows),
  ];
}

/** @param {State} state @returns {Page} */
function matrixView(state) {
  const units = chosenUnits(state);
  const verified = data.reports.filter(isVerified).length;
  const imported = data.reports.length - verified;
  return {
    title: "What OpenGL drivers do",
    lead: [
      verified > 0 && `${counted(verified, "report")} checked pixel by pixel against answers from the CPU. `,
      imported > 0 && `${counted(imported, "report")} imported from other tools: what drivers claim, never verified.`,
    ],
    controls: ["q", "device", "family", "api", "status", "differences", "hardware", "verified"],
    body: [breadcrumbs(state), ...(units.length ? matrixBody(state, units) : [noDevices(state)])],
  };
}
