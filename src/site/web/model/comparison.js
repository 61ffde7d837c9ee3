// What differs between some reports.

import { chosenLimits } from "./choices.js";
import { APIS, contextsOf, data } from "./data.js";
import { limitsOf } from "./limits.js";
import { distinct, naturally } from "./lists.js";
import { nameMatcher } from "./search.js";

/**
 * The contexts to set side by side: a list for each API that two reports share, with a place for each report. A report
 * that shares none takes part with its first.
 * @param {Report[]} reports
 * @param {string} [chosenApi]
 */
export function comparedContexts(reports, chosenApi) {
  const contextIn = (/** @type {Report} */ report, /** @type {string} */ api) =>
    contextsOf(report).find((context) => context.api === api);
  const isShared = (/** @type {string} */ api) =>
    reports.filter((report) => contextIn(report, api)).length >= Math.min(2, reports.length);
  const apis = chosenApi ? [chosenApi] : [...APIS.keys()].filter(isShared);
  const standIns = reports.map((report) =>
    chosenApi || apis.some((api) => contextIn(report, api)) ? undefined : contextsOf(report)[0],
  );
  if (apis.length === 0) return [{ api: "", contexts: standIns }];
  return apis.map((api) => ({ api, contexts: reports.map((report, i) => contextIn(report, api) ?? standIns[i]) }));
}

/** Two runs of one benchmark on one machine are often this far apart. */
export const LEAST_SPEED_RATIO = 1.1;

/**
 * Whether speeds are further apart than their own scatter, and than runs usually are.
 * @param {{speed: number, low: number, high: number}[]} runs
 */
const speedsDiffer = (runs) =>
  runs.some((a) => runs.some((b) => a.low > b.high && a.speed > LEAST_SPEED_RATIO * b.speed));

/**
 * @param {State} state
 * @param {(Context | undefined)[]} contexts
 * @returns {NumberRow[]}
 */
export function comparedLimits(state, contexts) {
  const columns = contexts.map((context) => (context ? limitsOf(context) : new Map()));
  return chosenLimits(state, distinct(columns.flatMap((column) => [...column.keys()])))
    .map((name) => {
      const values = columns.map((column) => column.get(name));
      return { name, values, differs: distinct(values.flatMap((value) => value ?? [])).length > 1 };
    })
    .filter(({ differs }) => differs || !state.differences);
}

/**
 * @param {State} state
 * @param {(Context | undefined)[]} contexts
 * @returns {NumberRow[]}
 */
export function comparedSpeeds(state, contexts) {
  if (state.family && state.family !== "benchmark") return [];
  const columns = contexts.map(
    (context) =>
      new Map(
        (context?.speeds ?? []).map(([place, speed, low, high, version]) => [
          `${data.results[place]} v${version}`,
          { speed, low: low * speed, high: high * speed },
        ]),
      ),
  );
  return distinct(columns.flatMap((column) => [...column.keys()]))
    .filter(nameMatcher(state.q ?? ""))
    .sort(naturally)
    .map((name) => {
      const runs = columns.map((column) => column.get(name));
      return { name, values: runs.map((run) => run?.speed), differs: speedsDiffer(runs.flatMap((run) => run ?? [])) };
    })
    .filter(({ differs }) => differs || !state.differences);
}
