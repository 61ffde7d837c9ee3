// Makes WebGL faulty. The tests put this at the start of the runner's loader, which runs in the page and in each
// worker, and define `fault` before it.
/* global fault */
(() => {
  /**
   * @param {string} name
   * @param {(this: any, real: () => any, args: any[]) => any} replacement
   */
  function hook(name, replacement) {
    for (const kind of [WebGLRenderingContext, WebGL2RenderingContext]) {
      const prototype = /** @type {any} */ (kind.prototype);
      const real = prototype[name];
      prototype[name] = function (/** @type {any[]} */ ...args) {
        return replacement.call(this, () => real.apply(this, args), args);
      };
    }
  }

  /** @param {(webgl: any) => void} action Done where a texture of rgb5_a1, which few checks use, gets mipmaps. */
  function onTrigger(action) {
    let isArmed = false;
    hook("texImage2D", (real, args) => {
      isArmed = args[7] === WebGLRenderingContext.UNSIGNED_SHORT_5_5_5_1;
      return real();
    });
    hook("generateMipmap", function (real) {
      if (isArmed && this instanceof WebGL2RenderingContext) action(this);
      return real();
    });
  }

  const isPage = typeof document !== "undefined";
  const tellPage = () => new BroadcastChannel("fault").postMessage(null);
  /** @param {() => void} action */
  const whenTold = (action) => isPage && (new BroadcastChannel("fault").onmessage = action);

  /** @type {Record<string, () => void>} */
  const faults = {
    "wrong-pixels": () => hook("readPixels", (real, args) => {
      real();
      if (args[5] === WebGLRenderingContext.INT) args[6][args[7]] ^= 1;
    }),
    "lose-draws": () => {
      let count = 0;
      hook("drawArrays", (real) => ++count % 7 === 0 || real());
    },
    // As after the death of the GPU process: no error, and nothing is read.
    "silent-loss": () => onTrigger(() => hook("readPixels", () => null)),
    "lose-context": () => onTrigger((webgl) => webgl.getExtension("WEBGL_lose_context").loseContext()),
    "hang": () => onTrigger(() => {
      for (;;) Date.now();
    }),
    // After a loss, no later worker gets a context, and nor does the page, until it is reloaded.
    "no-more-contexts": () => {
      onTrigger(() => {
        tellPage();
        hook("readPixels", () => null);
      });
      whenTold(() => {
        HTMLCanvasElement.prototype.getContext = () => null;
        const loader = /** @type {HTMLElement} */ (document.getElementById("loader"));
        loader.textContent = "OffscreenCanvas = undefined;" + loader.textContent;
      });
    },
    "no-webgl": () => {
      (isPage ? HTMLCanvasElement : /** @type {any} */ (OffscreenCanvas)).prototype.getContext = () => null;
    },
    "no-webgl-in-workers": () => {
      if (!isPage) /** @type {any} */ (OffscreenCanvas).prototype.getContext = () => null;
    },
    // The tab is hidden for a moment in the first benchmark, and every draw of that worker is lost from then on.
    "hidden": () => {
      let count = 0;
      if (!(/** @type {any} */ (self).wasHidden)) {
        hook("drawArrays", (real) => ++count < 20 ? real() : count === 20 && (tellPage(), spin(300)));
      }
      whenTold(() => {
        const loader = /** @type {HTMLElement} */ (document.getElementById("loader"));
        loader.textContent = "self.wasHidden = true;" + loader.textContent;
        setHidden(true);
        setTimeout(() => setHidden(false), 1000);
      });
    },
  };

  /** @param {number} milliseconds */
  function spin(milliseconds) {
    for (const end = Date.now() + milliseconds; Date.now() < end;) continue;
  }

  /** @param {boolean} value */
  function setHidden(value) {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
  }

  if (fault.name) faults[fault.name]();

  // A page has no filter of its own, and a whole run is too slow to repeat for each fault.
  if (isPage && fault.filters) {
    const stringify = JSON.stringify;
    const withFilters = (/** @type {any} */ order) => order && order.api ? {...order, filters: fault.filters} : order;
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (/** @type {any} */ message) {
      post.call(this, message && {...message, order: withFilters(message.order)});
    };
    JSON.stringify = (/** @type {any} */ value) => stringify(withFilters(value));
  }
})();
