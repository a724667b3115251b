// A sheet of puzzles, and its key.
import type { Puzzle } from "../device.ts";
import { make } from "../dom.ts";
import { drawPosition } from "../drawing.ts";
import { t } from "../language.ts";

/** 7 is "4+2+1". */
function inGroups(size: number): string {
  return [8, 4, 2, 1].filter((group) => size & group).join("+");
}

function answerOf({ piles, ways }: Puzzle): string {
  const answers = ways.map(({ pile, count, reason }) => {
    const left = piles
      .map((size, i) => (i === pile ? size - count : size))
      .filter((size) => size > 0);
    const why = t.puzzles.reasons[reason](
      left.map(reason === "groups" ? inGroups : String).join(", "),
    );
    return count === 0 ? t.puzzles.second(why) : t.puzzles.take(count, pile + 1, why);
  });
  return (ways[0]?.count ? [t.puzzles.first, answers.join(` ${t.puzzles.or} `)] : answers).join(
    " ",
  );
}

function drawSheet(
  title: string,
  intro: string[],
  puzzles: Puzzle[],
  lastCell: (puzzle: Puzzle) => string,
) {
  const lines = puzzles.map((puzzle, index) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, `${index + 1}.`),
      make(
        "td",
        { className: "piles" },
        drawPosition({ name: "", piles: puzzle.piles }),
        make("div", {}, puzzle.piles.join(" ")),
      ),
      make("td", {}, lastCell(puzzle)),
    ),
  );
  return make(
    "section",
    {},
    make("h2", {}, title),
    ...intro.map((text) => make("p", {}, text)),
    make("table", {}, ...lines),
  );
}

export function drawPuzzles(sheet: number, puzzles: Puzzle[]): HTMLElement[] {
  const intro = [t.nameLine, `${t.rules(undefined, undefined, false)} ${t.puzzles.task}`];
  return [
    drawSheet(t.puzzles.title(sheet), intro, puzzles, () => t.puzzles.blank),
    drawSheet(t.answerKey(t.puzzles.title(sheet)), [], puzzles, answerOf),
  ];
}
