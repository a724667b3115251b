// Positions as matches, and verdicts as badges.
import { find, make } from "./dom.ts";
import type { Position } from "./solver.ts";

// A match in a cell of 12 by 28, each ending where the next begins. Paths print small and
// quickly, as a repeating background does not.
const STICK = "m4.4 6h3.2v22h-3.2zm7.6-6";
const HEAD = "m6 .2a3.7 4.6 0 0 0 0 9.2a3.7 4.6 0 0 0 0-9.2zm6-.2";

const template = find<HTMLTemplateElement>("#matches").content.firstElementChild;

// More than this would be a smear, so the pile is then a few matches and its number.
const MOST_DRAWN = 30;

export function drawMatches(count: number, isTaken = false): SVGElement {
  const picture = template?.cloneNode(true) as SVGElement;
  picture.classList.toggle("taken", isTaken);
  picture.style.setProperty("--count", String(count));
  picture.setAttribute("viewBox", `0 0 ${12 * count} 28`);
  picture.firstElementChild?.setAttribute("d", `M0 0${STICK.repeat(count)}`);
  picture.lastElementChild?.setAttribute("d", `M0 0${HEAD.repeat(count)}`);
  return picture;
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
    const run = (count: number, isTaken: boolean) =>
      size > MOST_DRAWN && count > 0
        ? [drawMatches(1, isTaken), `×${count}`]
        : [drawMatches(count, isTaken)];
    return make(
      "span",
      { className: "pile" },
      ...run(kept, false),
      ...(size > kept ? run(size - kept, true) : []),
    );
  });
  return make("span", { className: "position", ariaHidden: "true" }, ...piles);
}

export function drawVerdict(verdict: string): HTMLElement {
  return make("b", { className: `verdict verdict-${verdict}` }, verdict);
}

/** Narrows the matches inside the element until the widest position fits. */
export function makeRoom(element: HTMLElement, widest: Position): void {
  const total = widest.piles.reduce((sum, size) => sum + Math.min(size, MOST_DRAWN) + 1.5, 0);
  element.style.setProperty("--widest", String(total));
}
