// Telling the reader whom a view is about.

import { ANY_WEBGL, chosenUnits, datesOf, dateWords, gpuCount } from "../model/devices.js";
import { LEVELS } from "../model/groups.js";
import { counted } from "../model/words.js";
import { el, link } from "./dom.js";
import { address } from "./state.js";

/**
 * The way back from a vendor, GPU or driver to all devices.
 * @param {State} state
 */
export function breadcrumbs(state) {
  const levels = LEVELS.filter((level) => level !== "api" && state[level]);
  const upTo = (/** @type {number} */ kept) =>
    address({ ...state, ...Object.fromEntries(levels.slice(kept).map((level) => [level, undefined])) });
  return (
    levels.length > 0 &&
    el(
      "nav",
      { class: "crumbs", "aria-label": "Devices" },
      link(upTo(0), "All devices"),
      ...levels.flatMap((level, i) => [" › ", link(upTo(i + 1), state[level])]),
    )
  );
}

/** The filters of a view that counts reports. */
export const SCOPE_CONTROLS = ["device", "api", "since", "label", "hardware", "verified"];

/**
 * The reports behind a view's shares, and those that are left out of them.
 * @param {State} state
 * @param {Counting} counting
 */
export function scopeWords(state, { units, apart }) {
  const undated = state.since ? datesOf(chosenUnits({ ...state, since: undefined })).undated : 0;
  return [
    `${counted(gpuCount(units), "GPU")}, from ${counted(units.length, "report")}, ${dateWords(units)}. `,
    undated > 0 && `The date leaves out ${counted(undated, "undated report")}. `,
    apart > 0 && link(address({ ...state, api: ANY_WEBGL }), `WebGL is counted apart: ${counted(apart, "report")}.`),
  ];
}

/** @param {State} state */
export function noDevices(state) {
  const isUnknownName = Boolean(state.device) && chosenUnits({ device: state.device }).length === 0;
  const wider = { ...state, device: `${state.device?.trim()}*` };
  return el(
    "p",
    { class: "empty" },
    "No report passes these filters. ",
    isUnknownName &&
      "Names and numbers match whole. A phone is listed under the model that it reports, which is often a code: " +
        "a Galaxy S9 is an SM-G960. Try its code, or its GPU. ",
    isUnknownName && chosenUnits(wider).length > 0 && link(address(wider), `Search for “${wider.device}”.`),
    " ",
    link(address({ view: state.view, name: state.name, ids: state.ids }), "Clear the filters."),
  );
}
