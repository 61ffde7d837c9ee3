// The data that src/site writes into the page. A number that stands for something is its place in a list of Index.

type StatusName =
  "pass" | "unsupported" | "broken" | "crash" | "timeout" | "skipped" | "claimed" | "unverified" | "unknown";

interface Index {
  version: string;
  /** How many reports a collector could not read, and left out. */
  damaged: number;
  apis: { name: string; label: string; isWeb: boolean }[];
  statuses: StatusName[];
  families: { name: string; label: string }[];
  /**
   * `checks` has two numbers for each of the first `results`: what it does, in `texts`, and its place in `kinds`. A kind
   * is places in `texts`: family, axes, remedy, what it affects, hardware, source, and what promises it in each API.
   */
  catalog: { texts: string[]; kinds: number[][]; checks: number[] };
  /** The family of each of the later `results`. */
  otherFamilies: string[];
  /** The names of checks and benchmarks. */
  results: string[];
  benchmarks: number[];
  extensions: string[];
  limits: string[];
  /** For each of `extensions`, a bit for each of the `apis` in which a driver could list it. */
  extensionApis: number[];
  /** For each of `results`, its place in an answer set. Results with equal answers in all sets share one. */
  columns: number[];
  /** Each digit is a place in `statuses`. */
  answerSets: string[];
  extensionSets: number[][];
  /** Limits and their values in turn. */
  limitSets: number[][];
  systems: [os: string, arch: string, cpu: string][];
  contexts: Context[];
  reports: Report[];
  history: Series[];
}

interface Context {
  api: string;
  vendor: string;
  gpu: string;
  driver: string;
  strings: [vendor: string, renderer: string, version: string, glsl: string];
  answers: number;
  isNoHardware?: boolean;
  /** The browser gave a stand-in for the renderer's name. */
  masked?: boolean;
  extensions?: number;
  limits: number;
  /** `low` and `high` are multiples of `speed`. */
  speeds?: [result: number, speed: number, low: number, high: number, version: number][];
}

interface Report {
  id: string;
  source: string;
  created: string;
  model: string;
  system: number;
  contexts: number[];
  commit?: string;
  labels?: Record<string, string>;
  browser?: string;
  partial?: boolean;
  hasDetail?: boolean;
}

interface Series {
  name: string;
  api: string;
  cpu: string;
  firstDriver: string;
  version: number;
  reports: number[];
  speeds: number[];
  canBeJudged: boolean;
  /** The reports after the last of `reports` in which it failed. */
  failedSince: number[];
  steps: { index: number; before: number; after: number; words: string; range: string; also: string[] }[];
}

/** What only a report's own page needs. `contexts` is in the order of the report's. */
interface Detail {
  tool: string;
  diagnosis: Diagnosis;
  missing: Record<string, string>;
  contexts: { results: Record<string, Result | undefined>; advice: string[] }[];
}

/** As `glproof explain --format json` prints it, without each result's evidence. */
interface Diagnosis {
  standing: "sound" | "incomplete" | "claims" | "problems" | "unusable";
  answer: string;
  action: string;
  caveats: string[];
  passed: number;
  failed: number;
  problems: Problem[];
}

interface Problem {
  title: string;
  affects: string;
  remedy: string;
  remedy_basis: "shown" | "untested" | "none";
  hardware?: string;
  source?: string;
  results: { api: string; name: string }[];
}

/** A check or a benchmark as in report.json, without its status. */
interface Result {
  detail?: string;
  expected?: string;
  observed?: string;
  debug_messages?: string[];
  images?: Record<string, string | undefined>;
  value?: number;
  tex_image?: string;
  repeat?: string;
  items_per_second?: number;
  bytes_per_second?: number;
  samples_ns?: number[];
  spread?: number;
  stop_reason?: string;
  gpu_ns?: number;
  cpu_bound?: boolean;
  copy_share?: number;
  drift?: number;
  settings?: Record<string, number>;
}
