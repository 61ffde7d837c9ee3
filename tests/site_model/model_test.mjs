// The site's model without a browser, on the data that `glproof matrix` writes. GLPROOF names the executable.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";

const phone = (model, renderer, driver, year, extensions = []) => ({
  source: "gpuinfo",
  ...(year && { created: `${year}-05-01T00:00:00Z` }),
  system: { model },
  contexts: [{ api: "gles", renderer, version: `OpenGL ES 3.0 ${driver}`, extensions }],
});

const ETC1 = "GL_OES_compressed_ETC1_RGB8_texture";
const reports = [
  phone("Pixel 6", "Mali-G78", "v1.r32p1-4a4 (GIT@4)", 2022, [ETC1]),
  phone("Pixel 4 XL", "Adreno (TM) 640", "V@0502.0", 2023),
  phone("Pixel 4", "Adreno (TM) 640", "V@415.0", 2020),
  phone("Pixel 4a", "Adreno (TM) 730", "V@640.0", 2021),
  phone("SM-G960F", "Mali-G71 MP2", "v1.r9p0", 2017),
  phone("Pixel 7", "Mali-G710", "v1.r38p1"),
  {
    source: "glproof",
    labels: { pool: "ci" },
    system: { model: "Desk" },
    contexts: [
      {
        api: "gl-core",
        version: "4.5",
        extensions: [],
        checks: { "format/r8/store": { status: "broken" }, "format/r8/linear": { status: "pass" } },
      },
    ],
  },
];

const folder = mkdtempSync(join(tmpdir(), "glproof-"));
reports.forEach((report, i) =>
  writeFileSync(join(folder, `${i}.json`), JSON.stringify({ schema_version: 1, ...report })),
);
execFileSync(process.env.GLPROOF, ["matrix", folder, "-o", folder]);
const [, textContent] = /id="index">(.*?)<\/script>/s.exec(readFileSync(join(folder, "index.html"), "utf8"));
rmSync(folder, { recursive: true });
globalThis.document = { getElementById: () => ({ textContent }) };

const modules = ["choices", "comparison", "devices", "features", "groups", "search", "words"];
const model = Object.assign(
  {},
  ...(await Promise.all(modules.map((name) => import(`../../src/site/web/model/${name}.js`)))),
);

const modelsFor = (state) =>
  model.byInterest(model.chosenUnits(state), state.device ?? "").map((unit) => unit.report.model);

test("a device search matches whole names and numbers, the best first", () => {
  for (const [device, expected] of Object.entries({
    "Pixel 4": ["Pixel 4", "Pixel 4 XL"],
    "mali g71": ["SM-G960F"],
    "Mali-G71*": ["SM-G960F", "Pixel 7"],
    "*71*0": ["Pixel 7"],
    adreno640: ["Pixel 4 XL", "Pixel 4"],
    "SM-G960": ["SM-G960F"],
    "mali r32": ["Pixel 6"],
    "pixel adre": ["Pixel 4 XL", "Pixel 4a", "Pixel 4"],
    "pixel (\\[ 9": [],
  })) {
    assert.deepEqual(modelsFor({ device }), expected, device);
  }
});

test("a date leaves out undated reports, and a label all without it", () => {
  assert.deepEqual(modelsFor({ since: "2022" }), ["Pixel 4 XL", "Pixel 6"]);
  assert.deepEqual(modelsFor({ since: "2022-05-02" }), ["Pixel 4 XL"]);
  assert.deepEqual(modelsFor({ label: "pool=ci" }), ["Desk"]);
});

test("a format is found by its name in GL", () => {
  const profiles = model.chosenUnits({}).map((unit) => unit.answers);
  const names = model.chosenFeatures({ q: "GL_RGBA16F_EXT" }, profiles).map((feature) => feature.name);
  assert.ok(names.includes("format/rgba16f/render") && names.every((name) => name.includes("/rgba16f/")));
});

const tallyOf = (name, state = {}) =>
  new model.Group([], model.chosenUnits(state)).tally(model.featureByName.get(name));

test("a desktop report does not lack an extension of ES", () => {
  assert.deepEqual(tallyOf(ETC1), { total: 7, verified: 0, yes: 1, no: 5, fault: 0, open: 1 });
});

test("checks with one promise keep their own results", () => {
  assert.equal(tallyOf("format/r8/store", { verified: "1" }).only, "broken");
  assert.equal(tallyOf("format/r8/linear", { verified: "1" }).only, "pass");
  assert.equal(tallyOf("format/r8/npot", { verified: "1" }).only, "unknown");
});

test("a share is never 0% or 100% by rounding, and a lower bound is one", () => {
  assert.equal(model.percent(3, 3511, true), "≥0.08%");
  for (let whole = 1; whole < 4000; whole = Math.ceil(whole * 1.7)) {
    for (let part = 0; part <= whole; part++) {
      const [shown, bound] = [
        parseFloat(model.percent(part, whole)),
        parseFloat(model.percent(part, whole, true).slice(1)),
      ];
      assert.equal(shown === 0 || shown === 100, part === 0 || part === whole, `${part} of ${whole}`);
      assert.ok(bound <= (100 * part) / whole + 1e-6 && Math.abs(shown - (100 * part) / whole) <= 0.5 + 1e-6);
    }
  }
});

test("speeds differ only beyond their scatter and a tenth", () => {
  const differ = (...runs) => {
    const contexts = runs.map(([speed, scatter]) => ({ speeds: [[0, speed, 1 - scatter, 1 + scatter, 2]] }));
    return model.comparedSpeeds({}, contexts)[0].differs;
  };
  assert.deepEqual(
    [differ([100, 0], [102, 0]), differ([100, 0.2], [130, 0.2]), differ([100, 0], [130, 0])],
    [false, false, true],
  );
});
