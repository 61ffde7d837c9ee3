// Some reports side by side.

import { answersOf } from "../model/answers.js";
import { chosenFeatures } from "../model/choices.js";
import { comparedContexts, comparedLimits, comparedSpeeds, LEAST_SPEED_RATIO } from "../model/comparison.js";
import { apiName, contextsOf, isInBrowser, isVerified, reportById, reportName } from "../model/data.js";
import { ANY_WEBGL } from "../model/devices.js";
import { FAMILIES } from "../model/features.js";
import { distinct } from "../model/lists.js";
import { markOf } from "../model/statuses.js";
import { count, counted, finePercent, withPrefix } from "../model/words.js";
import { codeName, el, link, warning } from "../ui/dom.js";
import { resultButton } from "../ui/evidence.js";
import { legend, markElement } from "../ui/marks.js";
import { address, pickedIds, reportAddress } from "../ui/state.js";
import { featureRow, grid, limitRow } from "../ui/tables.js";

/** @param {NumberRow} row @param {(value: number) => string} word */
const numberCells = ({ values, differs }, word) =>
  values.map((value) => {
    if (value === undefined) return markElement(markOf("unknown"), "span");
    return el(differs && values.every((other) => (other ?? value) <= value) ? "strong" : "span", {}, word(value));
  });

/**
 * @param {State} state
 * @param {Report[]} reports
 * @param {ReturnType<typeof comparedContexts>[number]} compared
 */
function comparedRows(state, reports, { api, contexts }) {
  const heading = (/** @type {string | undefined} */ kind) => [apiName(api), kind].filter(Boolean).join(" · ");
  const profiles = contexts.flatMap((context) => (context ? [answersOf([context])] : []));
  const marks = (/** @type {Feature} */ feature) => () =>
    contexts.map((context, i) =>
      context ? resultButton(reports[i], context, feature) : markElement(markOf("unknown"), "span"),
    );
  return {
    api,
    facts: [
      ...chosenFeatures(state, profiles).map((feature) =>
        featureRow({}, feature, marks(feature), heading(FAMILIES.get(feature.family))),
      ),
      ...comparedLimits(state, contexts).map((row) =>
        limitRow({}, row.name, () => numberCells(row, count), heading("Reported limits")),
      ),
    ],
    speeds: comparedSpeeds(state, contexts).map((row) => ({
      heading: heading("Items a second"),
      head: () => codeName(row.name),
      cells: () => numberCells(row, withPrefix),
    })),
  };
}

/** @param {Report} report @param {Context[]} contexts Those of it that are compared. */
function comparedHeading(report, contexts) {
  const { gpu, driver } = contextsOf(report)[0];
  const apis = distinct(contexts.map(({ api }) => apiName(api))).join(", ");
  const lines = [
    driver,
    distinct([reportName(report), report.created.slice(0, 10)])
      .filter(Boolean)
      .join(" · "),
    apis,
  ];
  if (!isVerified(report)) lines.push("claims");
  return el(
    "th",
    { scope: "col" },
    link(reportAddress(report, contexts[0]?.api), gpu),
    ...lines.map((line) => el("span", { class: "sub" }, line)),
  );
}

/** @param {State} state @param {Report[]} reports @param {string} [api] */
function comparisonBody(state, reports, api) {
  const compared = comparedContexts(reports, api);
  const parts = compared.map((each) => comparedRows(state, reports, each));
  const rows = [...parts.flatMap((part) => part.facts), ...parts.flatMap((part) => part.speeds)];
  const headings = reports.map((report, i) =>
    comparedHeading(
      report,
      compared.flatMap(({ contexts }) => contexts[i] ?? []),
    ),
  );
  const perApi = parts.map((part) => `${count(part.facts.length + part.speeds.length)} in ${apiName(part.api)}`);
  const isDiff = Boolean(state.differences);
  return [
    el(
      "p",
      { class: "note", role: "status" },
      counted(rows.length, isDiff ? "difference" : "row"),
      parts.length > 1 ? `: ${perApi.join(", ")}.` : ".",
      isDiff && " Only what two reports have an answer for can differ.",
      isDiff &&
        reports.some((report) => contextsOf(report).some(({ speeds }) => speeds)) &&
        ` Speeds differ if they are over ${finePercent(LEAST_SPEED_RATIO - 1)} apart, and beyond their scatter.`,
    ),
    legend(false),
    rows.length > 0 &&
      grid([el("tr", {}, el("th", { class: "corner" }, "Feature"), ...headings)], reports.length, rows),
  ];
}

/** @param {State} state @returns {Page} */
export function compareView(state) {
  const ids = pickedIds(state);
  const found = ids.flatMap((id) => reportById.get(id) ?? []);
  const api = state.api === ANY_WEBGL ? undefined : state.api;
  const isWanted = (/** @type {Context} */ context) => (api ? context.api === api : !state.api || isInBrowser(context));
  const reports = found.filter((report) => contextsOf(report).some(isWanted));
  const [gone, absent] = [ids.length - found.length, found.length - reports.length];
  return {
    title: "Side by side",
    lead: [link(address({ view: "reports", ids: state.ids }), "Add or remove reports")],
    controls: ["q", "family", "api", "differences"],
    body: [
      gone > 0 &&
        warning("Not on this site: ", `${counted(gone, "report")} of this link, which may have been withdrawn.`),
      absent > 0 && warning("Left out: ", `${counted(absent, "report")} without this API.`),
      ...(reports.length > 1
        ? comparisonBody(state, reports, api)
        : [el("p", { class: "empty" }, "Nothing to compare: that takes two reports.")]),
    ],
  };
}
