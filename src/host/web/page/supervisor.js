// Takes a run through its stages. After a crash or a hang it goes on in a new context.
import {attempt} from "./attempt.js";
import {visible} from "./dom.js";
import {settings} from "./settings.js";

const timeoutSeconds = 20;

export class Supervisor {
  /**
   * @param {WebAssembly.Module} compiled
   * @param {Run} run
   * @param {import("./journal.js").Journal} journal
   */
  constructor(compiled, run, journal) {
    this.compiled = compiled;
    this.run = run;
    this.journal = journal;
    this.current = new AbortController();
    this.isStopped = false;
    /** Why the run could not be finished, if the person did not stop it. */
    this.obstacle = "";
  }

  /** @param {string} line */
  record(line) {
    if (line === "" || "alive" in JSON.parse(line)) return;
    this.run.take(line);
    this.journal.add(line);
  }

  stop() {
    this.isStopped = true;
    this.current.abort();
    this.journal.save(false);
  }

  /** @param {(stage: Stage) => void} onProgress */
  async finish(onProgress) {
    this.isStopped = false;
    this.obstacle = "";
    while (!this.obstacle) {
      const stage = this.run.stage();
      if (stage) await visible();
      if (!stage || this.isStopped) return;
      onProgress(stage);
      await this.tryStage({...settings.order, ...stage}, () => onProgress(this.run.stage() || stage));
      this.journal.save(false);
    }
  }

  /**
   * @param {Order} order
   * @param {() => void} onProgress
   */
  async tryStage(order, onProgress) {
    const stop = this.current = new AbortController();
    let hasPlanned = false;
    // Time is counted in ticks, so that a sleeping device does not look like a hang.
    let silentSeconds = 0;
    const watchdog = setInterval(() => ++silentSeconds > timeoutSeconds && stop.abort(), 1000);
    /** @type {Sink} */
    const sink = {
      take: (line) => {
        silentSeconds = 0;
        const event = JSON.parse(line);
        hasPlanned = hasPlanned || "plan" in event;
        this.record(line);
        if ("browser" in event) return;  // It comes before the context that would clear an earlier obstacle.
        this.obstacle = this.run.obstacle();
        if (this.obstacle) stop.abort();
      },
      flush: async () => {
        this.journal.save(!stop.signal.aborted);
        onProgress();
      },
    };
    await attempt(this.compiled, order, sink, stop);
    clearInterval(watchdog);
    if (silentSeconds <= timeoutSeconds) return;
    if (hasPlanned) this.record(this.run.blame("timeout", "no answer within the time-out"));
    else this.obstacle = "The browser's graphics no longer answer.";
  }
}
