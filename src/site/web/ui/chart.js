// Drawing charts. Lines differ in marker and dash as well as in colour.

import { withPrefix } from "../model/words.js";
import { svg } from "./dom.js";

export const MARKERS = [
  "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  "M-3.5-3.5h7v7h-7z",
  "M0-5l4.5 8h-9z",
  "M0-5l5 5-5 5-5-5z",
  "M0 5l4.5-8h-9z",
  "M-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z",
  "M-5 0l8-4.5v9z",
  "M5 0l-8-4.5v9z",
];

/** @param {number} style @param {number} x @param {number} y @param {Child[]} children */
export const marker = (style, x, y, ...children) =>
  svg("path", { class: "marker", d: MARKERS[style], transform: `translate(${x} ${y})` }, ...children);

/** @param {number[][]} points */
export const pathThrough = (points) =>
  points.map(([x, y], i) => `${i ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");

/** Charts are drawn at their size on screen, so that text stays legible on a phone. */
export const chartWidth = () => Math.min(540, innerWidth - 66);

/**
 * An empty chart, and the functions that place values on it.
 * @param {string} label
 * @param {Axis} across
 * @param {Axis} up
 */
export function plot(label, across, up, height = 300) {
  const width = chartWidth();
  const [left, right, top, bottom] = [48, width - 22, 26, height - 42];
  const scale = (/** @type {Axis} */ axis, /** @type {number} */ from, /** @type {number} */ to) => {
    const shape = axis.isLog ? Math.log : Number;
    return (/** @type {number} */ value) =>
      from + ((to - from) * (shape(value) - shape(axis.low))) / (shape(axis.high) - shape(axis.low));
  };
  const [x, y] = [scale(across, left, right), scale(up, bottom, top)];
  const chart = svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": label },
    ...up.ticks.flatMap(([value, text]) => [
      svg("path", { class: "rule", d: `M${left} ${y(value)}H${right}` }),
      svg("text", { x: left - 6, y: y(value) + 4, "text-anchor": "end" }, text),
    ]),
    ...across.ticks.flatMap(([value, text]) => [
      svg("path", { class: "rule", d: `M${x(value)} ${top}V${bottom + 4}` }),
      svg("text", { x: x(value), y: bottom + 18, "text-anchor": "middle" }, text),
    ]),
    svg("text", { x: 0, y: 12 }, up.title),
    svg("text", { x: (left + right) / 2, y: height - 4, "text-anchor": "middle" }, across.title),
  );
  return { chart, x, y };
}

/** @param {number} first @param {number} last */
const wholeNumbers = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** @param {number[]} speeds @returns {Axis} */
export function logSpeedAxis(speeds) {
  const first = Math.floor(Math.log10(Math.min(...speeds)));
  const last = Math.max(first + 1, Math.ceil(Math.log10(Math.max(...speeds))));
  const steps = last - first > 2 ? [1] : [1, 2, 5];
  const values = wholeNumbers(first, last).flatMap((power) => steps.map((step) => step * 10 ** power));
  const low = Math.max(values[0], ...values.filter((value) => value <= Math.min(...speeds)));
  const high = values.find((value) => value > low && value >= Math.max(...speeds)) ?? 10 ** last;
  const ticks = values.filter((value) => value >= low && value <= high);
  return { low, high, isLog: true, title: "items a second", ticks: ticks.map((value) => [value, withPrefix(value)]) };
}

/**
 * From zero, so that noise looks as small as it is.
 * @param {number} highest
 * @returns {Axis}
 */
export function linearSpeedAxis(highest) {
  const power = 10 ** Math.floor(Math.log10(highest / 4));
  const step = power * ([1, 2, 5].find((factor) => factor * power * 5 >= highest) ?? 10);
  const ticks = wholeNumbers(0, Math.ceil(highest / step)).map((i) => i * step);
  return {
    low: 0,
    high: Math.max(...ticks),
    title: "items a second",
    ticks: ticks.map((value) => [value, withPrefix(value)]),
  };
}

/**
 * Marked by the side of a square grid with as many cells.
 * @param {number[]} cells
 * @returns {Axis}
 */
export function sizeAxis(cells) {
  const [fewest, most] = [Math.min(...cells) / 1.5, Math.max(...cells) * 1.5];
  const powers = wholeNumbers(Math.ceil(Math.log2(fewest) / 2), Math.floor(Math.log2(most) / 2));
  const shown = powers.length > 5 ? powers.filter((power) => power % 2 === 0) : powers;
  return {
    low: fewest,
    high: most,
    isLog: true,
    title: "grid size, in cells",
    ticks: shown.map((power) => [4 ** power, `${2 ** power}²`]),
  };
}
