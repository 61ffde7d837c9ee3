// The data in the page, unpacked as it is needed.

/** @type {Index} */
const data = JSON.parse(byId("index").textContent ?? "");

/** @typedef {{name: string, family: string, place: number}} Feature A check, a benchmark or an extension. */
/** @typedef {Uint8Array} Answers For each feature's place, a place in `data.statuses`. */

const APIS = new Map(data.apis.map(({ name, label }) => [name, label]));

/** @param {string} api */
const apiName = (api) => APIS.get(api) ?? api;

/** @param {string} a @param {string} b */
const byApi = (a, b) => [...APIS.keys()].indexOf(a) - [...APIS.keys()].indexOf(b);

/** @param {StatusName} status */
const codeOf = (status) => data.statuses.indexOf(status);

const FAMILIES = new Map([
  ["format", "Formats"],
  ["fbo", "Framebuffers"],
  ["glsl", "GLSL"],
  ["raster", "Rasterising"],
  ["limits", "Limits"],
  ["timer", "Timers"],
  ["scene", "Scenes"],
  ["shader", "Users' shaders"],
  ["other", "Other checks"],
  ["benchmark", "Benchmarks"],
  ["extension", "Extensions"],
]);

/**
 * In the order of their places.
 * @type {Feature[]}
 */
const features = [...data.results, ...data.extensions].map((name, place) => {
  const prefix = name.split("/")[0];
  return { name, place, family: place >= data.results.length ? "extension" : FAMILIES.has(prefix) ? prefix : "other" };
});
for (const place of data.benchmarks) features[place].family = "benchmark";

/** In the order of reading: by family, the catalog as it runs, and the rest by name. */
const listedFeatures = [...FAMILIES.keys()].flatMap((family) => {
  const members = features.filter((feature) => feature.family === family);
  return family === "extension" || family === "benchmark" ? members.sort((a, b) => naturally(a.name, b.name)) : members;
});

const featureByName = new Map(features.map((feature) => [feature.name, feature]));
const reportById = new Map(data.reports.map((report) => [report.id, report]));

/** What application developers ask first. */
const HIGHLIGHTS = new Map([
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

const highlights = [...HIGHLIGHTS.keys()].flatMap((name) => featureByName.get(name) ?? []);

/**
 * What the catalog says about a check.
 * @param {Feature} feature
 */
function describeFeature(feature) {
  const texts = (data.catalog.checks[feature.place] ?? []).map((place) => data.catalog.texts[place]);
  const [what, remedy, ...promises] = texts;
  return { what, remedy, promisedBy: new Map(data.apis.map(({ name }, place) => [name, promises[place]])) };
}

/** @param {Report} report */
const contextsOf = (report) => report.contexts.map((place) => data.contexts[place]);

/** @param {Report} report */
const isVerified = (report) => report.source === "glproof";

/** @param {Context} context */
function limitsOf(context) {
  const pairs = data.limitSets[context.limits];
  return new Map(pairs.flatMap((value, i) => (i % 2 ? [[data.limits[pairs[i - 1]], value]] : [])));
}

/** @param {Context} context */
function unpackAnswers(context) {
  const answers = new Uint8Array(features.length).fill(codeOf("unknown"));
  const digits = data.answerSets[context.answers];
  for (let place = 0; place < digits.length; place++) answers[place] = digits.charCodeAt(place) - 48;
  if (context.extensions !== undefined) {
    const listed = codeOf("claimed");
    answers.fill(codeOf("unsupported"), data.results.length);
    for (const place of data.extensionSets[context.extensions]) answers[data.results.length + place] = listed;
  }
  return answers;
}

/** Of a report's contexts, a fault in any speaks for the report, and otherwise the best. */
const PRECEDENCE = data.statuses.map((status) =>
  ["crash", "timeout", "broken", "pass", "claimed", "unverified", "unknown", "skipped", "unsupported"].indexOf(status),
);

/** @type {Map<string, Answers>} */
const answersByKey = new Map();

/**
 * The answers of some contexts together. Equal contexts get the same object.
 * @param {Context[]} contexts
 */
function answersOf(contexts) {
  const key = contexts.map((context) => `${context.answers}/${context.extensions}`).join();
  let answers = answersByKey.get(key);
  if (!answers) {
    answers = unpackAnswers(contexts[0]);
    for (const context of contexts.slice(1)) {
      const other = answersOf([context]);
      for (let place = 0; place < other.length; place++) {
        if (PRECEDENCE[other[place]] < PRECEDENCE[answers[place]]) answers[place] = other[place];
      }
    }
    answersByKey.set(key, answers);
  }
  return answers;
}

/** @param {Context} context @param {Feature} feature */
const statusIn = (context, feature) => data.statuses[answersOf([context])[feature.place]];

/** @type {Map<string, Detail>} */
const details = new Map();

/**
 * Called by each file of glproof-site/.
 * @param {string} id
 * @param {Detail} detail
 */
function receiveDetail(id, detail) {
  details.set(id, detail);
}

/**
 * A report's evidence; nothing for an import, or if its file is missing.
 * @param {Report} report
 */
async function detailOf(report) {
  if (report.hasDetail && !details.has(report.id)) {
    const inPage = document.getElementById(`report-${report.id}`);
    if (inPage) {
      receiveDetail(report.id, JSON.parse(inPage.textContent ?? ""));
    } else {
      const script = document.head.appendChild(el("script", { src: `glproof-site/report-${report.id}.js` }));
      await new Promise((resolve) => ["load", "error"].forEach((event) => script.addEventListener(event, resolve)));
    }
  }
  return details.get(report.id);
}
