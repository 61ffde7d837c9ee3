// The types that the modules share. data.d.ts has those of the data in the page.

/** A check, a benchmark or an extension. `place` is its place among all of them, and `column` that in an Answers. */
type Feature = { name: string; family: string; place: number; column: number };
/** For each column, a place in `Index.statuses`. */
type Answers = Uint8Array;
/** A report in the chosen APIs. */
type Unit = { report: Report; contexts: Context[]; answers: Answers };
/** The reports that a share counts, and how many from browsers it sets apart. */
type Counting = { units: Unit[]; apart: number };
type Subject = { report: Report; context: Context; detail: Detail | undefined };

type Kind = "yes" | "no" | "fault" | "open";
type Tally = Record<Kind | "total" | "verified", number> & { only?: StatusName };
type Mark = { sign: string; style: string; words: string; share?: number; open?: number };

type SpeedPoint = { size: string; cells: number; speed: number; low: number; high: number; runs: number };
type SpeedLine = {
  workload: string;
  slots: string[];
  variant: string;
  remark: string;
  device: string;
  label: string;
  points: SpeedPoint[];
};
/** A limit or a speed, in some reports side by side. */
type NumberRow = { name: string; values: (number | undefined)[]; differs: boolean };

/** What the address says. */
type State = Record<string, string | undefined>;
type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;
type Page = { title: string; lead?: Child[]; controls: string[]; body: Child[] };
/** `heading` names its run of rows. */
type Row = { heading: string; head: () => Child; cells: () => Child[] };
type Axis = { low: number; high: number; isLog?: boolean; ticks: [number, string][]; title: string };
