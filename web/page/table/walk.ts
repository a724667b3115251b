// The walk through a solved table: a page of its rows, and a card for the present one.
import { find, make, onClick, setText } from "../dom.ts";
import { drawPosition, drawVerdict } from "../drawing.ts";
import { formatNumber, onLanguage, t } from "../language.ts";
import type { Position, Row } from "../solver.ts";

const PAGE_ROWS = 25;
const MOST_LISTED = 8;
const MOST_DRAWN = 18;
const PLAY_MS = 1600;

export interface Rows {
  count: number;
  read(first: number, count: number): Row[];
  onRow(row: Row | undefined, index: number, isStepping: boolean): void;
}

let rows: Rows = { count: 0, read: () => [], onRow() {} };
let page: Row[] = [];
let first = -1; // of the page
let present = 0;
let decided = 0; // rows whose verdict shows
let timer: number | undefined;

function listed(reach: Position[]): string {
  const names = reach.slice(0, MOST_LISTED).map(({ name }) => name);
  return names.join(", ") + (reach.length > MOST_LISTED ? ", …" : "");
}

function drawLine(row: Row, index: number, deciders: Set<string>): HTMLElement {
  const isDecided = index < decided;
  const button = make("button", { type: "button", value: String(index) }, row.name);
  return make(
    "tr",
    {
      className: deciders.has(row.name) ? "decides" : "",
      ariaCurrent: index === present ? "true" : null,
    },
    make("th", { scope: "row" }, button),
    make("td", {}, drawPosition(row)),
    make("td", {}, isDecided ? drawVerdict(row.verdict) : "?"),
    make("td", {}, isDecided ? listed(row.reach) : ""),
  );
}

function isEmpty({ piles }: Position): boolean {
  return piles.every((size) => size === 0);
}

function reasonOf({ verdict, reach }: Row): string {
  const reasons = verdict === "V" ? t.reasonsOfV : t.reasonsOfP;
  if (reach.length === 0) {
    return reasons.stuck;
  }
  return reach.every(isEmpty) ? reasons.last : reasons.usual;
}

function drawCard(row: Row): void {
  const opposite = row.verdict === "V" ? "P" : "V";
  const moves = row.reach.slice(0, MOST_DRAWN).map((after) => {
    const outcome = isEmpty(after) ? t.theEnd : drawVerdict(opposite);
    return make("li", {}, drawPosition(row, after), make("span", {}, `→ ${after.name} `, outcome));
  });
  if (row.reach.length > MOST_DRAWN) {
    moves.push(make("li", {}, t.andMore(row.reach.length - MOST_DRAWN)));
  }
  find("#card-position").replaceChildren(drawPosition(row));
  find("#card-verdict").replaceChildren(
    make("strong", {}, `${row.name} `, drawVerdict(row.verdict)),
    ` ${reasonOf(row)}`,
  );
  find("#card-moves").replaceChildren(...moves);
}

function draw(): void {
  const row = page[present - first];
  rows.onRow(row, present, decided < rows.count);
  find("#walk").hidden = row === undefined;
  if (row === undefined) {
    return;
  }
  const body = find("#rows");
  const hadFocus = body.contains(document.activeElement);
  const deciders = new Set(row.reach.map(({ name }) => name));
  body.replaceChildren(...page.map((it, i) => drawLine(it, first + i, deciders)));
  if (hadFocus) {
    find("#rows [aria-current] button").focus({ preventScroll: true });
  }
  drawCard(row);
  setText(find("#play-through"), timer === undefined ? t.playThrough : t.pause);
  setText(find("#show-all"), decided < rows.count ? t.showAll : t.hideAll);
  setText(find("#row-count"), t.ofRows(formatNumber(rows.count)));
  find("#pager").hidden = rows.count <= PAGE_ROWS;
  Object.assign(find("#row-number"), { value: present + 1, max: rows.count });
}

function goTo(index: number): void {
  present = Math.max(0, Math.min(index, rows.count - 1));
  decided = Math.max(decided, present + 1);
  if (first !== present - (present % PAGE_ROWS)) {
    first = present - (present % PAGE_ROWS);
    page = rows.read(first, PAGE_ROWS);
  }
  draw();
  // Only the rows' own box moves, so that the buttons stay under the mouse.
  const [box, line] = [
    find("#rows-box"),
    document.querySelector<HTMLElement>("#rows [aria-current]"),
  ];
  if (line !== null) {
    const [top, bottom] = [
      line.offsetTop - 2 * line.offsetHeight,
      line.offsetTop + 2 * line.offsetHeight,
    ];
    box.scrollTop = Math.min(top, Math.max(box.scrollTop, bottom - box.clientHeight));
  }
}

export function countDecided(): number {
  return decided;
}

function startOver(): void {
  decided = 0;
  goTo(0);
}

/** While stepping, the later verdicts are hidden again. */
function stepBack(): void {
  decided = decided < rows.count ? 0 : decided;
  goTo(present - 1);
}

function step(): void {
  goTo(present + 1);
  if (present === rows.count - 1) {
    stopPlaying();
  }
}

export function stopPlaying(): void {
  if (timer !== undefined) {
    clearInterval(timer);
    timer = undefined;
    draw();
  }
}

function onControl(selector: string, action: () => void): void {
  onClick(selector, () => {
    stopPlaying();
    action();
  });
}

export function showRows(next: Rows, row: number, isStepping: boolean): void {
  stopPlaying();
  rows = next;
  first = -1;
  decided = isStepping ? 0 : rows.count;
  goTo(row);
}

onControl("#step", step);
onControl("#step-back", stepBack);
onControl("#show-all", () => {
  if (decided === rows.count) {
    startOver();
  } else {
    decided = rows.count;
    draw();
  }
});
onControl("#earlier-rows", () => goTo(first - PAGE_ROWS));
onControl("#later-rows", () => goTo(first + PAGE_ROWS));
onClick("#play-through", () => {
  if (timer === undefined) {
    timer = setInterval(step, PLAY_MS);
    (decided === rows.count ? startOver : step)();
  } else {
    stopPlaying();
  }
});
find("#row-number").addEventListener("change", ({ target }) => {
  stopPlaying();
  goTo(Math.floor((target as HTMLInputElement).valueAsNumber || 1) - 1);
});
find("#rows").addEventListener("click", ({ target }) => {
  const button = (target as Element).closest("tr")?.querySelector("button");
  if (button) {
    stopPlaying();
    goTo(Number(button.value));
    find("#card-verdict").scrollIntoView({ block: "nearest" });
  }
});
// These are also the keys of a presenter's remote control.
addEventListener("keydown", (event) => {
  const goesOn = ["ArrowRight", "PageDown"].includes(event.key);
  const goesBack = ["ArrowLeft", "PageUp"].includes(event.key);
  const isTaken = (event.target as Element).closest(
    "input:not([type=checkbox]), select, dialog, .picture",
  );
  if (
    (goesOn || goesBack) &&
    !event.altKey &&
    !isTaken &&
    !find("#walk").closest("[hidden], :disabled")
  ) {
    event.preventDefault();
    stopPlaying();
    (goesOn ? step : stepBack)();
  }
});
onLanguage(draw);
