// Building elements. Text reaches the page only as text nodes and attributes, never as markup.

import { count } from "../model/words.js";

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
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Element} parent @param {Child[]} children */
export function show(parent, children) {
  parent.replaceChildren();
  fill(parent, {}, children);
}

/** @param {string} title @param {Child[]} children */
export const section = (title, ...children) => el("section", {}, el("h2", {}, title), ...children);

/** @param {Child[]} children */
export const note = (...children) => el("p", { class: "note" }, ...children);

/** @param {string} href @param {Child[]} children */
export const link = (href, ...children) => el("a", { href }, ...children);

/**
 * A result's name, which may wrap after each slash.
 * @param {string} name
 */
export const codeName = (name) =>
  el("code", {}, ...name.split("/").flatMap((part, i) => (i > 0 ? ["/", el("wbr"), part] : [part])));

/**
 * Terms with their values; those without a value are left out.
 * @param {[string, Child][]} pairs
 */
export const facts = (pairs) =>
  el(
    "dl",
    { class: "facts" },
    ...pairs.flatMap(([term, value]) => (value ? [el("dt", {}, term), el("dd", {}, value)] : [])),
  );

/** @param {string} title @param {Child[]} children */
export const warning = (title, ...children) =>
  el("p", { class: "banner disagree" }, el("strong", {}, title), ...children);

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
export function appendLazily(parent, items, render, batch, growth = 20) {
  let shown = 0;
  const button = el("button", { type: "button", class: "more" });
  const showMore = () => {
    parent.append(...items.slice(shown, shown + batch).map((item, i) => render(item, shown + i)));
    shown += batch;
    batch = Math.min(batch * growth, 400);
    button.textContent = `Show more (${count(items.length - shown)} left)`;
    button.dataset.shown = String(shown);
    button.hidden = shown >= items.length;
  };
  showMore();
  button.addEventListener("click", showMore);
  return button;
}

/**
 * A folded part, whose contents are built when it is first opened.
 * @param {Child[]} summary
 * @param {() => Child[]} build
 */
export function folded(summary, build, isOpen = false) {
  const details = el("details", { open: isOpen }, el("summary", {}, ...summary));
  const fillIfOpen = () => details.open && details.childElementCount === 1 && fill(details, {}, build());
  details.addEventListener("toggle", fillIfOpen);
  fillIfOpen();
  return details;
}
