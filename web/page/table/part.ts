// "The table": the form, the address, and what can be done with a whole table.
import { keepAddress, writeAddress } from "../address.ts";
import { refuseLink } from "../bad_link.ts";
import { shareLink } from "../dialogs.ts";
import { find, onClick, onSubmit, setText } from "../dom.ts";
import { makeRoom } from "../drawing.ts";
import { formatNumber, onLanguage, say, t } from "../language.ts";
import {
  FIELDS,
  type Field,
  type Refusal,
  type Request,
  type Row,
  Solver,
  writePiles,
} from "../solver.ts";
import { downloadCsv } from "./csv.ts";
import { showGrid } from "./grid.ts";
import { playLink, rulesOf, type Table, takesOf } from "./table.ts";
import { countDecided, showRows, stopPlaying } from "./walk.ts";
import {
  clearSheets,
  hasSheets,
  layOutScreen,
  layOutWorksheet,
  MOST_WORKSHEET_ROWS,
} from "./worksheet.ts";

const form = find<HTMLFormElement>("#table-form");
const problem = find("#table-problem");
const result = find<HTMLFieldSetElement>("#table-result");
const progress = find<HTMLProgressElement>("#table-progress");
const onlyP = find<HTMLInputElement>("#only-p");

let work = new AbortController();
let table: Table | undefined;
let making: { request: string; refusal: Promise<Refusal | undefined> } | undefined;
let address = "#table";

function input(field: Field): HTMLInputElement {
  return find(`#table-form [name=${field}]`);
}

function showProgress(value: number): void {
  Object.assign(progress, { hidden: false, value });
}

function summarize(): void {
  if (table !== undefined) {
    const { solver, start } = table;
    const [rows = "", pRows = ""] = [false, true].map((it) => formatNumber(solver.count(it)));
    const name = start.piles.length > 1 ? start.piles.join("-") : t.onePile(start.name);
    setText(
      find("#table-summary"),
      `${rulesOf(table)} ${t.summary(rows, pRows, name, start.verdict)}`,
    );
    find("#download-plain-csv").hidden = !t.hasDecimalCommas;
    showGrid(table);
  }
}

function noteRow(shown: Table, row: Row | undefined, index: number, isStepping: boolean): void {
  const link = row && playLink(shown, row);
  find("#play-row").hidden = link === undefined;
  find("#play-row").setAttribute("href", link ?? "");
  find("#grid-section").classList.toggle("withheld", isStepping);
  address = writeAddress({
    table: writePiles(shown.start.piles),
    takes: takesOf(shown),
    ending: shown.ending,
    row: row && index > 0 ? writePiles(row.piles) : undefined,
    only: onlyP.checked ? "p" : undefined,
    step: isStepping ? "on" : undefined,
  });
  keepAddress("table", address);
}

function list(shown: Table, row = 0, isStepping = false): void {
  const { solver } = shown;
  showRows(
    {
      count: solver.count(onlyP.checked),
      read: (first, count) => solver.rows(first, count, onlyP.checked),
      onRow: (...state) => noteRow(shown, ...state),
    },
    row,
    isStepping,
  );
}

/** If it refuses, the table that was showing stays. */
async function make(request: Request): Promise<Refusal | undefined> {
  const solver = await Solver.load();
  const refusal = solver.begin(request);
  if (refusal !== undefined) {
    return refusal;
  }
  const { takes } = solver;
  work.abort();
  work = new AbortController();
  const { signal } = work;
  table = undefined;
  stopPlaying();
  clearSheets();
  const isDone = await solver.classify(signal, (share) => {
    result.hidden = true;
    showProgress(share);
  });
  const [start] = isDone && !signal.aborted ? solver.rows(solver.count(false) - 1, 1, false) : [];
  if (start !== undefined) {
    table = { solver, start, takes, ending: /normal/i.test(request.ending) ? "normal" : "misere" };
    makeRoom(result, start);
    progress.hidden = true;
    result.hidden = result.disabled = false;
    summarize();
    list(table);
  }
  return undefined;
}

function readForm(): Request {
  return {
    piles: input("piles").value.trim(),
    takes: input("takes").value.trim() || "any",
    ending: input("ending").value,
  };
}

