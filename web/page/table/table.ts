// A table that has been made, and its game in words and as a link.
import { LIMITS } from "#numbers";
import { writeAddress } from "../address.ts";
import { t } from "../language.ts";
import { type Position, type Row, type Solver, writePiles, writeTakes } from "../solver.ts";

export interface Table {
  solver: Solver;
  start: Row;
  /** Undefined for any number. */
  takes?: number[];
  ending: "misere" | "normal";
}

export function takesOf({ takes }: Table): string {
  return takes === undefined ? "any" : writeTakes(takes);
}

export function rulesOf({ takes, ending }: Table): string {
  const exactly = takes?.length === 1 ? takes[0] : undefined;
  return t.rules(takes && writeTakes(takes), exactly, ending === "normal");
}

/** Undefined where a board cannot hold the position, or it has no move. */
export function playLink({ takes, ending }: Table, { piles }: Position): string | undefined {
  const held = piles.filter((size) => size > 0);
  const largest = Math.max(...held);
  const usable = takes?.filter((take) => take <= largest);
  const longest = held.length === 1 && usable !== undefined ? LIMITS.lonePile : LIMITS.matches;
  const fits = held.length <= LIMITS.piles && largest <= longest;
  if (!fits || usable?.length === 0 || usable?.some((take) => take > LIMITS.take)) {
    return undefined;
  }
  const written = usable && writeTakes(usable);
  return writeAddress({ piles: writePiles(held), takes: written, ending, first: "ask" });
}
