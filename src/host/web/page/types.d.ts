/** What glproof wrote into the page. */
interface Settings {
  /** The text of an application's requirements. */
  needs?: string;
  /** What every job has beside its stage. */
  order?: Order;
  /** Tells this page's stored run from that of a page with another order. */
  id?: string;
  /** The page is a collector's /run, and may send its report there. */
  collector?: boolean;
  /** `glproof --browser` has opened the page, to do this one job and post its events to that address. */
  driven?: {order: Order, events: string};
}

/** The checks or the benchmarks of one API. Scripts pass the rest of order/order.hpp on unread. */
interface Order {
  api: string;
  benchmarks: boolean;
  /** Resume after this result. */
  after: string;
  shader?: {name: string};
}

interface Stage extends Order {
  done: number;
  owed: number;
}

/** Where the events of a job go, as JSON lines. */
interface Sink {
  take(line: string): void;
  /** Resolves once all lines so far would outlast the tab. */
  flush(): Promise<void>;
}

type FromWorker = {line: string} | {wantsFlush: true} | {refusal: string | null} | {error: string};

/** module/job.cpp */
interface Job {
  start(webgl: WebGLRenderingContext, userAgent: string): void;
  refuse(reason: string): void;
  isDone(): boolean;
  drawsNext(): boolean;
  step(): void;
  abandon(message: string, isContextLost: boolean): void;
}

/** module/run.cpp */
interface Run {
  model: string;
  take(line: string): void;
  stage(): Stage | null;
  blame(status: "crash" | "timeout", detail: string): string;
  obstacle(): string;
  hasContext(): boolean;
  reportText(): string;
  reportPage(): string;
  needsAnswer(requirements: string): {outcome: string, sentence: string, lines: string};
  shaderLines(name: string): string;
}

interface Module {
  Job: new (order: string, emit: (line: string) => void) => Job;
  Run: new (created: string, userAgent: string, withBenchmarks: boolean) => Run;
  surfaceWidth: number;
  surfaceHeight: number;
  GL: {
    registerContext(webgl: WebGLRenderingContext, attributes: {majorVersion: number}): number;
    makeContextCurrent(handle: number): void;
  };
}

/** Emscripten's loader, which is a script of its own in the page and in the worker. */
declare function createModule(options: object): Promise<Module>;

/** TypeScript 4.8 does not know it yet. */
declare const OffscreenCanvas: (new (width: number, height: number) => HTMLCanvasElement) | undefined;

interface Navigator {
  userAgentData?: {getHighEntropyValues(hints: string[]): Promise<{model?: string}>};
}
