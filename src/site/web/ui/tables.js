// Lists, and grids of features against devices.

import { FAMILIES, HIGHLIGHTS } from "../model/features.js";
import { LIMIT_HIGHLIGHTS } from "../model/limits.js";
import { appendLazily, codeName, el, link } from "./dom.js";
import { moveByArrows, withoutTabStops } from "./keyboard.js";
import { featureAddress, limitAddress } from "./state.js";

/**
 * A table of which the first rows are shown. A heading that starts with "#" is a column of numbers.
 * @template Item
 * @param {string[]} headings
 * @param {Item[]} items
 * @param {(item: Item) => Child[]} cellsOf
 */
export function list(headings, items, cellsOf, shownAtFirst = 12) {
  const classOf = (/** @type {number} */ column) => headings[column].startsWith("#") && "number";
  const body = el("tbody");
  const rowOf = (/** @type {Item} */ item) =>
    withoutTabStops(el("tr", {}, ...cellsOf(item).map((cell, i) => el("td", { class: classOf(i) }, cell))));
  const more = appendLazily(body, items, rowOf, shownAtFirst);
  const head = el("tr", {}, ...headings.map((text, i) => el("th", { class: classOf(i) }, text.replace("#", ""))));
  const table = el("table", { class: "list" }, el("thead", {}, head), body);
  moveByArrows(table, more);
  return el("div", { class: "scroller" }, table, more);
}

/**
 * @param {HTMLElement[]} headRows
 * @param {number} columns How many cells each row has.
 * @param {Row[]} rows
 */
export function grid(headRows, columns, rows) {
  const body = el("tbody");
  const rowOf = (/** @type {Row} */ row, /** @type {number} */ place) => {
    const startsRun = row.heading !== "" && row.heading !== rows[place - 1]?.heading;
    const line = el("tr", {}, el("th", { scope: "row" }, row.head()), ...row.cells().map((cell) => el("td", {}, cell)));
    const lines = document.createDocumentFragment();
    if (startsRun) {
      lines.append(el("tr", { class: "run" }, el("th", { colspan: columns + 1 }, el("span", {}, row.heading))));
    }
    lines.append(withoutTabStops(line));
    return lines;
  };
  const screenful = Math.max(20, Math.ceil((innerHeight - 300) / 28));
  const more = appendLazily(body, rows, rowOf, screenful, 1);
  new IntersectionObserver((entries) => entries[0].isIntersecting && more.click()).observe(more);
  const table = el("table", { class: "grid" }, el("thead", {}, ...headRows), body);
  moveByArrows(table, more);
  return el("div", { class: "scroller tall", style: `max-width:${400 + columns * 220}px` }, table, more);
}

/** @param {string} href @param {string} name @param {string} [gloss] */
const rowHead = (href, name, gloss) =>
  link(href, gloss !== undefined && el("span", { class: "gloss" }, gloss), codeName(name));

/**
 * @param {State} state
 * @param {Feature} feature
 * @param {() => Child[]} cells
 * @returns {Row}
 */
export function featureRow(state, feature, cells, heading = FAMILIES.get(feature.family) ?? "") {
  const gloss = heading === "Highlights" ? HIGHLIGHTS.get(feature.name) : undefined;
  return { heading, head: () => rowHead(featureAddress(state, feature), feature.name, gloss), cells };
}

/**
 * @param {State} state
 * @param {string} name
 * @param {() => Child[]} cells
 * @returns {Row}
 */
export function limitRow(state, name, cells, heading = "Reported limits") {
  const gloss = heading === "Highlights" ? LIMIT_HIGHLIGHTS.get(name) : undefined;
  return { heading, head: () => rowHead(limitAddress(state, name), name, gloss), cells };
}
