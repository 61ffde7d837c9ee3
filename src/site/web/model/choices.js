// The rows that pass the reader's filters.

import { data } from "./data.js";
import { HIGHLIGHTS, listedFeatures } from "./features.js";
import { LIMIT_HIGHLIGHTS, limitPlaces, REPORTED_LIMITS } from "./limits.js";
import { distinct, naturally } from "./lists.js";
import { nameMatcher } from "./search.js";
import { bitsOf, differ, statusesSeen } from "./statuses.js";

/** @param {State} state */
export function featureTest(state) {
  const matches = nameMatcher(state.q ?? "");
  return (/** @type {Feature} */ { name, family }) =>
    (!state.family || family === state.family) && (!state.q || matches(`${name} ${HIGHLIGHTS.get(name) ?? ""}`));
}

/**
 * Among the features that some of the profiles have an answer for. An extension that none lists shows only if it was
 * searched for.
 * @param {State} state
 * @param {Answers[]} profiles
 */
export function chosenFeatures(state, profiles) {
  const [seen, isAskedFor] = [statusesSeen(profiles), featureTest(state)];
  const [wanted, known] = [bitsOf(state.status ?? ""), ~bitsOf("unknown")];
  const ofExtensions = state.q ? known : bitsOf("claimed");
  return listedFeatures.filter(
    (feature) =>
      seen[feature.column] & (wanted || (feature.family === "extension" ? ofExtensions : known)) &&
      (!state.differences || differ(seen[feature.column])) &&
      isAskedFor(feature),
  );
}

/**
 * The names of limits, the best known first.
 * @param {State} state
 * @param {string[]} names
 */
export function chosenLimits(state, names = data.limits) {
  if (state.status || (state.family && state.family !== REPORTED_LIMITS)) return [];
  const matches = nameMatcher(state.q ?? "");
  return names
    .filter((name) => matches(`${name} ${LIMIT_HIGHLIGHTS.get(name) ?? ""}`))
    .sort((a, b) => Number(LIMIT_HIGHLIGHTS.has(b)) - Number(LIMIT_HIGHLIGHTS.has(a)) || naturally(a, b));
}

/**
 * Those of `chosenLimits` that some of the reports give, or under "differences" give unequally.
 * @param {State} state
 * @param {Unit[]} units
 */
export function limitsGiven(state, units) {
  const names = chosenLimits(state);
  if (names.length === 0) return names;
  const sets = distinct(units.flatMap((unit) => unit.contexts.map((context) => context.limits)));
  const lowest = new Float64Array(data.limits.length).fill(Infinity);
  const highest = new Float64Array(data.limits.length).fill(-Infinity);
  for (const pairs of sets.map((set) => data.limitSets[set])) {
    for (let i = 0; i < pairs.length; i += 2) {
      lowest[pairs[i]] = Math.min(lowest[pairs[i]], pairs[i + 1]);
      highest[pairs[i]] = Math.max(highest[pairs[i]], pairs[i + 1]);
    }
  }
  const isShown = (place = -1) =>
    state.differences ? lowest[place] < highest[place] : lowest[place] <= highest[place];
  return names.filter((name) => isShown(limitPlaces.get(name)));
}
