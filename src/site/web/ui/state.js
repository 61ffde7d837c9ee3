// Everything that the reader chose lives in the address, after the "#", so that any view can be linked to.

import { distinct } from "../model/lists.js";
import { el, link } from "./dom.js";

/** The choices of devices, which follow the reader from one view to the next. */
const DEVICE_KEYS = ["device", "api", "since", "label", "hardware", "verified", "vendor", "gpu", "driver"];

/** @returns {State} */
export const currentState = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** @param {State} state */
export function address(state) {
  const given = Object.entries(state).flatMap(([key, value]) => (value ? [[key, value]] : []));
  return `#${String(new URLSearchParams(given)).replace(/%2F/g, "/").replace(/%2C/g, ",")}`;
}

/**
 * The address of another view of the same devices.
 * @param {State} state
 * @param {State} view
 */
export const addressOfView = (state, view) =>
  address({ view: undefined, ...Object.fromEntries(DEVICE_KEYS.map((key) => [key, state[key]])), ...view });

/** @param {State} state @param {Feature} feature */
export const featureAddress = (state, feature) => addressOfView(state, { view: "feature", name: feature.name });

/** @param {State} state @param {string} name */
export const limitAddress = (state, name) => addressOfView(state, { view: "limit", name });

/** @param {Report} report @param {string} [api] */
export const reportAddress = (report, api) => address({ view: "report", id: report.id, context: api });

/**
 * Changes the address without adding a step to the browser's history.
 * @param {State} changes
 */
export const refine = (changes) => history.replaceState(history.state, "", address({ ...currentState(), ...changes }));

/** @param {State} state */
export const pickedIds = (state) => distinct((state.ids ?? "").split(",").filter(Boolean));

/** @param {string} title @param {string} explanation @returns {Page} */
export const notFound = (title, explanation) => ({
  title,
  controls: [],
  body: [el("p", { class: "empty" }, explanation, " ", link("#view=matrix", "Go to the matrix."))],
});
