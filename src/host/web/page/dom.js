/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

/** @param {string} id */
export const textOf = (id) => find(id, HTMLElement).textContent || "";

/**
 * Shows a text, or hides its element if it is empty.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  const element = find(id, HTMLElement);
  element.textContent = text;
  element.hidden = text === "";
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onPress(id, action) {
  find(id, HTMLButtonElement).onclick = action;
}

/** @param {"start" | "running" | "results" | "unable"} id */
export function showSection(id) {
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== id;
}

/** Resolves once the tab can be seen. */
export async function visible() {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, {once: true}));
  }
}
