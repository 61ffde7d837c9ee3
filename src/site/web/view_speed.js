// Throughput by workload, path, format, filter and grid size.

/** @typedef {{size: string, cells: number, speed: number, low: number, high: number, runs: number}} SpeedPoint */
/** @typedef {{workload: string, variant: string, device: string, label: string, points: SpeedPoint[]}} SpeedLine */

const SLOTS = ["workload", "path", "format", "filter"];

/**
 * The slots of WORKLOAD/PATH/FORMAT/FILTER/WxH.
 * @param {string} name
 */
function parseBenchmark(name) {
  const slots = name.split("/");
  const size = /^(\d{1,9})x(\d{1,9})$/.exec(slots[slots.length - 1]);
  const variant = slots
    .slice(1, size ? -1 : undefined)
    .filter((slot) => slot !== "none")
    .join(" ");
  return {
    slots,
    variant,
    size: size ? `${size[1]}×${size[2]}` : "",
    cells: Math.max(1, size ? Number(size[1]) * Number(size[2]) : 1),
  };
}

const benchmarkSlots = new Map(data.benchmarks.map((place) => [place, parseBenchmark(data.results[place])]));

/**
 * A line for each driver and variant, the fastest first. Repeated runs make one point, whose spread covers them all.
 * @param {Unit[]} units
 * @param {State} state
 * @returns {SpeedLine[]}
 */
function speedLines(units, state = {}) {
  const runs = units.flatMap(({ report, contexts }) =>
    contexts.flatMap((context) => {
      // A software renderer's real device is the CPU.
      const cpu = context.vendor === "Software" && data.systems[report.system][2];
      const traits = [context.gpu, context.driver, apiName(context.api), cpu || ""];
      return (context.speeds ?? []).flatMap(([place, speed, low, high, version]) => {
        const name = benchmarkSlots.get(place);
        if (!name || SLOTS.some((slot, i) => state[slot] && state[slot] !== name.slots[i])) return [];
        const variant = name.variant + (statusIn(context, features[place]) === "unverified" ? " (unverified)" : "");
        return [{ name: { ...name, variant }, traits, version, speed, low: low * speed, high: high * speed }];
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
      const {
        name: {
          slots: [workload],
          variant,
        },
        traits,
        version,
      } = members[0];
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
      return { workload, variant, device, label, points: points.sort((a, b) => a.cells - b.cells) };
    })
    .sort((a, b) => peakOf(b) - peakOf(a));
}

/** @param {SpeedLine} line */
const peakOf = (line) => Math.max(...line.points.map((point) => point.speed));

/**
 * Every point of a workload, the fastest first.
 * @param {SpeedLine[]} lines
 */
function speedTable(lines) {
  const rows = lines
    .flatMap((line) => line.points.map((point) => ({ line, point })))
    .sort((a, b) => b.point.speed - a.point.speed);
  const share = (/** @type {number} */ speed) => `${Math.min(100, (90 * speed) / rows[0].point.speed)}%`;
  return list(["Set-up", "#Grid", "#Items a second", "Spread"], rows, ({ line, point }) => [
    el("span", {}, line.variant || line.workload, Boolean(line.device) && el("span", { class: "sub" }, line.device)),
    point.size,
    withPrefix(point.speed),
    el("span", {
      class: "speed",
      title: `${withPrefix(point.low)} to ${withPrefix(point.high)}, in ${counted(point.runs, "run")}`,
      style: `--speed:${share(point.speed)};--low:${share(point.low)};--high:${share(point.high)}`,
    }),
  ]);
}

/** @param {State} state @returns {Page} */
function speedView(state) {
  // A driver's APIs mostly draw the same lines over each other, so each report shows the one that it timed most.
  const timed = (/** @type {Context} */ context) => context.speeds?.length ?? 0;
  const units = chosenUnits(state).map((unit) => ({
    ...unit,
    contexts: [...unit.contexts].sort((a, b) => timed(b) - timed(a) || byApi(a.api, b.api)).slice(0, 1),
  }));
  const workloads = [...groupBy(speedLines(units, state), (line) => line.workload)];
  const isPingPong = (/** @type {string} */ workload) => Number(workload === "life");
  workloads.sort(([a], [b]) => isPingPong(b) - isPingPong(a) || naturally(a, b));
  return {
    title: "Speed",
    lead: [
      "A speed counts only if the timed run's pixels were right. An item is one cell updated once. " +
        "Whiskers span the middle 80% of each run's samples. Until you choose an API, each report shows one.",
    ],
    controls: ["device", "api", ...SLOTS, "hardware"],
    body: [
      breadcrumbs(state),
      workloads.length === 0 && noDevices(state),
      ...workloads.map(([workload, lines]) =>
        section(
          workload,
          el("div", { class: "pair" }, sizeChart("Throughput against grid size", lines), speedTable(lines)),
        ),
      ),
    ],
  };
}
