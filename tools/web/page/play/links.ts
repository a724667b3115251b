// A link to a game, piles or a lesson, as the console lines that start it.
import type { Script } from "./game.ts";

const FIELDS = ["lesson", "game", "piles", "ending", "limit"];

/** Empty if the link names nothing to play. */
export function scriptOfLink(link: URLSearchParams, firstGame: string): Script {
  if (!FIELDS.some((field) => link.has(field))) {
    return [];
  }
  if (link.has("lesson")) {
    return [`lesson ${link.get("lesson")}`];
  }
  const script = [`game ${link.get("game") ?? firstGame}`];
  const piles = link.get("piles");
  if (link.has("ending") || link.has("limit")) {
    if (piles !== null) {
      script.push("new 3"); // the game's own pile may be too long for these rules
    }
    script.push(`rules ${link.get("ending") ?? "misere"} ${link.get("limit") ?? ""}`);
  }
  if (piles !== null) {
    script.push(`new ${piles}`);
  }
  return script;
}
