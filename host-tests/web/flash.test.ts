// "Build one", through the real bootloaders in the simulator.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import { BUILD, closeBrowser, downloadBy, expectText, open, openTab, profile } from "./browser.ts";
import { BOOTLOADERS, type Faults, plugIn } from "./stand_in_port.ts";
import { VirtualBoard } from "./virtual_board.ts";

after(closeBrowser);

const BOARDS = readdirSync("boards").filter((name) => !name.includes("."));
const SAVE = readFileSync("host-tests/unit/save-format-2.eeprom").toString("hex");
const BLANK = "ff".repeat(1024);

const imageOf = (name: string) => readFileSync(`${BUILD}/${name}/fiammiferi.bin`);

async function connect(
  t: TestContext,
  chosen: string,
  bootloader: keyof typeof BOOTLOADERS,
  { plugged = chosen, faults = {} as Faults } = {},
) {
  const board = new VirtualBoard(plugged, t);
  await board.order(`bootloader ${BOOTLOADERS[bootloader]}`, `set-eeprom ${SAVE}`, "power-on");
  const context = await profile(t);
  await plugIn(context, board, faults);
  return { board, page: await openTab(context, `#build=${chosen}`) };
}

async function flash(page: Page, ending: RegExp): Promise<void> {
  await page.evaluate(() => document.querySelector("#flash-status").removeAttribute("class"));
  await page.click("#flash");
  await page.waitForSelector("#flash-status:is(.problem, .success)", { timeout: 120_000 });
  await expectText(page, "#flash-status", ending, 100);
}

async function assertHolds(board: VirtualBoard, name: string): Promise<void> {
  const image = imageOf(name);
  assert.ok((await board.order(`flash ${image.length}`)) === image.toString("hex"), "the image");
  assert.equal(await board.order("eeprom"), SAVE);
}

for (const [name, bootloader] of [
  ["uno-keypad", "optiboot"],
  ["nano-lcd", "optiboot"],
  ["nano-matrix", "oldNano"],
  ["nano-lcd", "atmega328pb"],
  ["pocket", "proMini"],
  ["pocket", "proMiniOptiboot"],
  ["mega-keypad", "mega"],
] as const) {
  test(`${name} is flashed through ${bootloader}, keeps its save, and runs`, async (t) => {
    const faults = { hasFramingError: bootloader === "oldNano" };
    const { board, page } = await connect(t, name, bootloader, { faults });
    await Promise.all([
      flash(page, new RegExp(`^Done: ${name} `)),
      page.waitForFunction(() => {
        const { hidden, value } = document.querySelector("#flash-progress");
        return !hidden && value > 0.1 && value < 0.9;
      }),
    ]);
    t.diagnostic(`${(board.ms / 1000).toFixed(1)} s on the board's clock`);
    await assertHolds(board, name);
    await board.order("baud 9600", "run 2500");
    const reply = await board.order(`send ${Buffer.from("solve 1\n").toString("hex")}`);
    assert.match(Buffer.from(reply, "hex").toString(), /^[VP] 1 1\r\nok\r\n$/);
  });
}

for (const [name, bootloader] of [
  ["nano-oled", "optiboot"],
  ["mega-keypad", "mega"],
] as const) {
  test(`a stuck bit in the last page of ${name} is caught`, async (t) => {
    const { board, page } = await connect(t, name, bootloader);
    const address = imageOf(name).findLastIndex((byte) => byte % 2 === 0);
    await board.order(`stick ${address}`);
    await flash(page, new RegExp(`byte at 0x${address.toString(16)} was read back wrong`, "i"));
  });
}

for (const [chosen, plugged, bootloader, chip] of [
  ["nano-lcd", "nano-lcd", "atmega168", /ATmega168 \(1E9406\)/],
  ["uno-keypad", "mega-keypad", "mega", /ATmega2560/],
  ["mega-keypad", "uno-keypad", "optiboot", /ATmega328P /],
] as const) {
  test(`${chosen} is refused on ${bootloader} before anything is written`, async (t) => {
    const { board, page } = await connect(t, chosen, bootloader, { plugged });
    await flash(page, chip);
    assert.deepEqual([await board.order("flash 1024"), await board.order("eeprom")], [BLANK, SAVE]);
  });
}

