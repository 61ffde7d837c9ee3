// Shows the view that the address names.

import { data } from "./model/data.js";
import { groupBy } from "./model/lists.js";
import { counted } from "./model/words.js";
import { buildControls, showControls } from "./ui/controls.js";
import { byId, el, link, show } from "./ui/dom.js";
import { currentStep, rememberPlace, restorePlace } from "./ui/place.js";
import { addressOfView, currentState, refine } from "./ui/state.js";
import { compareView } from "./views/compare.js";
import { featureView } from "./views/feature.js";
import { historyView } from "./views/history.js";
import { limitView } from "./views/limit.js";
import { matrixView } from "./views/matrix.js";
import { reportView } from "./views/report.js";
import { reportsView } from "./views/reports.js";
import { speedView } from "./views/speed.js";

/** @type {Map<string, (state: State) => Page | Promise<Page>>} */
const VIEWS = new Map(
  Object.entries({
    matrix: matrixView,
    feature: featureView,
    limit: limitView,
    reports: reportsView,
    report: reportView,
    compare: compareView,
    speed: speedView,
    history: historyView,
  }),
);

const isSingleReport = data.reports.length === 1;

/** @param {State} state */
const viewName = (state) => state.view ?? (isSingleReport ? "report" : "matrix");

/** @param {State} state */
function showTabs(state) {
  const tabs = Object.entries({
    report: isSingleReport && "Report",
    matrix: "Matrix",
    reports: !isSingleReport && "Reports",
    speed: data.contexts.some((context) => context.speeds) && "Speed",
    history: data.history.length > 0 && "History",
  });
  show(
    byId("views"),
    tabs.map(
      ([view, text]) =>
        text &&
        el("a", { href: addressOfView(state, { view }), "aria-current": view === viewName(state) && "page" }, text),
    ),
  );
}

function showCredits() {
  const sources = groupBy(data.reports, (report) => report.source);
  const dumps = [...sources.keys()].filter((source) => source !== "glproof" && source !== "gpuinfo");
  show(byId("credits"), [
    data.damaged > 0 &&
      el("p", { role: "alert" }, `Left out: ${counted(data.damaged, "damaged report")}. The log names the files.`),
    sources.has("gpuinfo") &&
      el(
        "p",
        {},
        `${counted(sources.get("gpuinfo")?.length ?? 0, "report")} from `,
        link("https://opengles.gpuinfo.org/", "opengles.gpuinfo.org"),
        ", by Sascha Willems and the people who submitted them, under ",
        link("https://creativecommons.org/licenses/by/4.0/", "CC BY 4.0"),
        ". Changed: converted, with personal fields removed.",
      ),
    dumps.length > 0 && el("p", {}, `Includes the output of ${dumps.join(", ")}.`),
    el("p", {}, `Built by glproof ${data.version}.`),
  ]);
}

async function render() {
  const shown = location.hash;
  const state = currentState();
  byId("view").setAttribute("aria-busy", "true");
  const page = await (VIEWS.get(viewName(state)) ?? matrixView)(state);
  if (shown !== location.hash) return; // The reader moved on while evidence was loading.
  document.title = `${page.title} · glproof`;
  showTabs(state);
  showControls(page.controls, state);
  show(byId("heading"), [el("h1", {}, page.title), page.lead && el("p", { class: "lead" }, ...page.lead)]);
  show(byId("view"), page.body);
  byId("view").removeAttribute("aria-busy");
}

history.scrollRestoration = "manual";
let shownStep = currentStep();

addEventListener("hashchange", async () => {
  const title = document.title;
  /** @type {HTMLDialogElement} */ (byId("evidence")).close();
  rememberPlace(shownStep);
  shownStep = currentStep();
  await render();
  if (restorePlace(shownStep)) return;
  // The link that had the focus is gone, and a screen reader should start from the new heading.
  byId("heading").focus({ preventScroll: true });
  if (title !== document.title) scrollTo(0, 0);
});

byId("skip").addEventListener("click", () => {
  /** @type {HTMLElement} */ (document.querySelector("#view table [tabindex='0']") ?? byId("heading")).focus();
});

buildControls((changes) => {
  refine({ view: viewName(currentState()), ...changes });
  render();
});
showCredits();
render();
