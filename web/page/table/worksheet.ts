// The table on paper: once with blank verdicts, and once as the answer key.
import { find, make } from "../dom.ts";
import { drawPosition, makeRoom } from "../drawing.ts";
import { t } from "../language.ts";
import type { Row } from "../solver.ts";
import { rulesOf, type Table } from "./table.ts";

export const MOST_WORKSHEET_ROWS = 500;

const sheets = find("#worksheet");

function drawSheet(title: string, intro: string[], rows: Row[], answered: number): HTMLElement {
  const lines = rows.map((row, index) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, row.name),
      make("td", {}, drawPosition(row)),
      make("td", { className: "answer" }, index < answered ? row.verdict : ""),
      make("td", {}, index < answered ? row.reach.map(({ name }) => name).join(", ") : ""),
    ),
  );
  const head = find("#rows-head").cloneNode(true) as HTMLElement;
  head.removeAttribute("id");
  return make(
    "section",
    {},
    make("h2", {}, title),
    ...intro.map((text) => make("p", {}, text)),
    make("table", {}, head, make("tbody", {}, ...lines)),
  );
}

/** Until they are cleared, the sheets are what the browser prints. */
export function layOutWorksheet(table: Table, rows: Row[]): void {
  const name = table.start.piles.join("-");
  makeRoom(sheets, table.start);
  sheets.replaceChildren(
    drawSheet(t.worksheet(name), [t.nameLine, rulesOf(table), t.task], rows, 0),
    drawSheet(t.answerKey(name), [rulesOf(table)], rows, rows.length),
  );
}

export function layOutScreen(table: Table, rows: Row[], answered: number): void {
  makeRoom(sheets, table.start);
  sheets.replaceChildren(
    drawSheet(t.worksheet(table.start.piles.join("-")), [rulesOf(table)], rows, answered),
  );
}

export function hasSheets(): boolean {
  return sheets.hasChildNodes();
}

export function clearSheets(): void {
  sheets.replaceChildren();
}
