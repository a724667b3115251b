// Positions as matches, and verdicts as badges.
import { make } from "../dom.ts";
import type { Position } from "./solver.ts";

function matches(count: number, className: string): HTMLElement {
  const element = make("span", { className });
  element.style.setProperty("--count", String(count));
  return element;
}

/** Both are sorted, so the pile that moved is the last that differs. */
function leftOfEach(from: number[], to: number[]): number[] {
  const moved = from.findLastIndex((size, pile) => size !== to[pile]);
  const left = to.find((size, pile) => size !== from[pile]) ?? 0;
  return from.map((size, pile) => (pile === moved ? left : size));
}

/** With `after`, the matches that the move takes are faint. */
export function drawPosition(position: Position, after = position): HTMLElement {
  const left = leftOfEach(position.piles, after.piles);
  const piles = position.piles.map((size, pile) => {
    const kept = left[pile] ?? 0;
    return make(
      "span",
      { className: "pile" },
      matches(kept, "matches"),
      size > kept ? matches(size - kept, "matches taken") : "",
    );
  });
  return make("span", { className: "position", ariaHidden: "true" }, ...piles);
}

export function drawVerdict(verdict: string): HTMLElement {
  return make("b", { className: `verdict verdict-${verdict}` }, verdict);
}

/** Narrows the matches inside the element until the widest position fits. */
export function makeRoom(element: HTMLElement, widest: Position): void {
  const total = widest.piles.reduce((sum, size) => sum + size + 1.5, 0);
  element.style.setProperty("--widest", String(total));
}
