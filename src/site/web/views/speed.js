// Format by filter by size, for one device or across devices.

import { byApi } from "../model/data.js";
import { chosenUnits } from "../model/devices.js";
import { byWorkload, SLOTS, speedLines } from "../model/speeds.js";
import { section } from "../ui/dom.js";
import { breadcrumbs, noDevices } from "../ui/scope.js";
import { workloadPanel } from "../ui/speeds.js";

/** @param {State} state @returns {Page} */
export function speedView(state) {
  // A driver's APIs mostly draw the same lines over each other, so each report shows the one that it timed most.
  const timed = (/** @type {Context} */ context) => context.speeds?.length ?? 0;
  const units = chosenUnits(state).map((unit) => ({
    ...unit,
    contexts: [...unit.contexts].sort((a, b) => timed(b) - timed(a) || byApi(a.api, b.api)).slice(0, 1),
  }));
  const workloads = byWorkload(speedLines(units, state));
  return {
    title: "Speed",
    lead: [
      "A speed counts only if the timed run's pixels were right. Speeds are compared within one size: choose a " +
        "column to sort by it. Until you choose an API, each report shows one.",
    ],
    controls: ["device", "api", "since", "label", ...SLOTS, "hardware"],
    body: [
      breadcrumbs(state),
      workloads.length === 0 && noDevices(state),
      ...workloads.map(([workload, lines]) => section(workload, workloadPanel(lines))),
    ],
  };
}
