// What contexts say about every feature, unpacked as it is needed.

import { codeOf, data } from "./data.js";
import { listedFeatures, resultColumns } from "./features.js";

export const answerColumns = resultColumns + data.extensions.length;

/** Of a report's contexts, a fault in any speaks for the report, and otherwise the best. */
export const PRECEDENCE = data.statuses.map((status) =>
  ["crash", "timeout", "broken", "pass", "claimed", "unverified", "unknown", "skipped", "unsupported"].indexOf(status),
);

/** @param {Context[]} contexts */
const apiBits = (contexts) =>
  contexts.reduce((bits, { api }) => bits | (1 << data.apis.findIndex(({ name }) => name === api)), 0);

/** @type {Map<string, Answers>} */
const blanks = new Map();

/**
 * Answers before any result or listed extension. Only a context that could have listed an extension can lack it, so a
 * desktop report says nothing about those of ES.
 * @param {Context[]} contexts
 */
function blankAnswers(contexts) {
  const withList = apiBits(contexts.filter((context) => context.extensions !== undefined));
  const withoutList = apiBits(contexts) & ~withList;
  const key = `${withList}/${withoutList}`;
  let blank = blanks.get(key);
  if (!blank) {
    const [unknown, lacked] = [codeOf("unknown"), codeOf("unsupported")];
    blank = new Uint8Array(answerColumns).fill(unknown);
    blank.set(
      data.extensionApis.map((apis) => (apis & withList && !(apis & withoutList) ? lacked : unknown)),
      resultColumns,
    );
    blanks.set(key, blank);
  }
  return blank.slice();
}

/** @param {Context[]} contexts */
function unpackAnswers(contexts) {
  const [answers, listed] = [blankAnswers(contexts), codeOf("claimed")];
  contexts.forEach((context, place) => {
    const digits = data.answerSets[context.answers];
    for (let column = 0; column < resultColumns; column++) {
      const code = digits.charCodeAt(column) - 48;
      if (place === 0 || PRECEDENCE[code] < PRECEDENCE[answers[column]]) answers[column] = code;
    }
    if (context.extensions === undefined) return;
    for (const extension of data.extensionSets[context.extensions]) answers[resultColumns + extension] = listed;
  });
  return answers;
}

/** @type {Map<string, Answers>} */
const answersByKey = new Map();

/**
 * The answers of some contexts together. Equal contexts get the same object.
 * @param {Context[]} contexts
 */
export function answersOf(contexts) {
  const key = contexts.map((context) => `${context.api}/${context.answers}/${context.extensions}`).join();
  const answers = answersByKey.get(key) ?? unpackAnswers(contexts);
  answersByKey.set(key, answers);
  return answers;
}

/** @param {Context} context @param {Feature} feature */
export const statusIn = (context, feature) => data.statuses[answersOf([context])[feature.column]];

/**
 * The checks and benchmarks that a context has an answer for.
 * @param {Context} context
 */
export function answeredIn(context) {
  const [answers, unknown] = [answersOf([context]), codeOf("unknown")];
  return listedFeatures.filter((feature) => feature.family !== "extension" && answers[feature.column] !== unknown);
}