function markFault(refusal?: Refusal): void {
  say(problem, refusal?.cause);
  for (const field of FIELDS) {
    input(field).ariaInvalid = String(field === refusal?.field);
  }
}

/** The table of what the form says, which is made first if it is another. */
async function followForm(): Promise<Table | undefined> {
  const request = readForm();
  if (making?.request !== JSON.stringify(request)) {
    making = { request: JSON.stringify(request), refusal: make(request) };
  }
  const refusal = await making.refusal;
  markFault(refusal);
  return refusal === undefined ? table : undefined;
}

async function saveCsv(button: string, hasDecimalCommas: boolean): Promise<void> {
  const shown = await followForm();
  const { signal } = work;
  if (shown === undefined) {
    return;
  }
  stopPlaying();
  result.disabled = true;
  if (await shown.solver.weighMoves(signal, showProgress)) {
    await downloadCsv(shown, onlyP.checked, hasDecimalCommas, signal);
  } else if (!signal.aborted) {
    say(problem, () => t.problems("", "").noMemory);
  }
  if (!signal.aborted) {
    progress.hidden = true;
    result.disabled = false;
    find(button).focus();
  }
}

async function printWorksheet(): Promise<void> {
  const shown = await followForm();
  const count = shown?.solver.count(false) ?? 0;
  if (count > MOST_WORKSHEET_ROWS) {
    say(problem, () => t.tooLongToPrint(formatNumber(count), MOST_WORKSHEET_ROWS));
  } else if (shown !== undefined) {
    layOutWorksheet(shown, shown.solver.rows(0, count, false));
    print();
  }
}

onSubmit(form, async () => {
  if (await followForm()) {
    find("#step").focus({ preventScroll: true }); // where the arrows step
  }
});
form.addEventListener("change", followForm);
onlyP.addEventListener("change", () => table && list(table));
onClick("#download-csv", () => saveCsv("#download-csv", t.hasDecimalCommas));
onClick("#download-plain-csv", () => saveCsv("#download-plain-csv", false));
onClick("#print-worksheet", printWorksheet);
onClick("#share-row", () => shareLink(address));
onLanguage(summarize);

// The browser's own Print gets what is on the screen, and its other pages of rows too.
addEventListener("beforeprint", () => {
  const count = table?.solver.count(onlyP.checked) ?? 0;
  if (
    table !== undefined &&
    count <= MOST_WORKSHEET_ROWS &&
    !hasSheets() &&
    !result.closest("[hidden]")
  ) {
    layOutScreen(table, table.solver.rows(0, count, onlyP.checked), countDecided());
  }
});
addEventListener("afterprint", clearSheets);

function fillForm({ piles, takes, ending }: Request): void {
  input("piles").value = piles;
  input("takes").value = takes === "any" ? "" : takes;
  input("ending").value = /normal/.test(ending) ? "normal" : "misere";
  making = { request: JSON.stringify(readForm()), refusal: Promise.resolve(undefined) };
  markFault();
}

export async function showTable(link: URLSearchParams): Promise<void> {
  if (!link.get("table") && link.size <= 1 && table !== undefined) {
    keepAddress("table", address); // back to the table that was left
    return;
  }
  const request = {
    piles: link.get("table") || input("piles").defaultValue,
    takes: link.get("takes") || "any",
    ending: link.get("ending") || "misere",
  };
  const hasOtherFilter = (link.get("only") ?? "p") !== "p";
  const cause = hasOtherFilter ? () => t.mustBe("only", ["p"]) : (await make(request))?.cause;
  if (cause !== undefined) {
    await showTable(new URLSearchParams());
    refuseLink(cause);
  } else if (table !== undefined) {
    fillForm(request);
    onlyP.checked = link.has("only");
    const wanted = link.get("row");
    const row = wanted === null ? 0 : table.solver.findRow(wanted, onlyP.checked);
    list(table, row, link.has("step"));
    say(problem, row < 0 ? () => t.noSuchRow : undefined);
  }
}

export function leaveTable(): void {
  stopPlaying();
  clearSheets();
}
