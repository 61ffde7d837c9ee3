// How a status looks. Each has its own sign, so colour is never needed to read it.

/** @typedef {"yes" | "no" | "fault" | "open"} Kind */
/** @typedef {{sign: string, style: string, words: string, share?: number, open?: number}} Mark */
/** @typedef {Record<Kind | "total" | "verified", number> & {only?: StatusName}} Tally */

/** @type {Record<StatusName, {sign: string, kind: Kind, meaning: string}>} */
const STATUSES = {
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
const KINDS = data.statuses.map((status) => STATUSES[status].kind);

/**
 * A set of statuses, as a bit for each code.
 * @param {string} name A status or a kind.
 */
const bitsOf = (name) =>
  data.statuses.reduce(
    (bits, status, code) => (status === name || KINDS[code] === name ? bits | (1 << code) : bits),
    0,
  );

const [YES, NO, FAULT] = ["yes", "no", "fault"].map(bitsOf);

/**
 * For each feature, the set of statuses that some profile gives it.
 * @param {Answers[]} profiles
 */
function statusesSeen(profiles) {
  const seen = new Uint16Array(features.length);
  for (const answers of profiles) {
    for (let place = 0; place < answers.length; place++) seen[place] |= 1 << answers[place];
  }
  return seen;
}

/**
 * Whether a set of statuses holds known answers that differ. A claim agrees with a pass.
 * @param {number} seen
 */
const differ = (seen) => Math.sign(seen & YES) + Math.sign(seen & NO) + Math.sign(seen & FAULT) > 1;

/** @param {StatusName} status @returns {Mark} */
function markOf(status) {
  const { sign, kind, meaning } = STATUSES[status];
  return { sign, style: kind === "fault" || kind === "open" ? kind : status, words: meaning };
}

/** @param {boolean} someAreUnknown */
const atLeast = (someAreUnknown) => (someAreUnknown ? "≥" : "");

/** @param {Tally} tally */
function tallyWords(tally) {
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
function markOfTally(tally, disagree = false) {
  const words = tallyWords(tally);
  if (disagree) {
    return { sign: tally.fault ? "≠ ✕" : "≠", style: "disagree", words: `reports of this driver disagree: ${words}` };
  }
  if (tally.only) return { ...markOf(tally.only), ...(tally.total > 1 && { words }) };
  if (tally.fault) return { sign: `✕ ${count(tally.fault)}`, style: "fault", words };
  return {
    sign: tally.yes ? atLeast(tally.open > 0) + percent(tally.yes, tally.total) : "– or ?",
    style: tally.verified === tally.yes ? "share verified" : "share",
    words,
    share: tally.yes / tally.total,
    open: tally.open / tally.total,
  };
}

/**
 * @template {"a" | "button" | "span"} Tag
 * @param {Mark} mark
 * @param {Tag} tag
 * @param {Attributes} attributes
 */
function markElement(mark, tag, attributes = {}) {
  const { share, open = 0 } = mark;
  const style =
    share !== undefined && `--share:${Math.round(share * 100)}%;--open:${Math.round((share + open) * 100)}%`;
  const role = tag === "span" && "img";
  const label = { title: mark.words, "aria-label": mark.words };
  return el(tag, { class: `mark ${mark.style}`, style, role, ...label, ...attributes }, mark.sign);
}

/**
 * A status's mark with its name beside it.
 * @param {StatusName} status
 * @param {HTMLElement} mark
 */
const statusLabel = (status, mark = markElement(markOf(status), "span")) =>
  el("span", { class: "label" }, mark, STATUSES[status].sign !== status && status);

function legend(withShares = true) {
  /** @type {[Mark, string][]} */
  const entries = [
    [markOf("pass"), "verified"],
    [markOf("claimed"), "never verified"],
    [markOf("unsupported"), "unsupported"],
    [markOf("broken"), "broken, ‼ crash, ∞ timeout"],
    [markOf("unknown"), "unknown, » skipped"],
  ];
  if (withShares) {
    entries.push([{ sign: "60%", style: "share", words: "a share", share: 0.6 }, "of reports (≥ if some are unknown)"]);
    entries.push([{ sign: "≠", style: "disagree", words: "disagreement" }, "reports disagree"]);
  }
  return el(
    "ul",
    { class: "legend", "aria-label": "Legend" },
    ...entries.map(([mark, text]) => el("li", { class: "label" }, markElement(mark, "span"), text)),
  );
}

/**
 * A bar of parts in proportion.
 * @param {[style: string, amount: number][]} parts
 */
const stackedBar = (parts) =>
  el(
    "span",
    { class: "stack", "aria-hidden": "true" },
    ...parts.map(([style, amount]) => amount > 0 && el("span", { class: style, style: `flex-grow:${amount}` })),
  );

/** @param {Tally} tally */
const tallyBar = (tally) =>
  stackedBar([
    ["pass", tally.verified],
    ["claimed", tally.yes - tally.verified],
    ["fault", tally.fault],
    ["open", tally.open],
    ["unsupported", tally.no],
  ]);
