// Building elements and wording numbers. Text reaches the page only as text nodes and attributes, never as markup.

/** @typedef {Node | string | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Element} parent @param {Child[]} children */
function show(parent, children) {
  parent.replaceChildren();
  fill(parent, {}, children);
}

/** @param {string} title @param {Child[]} children */
const section = (title, ...children) => el("section", {}, el("h2", {}, title), ...children);

/** @param {Child[]} children */
const note = (...children) => el("p", { class: "note" }, ...children);

/**
 * A result's name, which may wrap after each slash.
 * @param {string} name
 */
const codeName = (name) =>
  el("code", {}, ...name.split("/").flatMap((part, i) => (i > 0 ? ["/", el("wbr"), part] : [part])));

/**
 * Terms with their values; those without a value are left out.
 * @param {[string, Child][]} pairs
 */
const facts = (pairs) =>
  el(
    "dl",
    { class: "facts" },
    ...pairs.flatMap(([term, value]) => (value ? [el("dt", {}, term), el("dd", {}, value)] : [])),
  );

/**
 * Appends the first items now, and more on request: laying out thousands would take seconds.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {(item: Item, place: number) => Node} render
 * @param {number} batch
 * @param {number} growth How much larger each batch is than the last.
 * @returns {HTMLElement} The button that ends the list.
 */
function appendLazily(parent, items, render, batch, growth = 20) {
  let shown = 0;
  const button = el("button", { type: "button", class: "more" });
  const showMore = () => {
    parent.append(...items.slice(shown, shown + batch).map((item, i) => render(item, shown + i)));
    shown += batch;
    batch = Math.min(batch * growth, 400);
    button.textContent = `Show more (${count(items.length - shown)} left)`;
    button.hidden = shown >= items.length;
  };
  showMore();
  button.addEventListener("click", showMore);
  return button;
}

/**
 * A table of which the first rows are shown. A heading that starts with "#" is a column of numbers.
 * @template Item
 * @param {string[]} headings
 * @param {Item[]} items
 * @param {(item: Item) => Child[]} cellsOf
 */
function list(headings, items, cellsOf, shownAtFirst = 12) {
  const classOf = (/** @type {number} */ column) => headings[column].startsWith("#") && "number";
  const body = el("tbody");
  const rowOf = (/** @type {Item} */ item) =>
    el("tr", {}, ...cellsOf(item).map((cell, i) => el("td", { class: classOf(i) }, cell)));
  const more = appendLazily(body, items, rowOf, shownAtFirst);
  const head = el("tr", {}, ...headings.map((text, i) => el("th", { class: classOf(i) }, text.replace("#", ""))));
  return el("div", { class: "scroller" }, el("table", { class: "list" }, el("thead", {}, head), body), more);
}

/**
 * @template Item, Key
 * @param {Item[]} items
 * @param {(item: Item) => Key} keyOf
 */
function groupBy(items, keyOf) {
  /** @type {Map<Key, Item[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** @template Item @param {Item[]} items */
const distinct = (items) => [...new Set(items)];

/** Orders "Adreno 305" before "Adreno 1000". */
const naturally = new Intl.Collator("en", { numeric: true }).compare;

const count = new Intl.NumberFormat("en").format;

/** @param {number} amount @param {string} noun */
const counted = (amount, noun) => `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/**
 * Reads 100% only for all, and 0% only for none.
 * @param {number} part
 * @param {number} whole
 */
function percent(part, whole) {
  if (part === 0 || part === whole) return part === 0 ? "0%" : "100%";
  return `${Math.min(99, Math.max(1, Math.round((100 * part) / whole)))}%`;
}

/** @param {number} value */
const threeDigits = (value) => Number(value.toPrecision(3));

/**
 * "21.4 G" and the unit.
 * @param {number} value
 */
function withPrefix(value, unit = "") {
  const step = Math.min(5, Math.max(0, Math.floor(Math.log10(threeDigits(value)) / 3)));
  return `${threeDigits(value / 1000 ** step)} ${["", "k", "M", "G", "T", "P"][step]}${unit}`.trim();
}

/** @param {number} nanoseconds */
function duration(nanoseconds) {
  const step = Math.min(3, Math.max(0, Math.floor(Math.log10(nanoseconds) / 3)));
  return `${threeDigits(nanoseconds / 1000 ** step)} ${["ns", "µs", "ms", "s"][step]}`;
}

/** @param {number[]} values */
function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * A test for text that holds every word of a search.
 * @param {string} search
 */
function wordMatcher(search) {
  const words = search
    .toLowerCase()
    .split(/[\s*]+/)
    .filter(Boolean);
  return (/** @type {string} */ text) => {
    const lower = text.toLowerCase();
    return words.every((word) => lower.includes(word));
  };
}