test("a busy port and a pulled cable say what to do, and then it works", async (t) => {
  const faults = { isBusy: true, unplugsAt: 60 };
  const { board, page } = await connect(t, "uno-keypad", "optiboot", { faults });
  await flash(page, /would not open\. Close any program/);
  faults.isBusy = false;
  await flash(page, /connection was lost\. Plug the cable in again/);
  await flash(page, /^Done/);
  await assertHolds(board, "uno-keypad");
});

for (const [name, bootloader, faults, ending] of [
  ["uno-keypad", "optiboot", { isNotPicked: true }, /No port was picked.*another cable/],
  ["nano-lcd", "optiboot", { diesAt: 1 }, /No bootloader answered.*right board and port/],
  ["uno-keypad", "optiboot", { hasNoDtr: true, diesAt: 1 }, /press its reset button/],
  ["nano-lcd", "optiboot", { hasUrboot: true }, /has urboot.*-c urclock/],
  ["uno-keypad", "optiboot", { diesAt: 20 }, /stopped answering/],
  ["uno-keypad", "optiboot", { garblesAt: 20 }, /garbled/],
  ["mega-keypad", "mega", { garblesAt: 20 }, /garbled/],
] as const) {
  test(`${name} with ${JSON.stringify(faults)} says what to do`, async (t) => {
    await flash((await connect(t, name, bootloader, { faults })).page, ending);
  });
}

test("without Web Serial, each board offers its image and the way to load it", async (t) => {
  const context = await profile(t);
  await context.addInitScript("delete Navigator.prototype.serial");
  const page = await openTab(context, "#build");
  await expectText(page, "#no-web-serial", /cannot reach a serial port/);
  for (const name of BOARDS) {
    await page.click(`#boards code:text-is('${name}')`);
    await page.waitForFunction((picture) => {
      const { dataset, naturalWidth } = document.querySelector("#board-picture");
      return dataset.picture === `${picture} en` && naturalWidth > 0;
    }, `${name}/game.svg`);
    assert.equal(await page.isVisible("#flash"), false);
    const file = await downloadBy(page, "#download-hex");
    await expectText(page, "#avrdude", new RegExp(`-D -U flash:w:${file.name}:i`));
    const copy = `${BUILD}/web/downloaded`;
    writeFileSync(copy, file.bytes);
    execFileSync("avr-objcopy", ["-I", "ihex", "-O", "binary", copy]);
    assert.ok(readFileSync(copy).equals(imageOf(name)), name);
  }
});

test("the Arduboy gets its package, and a wired board its parts and pins", async (t) => {
  const page = await open(t, "#build=arduboy", { locale: "it" });
  assert.equal(await page.isVisible("#flash"), false);
  const file = await downloadBy(page, "#download-package");
  const copy = `${BUILD}/web/downloaded.zip`;
  writeFileSync(copy, file.bytes);
  const [ours, released] = [copy, `${BUILD}/arduboy.it/fiammiferi.arduboy`].map((zip) =>
    execFileSync("unzip", ["-p", zip], { encoding: "latin1" }),
  );
  const withoutImage = (text: string) => text.replace(/^:[\dA-F]+\r?\n/gm, "");
  assert.equal(withoutImage(ours), withoutImage(released));
  writeFileSync(`${copy}.hex`, execFileSync("unzip", ["-p", copy, "fiammiferi.hex"]));
  execFileSync("avr-objcopy", ["-I", "ihex", "-O", "binary", `${copy}.hex`]);
  assert.ok(readFileSync(`${copy}.hex`).equals(imageOf("arduboy.it")));
  await page.click("#boards code:text-is('nano-matrix')");
  await expectText(page, "#parts-step", /resistenza da 10 kΩ/);
  await page.click("#wiring-step summary");
  await expectText(page, "#pins", /Componente.*GND.*D8\s+Modulo MAX7219 8x8\s+CS.*10 kΩ/s);
  assert.doesNotMatch(await page.innerText("#pins"), /D0|D1\b/);
  await expectText(page, "#after", /vite del contrasto.*La prova dei tasti/s);
});

test("the chosen board outlasts the tabs and a reload, and only batteries are to come out", async (t) => {
  const page = await open(t, "#build");
  await page.click("#boards code:text-is('pocket-oled')");
  assert.ok(await page.isVisible("#batteries-out"));
  await page.click("#boards code:text-is('uno-starter')");
  assert.equal(await page.isVisible("#batteries-out"), false);
  await page.click("nav :text('Play')");
  await page.click("nav :text('Build one')");
  await page.reload();
  await expectText(page, "#flash", /^Flash uno-starter$/);
});
