// The table on paper: once with blank verdicts, and once as the answer key.
import { find, make } from "../dom.ts";
import { t } from "../language.ts";
import { drawPosition, makeRoom } from "./drawing.ts";
import type { Row } from "./solver.ts";

export const MOST_WORKSHEET_ROWS = 500;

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

export function printWorksheet(rows: Row[], start: Row, rules: string): void {
  const sheet = find("#worksheet");
  makeRoom(sheet, start);
  sheet.replaceChildren(
    drawSheet(t.worksheet(start.piles.join("-")), [t.nameLine, rules, t.task], rows, false),
    drawSheet(t.answerKey(start.piles.join("-")), [rules], rows, true),
  );
  print();
}

export function clearWorksheet(): void {
  find("#worksheet").replaceChildren();
}
