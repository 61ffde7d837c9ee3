// Loading the evidence that only a report's own page needs.

import { el } from "./dom.js";

/** @type {Map<string, Detail>} */
const details = new Map();

// Each file of glproof-site/ calls this.
Object.assign(window, {
  receiveDetail: (/** @type {string} */ id, /** @type {Detail} */ detail) => details.set(id, detail),
});

/**
 * A report's evidence; nothing for an import, or if its file is missing.
 * @param {Report} report
 */
export async function detailOf(report) {
  if (report.hasDetail && !details.has(report.id)) {
    const inPage = document.getElementById(`report-${report.id}`);
    if (inPage) {
      details.set(report.id, JSON.parse(inPage.textContent ?? ""));
    } else {
      const script = document.head.appendChild(el("script", { src: `glproof-site/report-${report.id}.js` }));
      await new Promise((resolve) => ["load", "error"].forEach((event) => script.addEventListener(event, resolve)));
    }
  }
  return details.get(report.id);
}
