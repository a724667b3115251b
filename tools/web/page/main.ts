// Starts the three parts of the page, and shows the one that the address names.
import { forgetBadLink, refuseLink } from "./bad_link.ts";
import { showBuild } from "./build/part.ts";
import { find, findAll } from "./dom.ts";
import { t } from "./language.ts";
import { Game } from "./play/game.ts";
import { PLAY_FIELDS } from "./play/links.ts";
import { startPlay } from "./play/part.ts";
import { drawMatches } from "./table/drawing.ts";
import { leaveTable, showTable } from "./table/part.ts";

const game = await Game.open();
const showPlay = startPlay(game);

for (const button of findAll("[data-language]")) {
  button.addEventListener("click", () => game.choose(`language ${button.dataset.language}`));
}

/** What a link to each part may hold. */
const FIELDS = {
  table: ["table", "takes", "ending"],
  build: ["build"],
  play: ["play", ...PLAY_FIELDS],
};

function route(): void {
  let link = new URLSearchParams(location.hash.slice(1));
  const part = (["table", "build"] as const).find((name) => link.has(name)) ?? "play";
  game.setWatched(part === "play");
  const stray = [...link.keys()].find((field) => !FIELDS[part].includes(field));
  forgetBadLink();
  if (stray !== undefined) {
    link = new URLSearchParams(); // half of a link would be another game
    refuseLink(t.strayField(stray, FIELDS[part]));
  }
  for (const section of findAll("main > [data-part]")) {
    section.hidden = section.dataset.part !== part;
  }
  for (const tab of findAll<HTMLAnchorElement>("nav a")) {
    tab.ariaCurrent = tab.hash === `#${part}` ? "page" : null;
  }
  if (part === "table") {
    showTable(link);
    return;
  }
  leaveTable();
  if (part === "build") {
    showBuild(link);
  } else {
    showPlay(link);
  }
}

addEventListener("hashchange", route);
find("h1").prepend(drawMatches(3));
find("body").classList.add("ready");
route();
