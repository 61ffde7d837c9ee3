// What a report means: the answer in a sentence, and then its faults by cause.

import { statusIn } from "../model/answers.js";
import { apiName, contextsOf } from "../model/data.js";
import { featureByName } from "../model/features.js";
import { markOf } from "../model/statuses.js";
import { count, counted } from "../model/words.js";
import { appendLazily, codeName, el, facts, note, section } from "../ui/dom.js";
import { evidence, resultOf } from "../ui/evidence.js";
import { markElement } from "../ui/marks.js";

/** @type {Record<Diagnosis["standing"], {style: string, sign: string}>} */
const STANDINGS = {
  sound: { style: "pass", sign: "✓ " },
  incomplete: { style: "disagree", sign: "" },
  claims: { style: "claimed", sign: "" },
  problems: { style: "fault", sign: "✕ " },
  unusable: { style: "fault", sign: "✕ " },
};

/** @param {Diagnosis} diagnosis */
export function answerBanner({ standing, answer, action, passed, failed, caveats }) {
  const { style, sign } = STANDINGS[standing];
  const counts = `${counted(passed, "result")} matched the answer computed on the CPU, and ${count(failed)} failed.`;
  return el(
    "div",
    { class: `banner answer ${style}` },
    el("strong", {}, sign + answer),
    el("p", {}, action),
    standing !== "claims" && el("p", {}, [counts, ...caveats].join(" ")),
  );
}

/**
 * A line for each result, which opens to its evidence.
 * @param {Report} report
 * @param {Problem} problem
 * @param {Detail} detail
 */
function resultsBehind(report, problem, detail) {
  const results = problem.results.flatMap(({ api, name }) => {
    const [context, feature] = [contextsOf(report).find((each) => each.api === api), featureByName.get(name)];
    return context && feature ? [{ context, feature }] : [];
  });
  const lines = el("div", { class: "faults" });
  const lineOf = (/** @type {typeof results[0]} */ { context, feature }) => {
    const result = resultOf(detail, report, context, feature);
    return el(
      "details",
      { open: results.length === 1 },
      el(
        "summary",
        {},
        markElement(markOf(statusIn(context, feature)), "span"),
        codeName(feature.name),
        el("span", { class: "badge open" }, apiName(context.api)),
        el("span", { class: "gist" }, result.detail),
      ),
      evidence(result, context, feature),
    );
  };
  return [lines, appendLazily(lines, results, lineOf, 3)];
}

/** @param {Report} report @param {Detail} detail */
export function problemSection(report, detail) {
  const { problems } = detail.diagnosis;
  const cards = el("div", { class: "problems" });
  const cardOf = (/** @type {Problem} */ problem) =>
    el(
      "article",
      { class: "card" },
      el("h3", {}, problem.title),
      facts([
        ["Affects", problem.affects],
        [
          "Remedy",
          el(
            "span",
            {},
            problem.remedy_basis === "shown" && el("span", { class: "badge pass" }, "✓ works here"),
            ` ${problem.remedy}`,
          ),
        ],
        ["Seen on", problem.hardware],
        ["Source", problem.source],
      ]),
      note(`${counted(problem.results.length, "result")} behind it:`),
      ...resultsBehind(report, problem, detail),
    );
  const more = appendLazily(cards, problems, cardOf, 8);
  return problems.length > 0 && section("Problems", cards, more);
}
