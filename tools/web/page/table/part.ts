// "The table": the form, and what can be done with a whole table.
import { download, find, onClick, setText, showProblem } from "../dom.ts";
import { formatNumber, onLanguage, t } from "../language.ts";
import { plainLine } from "../wasm.ts";
import { makeRoom } from "./drawing.ts";
import { FIELDS, type Field, type Request, type Row, Solver } from "./solver.ts";
import { showRows, stopPlaying } from "./walk.ts";
import { clearWorksheet, MOST_WORKSHEET_ROWS, printWorksheet } from "./worksheet.ts";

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

function summarize(): void {
  if (table !== undefined) {
    const { solver, start } = table;
    const [rows = "", pRows = ""] = [false, true].map((it) => formatNumber(solver.count(it)));
    setText(find("#table-summary"), t.summary(rows, pRows, start.name, start.verdict));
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
  clearWorksheet();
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

function printTable({ solver, request, start }: Table): void {
  const count = solver.count(false);
  if (count > MOST_WORKSHEET_ROWS) {
    setText(problem, t.tooLongToPrint(formatNumber(count), MOST_WORKSHEET_ROWS));
    return;
  }
  const takes = plainLine(request.takes);
  const rules = t.rules(/^any$/i.test(takes) ? "" : takes, /^normal$/i.test(request.ending));
  printWorksheet(solver.rows(0, count, false), start, rules);
}

find("#table-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const link = new URLSearchParams({ table: input("piles").value.trim() });
  link.set("takes", input("takes").value.trim() || "any");
  link.set("ending", input("ending").value);
  history.replaceState(null, "", `#${link.toString().replaceAll("%2C", ",")}`);
  void solve(requestOf(link));
});
onlyP.addEventListener("change", filter);
onClick("#download-csv", () => table && downloadCsv(table));
onClick("#print-worksheet", () => table && printTable(table));
onLanguage(summarize);

function requestOf(link: URLSearchParams): Request {
  return {
    piles: link.get("table") ?? "",
    takes: link.get("takes") || "any",
    ending: link.get("ending") || "misere",
  };
}

export function showTable(link: URLSearchParams): void {
  if (!link.get("table")) {
    if (loading !== undefined) {
      return; // back to the table that was left
    }
    link.set("table", input("piles").defaultValue);
  }
  const request = requestOf(link);
  input("piles").value = request.piles;
  input("takes").value = request.takes === "any" ? "" : request.takes;
  input("ending").value = /^normal$/i.test(request.ending) ? "normal" : "misere";
  void solve(request);
}

export function leaveTable(): void {
  stopPlaying();
  clearWorksheet();
}
