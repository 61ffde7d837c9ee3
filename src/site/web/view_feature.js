// One feature: how widely it works, who lacks it, and where it is broken.

/** @typedef {{group: Group, tally: Tally}} Tallied */

/** @param {string} figure @param {string} of @param {HTMLElement} bar @param {string} words */
const coverageCard = (figure, of, bar, words) =>
  el("div", { class: "card" }, el("p", {}, el("strong", { class: "figure" }, figure), ` ${of}`), bar, note(words));

/**
 * Popular phones send many reports, so coverage is also counted with one vote for each GPU.
 * @param {Tallied[]} gpus
 */
function gpuCoverage(gpus) {
  const parts = groupBy(gpus, ({ tally }) => {
    if (tally.fault) return "fault";
    if (tally.yes && tally.no) return "disagree";
    if (tally.yes) return tally.verified ? "pass" : "claimed";
    return tally.no ? "unsupported" : "open";
  });
  const styles = /** @type {const} */ (["pass", "claimed", "disagree", "fault", "open", "unsupported"]);
  const words = ["verified", "claimed", "with some drivers", "failing", "unknown", "unsupported"];
  const amounts = styles.map((style) => parts.get(style)?.length ?? 0);
  return coverageCard(
    atLeast(parts.has("open")) + percent(amounts[0] + amounts[1], gpus.length),
    `of ${counted(gpus.length, "distinct GPU")}`,
    stackedBar(styles.map((style, i) => [style, amounts[i]])),
    amounts.flatMap((amount, i) => (amount ? [`${count(amount)} ${words[i]}`] : [])).join(", "),
  );
}

/** @param {State} state @param {string} title @param {Tallied[]} rows @param {Feature} feature */
function groupSection(state, title, rows, feature) {
  if (rows.length === 0) return undefined;
  const depth = rows[0].group.path.length;
  return section(
    title,
    list([...["Vendor", "GPU", "Driver"].slice(0, depth), "Answer", "Reports"], rows, (row) => {
      const { group, tally } = row;
      const deeper = depth === 3 ? reportsAddress(state, group, feature) : address({ ...state, ...group.scope() });
      return [
        ...group.path.slice(0, -1),
        link(deeper, group.path[depth - 1]),
        markElement(group.mark(feature), "span"),
        el("span", { class: "label" }, tallyBar(tally), tallyWords(tally)),
      ];
    }),
  );
}

/** @param {State} state @param {Group} group @param {Feature} feature */
const reportsAddress = (state, group, feature) =>
  addressOfView(state, { ...group.scope(), view: "reports", name: feature.name });

/**
 * @param {string} title
 * @param {Unit[]} units One context each.
 * @param {Feature} feature
 */
const resultSection = (title, units, feature) =>
  units.length > 0 &&
  section(
    title,
    list(["GPU", "Driver", "API", "Report", "Result"], units, (unit) => {
      const {
        report,
        contexts: [context],
      } = unit;
      return [
        context.gpu,
        context.driver,
        apiName(context.api),
        link(reportAddress(report, context.api), reportName(report)),
        statusLabel(statusIn(context, feature), resultButton(report, context, feature)),
      ];
    }),
  );

/** @param {State} state @param {Unit[]} units @param {Feature} feature */
function featureBody(state, units, feature) {
  const tallied = (/** @type {Group[]} */ groups) => groups.map((group) => ({ group, tally: group.tally(feature) }));
  const whole = new Group([], units).tally(feature);
  const vendors = tallied(groupsAt(units, "vendor"));
  const gpus = tallied(vendors.flatMap(({ group }) => group.children()));
  const drivers = gpus.flatMap(({ group }) => group.children());
  const contexts = units.flatMap(unitsByApi);
  const most = (/** @type {Kind} */ kind) =>
    gpus.filter(({ tally }) => tally[kind] > 0).sort((a, b) => b.tally[kind] - a.tally[kind]);
  const isOneGpu = gpus.length === 1;
  return [
    el(
      "div",
      { class: "cards" },
      gpuCoverage(gpus),
      coverageCard(
        atLeast(whole.open > 0) + percent(whole.yes, whole.total),
        `of ${counted(whole.total, "report")}`,
        tallyBar(whole),
        tallyWords(whole),
      ),
    ),
    resultSection(
      "Where it is broken",
      contexts.filter((unit) => KINDS[unit.answers[feature.place]] === "fault"),
      feature,
    ),
    vendors.length > 1 && groupSection(state, "By vendor", vendors, feature),
    isOneGpu && drivers.length > 1 && groupSection(state, "By driver", tallied(drivers), feature),
    !isOneGpu && groupSection(state, "Who lacks it", most("no"), feature),
    groupSection(
      state,
      "Drivers whose reports disagree",
      tallied(drivers.filter((group) => group.disagrees(feature))),
      feature,
    ),
    !isOneGpu && groupSection(state, "Where it is unknown", most("open"), feature),
    !isOneGpu && groupSection(state, "Who has it", most("yes"), feature),
    isOneGpu && resultSection("Each report", contexts, feature),
    legend(),
  ];
}

/** @param {State} state @returns {Page} */
function featureView(state) {
  const feature = featureByName.get(state.name ?? "");
  if (!feature) return notFound("No such feature", `No report here has “${state.name ?? ""}”.`);
  const { what, remedy, promisedBy } = describeFeature(feature);
  const units = chosenUnits(state);
  /** @type {[string, Child][]} */
  const promises = [...promisedBy].map(([api, text]) => [`Promised in ${apiName(api)} by`, text]);
  return {
    title: feature.name,
    lead: [feature.family === "extension" ? "An extension. That a driver lists it is a claim, in any report." : what],
    controls: ["device", "api", "hardware", "verified"],
    body: [
      breadcrumbs(state),
      what !== undefined && el("div", { class: "card" }, facts([...promises, ["Without it", remedy]])),
      ...(units.length ? featureBody(state, units, feature) : [noDevices(state)]),
    ],
  };
}
