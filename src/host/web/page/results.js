// The end of a run: the answer, the report's page, and the ways to pass the report on.
import {find, onPress, say, showSection} from "./dom.js";
import {settings} from "./settings.js";

/**
 * @param {string} text
 * @param {string} type
 */
const addressOf = (text, type) => URL.createObjectURL(new Blob([text], {type}));

/** @param {Run} run */
function save(run) {
  const link = document.createElement("a");
  link.href = addressOf(run.reportText(), "application/json");
  link.download = "glproof-report.json";
  link.click();
}

/** @param {Run} run */
async function copy(run) {
  try {
    await navigator.clipboard.writeText(run.reportText());
    say("outcome", "The report was copied.");
  } catch {
    // Browsers keep the clipboard from a page that came over plain HTTP.
    find("reading", HTMLDetailsElement).open = true;
    find("report-text", HTMLTextAreaElement).select();
    say("outcome", "This browser does not let the page copy. The report is selected below, for you to copy.");
  }
}

/** @param {Run} run */
async function send(run) {
  const button = find("send", HTMLButtonElement);
  const link = find("stored", HTMLAnchorElement);
  button.disabled = true;
  say("outcome", "Sending…");
  try {
    // A link may have come with a password in it, which fetch refuses.
    const response = await fetch(new URL("./", location.origin + location.pathname).href,
                                 {method: "POST", body: run.reportText()});
    if (!response.ok) throw new Error(await response.text());
    const place = response.headers.get("Location");
    say("outcome", place ? "Thank you. The report is stored." : "Thank you. The report awaits approval.");
    link.href = place || "";
    link.hidden = !place;
  } catch (error) {
    say("outcome", `The report was not sent. ${error instanceof Error ? error.message : error}`);
    button.disabled = false;
  }
}

/** @param {Run} run */
function showReport(run) {
  const frame = find("report", HTMLIFrameElement);
  URL.revokeObjectURL(frame.src);
  frame.src = addressOf(run.reportPage(), "text/html");
  find("report-text", HTMLTextAreaElement).value = run.reportText();
}

/** @param {Run} run */
function showNeeds(run) {
  if (!settings.needs) return;
  const {outcome, sentence, lines} = run.needsAnswer(settings.needs);
  const box = find("needs", HTMLElement);
  box.hidden = false;
  box.dataset.outcome = outcome;
  say("needs-sentence", sentence);
  say("needs-lines", lines);
}

/**
 * @param {Run} run
 * @param {string} notice What the person should know first, if anything.
 */
export function showResults(run, notice) {
  showSection("results");
  say("notice", notice);
  say("outcome", "");
  showNeeds(run);
  say("shader", settings.order && settings.order.shader ? run.shaderLines(settings.order.shader.name) : "");
  find("resume", HTMLButtonElement).hidden = run.stage() === null;
  find("stored", HTMLAnchorElement).hidden = true;
  Object.assign(find("send", HTMLButtonElement), {hidden: !settings.collector, disabled: false});
  const name = find("model", HTMLInputElement);
  name.value = run.model;
  name.oninput = () => run.model = name.value.trim();
  name.onchange = () => showReport(run);
  onPress("save", () => save(run));
  onPress("copy", () => copy(run));
  onPress("send", () => send(run));
  showReport(run);
}
