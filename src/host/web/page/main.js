// The page's script: loads the module, and leads from the start to the results.
import {find, onPress, say, showSection, textOf} from "./dom.js";
import {obey} from "./driven.js";
import {instantiate} from "./engine.js";
import {Journal} from "./journal.js";
import {showResults} from "./results.js";
import {settings} from "./settings.js";
import {Supervisor} from "./supervisor.js";

const noWebgl = "This browser gives the page no WebGL, so there is nothing to test. WebGL may be switched off in its " +
    "settings, or blocked after a graphics crash. Restart the browser, or try another one.";

function compile() {
  const binary = atob(textOf("wasm"));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; ++i) bytes[i] = binary.charCodeAt(i);
  return WebAssembly.compile(bytes);
}

/** @param {string} why */
function showUnable(why) {
  showSection("unable");
  say("why", why);
}

/** @param {Stage} stage */
function showProgress({api, benchmarks, done, owed}) {
  const count = owed ? `: ${done} of ${done + owed}` : "";
  say("activity", `${benchmarks ? "Timing" : "Checking"} WebGL ${api.slice(-1)}${count}`);
  find("progress", HTMLProgressElement).value = done / Math.max(done + owed, 1);
}

/**
 * @param {Supervisor} supervisor
 * @param {string} notice
 */
function conclude(supervisor, notice) {
  if (!supervisor.run.hasContext()) {
    return supervisor.isStopped ? showSection("start") : showUnable(supervisor.obstacle || noWebgl);
  }
  onPress("resume", () => go(supervisor));
  showResults(supervisor.run, notice);
}

/** @param {Supervisor} supervisor */
async function go(supervisor) {
  showSection("running");
  onPress("stop", () => supervisor.stop());
  onpagehide = () => supervisor.stop();
  await supervisor.finish(showProgress);
  const keeping = supervisor.journal.isIncomplete
    ? "This browser would not store the results so far, so save them before you leave."
    : "The results so far are kept. Reload the page, or restart the browser, to go on.";
  const whyPartial = supervisor.obstacle ? `${supervisor.obstacle} ${keeping}` : "The run was stopped before its end.";
  conclude(supervisor, supervisor.run.stage() ? whyPartial : "");
}

async function main() {
  const compiled = await compile();
  if (settings.driven) {
    showSection("running");
    find("stop", HTMLButtonElement).hidden = true;
    return obey(compiled, settings.driven.order, settings.driven.events);
  }
  const module = await instantiate(compiled);
  const hints = navigator.userAgentData ? await navigator.userAgentData.getHighEntropyValues(["model"]) : {};
  /** @param {Journal} journal */
  const supervise = (journal) => {
    const run = new module.Run(journal.head.created, navigator.userAgent, journal.head.withBenchmarks);
    run.model = hints.model || run.model;
    return new Supervisor(compiled, run, journal);
  };
  onPress("again", () => showSection("start"));
  onPress("run", () => go(supervise(Journal.begin({
    created: new Date().toISOString().replace(/\.\d+/, ""),
    withBenchmarks: find("with-benchmarks", HTMLInputElement).checked,
  }))));
  find("run", HTMLButtonElement).disabled = false;
  find("about-needs", HTMLElement).hidden = !settings.needs;
  find("with-benchmarks", HTMLInputElement).checked = !settings.needs;

  const kept = Journal.restore();
  if (!kept) return;
  const supervisor = supervise(kept.journal);
  for (const line of kept.lines) supervisor.run.take(line);
  if (kept.wasKilled) supervisor.record(supervisor.run.blame("crash", "the tab or the browser was killed"));
  if (!supervisor.run.hasContext()) return;
  const when = new Date(kept.journal.head.created).toLocaleString();
  const ending = supervisor.run.stage() ? " That run was not finished." : "";
  conclude(supervisor, `These are the results of ${when}.${ending}`);
}

main().catch((error) => {
  showUnable("This browser cannot run glproof, which needs WebAssembly with exceptions: Chrome 95, Firefox 100, " +
             `Safari 15.2 or later. It said: ${error}`);
});
