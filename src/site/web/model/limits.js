// The limits that drivers report, across reports.

import { data } from "./data.js";
import { groupBy } from "./lists.js";

export const LIMIT_HIGHLIGHTS = new Map([
  ["GL_MAX_TEXTURE_SIZE", "Largest texture"],
  ["GL_MAX_SAMPLES", "Most samples"],
]);

/** The value of the filter `family` that chooses them. */
export const REPORTED_LIMITS = "reported";

export const limitPlaces = new Map(data.limits.map((name, place) => [name, place]));

export const limitHighlights = [...LIMIT_HIGHLIGHTS.keys()].filter((name) => limitPlaces.has(name));

/** @param {Context} context */
export function limitsOf(context) {
  const pairs = data.limitSets[context.limits];
  return new Map(pairs.flatMap((value, i) => (i % 2 ? [[data.limits[pairs[i - 1]], value]] : [])));
}

/**
 * The highest value that some contexts give a limit, if any gives one.
 * @param {Context[]} contexts
 * @param {string} name
 */
export function limitIn(contexts, name) {
  const place = limitPlaces.get(name);
  let highest;
  for (const context of contexts) {
    const pairs = data.limitSets[context.limits];
    let i = 0;
    while (i < pairs.length && pairs[i] !== place) i += 2;
    if (i < pairs.length) highest = Math.max(highest ?? -Infinity, pairs[i + 1]);
  }
  return highest;
}

/**
 * The values that reports give a limit, the lowest first.
 * @param {Unit[]} units
 * @param {string} name
 */
export function limitValues(units, name) {
  const values = Float64Array.from(units, (unit) => limitIn(unit.contexts, name) ?? NaN);
  return values.filter((value) => !Number.isNaN(value)).sort();
}

/**
 * For each value that occurs, the lowest first: how many reports give it, and how many give at least that.
 * @param {Float64Array} values From `limitValues`.
 */
export function limitSteps(values) {
  let atLeast = values.length;
  return [...groupBy([...values], (value) => value)].map(([value, { length }]) => {
    atLeast -= length;
    return { value, exactly: length, atLeast: atLeast + length };
  });
}
