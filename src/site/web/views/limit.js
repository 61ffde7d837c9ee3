// One reported limit: how much an application can count on, and who has the least.

import { countedUnits, yearsOf } from "../model/devices.js";
import { groupsAt } from "../model/groups.js";
import { limitPlaces, limitSteps, limitValues } from "../model/limits.js";
import { count, percent } from "../model/words.js";
import { el, link, note, section } from "../ui/dom.js";
import { stackedBar } from "../ui/marks.js";
import { breadcrumbs, noDevices, SCOPE_CONTROLS, scopeWords } from "../ui/scope.js";
import { address, notFound } from "../ui/state.js";
import { list } from "../ui/tables.js";

/** @typedef {import("../model/groups.js").Group} Group */

/** @param {Float64Array} values */
const stepTable = (values) =>
  list(["#Value", "#Reports", "#At least this", ""], limitSteps(values), ({ value, exactly, atLeast }) => [
    count(value),
    count(exactly),
    percent(atLeast, values.length),
    el(
      "span",
      { class: "label" },
      stackedBar([
        ["claimed", atLeast],
        ["unsupported", values.length - atLeast],
      ]),
    ),
  ]);

/** @param {State} state @param {string} title @param {Group[]} groups @param {string} name */
function rangeSection(state, title, groups, name) {
  const rows = groups
    .map((group) => ({ group, values: limitValues(group.units, name) }))
    .filter(({ values }) => values.length);
  if (groups.length < 2) return undefined;
  const depth = groups[0].path.length;
  // Drivers stay in the order of their dates.
  if (depth === 2) rows.sort((a, b) => a.values[0] - b.values[0] || b.values.length - a.values.length);
  const headings = [["Vendor", "GPU", "Driver"][depth - 1], "#Lowest", "#Median", "#Highest", "#Reports", "Dates"];
  return section(
    title,
    list(headings, rows, ({ group, values }) => [
      link(address({ ...state, ...group.scope() }), group.path[depth - 1]),
      ...[0, values.length >> 1, values.length - 1].map((place) => count(values[place])),
      count(values.length),
      yearsOf(group.units),
    ]),
  );
}

/** @param {State} state @param {Counting} counting @param {string} name */
function limitBody(state, counting, name) {
  const { units } = counting;
  const [values, gpus] = [limitValues(units, name), groupsAt(units, "gpu")];
  const silent = units.length - values.length;
  const scope = note(
    "On ",
    ...scopeWords(state, counting),
    silent > 0 && ` The shares leave out ${count(silent)} that do not give it.`,
  );
  if (values.length === 0) return [scope];
  return [
    scope,
    stepTable(values),
    rangeSection(state, "By vendor", groupsAt(units, "vendor"), name),
    rangeSection(state, "By GPU, the lowest first", gpus, name),
    gpus.length === 1 && rangeSection(state, "By driver, the oldest first", gpus[0].children(), name),
  ];
}

/** @param {State} state @returns {Page} */
export function limitView(state) {
  const name = state.name ?? "";
  if (!limitPlaces.has(name)) return notFound("No such limit", `No report here has “${name}”.`);
  const counting = countedUnits(state);
  return {
    title: name,
    lead: ["A limit, as drivers report it. Unless you choose an API, a report counts with its highest value."],
    controls: SCOPE_CONTROLS,
    body: [breadcrumbs(state), ...(counting.units.length ? limitBody(state, counting, name) : [noDevices(state)])],
  };
}
