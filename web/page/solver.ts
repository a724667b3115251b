// fiammiferi-table's solver, in slices of time that leave the page free.
import { LIMITS, PROBLEMS } from "#numbers";
import { formatNumber, t, type Words } from "./language.ts";
import {
  type ExportsWithHeap,
  type Flag,
  loadModule,
  nameOf,
  type Pointer,
  pilesAt,
  plainLine,
  textAt,
  withText,
} from "./wasm.ts";

const SLICE_MS = 12;
const ROWS_A_STEP = 200;
const VERDICTS_A_STEP = 5000;
const LONGEST_QUOTE = 40;

interface TableExports extends ExportsWithHeap {
  table_read_piles(text: Pointer): number;
  table_read_takes(text: Pointer): number;
  table_read_ending(text: Pointer): number;
  table_piles_read(): Pointer;
  table_allows_take(count: number): Flag;
  table_limit(problem: number): number;
  table_begin(): number;
  table_classify(rows: number): number;
  table_weigh_moves(rows: number): number;
  table_count_rows(hasOnlyP: boolean): number;
  table_find_row(hasOnlyP: boolean): number;
  table_pair_is_winning(first: number, second: number): Flag;
  table_seek(row: number, hasOnlyP: boolean, isCsv: boolean): Pointer;
  table_read(rows: number): Pointer;
}

export interface Refusal {
  field: Field;
  cause: Words;
}

/**
 * A table writes 1 2 3 as 123. That is read back wherever it is no pile that could be played:
 * a comma after it says that it is one pile.
 */
function spaceDigits(text: string): string {
  const isInOrder = [...text].sort().join("") === text;
  const isRow =
    /^0\d+$/.test(text) ||
    (/^\d+$/.test(text) && Number(text) > LIMITS.lonePile && (isInOrder || text.length > 3));
  return isRow ? [...text].join(" ") : text;
}

/** So that it is read back the same. */
export function writePiles(piles: number[]): string {
  const text = piles.join(",");
  return spaceDigits(text) === text ? text : `${text},`;
}

/** Such as 1-3,7. A take that is alone is a range, for in a game 3 means 1-3. */
export function writeTakes(takes: number[]): string {
  const firsts = takes.filter((take) => !takes.includes(take - 1));
  const lasts = takes.filter((take) => !takes.includes(take + 1));
  return firsts
    .map((first, i) => (first === lasts[i] && takes.length > 1 ? first : `${first}-${lasts[i]}`))
    .join(",");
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
  private static loading: Promise<Solver> | undefined;
  private pileCount = 0;

  private constructor(private readonly c: TableExports) {}

  static load(): Promise<Solver> {
    Solver.loading ??= loadModule<TableExports>("table").then((c) => new Solver(c));
    return Solver.loading;
  }

  private refusal(field: Field, code: number, typed: string): Refusal | undefined {
    const problem = nameOf(PROBLEMS, code);
    const quote = typed.length > LONGEST_QUOTE ? `${typed.slice(0, LONGEST_QUOTE)}…` : typed;
    const limit = this.c.table_limit(code);
    return problem && { field, cause: () => t.problems(quote, formatNumber(limit))[problem] };
  }

  /** What it has read is then at hand in `piles` or `takes`. */
  parse(field: Field, typed: string): Refusal | undefined {
    const text = plainLine(typed);
    const readable = field === "piles" ? spaceDigits(text) : text;
    return this.refusal(field, withText(this.c, readable, this.c[`table_read_${field}`]), text);
  }

  get piles(): number[] {
    return pilesAt(this.c, this.c.table_piles_read());
  }

  /** Undefined for any number. */
  get takes(): number[] | undefined {
    const all = Array.from(
      { length: this.c.table_limit(PROBLEMS.takeOutOfRange) },
      (_, i) => i + 1,
    );
    const allowed = all.filter((take) => this.c.table_allows_take(take));
    return allowed.length < all.length ? allowed : undefined;
  }

  /** If it refuses, the table that it had stays. */
  begin(request: Request): Refusal | undefined {
    let refusal: Refusal | undefined;
    for (const field of FIELDS) {
      refusal ??= this.parse(field, request[field]);
    }
    refusal ??= this.refusal("piles", this.c.table_begin(), plainLine(request.piles));
    this.pileCount = refusal ? this.pileCount : this.piles.length;
    return refusal;
  }

  private async work(step: () => number, signal: AbortSignal, onProgress: (share: number) => void) {
    let share = 0;
    const goesOn = () => {
      share = step();
      return share >= 0 && share < 1;
    };
    await inSlices(goesOn, signal, () => onProgress(share));
    return share === 1;
  }

  classify(signal: AbortSignal, onProgress: (share: number) => void): Promise<boolean> {
    return this.work(() => this.c.table_classify(VERDICTS_A_STEP), signal, onProgress);
  }

  /** Only the CSV needs it. False if memory runs out. */
  weighMoves(signal: AbortSignal, onProgress: (share: number) => void): Promise<boolean> {
    return this.work(() => this.c.table_weigh_moves(ROWS_A_STEP), signal, onProgress);
  }

  /** That of these piles, or the next that is listed; -1 if the table does not hold them. */
  findRow(piles: string, hasOnlyP: boolean): number {
    return this.parse("piles", piles) ? -1 : this.c.table_find_row(hasOnlyP);
  }

  pairIsWinning(first: number, second: number): boolean {
    return Boolean(this.c.table_pair_is_winning(first, second));
  }

  count(hasOnlyP: boolean): number {
    return this.c.table_count_rows(hasOnlyP);
  }

  private position(name: string): Position {
    const hasOneDigitEach = this.pileCount > 1 && !name.includes("-");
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

  /** Nothing else may be read meanwhile. `reword` gets each piece of the text. */
  async csv(
    hasOnlyP: boolean,
    signal: AbortSignal,
    reword: (text: string) => string,
  ): Promise<Blob> {
    let blob = new Blob();
    let parts = [textAt(this.c, this.c.table_seek(0, hasOnlyP, true))];
    const step = () => parts[parts.push(this.read(ROWS_A_STEP)) - 1] !== "";
    const gather = () => {
      blob = new Blob([blob, ...parts.map(reword)], { type: "text/csv" });
      parts = [];
    };
    await inSlices(step, signal, gather);
    gather();
    return blob;
  }
}
