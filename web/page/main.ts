// Starts the parts of the page, and shows the one that the address names.
import { SETTINGS } from "#numbers";
import { PARTS, type Part, partOf, readAddress } from "./address.ts";
import { forgetBadLink, refuseLink } from "./bad_link.ts";
import { showBuild } from "./build/part.ts";
import { closeDialogs } from "./dialogs.ts";
import { find, findAll, make } from "./dom.ts";
import { drawMatches } from "./drawing.ts";
import { GAME_FIELDS } from "./game_link.ts";
import { onLanguage, setLanguage, t } from "./language.ts";
import { Game } from "./play/game.ts";
import { startPlay } from "./play/part.ts";
import { leaveTable, showTable } from "./table/part.ts";
import { showTeach } from "./teach/part.ts";

if (typeof WebAssembly === "undefined") {
  find("#starting").remove();
  find("#no-wasm").hidden = false;
  throw new Error("WebAssembly is switched off");
}

const game = await Game.open();
const codes = game.device.languages();
await setLanguage(game.device.language);
const showPlay = startPlay(game);

/** What a link to each part may hold, besides `lang`. */
const FIELDS: Record<Part, string[]> = {
  play: ["play", ...GAME_FIELDS],
  table: ["table", "takes", "ending", "row", "only", "step"],
  teach: ["teach", "puzzles"],
  build: ["build"],
};

let shown: Part = "play";

function showTitle(): void {
  document.title = `${t.page[shown]} · Fiammiferi`;
}

/** False if the link cannot be followed; half of one would be another game. */
function takeCommonFields(link: URLSearchParams, part: Part): boolean {
  const code = link.get("lang");
  link.delete("lang");
  const stray = [...link.keys()].find((field) => !FIELDS[part].includes(field));
  if (stray !== undefined) {
    refuseLink(() => t.strayField(stray, [...FIELDS[part].filter((it) => it !== part), "lang"]));
    return false;
  }
  if (code !== null && !codes.includes(code)) {
    refuseLink(() => t.mustBe("lang", codes));
    return false;
  }
  if (code !== null) {
    game.set(SETTINGS.language, codes.indexOf(code));
  }
  return true;
}

function route(): void {
  const link = readAddress(location.hash);
  shown = partOf(link);
  closeDialogs();
  forgetBadLink();
  game.setWatched(shown === "play");
  for (const section of findAll("main > [data-part]")) {
    section.hidden = section.dataset.part !== shown;
  }
  for (const [index, tab] of findAll("nav a").entries()) {
    tab.ariaCurrent = PARTS[index] === shown ? "page" : null;
  }
  showTitle();
  leaveTable();
  const show = { play: showPlay, table: showTable, teach: showTeach, build: showBuild }[shown];
  void show(takeCommonFields(link, shown) ? link : new URLSearchParams());
}

find("#languages").append(
  ...codes.map((code, index) => {
    const title = new Intl.DisplayNames(code, { type: "language" }).of(code);
    const onclick = () => game.set(SETTINGS.language, index);
    const button = make(
      "button",
      { type: "button", lang: code, title, onclick },
      code.toUpperCase(),
    );
    button.ariaPressed = String(code === game.device.language);
    return button;
  }),
);
// After a click, and not after a key, the next arrow is meant for the game or the table.
addEventListener("click", ({ target, detail }) => {
  if (detail > 0) {
    (target as Element).closest<HTMLElement>("#sound, summary, header :is(a, button)")?.blur();
  }
});
onLanguage(showTitle);
addEventListener("hashchange", route);
find("h1").prepend(drawMatches(3));
find("body").classList.add("ready");
route();
