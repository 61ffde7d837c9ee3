// Choosing reports by the reader's filters.

import { answersOf } from "./answers.js";
import { contextsOf, data, isInBrowser, isVerified, labelsOf } from "./data.js";
import { distinct } from "./lists.js";
import { deviceSearch } from "./search.js";
import { count } from "./words.js";

/** @param {Report} report @param {Context[]} contexts @returns {Unit} */
export const unitOf = (report, contexts) => ({ report, contexts, answers: answersOf(contexts) });

/** @param {Unit} unit */
export const unitsByApi = (unit) =>
  unit.contexts.length === 1 ? [unit] : unit.contexts.map((context) => unitOf(unit.report, [context]));

/** @type {Unit[] | undefined} */
let everyUnit;

/** @param {Unit} unit */
const namesOf = ({ report, contexts: [{ vendor, gpu, driver, strings }] }) => [
  vendor,
  gpu,
  driver,
  strings[1],
  report.model,
  strings[2],
];

/** The value of the filter `api` that stands for both WebGLs. */
export const ANY_WEBGL = "webgl";

/** @param {State} state */
export function chosenUnits(state) {
  everyUnit =
    everyUnit ?? data.reports.flatMap((report) => (report.contexts.length ? [unitOf(report, contextsOf(report))] : []));
  const { matches } = deviceSearch(state.device ?? "");
  const chosen = everyUnit.filter((unit) => {
    const { report } = unit;
    const { vendor, gpu, driver, isNoHardware } = unit.contexts[0];
    return (
      (!state.verified || isVerified(report)) &&
      (!state.hardware || !isNoHardware) &&
      (!state.since || report.created >= state.since) &&
      (!state.label || labelsOf(report).includes(state.label)) &&
      (!state.vendor || vendor === state.vendor) &&
      (!state.gpu || gpu === state.gpu) &&
      (!state.driver || driver === state.driver) &&
      (!state.device || matches(namesOf(unit)))
    );
  });
  if (state.api === ANY_WEBGL) return chosen.filter((unit) => isInBrowser(unit.contexts[0]));
  return state.api ? chosen.flatMap(unitsByApi).filter((unit) => unit.contexts[0].api === state.api) : chosen;
}

/**
 * The reports that a share may count together. A native driver is no evidence about WebGL, nor the reverse, so where
 * the filters leave both, those from browsers are set apart.
 * @param {State} state
 */
export function countedUnits(state) {
  const chosen = chosenUnits(state);
  const native = chosen.filter((unit) => !isInBrowser(unit.contexts[0]));
  return native.length > 0 ? { units: native, apart: chosen.length - native.length } : { units: chosen, apart: 0 };
}

/**
 * The best match of the search first, then verified reports, and the newest of each kind.
 * @param {Unit[]} units
 * @param {string} search
 */
export function byInterest(units, search) {
  const { isExact } = deviceSearch(search);
  const rank = (/** @type {Unit} */ unit) =>
    (search && isExact(namesOf(unit)) ? 2 : 0) + Number(isVerified(unit.report));
  return units
    .map((unit) => ({ unit, merit: rank(unit), created: unit.report.created }))
    .sort((a, b) => b.merit - a.merit || Number(b.created > a.created) - Number(b.created < a.created))
    .map(({ unit }) => unit);
}

/** @param {Unit[]} units */
export const gpuCount = (units) => new Set(units.map(({ contexts: [{ vendor, gpu }] }) => `${vendor}\n${gpu}`)).size;

/**
 * When the reports were made. `first` and `last` are empty if none says.
 * @param {Unit[]} units
 */
export function datesOf(units) {
  let [first, last, undated] = ["", "", 0];
  for (const { report } of units) {
    if (!report.created) undated++;
    else if (!first || report.created < first) first = report.created;
    if (report.created > last) last = report.created;
  }
  return { first, last, undated };
}

/**
 * "2013–2024"
 * @param {Unit[]} units
 */
export function yearsOf(units) {
  const { first, last } = datesOf(units);
  return first ? distinct([first.slice(0, 4), last.slice(0, 4)]).join("–") : "undated";
}

/**
 * "dated 2013-11-02 to 2024-08-30, and 3 undated", as the commands put it.
 * @param {Unit[]} units
 */
export function dateWords(units) {
  const { first, last, undated } = datesOf(units);
  const days = distinct([first.slice(0, 10), last.slice(0, 10)]).join(" to ");
  return first ? `dated ${days}${undated ? `, and ${count(undated)} undated` : ""}` : "undated";
}
