// The charts and the table of one workload.

import { distinct } from "../model/lists.js";
import { speedPivot } from "../model/speeds.js";
import { count, counted, withPrefix } from "../model/words.js";
import { chartWidth, logSpeedAxis, marker, MARKERS, pathThrough, plot, sizeAxis } from "./chart.js";
import { el, note, show, svg } from "./dom.js";
import { grid } from "./tables.js";

/** @param {string} title @param {SpeedLine[]} lines @param {number} shown @param {Child[]} children */
const chartCard = (title, lines, shown, ...children) =>
  el(
    "figure",
    { class: "card" },
    el("figcaption", {}, title),
    ...children,
    lines.length > shown && note(`The fastest ${shown} of ${count(lines.length)} set-ups. The table has them all.`),
  );

/**
 * Throughput against grid size, for the fastest lines. One that was timed at one size is a lone marker.
 * @param {SpeedLine[]} all
 */
function sizeChart(all) {
  const [title, lines] = ["Throughput against grid size", all.slice(0, MARKERS.length)];
  const points = lines.flatMap((line) => line.points);
  const { chart, x, y } = plot(
    title,
    sizeAxis(points.map(({ cells }) => cells)),
    logSpeedAxis(points.flatMap(({ low, high }) => [low, high])),
  );
  chart.append(
    ...lines.map((line, style) =>
      svg(
        "g",
        { class: `series-${style}` },
        svg("path", { class: "line", d: pathThrough(line.points.map(({ cells, speed }) => [x(cells), y(speed)])) }),
        ...line.points.flatMap(({ cells, size, speed, low, high }) => [
          svg("path", { class: "whisker", d: `M${x(cells) - 4} ${y(low)}h8m-4 0V${y(high)}m-4 0h8` }),
          marker(
            style,
            x(cells),
            y(speed),
            svg(
              "title",
              {},
              `${line.label}, ${size}: ${withPrefix(speed)} (${withPrefix(low)} to ${withPrefix(high)})`,
            ),
          ),
        ]),
      ),
    ),
  );
  const keys = lines.map((line, style) =>
    el(
      "li",
      { class: "label" },
      svg(
        "svg",
        { class: `key series-${style}`, viewBox: "0 0 32 12" },
        svg("path", { class: "line", d: "M0 6h32" }),
        marker(style, 16, 6),
      ),
      line.label,
    ),
  );
  return chartCard(title, all, lines.length, chart, el("ul", { class: "legend" }, ...keys));
}

/**
 * The fastest lines of a workload that was timed at one size.
 * @param {SpeedLine[]} all
 */
function barChart(all) {
  const [lines, width, pitch] = [all.slice(0, 10), chartWidth(), 34];
  const longest = Math.max(...lines.map(({ points }) => points[0].high));
  const x = (/** @type {number} */ speed) => ((width - 56) * speed) / longest;
  const bars = lines.map(({ label, points: [{ speed, low, high }] }, place) =>
    svg(
      "g",
      { class: "series-0", transform: `translate(0 ${place * pitch})` },
      svg("text", { x: 0, y: 12 }, label),
      svg("rect", { class: "bar", x: 0, y: 17, width: Math.max(1, x(speed)), height: 11 }),
      svg("path", { class: "whisker", d: `M${x(low)} 22.5H${x(high)}` }),
      svg("text", { x: x(high) + 6, y: 27 }, withPrefix(speed)),
    ),
  );
  const title = `Items a second${all[0].points[0].size && ` at ${all[0].points[0].size}`}`;
  const frame = { class: "chart bars", viewBox: `0 0 ${width} ${lines.length * pitch}`, role: "img" };
  return chartCard(title, all, lines.length, svg("svg", { ...frame, "aria-label": title }, ...bars));
}

/** @param {SpeedPoint | undefined} point @param {number} best */
const speedCell = (point, best) =>
  point &&
  el(
    point.speed === best ? "strong" : "span",
    {
      class: "speed",
      title: `${withPrefix(point.low)} to ${withPrefix(point.high)}, in ${counted(point.runs, "run")}`,
      style: `--speed:${(100 * point.speed) / best}%`,
    },
    withPrefix(point.speed),
  );

/**
 * Format by filter by size. A column's heading sorts the rows by it.
 * @param {SpeedLine[]} lines
 */
function speedTable(lines) {
  const { columns, rows } = speedPivot(lines);
  const hasDevices = rows.some(({ device }) => device);
  const holder = el("div", { class: "speeds" });
  const showSortedBy = (/** @type {number} */ chosen) => {
    const headings = columns.map(({ size, filter }, place) => {
      const button = el("button", { type: "button" }, size || "Speed", el("span", { class: "sub" }, filter));
      button.addEventListener("click", () => {
        showSortedBy(place === chosen ? -1 : place);
        holder.querySelectorAll("button")[place].focus();
      });
      return el("th", { scope: "col", "aria-sort": place === chosen && "descending" }, button);
    });
    const sorted = [...rows].sort((a, b) => (b.points[chosen]?.speed ?? 0) - (a.points[chosen]?.speed ?? 0));
    const gridRows = sorted.map(({ name, device, points }) => ({
      heading: hasDevices ? name : "",
      head: () => (hasDevices ? device : name || lines[0].workload),
      cells: () => points.map((point, place) => speedCell(point, columns[place].best)),
    }));
    const head = el("tr", {}, el("th", { class: "corner" }, "Items a second"), ...headings);
    show(holder, [grid([head], columns.length, gridRows)]);
  };
  showSortedBy(-1);
  return holder;
}

/** @param {SpeedLine[]} lines */
export function workloadPanel(lines) {
  const sizes = distinct(lines.flatMap((line) => line.points.map((point) => point.size)));
  const chart = sizes.length > 1 ? sizeChart(lines) : lines.length > 1 && barChart(lines);
  return el("div", { class: "workload" }, speedTable(lines), chart);
}
