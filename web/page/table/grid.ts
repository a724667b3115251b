// A table of two piles as a grid, on which the pattern of P stands out.
import { find, make, setText } from "../dom.ts";
import { t } from "../language.ts";
import type { Table } from "./table.ts";

const LARGEST_SHOWN = 30;

export function showGrid({ solver, start }: Table): void {
  find("#grid-section").hidden = start.piles.length !== 2;
  if (start.piles.length !== 2) {
    return;
  }
  const [down = [], across = []] = start.piles.map((size) =>
    Array.from({ length: Math.min(size, LARGEST_SHOWN) + 1 }, (_, matches) => matches),
  );
  const heading = (scope: string) => (size: number) => make("th", { scope }, String(size));
  const cell = (first: number) => (second: number) => {
    const verdict = solver.pairIsWinning(first, second) ? "V" : "P";
    return make("td", { className: `cell-${verdict}` }, verdict);
  };
  find("#grid").replaceChildren(
    make("tr", {}, make("td"), ...across.map(heading("col"))),
    ...down.map((first) => make("tr", {}, heading("row")(first), ...across.map(cell(first)))),
  );
  setText(
    find("#grid-note"),
    t.gridNote(Math.max(...start.piles) > LARGEST_SHOWN ? LARGEST_SHOWN : undefined),
  );
}
