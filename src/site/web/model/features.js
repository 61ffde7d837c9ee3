// Checks, benchmarks and extensions, and what the catalog says about them.

import { data } from "./data.js";
import { distinct, groupBy, naturally } from "./lists.js";

export const FAMILIES = new Map([
  ...data.families.map(({ name, label }) => /** @type {const} */ ([name, label])),
  ["extension", "Extensions"],
]);

const { texts, kinds, checks } = data.catalog;
const inCatalog = checks.length / 2;

/** How many columns of an Answers belong to checks and benchmarks. Each extension has one after them. */
export const resultColumns = data.answerSets[0]?.length ?? 0;

/**
 * In the order of their places.
 * @type {Feature[]}
 */
export const features = [
  ...data.results.map((name, place) => ({
    name,
    place,
    column: data.columns[place],
    family: place < inCatalog ? texts[kinds[checks[2 * place + 1]][0]] : data.otherFamilies[place - inCatalog],
  })),
  ...data.extensions.map((name, i) => ({
    name,
    place: data.results.length + i,
    column: resultColumns + i,
    family: "extension",
  })),
];

const byFamily = groupBy(features, (feature) => feature.family);

/** In the order of reading: by family, the catalog as it runs, and the rest by name. */
export const listedFeatures = [...FAMILIES.keys()].flatMap((family) => {
  const members = byFamily.get(family) ?? [];
  return family === "extension" || family === "benchmark" ? members.sort((a, b) => naturally(a.name, b.name)) : members;
});

export const featureByName = new Map(features.map((feature) => [feature.name, feature]));

/** What application developers ask first. */
export const HIGHLIGHTS = new Map([
  ["format/rgba16f/render", "Render to half float"],
  ["format/rgba16f/linear", "Filter half float"],
  ["format/rgba16f/blend", "Blend half float"],
  ["format/rgba32f/render", "Render to float"],
  ["format/rgba32f/linear", "Filter float"],
  ["format/rgba32f/blend", "Blend float"],
  ["format/rgba32ui/render", "Render to integers"],
  ["format/rgba8/render", "Render to 8 bits"],
  ["format/srgb8_alpha8/render", "Render to sRGB"],
  ["format/rgba8/msaa", "Multisampling"],
  ["format/rgba8/npot", "Any texture size"],
  ["format/compressed_rgba_s3tc_dxt5/store", "S3TC textures"],
  ["format/etc1_rgb8/store", "ETC1 textures"],
  ["format/compressed_rgb8_etc2/store", "ETC2 textures"],
  ["format/compressed_rgba_astc_4x4/store", "ASTC textures"],
  ["glsl/330", "GLSL 3.30"],
  ["glsl/300es", "GLSL ES 3.00"],
  ["glsl/310es", "GLSL ES 3.10"],
]);

export const highlights = [...HIGHLIGHTS.keys()].flatMap((name) => featureByName.get(name) ?? []);

/**
 * What the catalog says about a check. Of any other feature it says nothing.
 * @param {Feature} feature
 */
export function describeFeature({ place }) {
  const kind = place < inCatalog ? kinds[checks[2 * place + 1]].map((number) => texts[number]) : [];
  const [, axes, remedy, affects, hardware, source, ...promises] = kind;
  return {
    what: place < inCatalog ? texts[checks[2 * place]] : undefined,
    axes: axes?.split("/") ?? [],
    remedy,
    affects,
    hardware,
    source,
    promisedBy: new Map(data.apis.map(({ name }, i) => [name, promises[i]])),
  };
}

/**
 * Sorts the checks of a family into tables, whose columns are the values of a last axis, and the rest.
 * @param {Feature[]} members
 */
export function tabulate(members) {
  const [fewestRows, mostColumns] = [3, 16];
  const sweeps = [...groupBy(members, (feature) => describeFeature(feature).axes.join(" · "))].map(([axes, sweep]) => {
    const cells = sweep.map((feature) => {
      const values = feature.name.split("/").slice(1);
      return { feature, row: values.slice(0, -1).join("/"), column: values[values.length - 1] };
    });
    const [rows, columns] = [groupBy(cells, (cell) => cell.row), distinct(cells.map((cell) => cell.column))];
    const isDense = 3 * cells.length > rows.size * columns.length && columns.length > 1;
    return { axes, rows, columns, sweep, isTable: isDense && rows.size >= fewestRows && columns.length <= mostColumns };
  });
  return {
    tables: sweeps.filter(({ isTable }) => isTable),
    rest: sweeps.flatMap(({ isTable, sweep }) => (isTable ? [] : sweep)),
  };
}
