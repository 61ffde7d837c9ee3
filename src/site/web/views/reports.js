// The list of reports, from which some are picked to stand side by side.

import { contextsOf, data, isVerified, reportById, reportName } from "../model/data.js";
import { byInterest, chosenUnits, dateWords, gpuCount } from "../model/devices.js";
import { featureByName } from "../model/features.js";
import { counted } from "../model/words.js";
import { el, link, show } from "../ui/dom.js";
import { statusLabel } from "../ui/marks.js";
import { breadcrumbs, noDevices, SCOPE_CONTROLS } from "../ui/scope.js";
import { address, pickedIds, refine, reportAddress } from "../ui/state.js";
import { list } from "../ui/tables.js";

/** @param {Report} report */
const sourceBadge = (report) =>
  el(
    "span",
    { class: `badge ${isVerified(report) ? "pass" : "claimed"}` },
    isVerified(report) ? "✓ verified" : `claims, from ${report.source}`,
  );

/**
 * The ticked reports, which stay in sight whatever the filters hide.
 * @param {State} state
 */
function picker(state) {
  const picked = new Set(pickedIds(state).flatMap((id) => reportById.get(id) ?? []));
  const tray = el("div", { class: "tray" });
  /** @param {string} text @param {string} label @param {Report[]} reports */
  const removal = (text, label, reports) => {
    const button = el("button", { type: "button", class: "chip", "aria-label": label }, text);
    button.addEventListener("click", () => reports.forEach((report) => pick(report, false)));
    return button;
  };
  const showPicked = () => {
    const ids = [...picked].map((report) => report.id).join();
    const href = picked.size > 1 && address({ view: "compare", ids, differences: "1" });
    const text = picked.size > 1 ? `Compare ${picked.size} reports` : "Tick two or more to compare";
    const chips = [...picked].map((report) => {
      const name = [contextsOf(report)[0]?.gpu, contextsOf(report)[0]?.driver, reportName(report)].join(" · ");
      return removal(`${name} ✕`, `Remove ${name}`, [report]);
    });
    show(tray, [
      el("a", { class: "button", id: "compare", href }, text),
      ...chips,
      picked.size > 0 && removal("Clear", "Clear the ticks", [...picked]),
    ]);
    return ids;
  };
  const pick = (/** @type {Report} */ report, /** @type {boolean} */ isPicked) => {
    if (isPicked) picked.add(report);
    else picked.delete(report);
    const box = /** @type {HTMLInputElement | null} */ (document.querySelector(`input[value="${report.id}"]`));
    if (box) box.checked = isPicked;
    refine({ ids: showPicked() });
  };
  const boxFor = (/** @type {Report} */ report, /** @type {string} */ label) => {
    const box = el("input", { type: "checkbox", value: report.id, checked: picked.has(report), "aria-label": label });
    box.addEventListener("change", () => pick(report, box.checked));
    return box;
  };
  showPicked();
  return { tray, boxFor };
}

/** @param {Child} main @param {Child} beneath */
const twoLines = (main, beneath) => el("span", {}, main, el("span", { class: "sub" }, beneath));

/** @param {State} state @returns {Page} */
export function reportsView(state) {
  const units = byInterest(chosenUnits(state), state.device ?? "");
  const feature = featureByName.get(state.name ?? "");
  const { tray, boxFor } = picker(state);
  const cellsOf = (/** @type {Unit} */ { report, contexts, answers }) => {
    const { vendor, gpu, driver } = contexts[0];
    return [
      boxFor(report, `Compare ${gpu}, ${driver}`),
      ...(feature ? [statusLabel(data.statuses[answers[feature.column]])] : []),
      twoLines(link(reportAddress(report), gpu), vendor),
      twoLines(report.model, data.systems[report.system][0]),
      driver,
      twoLines(report.created.slice(0, 10), sourceBadge(report)),
    ];
  };
  const headings = ["", ...(feature ? [feature.name] : []), "GPU", "Model", "Driver", "Date"];
  const summary = `${counted(units.length, "report")} of ${counted(gpuCount(units), "GPU")}, ${dateWords(units)}`;
  return {
    title: "Reports",
    controls: SCOPE_CONTROLS,
    body: [
      breadcrumbs(state),
      tray,
      units.length > 0 && el("p", { class: "note", role: "status" }, summary),
      units.length ? list(headings, units, cellsOf, 40) : noDevices(state),
    ],
  };
}
