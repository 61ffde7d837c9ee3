// The worker's script. Its first message is the job, and each later one says that the page has flushed.
import {instantiate, runJob} from "./engine.js";

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @type {Sink} */
const sink = {
  take: (line) => tell({line}),
  flush: () => new Promise((resolve) => {
    onmessage = () => resolve();
    tell({wantsFlush: true});
  }),
};

onmessage = async ({data: {compiled, order}}) => {
  try {
    if (typeof OffscreenCanvas === "undefined") return tell({refusal: "workers have no canvas"});
    tell({refusal: await runJob(await instantiate(compiled), new OffscreenCanvas(1, 1), order, sink)});
  } catch (error) {
    tell({error: String(error)});
  }
};
