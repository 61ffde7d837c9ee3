// Runs one job in a new context. It works in a worker and in the page alike.
/* global createModule */

/**
 * A new instance, which has nothing left of an earlier context.
 * @param {WebAssembly.Module} compiled
 * @returns {Promise<Module>}
 */
export function instantiate(compiled) {
  return new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => object} */
    const instantiateWasm = (imports, receive) => {
      WebAssembly.instantiate(compiled, imports).then(receive, reject);
      return {};
    };
    createModule({instantiateWasm}).then(resolve, reject);
  });
}

/**
 * @param {Module} module
 * @param {HTMLCanvasElement} canvas
 * @param {string} api
 * @returns {WebGLRenderingContext | string} The context, which is now current, or why there is none.
 */
function openContext(module, canvas, api) {
  let reason = "the browser gave no context";
  canvas.addEventListener("webglcontextcreationerror", (event) => {
    reason = /** @type {WebGLContextEvent} */ (event).statusMessage || reason;
  });
  canvas.width = module.surfaceWidth;
  canvas.height = module.surfaceHeight;
  const attributes = {antialias: false, depth: false, preserveDrawingBuffer: true};
  const context = canvas.getContext(api === "webgl2" ? "webgl2" : "webgl", attributes);
  if (!context) return reason;
  const webgl = /** @type {WebGLRenderingContext} */ (context);
  // Registering also enables every extension.
  module.GL.makeContextCurrent(module.GL.registerContext(webgl, {majorVersion: api === "webgl2" ? 2 : 1}));
  return webgl;
}

/**
 * @param {Module} module
 * @param {HTMLCanvasElement} canvas
 * @param {Order} order
 * @param {Sink} sink
 * @returns {Promise<string | null>} Why there was no context, in which case the sink was given nothing.
 */
export async function runJob(module, canvas, order, sink) {
  const webgl = openContext(module, canvas, order.api);
  if (typeof webgl === "string") return webgl;
  const job = new module.Job(JSON.stringify(order), (line) => sink.take(line));
  /** @param {() => void} call */
  const guarded = (call) => {
    try {
      call();
    } catch (error) {
      job.abandon(String(error), webgl.isContextLost());
    }
  };
  try {
    guarded(() => job.start(webgl, navigator.userAgent));
    while (!job.isDone()) {
      // So if this one takes the browser down, it is the first without a result.
      if (job.drawsNext()) await sink.flush();
      guarded(() => job.step());
    }
  } finally {
    const ending = webgl.getExtension("WEBGL_lose_context");
    if (ending) ending.loseContext();  // Gives its memory back now.
  }
  return null;
}
