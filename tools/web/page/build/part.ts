// "Build one": a board's parts and wiring, and the way to get the game onto it.
import { refuseLink } from "../bad_link.ts";
import { download, find, findAll, make, onClick, setText } from "../dom.ts";
import { hasFile, readBytes, readFile, showPicture } from "../files.ts";
import { onLanguage, t } from "../language.ts";
import { type Board, boards } from "./boards.ts";
import { asIntelHex, flash } from "./flasher.ts";

const choices = find<HTMLFieldSetElement>("#boards");
const flashButton = find<HTMLButtonElement>("#flash");
const progress = find<HTMLProgressElement>("#flash-progress");
const status = find("#flash-status");

let chosen: Board | undefined;

function say(text: string, tone = ""): void {
  status.className = tone;
  setText(status, text);
}

function drawChoice(board: Board): HTMLElement {
  const radio = make("input", { type: "radio", name: "board", checked: board === chosen });
  radio.addEventListener("change", () => {
    history.replaceState(null, "", `#build=${board.name}`);
    showBoard(board);
  });
  const parts = board.parts.flatMap((part) => t.parts[part] ?? []);
  const about = [board.arduino, ...parts].join(", ");
  return make("label", {}, radio, make("b", {}, board.name), make("small", {}, about));
}

function drawChoices(): void {
  find("#board-choices").replaceChildren(...boards.map(drawChoice));
}

function showBoard(board: Board): void {
  if (board !== chosen) {
    say("");
    progress.hidden = true;
  }
  chosen = board;
  const { name, mcu, protocol, bauds } = board;
  for (const place of findAll("[data-from-readme]")) {
    place.replaceChildren(board.text(place.dataset.fromReadme ?? ""));
  }
  for (const [column, cell] of findAll("#pins th").entries()) {
    setText(cell, t.pinColumns[column] ?? "");
  }
  void showPicture(find("#board-picture"), `${name}/game.svg`);
  void showPicture(find("#board-wiring"), `${name}/wiring.svg`);
  find("#parts-step").hidden = find("#wiring-step").hidden = !hasFile(`${name}/wiring.svg`);

  const hasPackage = hasFile(`${name}/fiammiferi.arduboy`);
  const canFlash = "serial" in navigator && !hasPackage;
  find("#web-serial").hidden = !canFlash;
  find("#no-web-serial").hidden = canFlash || hasPackage;
  find("#batteries-out").hidden = !board.parts.includes("battery");
  find("#arduboy-way").hidden = find("#download-package").hidden = !hasPackage;
  find<HTMLDetailsElement>("#by-hand").open = !canFlash;
  const lines = bauds.map(
    (baud) => `avrdude -p ${mcu} -c ${protocol} -P PORT -b ${baud} -D -U flash:w:${name}.hex:i`,
  );
  setText(find("#avrdude"), lines.join("\n\n"));
  find("#two-speeds").hidden = bauds.length < 2;
}

function readImage({ name }: Board): Promise<Uint8Array> {
  return readBytes(`${name}/fiammiferi.bin`);
}

function holdPage(event: Event): void {
  event.preventDefault();
}

async function flashBoard(board: Board): Promise<void> {
  const port = await navigator.serial.requestPort().catch(() => undefined);
  if (port === undefined) {
    say(t.noPort, "problem");
    return;
  }
  choices.disabled = flashButton.disabled = true;
  addEventListener("beforeunload", holdPage);
  const image = await readImage(board);
  const { ending, chip, address } = await flash(port, board, image, (phase, share) => {
    Object.assign(progress, { hidden: false, value: share });
    say(t.phases[phase]);
  });
  removeEventListener("beforeunload", holdPage);
  choices.disabled = flashButton.disabled = false;
  flashButton.focus();
  progress.hidden = ending !== "done";
  const place = `0x${address.toString(16).toUpperCase()}`;
  say(t.endings(chip, board.arduino, place)[ending], ending === "done" ? "success" : "problem");
}

async function downloadHex(board: Board): Promise<void> {
  const hex = await asIntelHex(await readImage(board));
  download(`${board.name}.hex`, new Blob([hex], { type: "application/octet-stream" }));
}

async function downloadPackage({ name }: Board): Promise<void> {
  download(`${name}.arduboy`, await readFile(`${name}/fiammiferi.arduboy`));
}

onClick("#flash", () => chosen && flashBoard(chosen));
onClick("#download-hex", () => chosen && downloadHex(chosen));
onClick("#download-package", () => chosen && downloadPackage(chosen));
onLanguage(() => {
  if (chosen !== undefined) {
    drawChoices();
    showBoard(chosen);
  }
});

export function showBuild(link: URLSearchParams): void {
  const named = (name: string | null) => boards.find((board) => board.name === name);
  const wanted = link.get("build");
  const board = named(wanted) ?? chosen ?? named("uno-keypad") ?? boards[0];
  if (wanted && !named(wanted)) {
    refuseLink(
      t.mustBe(
        "build",
        boards.map(({ name }) => name),
      ),
    );
  }
  if (board !== undefined && !choices.disabled) {
    showBoard(board);
    drawChoices();
  }
}
