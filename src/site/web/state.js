// Everything that the reader chose lives in the address, after the "#", so that any view can be linked to.

/** @typedef {Record<string, string | undefined>} State */
/** @typedef {{title: string, lead?: Child[], controls: string[], body: Child[]}} Page */

/** The choices of devices, which follow the reader from one view to the next. */
const DEVICE_KEYS = ["device", "api", "hardware", "verified", "vendor", "gpu", "driver"];

/** @returns {State} */
const currentState = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** @param {State} state */
function address(state) {
  const given = Object.entries(state).flatMap(([key, value]) => (value ? [[key, value]] : []));
  return `#${String(new URLSearchParams(given)).replace(/%2F/g, "/").replace(/%2C/g, ",")}`;
}

/**
 * The address of another view of the same devices.
 * @param {State} state
 * @param {State} view
 */
const addressOfView = (state, view) =>
  address({ view: undefined, ...Object.fromEntries(DEVICE_KEYS.map((key) => [key, state[key]])), ...view });

/** @param {State} state @param {Feature} feature */
const featureAddress = (state, feature) => addressOfView(state, { view: "feature", name: feature.name });

/** @param {Report} report @param {string} [api] */
const reportAddress = (report, api) => address({ view: "report", id: report.id, context: api });

/** @param {string} href @param {Child[]} children */
const link = (href, ...children) => el("a", { href }, ...children);

/**
 * Changes the view in place, without adding a step to the browser's history.
 * @param {State} changes
 */
function refine(changes) {
  history.replaceState(null, "", address({ ...currentState(), ...changes }));
  return render();
}

/** @param {string} title @param {string} explanation @returns {Page} */
const notFound = (title, explanation) => ({
  title,
  controls: [],
  body: [el("p", { class: "empty" }, explanation, " ", link("#view=matrix", "Go to the matrix."))],
});
