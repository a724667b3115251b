// The console pane.
import { find, make, onSubmit } from "../dom.ts";
import type { Game } from "./game.ts";

const MOST_ENTRIES = 200;

const pane = find<HTMLDetailsElement>("#console");
const log = find("#console-log");

export function addToConsole(text: string, className = ""): void {
  if (text === "") {
    return;
  }
  log.append(make("span", { className }, text));
  if (log.childElementCount > MOST_ENTRIES) {
    log.firstElementChild?.remove();
  }
  scrollToEnd();
}

function scrollToEnd(): void {
  if (pane.open) {
    log.scrollTop = log.scrollHeight;
  }
}

export function connectConsole(game: Game): void {
  const field = find<HTMLInputElement>("#console-line");
  addToConsole(game.greeting);
  pane.addEventListener("toggle", scrollToEnd);
  onSubmit(find("#console form"), () => {
    addToConsole(`> ${field.value}\n`, "typed");
    addToConsole(game.act(() => game.device.ask(field.value)));
    field.value = "";
  });
}
