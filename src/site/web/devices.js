// Choosing reports by the reader's filters, and arranging them as vendor, GPU, driver and API.

/** @typedef {{report: Report, contexts: Context[], answers: Answers}} Unit A report in the chosen APIs. */

const LEVELS = /** @type {const} */ (["vendor", "gpu", "driver", "api"]);

/** @param {Report} report @param {Context[]} contexts @returns {Unit} */
const unitOf = (report, contexts) => ({ report, contexts, answers: answersOf(contexts) });

/** @param {Unit} unit */
const unitsByApi = (unit) =>
  unit.contexts.length === 1 ? [unit] : unit.contexts.map((context) => unitOf(unit.report, [context]));

/** @type {Unit[] | undefined} */
let everyUnit;

/** @param {State} state */
function chosenUnits(state) {
  everyUnit =
    everyUnit ?? data.reports.flatMap((report) => (report.contexts.length ? [unitOf(report, contextsOf(report))] : []));
  const matches = wordMatcher(state.device ?? "");
  const chosen = everyUnit.filter(
    ({ report, contexts: [{ vendor, gpu, driver, strings }] }) =>
      (!state.verified || isVerified(report)) &&
      (!state.hardware || (vendor !== "Software" && vendor !== "Emulator")) &&
      (!state.vendor || vendor === state.vendor) &&
      (!state.gpu || gpu === state.gpu) &&
      (!state.driver || driver === state.driver) &&
      (!state.device || matches(`${vendor} ${gpu} ${strings[1]} ${strings[2]} ${report.model}`)),
  );
  return state.api ? chosen.flatMap(unitsByApi).filter((unit) => unit.contexts[0].api === state.api) : chosen;
}

/** The reports under one vendor, GPU, driver or API. */
class Group {
  /**
   * @param {string[]} path Its value for each of the first LEVELS.
   * @param {Unit[]} units
   */
  constructor(path, units) {
    this.path = path;
    this.units = units;
    /** Thousands of reports give a few hundred distinct sets of answers, so those are what gets counted. */
    this.profiles = [...groupBy(units, (unit) => unit.answers)].map(([answers, equal]) => ({
      answers,
      reports: equal.length,
    }));
    /** @type {Uint16Array[] | undefined} */
    this.seenByApi = undefined;
  }

  /** The groups of the next level: vendors with the most reports first, and the others by name. */
  children() {
    const level = LEVELS[this.path.length];
    const units = level === "api" ? this.units.flatMap(unitsByApi) : this.units;
    const groups = [...groupBy(units, (unit) => unit.contexts[0][level])];
    const byName = level === "api" ? byApi : naturally;
    groups.sort((a, b) => (level === "vendor" ? b[1].length - a[1].length : 0) || byName(a[0], b[0]));
    return groups.map(([name, members]) => new Group([...this.path, name], members));
  }

  /**
   * The filters that choose this group.
   * @returns {State}
   */
  scope() {
    return Object.fromEntries(this.path.map((name, level) => [LEVELS[level], name]));
  }

  /** @param {Feature} feature */
  tally(feature) {
    /** @type {Tally} */
    const tally = { total: this.units.length, verified: 0, yes: 0, no: 0, fault: 0, open: 0 };
    const first = this.profiles[0].answers[feature.place];
    let isUniform = true;
    for (const { answers, reports } of this.profiles) {
      const code = answers[feature.place];
      tally[KINDS[code]] += reports;
      if (data.statuses[code] === "pass") tally.verified += reports;
      isUniform = isUniform && code === first;
    }
    if (isUniform) tally.only = data.statuses[first];
    return tally;
  }

  /** If this is one driver, the statuses that its reports give in each API for which they are not all alike. */
  variations() {
    if (this.path.length <= LEVELS.indexOf("driver")) return [];
    this.seenByApi =
      this.seenByApi ??
      [...groupBy(this.units.flatMap(unitsByApi), (unit) => unit.contexts[0].api).values()]
        .map((units) => distinct(units.map((unit) => unit.answers)))
        .filter((profiles) => profiles.length > 1)
        .map(statusesSeen);
    return this.seenByApi;
  }

  /** @param {Feature} feature */
  disagrees(feature) {
    return this.variations().some((seen) => differ(seen[feature.place]));
  }

  /** @param {Feature} feature */
  mark(feature) {
    return markOfTally(this.tally(feature), this.disagrees(feature));
  }
}

/**
 * Every group of one level.
 * @param {Unit[]} units
 * @param {typeof LEVELS[number]} level
 */
function groupsAt(units, level) {
  let groups = [new Group([], units)];
  while (groups[0].path.length <= LEVELS.indexOf(level)) groups = groups.flatMap((group) => group.children());
  return groups;
}

/** @param {Unit[]} units */
const gpuCount = (units) => new Set(units.map(({ contexts: [{ vendor, gpu }] }) => `${vendor}\n${gpu}`)).size;

/**
 * The way back from a vendor, GPU or driver to all devices.
 * @param {State} state
 */
function breadcrumbs(state) {
  const levels = LEVELS.filter((level) => level !== "api" && state[level]);
  const upTo = (/** @type {number} */ kept) =>
    address({ ...state, ...Object.fromEntries(levels.slice(kept).map((level) => [level, undefined])) });
  return (
    levels.length > 0 &&
    el(
      "nav",
      { class: "crumbs", "aria-label": "Devices" },
      link(upTo(0), "All devices"),
      ...levels.flatMap((level, i) => [" › ", link(upTo(i + 1), state[level])]),
    )
  );
}

/** @param {State} state */
const noDevices = (state) =>
  el(
    "p",
    { class: "empty" },
    "No report passes these filters. ",
    link(address({ view: state.view, name: state.name }), "Clear them."),
  );
