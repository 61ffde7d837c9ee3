// The search boxes and filters. They are built once, so that typing is never interrupted, and each view shows its own.

import { APIS, data, labelsOf } from "../model/data.js";
import { ANY_WEBGL } from "../model/devices.js";
import { FAMILIES, features } from "../model/features.js";
import { REPORTED_LIMITS } from "../model/limits.js";
import { distinct, naturally } from "../model/lists.js";
import { benchmarkSlots, SLOTS } from "../model/speeds.js";
import { byId, el, show } from "./dom.js";
import { currentState } from "./state.js";

/** @param {string} key @param {string} label @param {string} example */
const searchBox = (key, label, example) =>
  el(
    "label",
    { class: "search" },
    el("span", {}, label),
    el("input", { type: "search", name: key, placeholder: example, autocomplete: "off", spellcheck: "false" }),
  );

/**
 * Nothing if there is nothing to choose.
 * @param {string} key
 * @param {string} label
 * @param {string[][]} options Each is a value, and its text if that differs.
 */
const menu = (key, label, options) =>
  options.length > 0 &&
  el(
    "label",
    { class: "menu" },
    el("span", {}, label),
    el(
      "select",
      { name: key },
      el("option", { value: "" }, "Any"),
      ...options.map(([value, text]) => el("option", { value }, text ?? value)),
    ),
  );

/** @param {string} key @param {string} label */
const toggle = (key, label) =>
  el("label", { class: "toggle" }, el("input", { type: "checkbox", name: key, value: "1" }), label);

/** @param {string[]} values */
const asOptions = (values) =>
  distinct(values)
    .filter(Boolean)
    .sort(naturally)
    .map((value) => [value]);

/** @param {string} slot @param {number} place */
function slotMenu(slot, place) {
  const values = [...benchmarkSlots.values()].flatMap(({ slots }) => (slots.length === 5 ? [slots[place]] : []));
  return menu(slot, slot[0].toUpperCase() + slot.slice(1), asOptions(values));
}

/** @param {(changes: State) => void} onChange */
export function buildControls(onChange) {
  const form = byId("controls");
  const families = new Set(features.map((feature) => feature.family));
  show(form, [
    searchBox("q", "Feature", "rgba16f, astc, max texture size"),
    searchBox("device", "Device", "Adreno 640, Pixel 4, Mali-G7*"),
    menu("family", "Kind", [
      ...[...FAMILIES].filter(([family]) => families.has(family)),
      [REPORTED_LIMITS, "Reported limits"],
    ]),
    menu("api", "API", [...APIS, [ANY_WEBGL, "Either WebGL"]]),
    menu("since", "Since", asOptions(data.reports.map((report) => report.created.slice(0, 4))).reverse()),
    menu("label", "Label", asOptions(data.reports.flatMap(labelsOf))),
    menu("status", "Status", [
      ["fault", "Failing"],
      ["pass", "Verified"],
      ["claimed", "Claimed"],
      ["unsupported", "Unsupported"],
      ["open", "Unknown"],
      ["disagree", "Disagreeing"],
    ]),
    ...SLOTS.map(slotMenu),
    el(
      "div",
      { class: "toggles" },
      toggle("differences", "Differences only"),
      toggle("hardware", "Hardware only"),
      toggle("verified", "Verified only"),
    ),
  ]);
  const apply = (/** @type {Event} */ event) => {
    const { name, type, value, checked } = /** @type {HTMLInputElement} */ (event.target);
    const chosen = type === "checkbox" && !checked ? "" : value;
    if (chosen !== (currentState()[name] ?? "")) onChange({ [name]: chosen });
  };
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", apply);
  form.addEventListener("change", apply);
  document.addEventListener("keydown", (event) => {
    const box = /** @type {HTMLElement | null} */ (form.querySelector(".search:not([hidden]) input"));
    if (event.key !== "/" || !box || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    box.focus();
  });
}

/** @param {string[]} keys @param {State} state */
export function showControls(keys, state) {
  byId("controls").hidden = keys.length === 0;
  for (const label of byId("controls").querySelectorAll("label")) {
    const control = /** @type {HTMLInputElement} */ (label.control);
    const value = state[control.name] ?? "";
    label.hidden = !keys.includes(control.name);
    if (control.type === "checkbox") control.checked = value !== "";
    else if (control.value !== value) control.value = value;
    // An address may hold what no option offers, such as a full date. The menu must not then seem to be unset.
    if (control.type === "select-one" && control.value !== value)
      control.append(el("option", { selected: true }, value));
  }
}
