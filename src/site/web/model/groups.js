// Arranging reports as vendor, GPU, driver and API.

import { byApi, data } from "./data.js";
import { datesOf, unitsByApi } from "./devices.js";
import { distinct, groupBy, naturally } from "./lists.js";
import { differ, KINDS, markOfTally, statusesSeen } from "./statuses.js";

export const LEVELS = /** @type {const} */ (["vendor", "gpu", "driver", "api"]);

/** The reports under one vendor, GPU, driver or API. */
export class Group {
  /**
   * @param {string[]} path Its value for each of the first LEVELS.
   * @param {Unit[]} units
   */
  constructor(path, units) {
    this.path = path;
    this.units = units;
    /** Thousands of reports give a few hundred distinct sets of answers, so those are what gets counted. */
    this.profiles = [...groupBy(units, (unit) => unit.answers)].map(([answers, equal]) => ({
      answers,
      reports: equal.length,
    }));
    /** @type {Uint16Array[] | undefined} */
    this.seenByApi = undefined;
  }

  /** The groups of the next level: the most reported vendor first, the oldest driver first, and the rest by name. */
  children() {
    const level = LEVELS[this.path.length];
    const units = level === "api" ? this.units.flatMap(unitsByApi) : this.units;
    const groups = [...groupBy(units, (unit) => unit.contexts[0][level])];
    const byName = level === "api" ? byApi : naturally;
    const rankOf = (/** @type {Unit[]} */ members) => {
      if (level === "vendor") return -members.length;
      return level === "driver" ? Date.parse(datesOf(members).first) || Number.MAX_VALUE : 0;
    };
    return groups
      .map(([name, members]) => ({ name, members, rank: rankOf(members) }))
      .sort((a, b) => a.rank - b.rank || byName(a.name, b.name))
      .map(({ name, members }) => new Group([...this.path, name], members));
  }

  /**
   * The filters that choose this group.
   * @returns {State}
   */
  scope() {
    return Object.fromEntries(this.path.map((name, level) => [LEVELS[level], name]));
  }

  /** @param {Feature} feature */
  tally(feature) {
    /** @type {Tally} */
    const tally = { total: this.units.length, verified: 0, yes: 0, no: 0, fault: 0, open: 0 };
    const first = this.profiles[0].answers[feature.column];
    let isUniform = true;
    for (const { answers, reports } of this.profiles) {
      const code = answers[feature.column];
      tally[KINDS[code]] += reports;
      if (data.statuses[code] === "pass") tally.verified += reports;
      isUniform = isUniform && code === first;
    }
    if (isUniform) tally.only = data.statuses[first];
    return tally;
  }

  /** If this is one driver, the statuses that its reports give in each API for which they are not all alike. */
  variations() {
    if (this.path.length <= LEVELS.indexOf("driver")) return [];
    this.seenByApi =
      this.seenByApi ??
      [...groupBy(this.units.flatMap(unitsByApi), (unit) => unit.contexts[0].api).values()]
        .map((units) => distinct(units.map((unit) => unit.answers)))
        .filter((profiles) => profiles.length > 1)
        .map(statusesSeen);
    return this.seenByApi;
  }

  /** @param {Feature} feature */
  disagrees(feature) {
    return this.variations().some((seen) => differ(seen[feature.column]));
  }

  /** @param {Feature} feature */
  mark(feature) {
    return markOfTally(this.tally(feature), this.disagrees(feature));
  }
}

/**
 * Every group of one level.
 * @param {Unit[]} units
 * @param {typeof LEVELS[number]} level
 */
export function groupsAt(units, level) {
  let groups = [new Group([], units)];
  while (groups[0].path.length <= LEVELS.indexOf(level)) groups = groups.flatMap((group) => group.children());
  return groups;
}
