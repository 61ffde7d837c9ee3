// What statuses mean, and how many of them add up. Each has its own sign, so colour is never needed to read it.

import { answerColumns } from "./answers.js";
import { data } from "./data.js";
import { count, percent } from "./words.js";

/** @type {Record<StatusName, {sign: string, kind: Kind, meaning: string}>} */
export const STATUSES = {
  pass: { sign: "✓", kind: "yes", meaning: "verified: the pixels were right" },
  claimed: { sign: "claimed", kind: "yes", meaning: "claimed: promised, never verified" },
  unsupported: { sign: "–", kind: "no", meaning: "unsupported" },
  broken: { sign: "✕", kind: "fault", meaning: "broken: promised, but wrong" },
  crash: { sign: "‼", kind: "fault", meaning: "crash" },
  timeout: { sign: "∞", kind: "fault", meaning: "timeout" },
  skipped: { sign: "»", kind: "open", meaning: "skipped" },
  unverified: { sign: "~", kind: "open", meaning: "unverified: it ran, with no answer to compare" },
  unknown: { sign: "?", kind: "open", meaning: "unknown" },
};

/** The kind of each status code. */
export const KINDS = data.statuses.map((status) => STATUSES[status].kind);

/**
 * A set of statuses, as a bit for each code.
 * @param {string} name A status or a kind.
 */
export const bitsOf = (name) =>
  data.statuses.reduce(
    (bits, status, code) => (status === name || KINDS[code] === name ? bits | (1 << code) : bits),
    0,
  );

const [YES, NO, FAULT] = ["yes", "no", "fault"].map(bitsOf);

/**
 * For each column, the set of statuses that some profile gives it.
 * @param {Answers[]} profiles
 */
export function statusesSeen(profiles) {
  const seen = new Uint16Array(answerColumns);
  for (const answers of profiles) {
    for (let column = 0; column < answers.length; column++) seen[column] |= 1 << answers[column];
  }
  return seen;
}

/**
 * Whether a set of statuses holds known answers that differ. A claim agrees with a pass.
 * @param {number} seen
 */
export const differ = (seen) => Math.sign(seen & YES) + Math.sign(seen & NO) + Math.sign(seen & FAULT) > 1;

/** @param {StatusName} status @returns {Mark} */
export function markOf(status) {
  const { sign, kind, meaning } = STATUSES[status];
  return { sign, style: kind === "fault" || kind === "open" ? kind : status, words: meaning };
}

/** @param {Tally} tally */
export function tallyWords(tally) {
  const parts = Object.entries({
    verified: tally.verified,
    claimed: tally.yes - tally.verified,
    failing: tally.fault,
    unsupported: tally.no,
    unknown: tally.open,
  });
  return parts.flatMap(([word, amount]) => (amount ? [`${count(amount)} ${word}`] : [])).join(", ");
}

/**
 * One mark for many reports. A fault is never averaged away.
 * @param {Tally} tally
 * @returns {Mark}
 */
export function markOfTally(tally, disagree = false) {
  const words = tallyWords(tally);
  if (disagree) {
    return { sign: tally.fault ? "≠ ✕" : "≠", style: "disagree", words: `reports of this driver disagree: ${words}` };
  }
  if (tally.only) return { ...markOf(tally.only), ...(tally.total > 1 && { words }) };
  if (tally.fault) return { sign: `✕ ${count(tally.fault)}`, style: "fault", words };
  return {
    sign: tally.yes ? percent(tally.yes, tally.total, tally.open > 0) : "– or ?",
    style: tally.verified === tally.yes ? "share verified" : "share",
    words,
    share: tally.yes / tally.total,
    open: tally.open / tally.total,
  };
}
