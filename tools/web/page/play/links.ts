// A link to a game, piles or a lesson, as the console lines that start it.
import { t } from "../language.ts";
import { plainLine } from "../wasm.ts";
import type { Script } from "./game.ts";

export const PLAY_FIELDS = ["lesson", "game", "piles", "ending", "takes"];

/** What the console's `rules` adds for these takes. */
const LIMITS = new Map([
  ["any", ""],
  ["1-3", "3"],
]);

function letters(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The script; or what is wrong, where the console's own words would not fit a link. */
export function scriptOfLink(
  link: URLSearchParams,
  games: { name: string; title: string }[],
): Script | string {
  const [lesson, wanted, piles, ending, takes] = PLAY_FIELDS.map((field) => {
    const text = link.get(field);
    return text === null ? undefined : plainLine(text).toLowerCase();
  });
  if (lesson !== undefined) {
    return (ask) => ask(`lesson ${lesson}`);
  }
  const game = games.find(
    ({ name, title }) => wanted === undefined || [name, letters(title)].includes(letters(wanted)),
  );
  if (game === undefined) {
    return t.mustBe(
      "game",
      games.map(({ name }) => name),
    );
  }
  if (ending !== undefined && !/^(mis[eè]re|normal)$/.test(ending)) {
    return t.mustBe("ending", ["misere", "normal"]);
  }
  if (takes !== undefined && !LIMITS.has(takes)) {
    return t.mustBe("takes", [...LIMITS.keys()]);
  }
  return (ask) => {
    ask(`game ${game.name}`);
    if (ending !== undefined || takes !== undefined) {
      const [, ownEnding, ownTakes = "any"] =
        /^rules (\w+)(?:, takes (.*))?/m.exec(ask("settings")) ?? [];
      if (piles !== undefined) {
        ask("new 3"); // the game's own pile may be too long for these rules
      }
      ask(`rules ${ending ?? ownEnding} ${LIMITS.get(takes ?? ownTakes) ?? ""}`);
    }
    if (piles !== undefined) {
      ask(`new ${piles}`);
    }
  };
}
