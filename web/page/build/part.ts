// "Build one": a board's parts and wiring, and the way to get the game onto it.
import { zipSync } from "fflate";
import { keepAddress } from "../address.ts";
import { refuseLink } from "../bad_link.ts";
import { copy } from "../dialogs.ts";
import { download, find, findAll, make, onClick, setText } from "../dom.ts";
import { hasFile, readBytes, showPicture } from "../files.ts";
import { language, onLanguage, pictureWords, say, slotOf, t, type Words } from "../language.ts";
import { type Board, boards } from "./boards.ts";
import { asIntelHex, flash } from "./flasher.ts";

const choices = find<HTMLFieldSetElement>("#boards");
const flashButton = find<HTMLButtonElement>("#flash");
const progress = find<HTMLProgressElement>("#flash-progress");
const status = find("#flash-status");

let chosen: Board | undefined;

function report(words?: Words, tone = ""): void {
  status.className = tone;
  say(status, words);
}

/** A board that has room for only one language has an image for each. */
function imageName({ name }: Board): string {
  return hasFile(`${name}.${language()}.bin`) ? `${name}.${language()}` : name;
}

function readImage(board: Board): Uint8Array {
  return readBytes(`${imageName(board)}.bin`);
}

function drawChoice(board: Board): HTMLElement {
  const radio = make("input", { type: "radio", name: "board", checked: board === chosen });
  radio.addEventListener("change", () => showBoard(board));
  const { purpose, hardware } = t.boards[board.name] ?? {
    purpose: board.name,
    hardware: board.arduino,
  };
  return make(
    "label",
    {},
    radio,
    make("b", {}, purpose),
    make("small", {}, hardware),
    make("code", {}, board.name),
  );
}

/** In the order of the texts, and then any that a maker has added. */
function drawChoices(): void {
  const names = [...Object.keys(t.boards), ...boards.map(({ name }) => name)];
  const inOrder = boards.toSorted((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
  find("#board-choices").replaceChildren(...inOrder.map(drawChoice));
}

/** Why this browser cannot flash a board, if it cannot. */
function obstacle(): keyof typeof t.obstacles | undefined {
  if (window.self !== window.top) {
    return "frame";
  }
  return !isSecureContext ? "plainHttp" : "serial" in navigator ? undefined : "noSerial";
}

function drawCommand(line: string): HTMLElement {
  const text = make("pre", { tabIndex: 0 }, line);
  const outcome = make("span", { role: "status" });
  const onclick = () => copy(line, () => getSelection()?.selectAllChildren(text), outcome);
  return make(
    "div",
    {},
    text,
    make("button", { type: "button", onclick }, t.page.copy),
    " ",
    outcome,
  );
}

function showTexts(board: Board): void {
  for (const place of findAll("[data-from-readme]")) {
    place.replaceChildren(board.text(place.dataset.fromReadme ?? ""));
  }
  for (const place of findAll("[data-from-manual]")) {
    place.replaceChildren(
      slotOf(find<HTMLTemplateElement>("#manual").content, place.dataset.fromManual ?? ""),
    );
  }
  for (const cell of findAll("#pins :is(th, td)")) {
    cell.textContent = pictureWords(cell.textContent);
  }
  document.querySelector("#pins > *")?.removeAttribute("lang");
}

function showBoard(board: Board): void {
  if (board !== chosen) {
    report();
    progress.hidden = true;
  }
  chosen = board;
  const { name, mcu, protocol, bauds } = board;
  keepAddress("build", `#build=${name}`);
  showTexts(board);
  showPicture(find("#board-picture"), `${name}/game.svg`);
  showPicture(find("#board-wiring"), `${name}/wiring.svg`);
  find("#parts-step").hidden = find("#wiring-step").hidden = !hasFile(`${name}/wiring.svg`);

  const hasPackage = hasFile(`${name}/info.json`);
  const why = obstacle();
  const canFlash = why === undefined && !hasPackage;
  setText(flashButton, t.flash(name));
  setText(find("#no-web-serial"), why && !hasPackage ? t.obstacles[why] : "");
  find("#web-serial").hidden = !canFlash;
  find("#image-language").hidden = !findAll("#languages button").some(({ lang }) =>
    hasFile(`${name}.${lang}.bin`),
  );
  find("#batteries-out").hidden = !board.parts.includes("battery");
  find("#arduboy-way").hidden = find("#download-package").hidden = !hasPackage;
  find<HTMLDetailsElement>("#by-hand").open = !canFlash;
  find("#avrdude").replaceChildren(
    ...bauds.map((baud) =>
      drawCommand(
        `avrdude -p ${mcu} -c ${protocol} -P PORT -b ${baud} -D -U flash:w:${imageName(board)}.hex:i`,
      ),
    ),
  );
  find("#two-speeds").hidden = bauds.length < 2;
}

function holdPage(event: Event): void {
  event.preventDefault();
}

async function flashBoard(board: Board): Promise<void> {
  const port = await navigator.serial.requestPort().catch(() => undefined);
  if (port === undefined) {
    report(() => t.noPort, "problem");
    return;
  }
  choices.disabled = flashButton.disabled = true;
  addEventListener("beforeunload", holdPage);
  const image = readImage(board);
  const { ending, chip, address } = await flash(port, board, image, (phase, share) => {
    Object.assign(progress, { hidden: false, value: share });
    report(() => t.phases[phase]);
  });
  removeEventListener("beforeunload", holdPage);
  choices.disabled = flashButton.disabled = false;
  flashButton.focus();
  progress.hidden = ending !== "done";
  const place = `0x${address.toString(16).toUpperCase()}`;
  report(
    () => t.endings(board.name, chip, board.arduino, place)[ending],
    ending === "done" ? "success" : "problem",
  );
}

async function downloadHex(board: Board): Promise<void> {
  const hex = await asIntelHex(readImage(board));
  download(`${imageName(board)}.hex`, new Blob([hex], { type: "application/octet-stream" }));
}

async function downloadPackage(board: Board): Promise<void> {
  const zip = zipSync({
    "info.json": readBytes(`${board.name}/info.json`),
    "fiammiferi.hex": new TextEncoder().encode(await asIntelHex(readImage(board))),
    "cart.png": readBytes(`${board.name}/cart.png`),
  });
  download(`${imageName(board)}.arduboy`, new Blob([new Uint8Array(zip)]));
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
    refuseLink(() =>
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
