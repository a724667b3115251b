// "The table": the form, and what can be done with a whole table.
import { download, find, onClick, setText, showProblem } from "../dom.ts";
import { formatNumber, onLanguage, t } from "../language.ts";
import { plainLine } from "../wasm.ts";
import { makeRoom } from "./drawing.ts";
import { FIELDS, type Field, type Request, type Row, Solver } from "./solver.ts";
import { showRows, stopPlaying } from "./walk.ts";
import { clearSheets, hasSheets, layOutSheets, MOST_WORKSHEET_ROWS } from "./worksheet.ts";

interface Table {
  solver: Solver;
  request: Request;
  start: Row;
}

const problem = find("#table-problem");
const result = find<HTMLFieldSetElement>("#table-result");
const progress = find<HTMLProgressElement>("#table-progress");
const onlyP = find<HTMLInputElement>("#only-p");

let loading: Promise<Solver> | undefined;
let work = new AbortController();
let table: Table | undefined;

function input(field: Field): HTMLInputElement {
  return find(`#table-form [name=${field}]`);
}

function rulesOf(request: Request): string {
  const takes = plainLine(request.takes);
  return t.rules(/^any$/i.test(takes) ? "" : takes, /^normal$/i.test(plainLine(request.ending)));
}

function summarize(): void {
  if (table !== undefined) {
    const { solver, request, start } = table;
    const [rows = "", pRows = ""] = [false, true].map((it) => formatNumber(solver.count(it)));
    const name = start.piles.length > 1 ? start.piles.join("-") : t.onePile(start.name);
    const summary = t.summary(rows, pRows, name, start.verdict);
    setText(find("#table-summary"), `${rulesOf(request)} ${summary}`);
  }
}

function filter(): void {
  if (table !== undefined) {
    const { solver } = table;
    showRows({
      count: solver.count(onlyP.checked),
      read: (first, count) => solver.rows(first, count, onlyP.checked),
    });
  }
}

async function solve(request: Request): Promise<void> {
  loading ??= Solver.load();
  const solver = await loading;
  const refusal = solver.begin(request);
  for (const field of FIELDS) {
    input(field).ariaInvalid = String(field === refusal?.field);
  }
  if (refusal !== undefined) {
    showProblem(problem, `${t.page[refusal.field]}:`, refusal.cause);
    return;
  }
  work.abort();
  work = new AbortController();
  const { signal } = work;
  table = undefined;
  stopPlaying();
  clearSheets();
  problem.replaceChildren();
  await solver.solve(signal, (share) => {
    result.hidden = true;
    Object.assign(progress, { hidden: false, value: share });
  });
  const [start] = signal.aborted ? [] : solver.rows(solver.count(false) - 1, 1, false);
  if (start !== undefined) {
    table = { solver, request, start };
    makeRoom(result, start);
    progress.hidden = true;
    result.hidden = result.disabled = false;
    summarize();
    filter();
  }
}

async function downloadCsv({ solver, start }: Table): Promise<void> {
  const { signal } = work;
  stopPlaying();
  result.disabled = true;
  const csv = await solver.csv(onlyP.checked, signal);
  if (!signal.aborted) {
    result.disabled = false;
    find("#download-csv").focus();
    download(`fiammiferi-${start.piles.join("-")}${onlyP.checked ? "-P" : ""}.csv`, csv);
  }
}

/** False if the table is too long for paper. */
function layOut({ solver, request, start }: Table, hasExercise: boolean): boolean {
  const count = solver.count(false);
  if (count <= MOST_WORKSHEET_ROWS) {
    layOutSheets(solver.rows(0, count, false), start, rulesOf(request), hasExercise);
  }
  return count <= MOST_WORKSHEET_ROWS;
}

function printWorksheet(table: Table): void {
  if (layOut(table, true)) {
    print();
  } else {
    const rows = formatNumber(table.solver.count(false));
    setText(problem, t.tooLongToPrint(rows, MOST_WORKSHEET_ROWS));
  }
}

function showAddress({ piles, takes, ending }: Request): void {
  const link = new URLSearchParams({ table: piles, takes, ending });
  history.replaceState(null, "", `#${link.toString().replaceAll("%2C", ",")}`);
}

find("#table-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const request = {
    piles: input("piles").value.trim(),
    takes: input("takes").value.trim() || "any",
    ending: input("ending").value,
  };
  showAddress(request);
  void solve(request);
});
onlyP.addEventListener("change", filter);
onClick("#download-csv", () => table && downloadCsv(table));
onClick("#print-worksheet", () => table && printWorksheet(table));
onLanguage(summarize);

// The browser's own Print gets the whole table, and not only the rows in view.
addEventListener("beforeprint", () => {
  if (table !== undefined && !hasSheets() && !result.closest("[hidden]")) {
    layOut(table, false);
  }
});

export function showTable(link: URLSearchParams): void {
  if (link.toString() === "table=" && table !== undefined) {
    showAddress(table.request); // back to the table that was left
    return;
  }
  const request = {
    piles: link.get("table") || input("piles").defaultValue,
    takes: link.get("takes") || "any",
    ending: link.get("ending") || "misere",
  };
  input("piles").value = request.piles;
  input("takes").value = request.takes === "any" ? "" : request.takes;
  input("ending").value = /^normal$/i.test(request.ending) ? "normal" : "misere";
  void solve(request);
}

export function leaveTable(): void {
  stopPlaying();
  clearSheets();
}
