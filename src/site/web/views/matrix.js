// Features against devices.

import { chosenFeatures, chosenLimits, featureTest, limitsGiven } from "../model/choices.js";
import { apiName, data, isVerified } from "../model/data.js";
import { chosenUnits, countedUnits, yearsOf } from "../model/devices.js";
import { highlights, listedFeatures } from "../model/features.js";
import { groupsAt, LEVELS } from "../model/groups.js";
import { limitHighlights, limitValues } from "../model/limits.js";
import { distinct, groupBy } from "../model/lists.js";
import { differ, markOf } from "../model/statuses.js";
import { count, counted } from "../model/words.js";
import { el, link } from "../ui/dom.js";
import { legend, markElement } from "../ui/marks.js";
import { breadcrumbs, noDevices, SCOPE_CONTROLS, scopeWords } from "../ui/scope.js";
import { address, addressOfView, limitAddress, reportAddress } from "../ui/state.js";
import { featureRow, grid, limitRow } from "../ui/tables.js";

/** @typedef {import("../model/groups.js").Group} Group */

/**
 * The deepest level that fits on a screen, but at least one with something to choose from.
 * @param {Unit[]} units
 */
function matrixColumns(units) {
  const comfortable = 14;
  let columns = groupsAt(units, "vendor");
  while (columns[0].path.length < LEVELS.length && columns.length <= comfortable) {
    const deeper = columns.flatMap((group) => group.children());
    const addsNothing = deeper.length === columns.length && deeper[0].path.length === LEVELS.length;
    if (addsNothing || (columns.length > 1 && deeper.length > comfortable)) break;
    columns = deeper;
  }
  return columns;
}

/**
 * A row for each level that the reader has not fixed, in which neighbours of one parent share a cell.
 * @param {State} state
 * @param {Group[]} columns
 */
function matrixHead(state, columns) {
  const depth = columns[0].path.length;
  const levels = [...Array(depth).keys()].filter((level) => level === depth - 1 || !state[LEVELS[level]]);
  return levels.map((level, line) => {
    const parents = [...groupBy(columns, (group) => group.path.slice(0, level + 1).join("\n")).values()];
    const cells = parents.map((members) => {
      const { path, units } = members[0];
      const scope = Object.fromEntries(path.slice(0, level + 1).map((name, i) => [LEVELS[i], name]));
      const isLast = level === depth - 1;
      const reports =
        units.length === 1
          ? reportAddress(units[0].report, scope.api)
          : addressOfView(state, { ...scope, view: "reports" });
      return el(
        "th",
        { colspan: members.length, scope: isLast ? "col" : "colgroup" },
        el(
          "a",
          { href: address({ ...state, ...scope }), title: path[level] },
          LEVELS[level] === "api" ? apiName(path[level]) : path[level],
        ),
        isLast && el("a", { class: "sub", href: reports }, counted(units.length, "report")),
        isLast && el("span", { class: "sub" }, yearsOf(units)),
      );
    });
    return el("tr", {}, line === 0 && el("th", { class: "corner", rowspan: levels.length }, "Feature"), ...cells);
  });
}

/**
 * Tells a name that nothing here has from one that the other filters hide.
 * @param {State} state
 */
function noFeatures(state) {
  const asDevice = { ...state, q: undefined, device: state.q };
  const named = listedFeatures.filter(featureTest({ q: state.q })).length + chosenLimits({ q: state.q }).length;
  const reason =
    named === 0
      ? `No check, benchmark, extension or limit here is named like “${state.q}”. `
      : `No feature passes these filters, among the ${count(named)} that these reports could have an answer for. `;
  const isDevice = Boolean(state.q) && chosenUnits(asDevice).length > 0;
  return el(
    "p",
    { class: "empty" },
    reason,
    isDevice && link(address(asDevice), `Show devices that match “${state.q}”.`),
  );
}

/** @param {State} state @param {Group[]} columns @param {string} name */
const limitCells = (state, columns, name) =>
  columns.map((group) => {
    const values = limitValues(group.units, name);
    if (values.length === 0) return markElement(markOf("unknown"), "span");
    const ends = distinct([values[0], values[values.length - 1]]);
    const title = `median ${count(values[values.length >> 1])}, from ${counted(values.length, "report")}`;
    const href = limitAddress({ ...state, ...group.scope() }, name);
    return el("a", { class: "range", href, title }, ends.map(String).join("–"));
  });

/** @param {State} state @param {Counting} counting */
function matrixBody(state, counting) {
  const { units } = counting;
  const columns = matrixColumns(units);
  const profiles = distinct(columns.flatMap((group) => group.profiles.map((profile) => profile.answers)));
  let chosen = chosenFeatures(state, profiles);
  if (state.status === "disagree") {
    const variations = groupsAt(units, "driver").flatMap((driver) => driver.variations());
    const disputed = Array.from(profiles[0], (_, column) => variations.some((seen) => differ(seen[column])));
    chosen = chosen.filter(({ column }) => disputed[column]);
  }
  const limits = limitsGiven(state, units);
  if (chosen.length + limits.length === 0) return [noFeatures(state)];
  const scopes = columns.map((group) => addressOfView({ ...state, ...group.scope() }, { view: "feature" }));
  const cellsOf = (/** @type {Feature} */ feature) => () => {
    const name = address({ name: feature.name }).slice(1);
    return columns.map((group, i) => markElement(group.mark(feature), "a", { href: `${scopes[i]}&${name}` }));
  };
  const isBrowsing = !state.q && !state.family && !state.status;
  const rows = [
    ...highlights
      .filter((feature) => isBrowsing && chosen.includes(feature))
      .map((feature) => featureRow(state, feature, cellsOf(feature), "Highlights")),
    ...limitHighlights
      .filter((name) => isBrowsing && limits.includes(name))
      .map((name) => limitRow(state, name, () => limitCells(state, columns, name), "Highlights")),
    ...chosen.map((feature) => featureRow(state, feature, cellsOf(feature))),
    ...limits.map((name) => limitRow(state, name, () => limitCells(state, columns, name))),
  ];
  const summary = [
    `${counted(chosen.length + limits.length, "feature")} on `,
    ...scopeWords(state, counting),
    " Choose a column to open it.",
  ];
  return [
    el("p", { class: "note", role: "status" }, ...summary),
    legend(),
    grid(matrixHead(state, columns), columns.length, rows),
  ];
}

/** @param {State} state @returns {Page} */
export function matrixView(state) {
  const counting = countedUnits(state);
  const verified = data.reports.filter(isVerified).length;
  const imported = data.reports.length - verified;
  return {
    title: "What OpenGL drivers do",
    lead: [
      verified > 0 && `${counted(verified, "report")} checked pixel by pixel against answers from the CPU. `,
      imported > 0 && `${counted(imported, "report")} imported from other tools: what drivers claim, never verified. `,
    ],
    controls: ["q", "family", "status", "differences", ...SCOPE_CONTROLS],
    body: [breadcrumbs(state), ...(counting.units.length ? matrixBody(state, counting) : [noDevices(state)])],
  };
}
