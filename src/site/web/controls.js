// The search boxes and filters. They are built once, so that typing is never interrupted, and each view shows its own.

/** @param {string} key @param {string} label @param {string} example */
const searchBox = (key, label, example) =>
  el(
    "label",
    { class: "search" },
    el("span", {}, label),
    el("input", { type: "search", name: key, placeholder: example, autocomplete: "off", spellcheck: "false" }),
  );

/** @param {string} key @param {string} label @param {Iterable<[string, string]>} options */
const menu = (key, label, options) =>
  el(
    "label",
    { class: "menu" },
    el("span", {}, label),
    el(
      "select",
      { name: key },
      el("option", { value: "" }, "Any"),
      ...[...options].map(([value, text]) => el("option", { value }, text)),
    ),
  );

/** @param {string} key @param {string} label */
const toggle = (key, label) =>
  el("label", { class: "toggle" }, el("input", { type: "checkbox", name: key, value: "1" }), label);

/** @param {string} slot @param {number} place */
function slotMenu(slot, place) {
  const values = distinct(
    [...benchmarkSlots.values()].flatMap(({ slots }) => (slots.length === 5 ? [slots[place]] : [])),
  );
  return menu(
    slot,
    slot[0].toUpperCase() + slot.slice(1),
    values.sort(naturally).map((value) => [value, value]),
  );
}

/** @param {Event} event */
function applyControl(event) {
  const { name, type, value, checked } = /** @type {HTMLInputElement} */ (event.target);
  const state = currentState();
  const chosen = type === "checkbox" && !checked ? "" : value;
  if (chosen !== (state[name] ?? "")) refine({ view: viewName(state), [name]: chosen });
}

function buildControls() {
  const form = byId("controls");
  form.append(
    searchBox("q", "Feature", "rgba16f, astc, life"),
    searchBox("device", "Device", "Adreno 640, Pixel"),
    menu(
      "family",
      "Kind",
      [...FAMILIES].filter(([family]) => features.some((feature) => feature.family === family)),
    ),
    menu("api", "API", APIS),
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
  );
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", applyControl);
  form.addEventListener("change", applyControl);
  document.addEventListener("keydown", (event) => {
    const box = /** @type {HTMLElement | null} */ (form.querySelector(".search:not([hidden]) input"));
    if (event.key !== "/" || !box || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    box.focus();
  });
}

/** @param {string[]} keys @param {State} state */
function showControls(keys, state) {
  byId("controls").hidden = keys.length === 0;
  for (const label of byId("controls").querySelectorAll("label")) {
    const control = /** @type {HTMLInputElement} */ (label.control);
    const value = state[control.name] ?? "";
    label.hidden = !keys.includes(control.name);
    if (control.type === "checkbox") control.checked = value !== "";
    else if (control.value !== value) control.value = value;
  }
}
