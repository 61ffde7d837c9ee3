// Throughput by workload, path, format, filter and grid size.

import { statusIn } from "./answers.js";
import { apiName, data } from "./data.js";
import { features } from "./features.js";
import { distinct, groupBy, median, naturally } from "./lists.js";

export const SLOTS = ["workload", "path", "format", "filter", "size"];

/**
 * The slots of WORKLOAD/PATH/FORMAT/FILTER/WxH.
 * @param {string} name
 */
function parseBenchmark(name) {
  const slots = name.split("/");
  const size = /^(\d{1,9})x(\d{1,9})$/.exec(slots[slots.length - 1]);
  const variant = slotWords(slots.slice(1, size ? -1 : undefined));
  return {
    slots,
    variant,
    size: size ? `${size[1]}×${size[2]}` : "",
    cells: Math.max(1, size ? Number(size[1]) * Number(size[2]) : 1),
  };
}

export const benchmarkSlots = new Map(data.benchmarks.map((place) => [place, parseBenchmark(data.results[place])]));

/**
 * A line for each driver and variant, the fastest first. Repeated runs make one point, whose spread covers them all.
 * @param {Unit[]} units
 * @param {State} state
 * @returns {SpeedLine[]}
 */
export function speedLines(units, state = {}) {
  const runs = units.flatMap(({ report, contexts }) =>
    contexts.flatMap((context) => {
      // A software renderer's real device is the CPU.
      const cpu = context.vendor === "Software" && data.systems[report.system][2];
      const traits = [context.gpu, context.driver, apiName(context.api), cpu || ""];
      return (context.speeds ?? []).flatMap(([place, speed, low, high, version]) => {
        const name = benchmarkSlots.get(place);
        if (!name || SLOTS.some((slot, i) => state[slot] && state[slot] !== name.slots[i])) return [];
        const remark = statusIn(context, features[place]) === "unverified" ? " (unverified)" : "";
        const variant = name.variant + remark;
        return [{ name: { ...name, variant }, remark, traits, version, speed, low: low * speed, high: high * speed }];
      });
    }),
  );
  // Name a device only by what tells it from the others shown.
  const telling = [0, 1, 2, 3].map((i) => runs.some((run) => run.traits[i] !== runs[0].traits[i]));
  const versions = groupBy(runs, (run) => run.name.slots[0]);
  const mixesVersions = new Map(
    [...versions].map(([workload, all]) => [workload, all.some((run) => run.version !== all[0].version)]),
  );
  const lines = [
    ...groupBy(runs, (run) => [run.name.slots[0], run.name.variant, run.version, ...run.traits].join("\n")).values(),
  ];
  return lines
    .map((members) => {
      const { name, remark, traits, version } = members[0];
      const { slots, variant } = name;
      const [workload] = slots;
      const device = [
        ...traits.filter((trait, i) => trait && telling[i]),
        ...(mixesVersions.get(workload) ? [`workload v${version}`] : []),
      ].join(", ");
      const points = [...groupBy(members, (run) => run.name.size)].map(([size, same]) => ({
        size,
        cells: same[0].name.cells,
        runs: same.length,
        speed: median(same.map((run) => run.speed)),
        low: Math.min(...same.map((run) => run.low)),
        high: Math.max(...same.map((run) => run.high)),
      }));
      const label = [variant, device].filter(Boolean).join(" · ") || workload;
      points.sort((a, b) => a.cells - b.cells);
      return { workload, slots, variant, remark, device, label, points };
    })
    .sort((a, b) => peakOf(b) - peakOf(a));
}

/** @param {SpeedLine} line */
const peakOf = (line) => Math.max(...line.points.map((point) => point.speed));

/**
 * The lines of each workload. Those that compare the most formats and filters come first.
 * @param {SpeedLine[]} lines
 */
export function byWorkload(lines) {
  const breadth = (/** @type {SpeedLine[]} */ own) =>
    (distinct(own.map((line) => line.slots[3])).length - 1) * distinct(own.map((line) => line.slots[2])).length;
  return [...groupBy(lines, (line) => line.workload)].sort(
    ([nameA, a], [nameB, b]) => breadth(b) - breadth(a) || b.length - a.length || naturally(nameA, nameB),
  );
}

const FILTER_ORDER = ["none", "nearest", "linear", "trilinear", "anisotropic"];

/**
 * One workload as a table: a row for each format and device, and a column for each size and filter. Where no format has
 * two filters, the filter is part of the row's name. `best` is the highest speed at a column's size.
 * @param {SpeedLine[]} lines
 */
export function speedPivot(lines) {
  const withoutFilter = (/** @type {SpeedLine} */ line) => slotWords(line.slots.slice(1, 3));
  const crossesFilters = [...groupBy(lines, withoutFilter).values()].some((same) =>
    same.some((line) => line.slots[3] !== same[0].slots[3]),
  );
  const cells = lines.flatMap((line) =>
    line.points.map((point) => ({
      point,
      name: crossesFilters ? withoutFilter(line) + line.remark : line.variant,
      device: line.device,
      filter: crossesFilters ? line.slots[3] : "",
    })),
  );
  const bySize = [...groupBy(cells, (cell) => cell.point.size)].sort(
    (a, b) => a[1][0].point.cells - b[1][0].point.cells,
  );
  const columns = bySize.flatMap(([size, same]) => {
    const best = same.reduce((highest, cell) => Math.max(highest, cell.point.speed), 0);
    return distinct(same.map((cell) => cell.filter))
      .sort((a, b) => FILTER_ORDER.indexOf(a) - FILTER_ORDER.indexOf(b))
      .map((filter) => ({ size, filter, best }));
  });
  const rows = [...groupBy(cells, (cell) => `${cell.name}\n${cell.device}`).values()].map((same) => ({
    name: same[0].name,
    device: same[0].device,
    points: columns.map(
      ({ size, filter }) => same.find((cell) => cell.point.size === size && cell.filter === filter)?.point,
    ),
  }));
  const cellsByName = groupBy(cells, (cell) => cell.name);
  const fullness = (/** @type {{name: string}} */ { name }) => cellsByName.get(name)?.length ?? 0;
  rows.sort((a, b) => fullness(b) - fullness(a) || naturally(a.name, b.name) || naturally(a.device, b.device));
  return { columns, rows };
}

/** @param {string[]} slots */
function slotWords(slots) {
  return slots.filter((slot) => slot !== "none").join(" ");
}
