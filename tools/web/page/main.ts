// Starts the three parts of the page, and shows the one that the address names.
import { showBuild } from "./build/part.ts";
import { find, findAll } from "./dom.ts";
import { Game } from "./play/game.ts";
import { startPlay } from "./play/part.ts";
import { leaveTable, showTable } from "./table/part.ts";

const game = await Game.open();
const showPlay = startPlay(game);

for (const button of findAll("[data-language]")) {
  button.addEventListener("click", () => game.choose(`language ${button.dataset.language}`));
}

function route(): void {
  const link = new URLSearchParams(location.hash.slice(1));
  const part = ["table", "build"].find((name) => link.has(name)) ?? "play";
  for (const section of findAll("main > [data-part]")) {
    section.hidden = section.dataset.part !== part;
  }
  for (const tab of findAll<HTMLAnchorElement>("nav a")) {
    tab.ariaCurrent = tab.hash === `#${part}` ? "page" : null;
  }
  game.setWatched(part === "play");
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
find("body").classList.add("ready");
route();
