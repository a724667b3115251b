// The table on paper: once with blank verdicts, and once as the answer key.
import { find, make } from "../dom.ts";
import { t } from "../language.ts";
import { drawPosition, makeRoom } from "./drawing.ts";
import type { Row } from "./solver.ts";

export const MOST_WORKSHEET_ROWS = 500;

const sheets = find("#worksheet");

function drawSheet(title: string, intro: string[], rows: Row[], hasAnswers: boolean): HTMLElement {
  const lines = rows.map((row) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, row.name),
      make("td", {}, drawPosition(row)),
      make("td", { className: "answer" }, hasAnswers ? row.verdict : ""),
      make("td", {}, hasAnswers ? row.reach.map(({ name }) => name).join(", ") : ""),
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

/** Until it is cleared, this is what the browser prints. */
export function layOutSheets(rows: Row[], start: Row, rules: string, hasExercise: boolean): void {
  const name = start.piles.join("-");
  makeRoom(sheets, start);
  sheets.replaceChildren(
    hasExercise ? drawSheet(t.worksheet(name), [t.nameLine, rules, t.task], rows, false) : "",
    drawSheet(t.answerKey(name), [rules], rows, true),
  );
}

export function hasSheets(): boolean {
  return sheets.hasChildNodes();
}

export function clearSheets(): void {
  sheets.replaceChildren();
}
