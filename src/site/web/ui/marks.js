// How statuses look.

import { markOf, STATUSES } from "../model/statuses.js";
import { el } from "./dom.js";

/**
 * @template {"a" | "button" | "span"} Tag
 * @param {Mark} mark
 * @param {Tag} tag
 * @param {Attributes} attributes
 */
export function markElement(mark, tag, attributes = {}) {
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
export const statusLabel = (status, mark = markElement(markOf(status), "span")) =>
  el("span", { class: "label" }, mark, STATUSES[status].sign !== status && status);

export function legend(withShares = true) {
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
export const stackedBar = (parts) =>
  el(
    "span",
    { class: "stack", "aria-hidden": "true" },
    ...parts.map(([style, amount]) => amount > 0 && el("span", { class: style, style: `flex-grow:${amount}` })),
  );

/** @param {Tally} tally */
export const tallyBar = (tally) =>
  stackedBar([
    ["pass", tally.verified],
    ["claimed", tally.yes - tally.verified],
    ["fault", tally.fault],
    ["open", tally.open],
    ["unsupported", tally.no],
  ]);
