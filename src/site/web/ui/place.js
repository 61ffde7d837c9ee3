// Where the reader was in each step of the browser's history, so that Back returns there.

import { byId } from "./dom.js";

/** @typedef {{path: number[], open?: boolean, shown: number, left: number, top: number}} Part */
/** @type {Map<number, {parts: Part[], focus: number[], top: number}>} */
const places = new Map();

/** @param {Element | null} element @returns {number[]} */
function pathTo(element) {
  const parent = element?.parentElement;
  return element && parent ? [...pathTo(parent), [...parent.children].indexOf(element)] : [];
}

/** @param {number[]} path */
function elementAt(path) {
  /** @type {Element | undefined} */
  let element = document.documentElement;
  for (const place of path) element = element?.children[place];
  return element instanceof HTMLElement ? element : undefined;
}

/** A number for the present step, which it keeps when the reader returns to it. */
export function currentStep() {
  if (typeof history.state !== "number") history.replaceState(Math.random(), "");
  return /** @type {number} */ (history.state);
}

/** @param {number} step The one that the page still shows. */
export function rememberPlace(step) {
  const parts = [...byId("view").querySelectorAll("details, .more, .scroller")].map((element) => ({
    path: pathTo(element),
    open: element instanceof HTMLDetailsElement ? element.open : undefined,
    shown: Number(element.getAttribute("data-shown")),
    left: element.scrollLeft,
    top: element.scrollTop,
  }));
  places.set(step, { parts, focus: pathTo(document.activeElement), top: scrollY });
}

/** @param {Part} part @param {HTMLElement} element */
function reopen({ open, shown }, element) {
  if (element instanceof HTMLDetailsElement && open !== undefined && element.open !== open) {
    element.open = open;
    element.dispatchEvent(new Event("toggle"));
  }
  while (element.matches(".more:not([hidden])") && Number(element.dataset.shown) < shown) element.click();
}

/**
 * Returns whether the reader had been at this step.
 * @param {number} step
 */
export function restorePlace(step) {
  const place = places.get(step);
  if (!place) return false;
  // What lies deeper exists only once what is around it has been opened.
  for (const part of [...place.parts].sort((a, b) => a.path.length - b.path.length)) {
    const element = elementAt(part.path);
    if (element) reopen(part, element);
  }
  for (const { path, left, top } of place.parts) elementAt(path)?.scrollTo(left, top);
  elementAt(place.focus)?.focus({ preventScroll: true });
  scrollTo(0, place.top);
  return true;
}
