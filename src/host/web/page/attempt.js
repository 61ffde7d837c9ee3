// One try at a job: in a worker, which can be ended if it hangs, or else in the page.
import {textOf} from "./dom.js";
import {instantiate, runJob} from "./engine.js";

/**
 * @param {WebAssembly.Module} compiled
 * @param {Order} order
 * @param {Sink} sink
 * @param {Promise<never>} aborted
 * @returns {Promise<string | null>} As `runJob`.
 */
async function inWorker(compiled, order, sink, aborted) {
  const url = URL.createObjectURL(new Blob([textOf("loader"), textOf("worker")], {type: "text/javascript"}));
  const worker = new Worker(url);
  try {
    return await Promise.race([aborted, new Promise((resolve, reject) => {
      worker.onerror = () => resolve("the page may not start a worker");
      worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ {data}) => {
        if ("line" in data) sink.take(data.line);
        else if ("wantsFlush" in data) sink.flush().then(() => worker.postMessage(null), reject);
        else if ("refusal" in data) resolve(data.refusal);
        else reject(new Error(data.error));
      };
      worker.postMessage({compiled, order});
    })]);
  } finally {
    worker.terminate();
    URL.revokeObjectURL(url);
  }
}

/** Lets the browser paint and take input. A timer would wait 4 ms each time. */
const nextTask = () => new Promise((resolve) => {
  const {port1, port2} = new MessageChannel();
  port1.onmessage = resolve;
  port2.postMessage(null);
});

/** @type {typeof inWorker} */
async function inPage(compiled, order, sink, aborted) {
  const flush = () => Promise.race([aborted, nextTask().then(() => sink.flush())]);
  return runJob(await instantiate(compiled), document.createElement("canvas"), order, {take: sink.take, flush});
}

/**
 * Runs a job until it is done or loses its context. It ends early when `stop` is aborted, and when the tab is hidden:
 * a browser then slows it down or takes its context away, so the result in hand is thrown away.
 * @param {WebAssembly.Module} compiled
 * @param {Order} order
 * @param {Sink} sink
 * @param {AbortController} stop
 * @returns {Promise<boolean>} Whether it ran to its own end.
 */
export async function attempt(compiled, order, sink, stop) {
  /** @type {Promise<never>} */
  const aborted = new Promise((_, reject) => stop.signal.addEventListener("abort", reject));
  const stopIfHidden = () => document.hidden && stop.abort();
  /** @param {string} line */
  const take = (line) => {
    stopIfHidden();
    if (!stop.signal.aborted) sink.take(line);
  };
  document.addEventListener("visibilitychange", stopIfHidden);
  try {
    const watched = {take, flush: sink.flush};
    let refusal = await inWorker(compiled, order, watched, aborted);
    if (refusal) refusal = await inPage(compiled, order, watched, aborted);
    if (refusal) take(JSON.stringify({missing: order.api, reason: refusal}));
  } catch (error) {
    take(JSON.stringify({error: String(error), bad_input: false}));
  } finally {
    document.removeEventListener("visibilitychange", stopIfHidden);
  }
  return !stop.signal.aborted;
}
