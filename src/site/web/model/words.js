// Wording numbers.

export const count = new Intl.NumberFormat("en").format;

/** @param {number} amount @param {string} noun */
export const counted = (amount, noun) => `${count(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/**
 * Reads 100% only for all, and 0% only for none. Near either end it gains digits.
 * @param {number} part
 * @param {number} whole
 * @param {boolean} isLowerBound Whether more may have it. The figure is then rounded down.
 */
export function percent(part, whole, isLowerBound = false) {
  const exact = (100 * part) / whole;
  const toEnd = Math.min(exact, 100 - exact);
  const digits = toEnd > 0 && toEnd < 1 ? Math.ceil(-Math.log10(toEnd)) : 0;
  const round = isLowerBound ? Math.floor : Math.round;
  return `${isLowerBound ? "≥" : ""}${round(exact * 10 ** digits + 1e-9) / 10 ** digits}%`;
}

/** @param {number} share */
export const finePercent = (share) => `${Number((share * 100).toPrecision(share < 1 ? 2 : 3))}%`;

/** @param {number} value */
const threeDigits = (value) => Number(value.toPrecision(3));

/**
 * "21.4 G" and the unit.
 * @param {number} value
 */
export function withPrefix(value, unit = "") {
  const step = Math.min(5, Math.max(0, Math.floor(Math.log10(threeDigits(value)) / 3)));
  return `${threeDigits(value / 1000 ** step)} ${["", "k", "M", "G", "T", "P"][step]}${unit}`.trim();
}

/** @param {number} nanoseconds */
export function duration(nanoseconds) {
  const step = Math.min(3, Math.max(0, Math.floor(Math.log10(nanoseconds) / 3)));
  return `${threeDigits(nanoseconds / 1000 ** step)} ${["ns", "µs", "ms", "s"][step]}`;
}
