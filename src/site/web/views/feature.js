// One feature: how widely it works, who lacks it, and where it is broken.

import { statusIn } from "../model/answers.js";
import { apiName, reportName } from "../model/data.js";
import { countedUnits, unitsByApi, yearsOf } from "../model/devices.js";
import { describeFeature, featureByName } from "../model/features.js";
import { Group, groupsAt } from "../model/groups.js";
import { groupBy } from "../model/lists.js";
import { KINDS, tallyWords } from "../model/statuses.js";
import { count, counted, percent } from "../model/words.js";
import { el, facts, link, note, section } from "../ui/dom.js";
import { resultButton } from "../ui/evidence.js";
import { legend, markElement, stackedBar, statusLabel, tallyBar } from "../ui/marks.js";
import { breadcrumbs, noDevices, SCOPE_CONTROLS, scopeWords } from "../ui/scope.js";
import { address, addressOfView, notFound, reportAddress } from "../ui/state.js";
import { list } from "../ui/tables.js";

/** @typedef {{group: Group, tally: Tally}} Tallied */

/** @param {string} figure @param {string} of @param {HTMLElement} bar @param {string} words */
const coverageCard = (figure, of, bar, words) =>
  el("div", { class: "card" }, el("p", {}, el("strong", { class: "figure" }, figure), ` ${of}`), bar, note(words));

/**
 * Popular phones send many reports, so coverage is also counted with one vote for each GPU.
 * @param {Tallied[]} gpus
 */
function gpuCoverage(gpus) {
  const parts = groupBy(gpus, ({ tally }) => {
    if (tally.fault) return "fault";
    if (tally.yes && tally.no) return "disagree";
    if (tally.yes) return tally.verified ? "pass" : "claimed";
    return tally.no ? "unsupported" : "open";
  });
  const styles = /** @type {const} */ (["pass", "claimed", "disagree", "fault", "open", "unsupported"]);
  const words = ["verified", "claimed", "in only some reports", "failing", "unknown", "unsupported"];
  const amounts = styles.map((style) => parts.get(style)?.length ?? 0);
  return coverageCard(
    percent(amounts[0] + amounts[1], gpus.length, parts.has("open")),
    `of ${counted(gpus.length, "distinct GPU")}, in all their reports`,
    stackedBar(styles.map((style, i) => [style, amounts[i]])),
    amounts.flatMap((amount, i) => (amount ? [`${count(amount)} ${words[i]}`] : [])).join(", "),
  );
}

/** @param {State} state @param {string} title @param {Tallied[]} rows @param {Feature} feature */
function groupSection(state, title, rows, feature) {
  if (rows.length === 0) return undefined;
  const depth = rows[0].group.path.length;
  return section(
    title,
    list([...["Vendor", "GPU", "Driver"].slice(0, depth), "Answer", "Reports", "Dates"], rows, (row) => {
      const { group, tally } = row;
      const deeper = depth === 3 ? reportsAddress(state, group, feature) : address({ ...state, ...group.scope() });
      return [
        ...group.path.slice(0, -1),
        link(deeper, group.path[depth - 1]),
        markElement(group.mark(feature), "span"),
        el("span", { class: "label" }, tallyBar(tally), tallyWords(tally)),
        yearsOf(group.units),
      ];
    }),
  );
}

/** @param {State} state @param {Group} group @param {Feature} feature */
const reportsAddress = (state, group, feature) =>
  addressOfView(state, { ...group.scope(), view: "reports", name: feature.name });

/**
 * @param {string} title
 * @param {Unit[]} units One context each.
 * @param {Feature} feature
 */
const resultSection = (title, units, feature) =>
  units.length > 0 &&
  section(
    title,
    list(["GPU", "Driver", "API", "Report", "Result"], units, (unit) => {
      const {
        report,
        contexts: [context],
      } = unit;
      return [
        context.gpu,
        context.driver,
        apiName(context.api),
        link(reportAddress(report, context.api), reportName(report)),
        statusLabel(statusIn(context, feature), resultButton(report, context, feature)),
      ];
    }),
  );

/** @param {State} state @param {Unit[]} units @param {Feature} feature */
function featureBody(state, units, feature) {
  const tallied = (/** @type {Group[]} */ groups) => groups.map((group) => ({ group, tally: group.tally(feature) }));
  const whole = new Group([], units).tally(feature);
  const vendors = tallied(groupsAt(units, "vendor"));
  const gpus = tallied(vendors.flatMap(({ group }) => group.children()));
  const drivers = gpus.flatMap(({ group }) => group.children());
  const contexts = units.flatMap(unitsByApi);
  const most = (/** @type {Kind} */ kind) =>
    gpus.filter(({ tally }) => tally[kind] > 0).sort((a, b) => b.tally[kind] - a.tally[kind]);
  const isOneGpu = gpus.length === 1;
  return [
    el(
      "div",
      { class: "cards" },
      coverageCard(
        percent(whole.yes, whole.total, whole.open > 0),
        `of ${counted(whole.total, "report")}, ${yearsOf(units)}`,
        tallyBar(whole),
        tallyWords(whole),
      ),
      !isOneGpu && gpuCoverage(gpus),
    ),
    resultSection(
      "Where it is broken",
      contexts.filter((unit) => KINDS[unit.answers[feature.column]] === "fault"),
      feature,
    ),
    vendors.length > 1 && groupSection(state, "By vendor", vendors, feature),
    isOneGpu && drivers.length > 1 && groupSection(state, "By driver, the oldest first", tallied(drivers), feature),
    !isOneGpu && groupSection(state, "Who lacks it", most("no"), feature),
    groupSection(
      state,
      "Drivers whose reports disagree",
      tallied(drivers.filter((group) => group.disagrees(feature))),
      feature,
    ),
    !isOneGpu && groupSection(state, "Where it is unknown", most("open"), feature),
    !isOneGpu && groupSection(state, "Who has it", most("yes"), feature),
    isOneGpu && resultSection("Each report", contexts, feature),
    legend(),
  ];
}

/** @param {State} state @returns {Page} */
export function featureView(state) {
  const feature = featureByName.get(state.name ?? "");
  if (!feature) return notFound("No such feature", `No report here has “${state.name ?? ""}”.`);
  const { what, remedy, affects, hardware, source, promisedBy } = describeFeature(feature);
  const counting = countedUnits(state);
  /** @type {[string, Child][]} */
  const promises = [...promisedBy].map(([api, text]) => [`Promised in ${apiName(api)} by`, text]);
  const about = facts([
    ["Where it fails", affects],
    ["Without it", remedy],
    ["Seen on", hardware],
    ["Source", source],
    ...promises,
  ]);
  return {
    title: feature.name,
    lead: [feature.family === "extension" ? "An extension. That a driver lists it is a claim, in any report." : what],
    controls: SCOPE_CONTROLS,
    body: [
      breadcrumbs(state),
      counting.units.length ? note("On ", ...scopeWords(state, counting)) : noDevices(state),
      ...(counting.units.length ? featureBody(state, counting.units, feature) : []),
      what !== undefined && section("About this check", el("div", { class: "card" }, about)),
    ],
  };
}
