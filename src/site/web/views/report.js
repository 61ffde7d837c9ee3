// One report: the answer first, then the evidence, speeds, limits and extensions of one context at a time.

import { answeredIn, statusIn } from "../model/answers.js";
import { apiName, byApi, contextsOf, data, isVerified, reportById } from "../model/data.js";
import { highlights } from "../model/features.js";
import { limitHighlights, limitIn } from "../model/limits.js";
import { groupBy } from "../model/lists.js";
import { markOf } from "../model/statuses.js";
import { count } from "../model/words.js";
import { detailOf } from "../ui/detail.js";
import { el, link, note, section, warning } from "../ui/dom.js";
import { ifGiven, resultButton } from "../ui/evidence.js";
import { legend, markElement } from "../ui/marks.js";
import { address, notFound, reportAddress } from "../ui/state.js";
import { featureRow, grid, limitRow } from "../ui/tables.js";
import { aboutCard, benchmarkSection, checkSection, claimsSection, statusSummary } from "./context.js";
import { answerBanner, problemSection } from "./problems.js";

/** @param {Report} report @param {Context} context @param {Context} current */
const contextCard = (report, context, current) =>
  el(
    "a",
    {
      class: "card",
      href: reportAddress(report, context.api),
      "aria-current": context === current && report.contexts.length > 1 && "true",
    },
    el("strong", {}, apiName(context.api)),
    note(context.strings[2]),
    ...statusSummary(context, answeredIn(context)),
  );

/** @param {Report} report @param {Context[]} contexts */
function answerSection(report, contexts) {
  const marks = (/** @type {Feature} */ feature) => contexts.map((context) => resultButton(report, context, feature));
  const values = (/** @type {string} */ name) =>
    contexts.map((context) => ifGiven(limitIn([context], name), count) || markElement(markOf("unknown"), "span"));
  const rows = [
    ...limitHighlights
      .filter((name) => limitIn(contexts, name) !== undefined)
      .map((name) => limitRow({}, name, () => values(name), "Highlights")),
    ...highlights
      .filter((feature) => contexts.some((context) => statusIn(context, feature) !== "unknown"))
      .map((feature) => featureRow({}, feature, () => marks(feature), "Highlights")),
  ].map((row) => ({ ...row, heading: "" }));
  const head = el(
    "tr",
    {},
    el("th", { class: "corner" }, "Feature"),
    ...contexts.map((context) => el("th", {}, apiName(context.api))),
  );
  return rows.length > 0 && section("At a glance", grid([head], contexts.length, rows), legend(false));
}

/** @param {Report} report @param {Detail | undefined} detail */
function verdictLine(report, detail) {
  if (detail) return answerBanner(detail.diagnosis);
  if (isVerified(report)) {
    return !report.hasDetail && el("p", { class: "banner disagree" }, "Nothing was verified in this run.");
  }
  return el(
    "p",
    { class: "banner claimed" },
    el("strong", {}, "Claims only. "),
    `Imported from ${report.source}: this is what the driver's version and extensions promise. Nothing was drawn.`,
  );
}

/** @param {State} state @returns {Promise<Page>} */
export async function reportView(state) {
  const report = state.id ? reportById.get(state.id) : data.reports[0];
  if (!report) return notFound("No such report", "It may have been withdrawn from this site.");
  const contexts = contextsOf(report).sort((a, b) => byApi(a.api, b.api));
  if (contexts.length === 0) return notFound("An empty report", "The run ended before it had a context.");
  const context =
    contexts.find(({ api }) => api === state.context) ?? contexts.find(({ speeds }) => speeds) ?? contexts[0];
  const detail = await detailOf(report);
  const subject = { report, context, detail };
  const parts = groupBy(answeredIn(context), ({ family }) => (family === "benchmark" ? "benchmarks" : "checks"));
  const advice = detail?.contexts[contextsOf(report).indexOf(context)].advice ?? [];
  return {
    title: context.gpu,
    lead: [
      [context.vendor, context.driver, report.model, report.created.slice(0, 10)].filter(Boolean).join(" · "),
      data.reports.length > 1 &&
        el("span", {}, " · ", link(address({ view: "reports", ids: report.id }), "Compare with another")),
    ],
    controls: [],
    body: [
      verdictLine(report, detail),
      context.vendor === "Software" &&
        warning("Software renderer. ", "The CPU drew this; it says nothing about a GPU."),
      context.masked && warning("Masked. ", "The browser hides the GPU's real name; the one above is a stand-in."),
      report.hasDetail && !detail && warning("No evidence. ", "The folder glproof-site is missing beside this page."),
      detail && problemSection(report, detail),
      advice.length > 0 && el("p", { class: "banner plain" }, advice[0]),
      answerSection(report, contexts),
      section(
        "Contexts",
        el(
          "nav",
          { class: "cards", "aria-label": "Contexts" },
          ...contexts.map((each) => contextCard(report, each, context)),
        ),
        aboutCard(subject),
      ),
      checkSection(subject, parts.get("checks") ?? []),
      benchmarkSection(subject, parts.get("benchmarks") ?? []),
      claimsSection(context),
      advice.length > 0 &&
        section("Advice", el("ul", { class: "card advice" }, ...advice.map((line) => el("li", {}, line)))),
    ],
  };
}
