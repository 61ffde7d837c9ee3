// One result of one context, with everything that the report holds about it.

import { statusIn } from "../model/answers.js";
import { apiName, contextsOf, isVerified } from "../model/data.js";
import { describeFeature } from "../model/features.js";
import { median } from "../model/lists.js";
import { markOf, STATUSES } from "../model/statuses.js";
import { duration, finePercent, withPrefix } from "../model/words.js";
import { detailOf } from "./detail.js";
import { byId, codeName, el, facts, link, note, show } from "./dom.js";
import { markElement, statusLabel } from "./marks.js";
import { featureAddress } from "./state.js";

/** @param {Detail | undefined} detail @param {Report} report @param {Context} context @param {Feature} feature */
export const resultOf = (detail, report, context, feature) =>
  detail?.contexts[contextsOf(report).indexOf(context)].results[feature.name] ?? {};

/** @param {number | undefined} value @param {(value: number) => string} word */
export const ifGiven = (value, word) => value !== undefined && word(value);

/**
 * A benchmark's figures by name, each worded or else false.
 * @param {Result} result
 */
export const measurements = (result) => ({
  "Items a second": ifGiven(result.items_per_second, withPrefix),
  Spread: ifGiven(result.spread, (spread) => `±${finePercent(spread)}`),
  Step: result.samples_ns !== undefined && duration(median(result.samples_ns)),
  "GPU time": ifGiven(result.gpu_ns, duration),
  "Bytes a second": ifGiven(result.bytes_per_second, (bytes) => withPrefix(bytes, "B")),
  "Of copy": ifGiven(result.copy_share, finePercent),
  Drift: ifGiven(result.drift, (drift) => (drift === 0 ? "0" : drift.toExponential(1))),
});

/** @param {string | undefined} text */
const verbatim = (text) => Boolean(text) && el("pre", {}, text);

/** @param {Result} result */
const pictures = ({ images }) =>
  images !== undefined &&
  el(
    "div",
    { class: "pictures" },
    ...["expected", "observed", "difference"].map((name) =>
      el(
        "figure",
        {},
        el("figcaption", {}, name),
        el("img", { src: `data:image/png;base64,${images[name] ?? ""}`, alt: `The ${name} picture` }),
      ),
    ),
  );

/** @param {Result} result @param {Context} context @param {Feature} feature */
export function evidence(result, context, feature) {
  const { what, remedy, promisedBy } = describeFeature(feature);
  const { kind } = STATUSES[statusIn(context, feature)];
  return facts([
    ["Check", what],
    ["Found", result.detail],
    ["Expected", verbatim(result.expected)],
    ["Observed", verbatim(result.observed)],
    ["Pictures", pictures(result)],
    ["Value", ifGiven(result.value, String)],
    ["glTexImage2D", verbatim(result.tex_image)],
    ["The driver said", verbatim(result.debug_messages?.join("\n"))],
    ...Object.entries(measurements(result)),
    ["Samples", result.samples_ns && [result.samples_ns.length, result.stop_reason].filter(Boolean).join("; ")],
    ["Bound by", result.cpu_bound && "the CPU: submitting the work took longer than doing it"],
    [
      "Settings",
      Object.entries(result.settings ?? {})
        .map((setting) => setting.join("="))
        .join(" "),
    ],
    ["Promised by", promisedBy.get(context.api)],
    // The remedy for a fault depends on the rest of the report, so it stands with the problem.
    ["Without it", kind === "no" && remedy],
    ["To repeat", Boolean(result.repeat) && el("pre", { class: "command" }, result.repeat)],
  ]);
}

/** @param {Context} context @param {Feature} feature */
const resultHeading = (context, feature) =>
  el(
    "h3",
    { class: "split" },
    el("span", {}, link(featureAddress({}, feature), codeName(feature.name)), ` in ${apiName(context.api)}`),
    statusLabel(statusIn(context, feature)),
  );

/**
 * A mark that opens its evidence.
 * @param {Report} report
 * @param {Context} context
 * @param {Feature} feature
 */
export function resultButton(report, context, feature) {
  const button = markElement(markOf(statusIn(context, feature)), "button", {
    type: "button",
    "data-result": feature.name,
  });
  button.addEventListener("click", async () => {
    const result = resultOf(await detailOf(report), report, context, feature);
    const dialog = /** @type {HTMLDialogElement} */ (byId("evidence"));
    show(dialog, [
      resultHeading(context, feature),
      note(
        `${context.gpu}, ${context.driver}`,
        !isVerified(report) && ". Worked out from the version and extensions; nothing was drawn.",
      ),
      evidence(result, context, feature),
      el("form", { method: "dialog" }, el("button", { class: "button", autofocus: true }, "Close")),
    ]);
    dialog.showModal();
  });
  return button;
}
