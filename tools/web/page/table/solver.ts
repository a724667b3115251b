// fiammiferi-table's solver, in slices of time that leave the page free.
import {
  type ExportsWithHeap,
  loadModule,
  type Pointer,
  plainLine,
  textAt,
  withText,
} from "../wasm.ts";

const SLICE_MS = 12;
const ROWS_A_STEP = 200;

interface TableExports extends ExportsWithHeap {
  table_read_piles(text: Pointer): Pointer;
  table_read_takes(text: Pointer): Pointer;
  table_read_ending(text: Pointer): Pointer;
  table_begin(): Pointer;
  table_solve(rows: number): number;
  table_piles(): number;
  table_count_rows(hasOnlyP: boolean): number;
  table_seek(row: number, hasOnlyP: boolean, isCsv: boolean): Pointer;
  table_read(rows: number): Pointer;
}

export const FIELDS = ["piles", "takes", "ending"] as const;
export type Field = (typeof FIELDS)[number];
export type Request = Record<Field, string>;

export interface Position {
  name: string;
  piles: number[];
}

export interface Row extends Position {
  verdict: string;
  /** The positions that decide it: from V those that are P, and from P all. */
  reach: Position[];
}

/** A timer would wait 4 ms, and a second in a tab that is hidden. */
function letOthersRun(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** Repeats `step` until it returns false, or the signal comes. */
async function inSlices(step: () => boolean, signal: AbortSignal, between = () => {}) {
  for (let until = performance.now() + SLICE_MS; !signal.aborted && step(); ) {
    if (performance.now() > until) {
      between();
      await letOthersRun();
      until = performance.now() + SLICE_MS;
    }
  }
}

/** It holds one table at a time. */
export class Solver {
  private constructor(private readonly c: TableExports) {}

  static async load(): Promise<Solver> {
    return new Solver(await loadModule<TableExports>("table"));
  }

  /** If it refuses, the table that it had stays. */
  begin(request: Request): { field: Field; cause: string } | undefined {
    for (const field of FIELDS) {
      const text = plainLine(request[field]);
      const problem = withText(this.c, text, this.c[`table_read_${field}`]);
      if (problem !== 0) {
        const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
        return { field, cause: `'${shown}': ${textAt(this.c, problem)}` };
      }
    }
    const problem = this.c.table_begin();
    return problem === 0 ? undefined : { field: "piles", cause: textAt(this.c, problem) };
  }

  solve(signal: AbortSignal, onProgress: (share: number) => void): Promise<void> {
    let share = 0;
    const step = () => {
      share = this.c.table_solve(ROWS_A_STEP);
      return share < 1;
    };
    return inSlices(step, signal, () => onProgress(share));
  }

  count(hasOnlyP: boolean): number {
    return this.c.table_count_rows(hasOnlyP);
  }

  private position(name: string): Position {
    const hasOneDigitEach = this.c.table_piles() > 1 && !name.includes("-");
    return { name, piles: name.split(hasOneDigitEach ? "" : "-").map(Number) };
  }

  /** From the lines of the listing, such as "022, P 002, 012". */
  rows(first: number, count: number, hasOnlyP: boolean): Row[] {
    const rows: Row[] = [];
    this.c.table_seek(first, hasOnlyP, false);
    for (let line = this.read(1); line !== "" && rows.length < count; line = this.read(1)) {
      const [name = "", verdict = "", ...reach] = line.trim().split(/,? /);
      rows.push({ ...this.position(name), verdict, reach: reach.map((it) => this.position(it)) });
    }
    return rows;
  }

  private read(rows: number): string {
    return textAt(this.c, this.c.table_read(rows));
  }

  /** Nothing else may be read meanwhile. */
  async csv(hasOnlyP: boolean, signal: AbortSignal): Promise<Blob> {
    let blob = new Blob();
    let parts = [textAt(this.c, this.c.table_seek(0, hasOnlyP, true))];
    const step = () => parts[parts.push(this.read(ROWS_A_STEP)) - 1] !== "";
    const gather = () => {
      blob = new Blob([blob, ...parts], { type: "text/csv" });
      parts = [];
    };
    await inSlices(step, signal, gather);
    gather();
    return blob;
  }
}
