// Someone who knows Bouton's rule, and reads only the caption.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { textOf } from "./browser.ts";

export type Key = "up" | "down" | "left" | "right" | "select" | "back";
export type Press = (key: Key) => Promise<void>;

export const KEYBOARD = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  select: "Enter",
  back: "b",
};

export function byKeyboard(page: Page): Press {
  return (key) => page.keyboard.press(KEYBOARD[key]);
}

function byPointer(page: Page, hit: (x: number, y: number) => Promise<void>): Press {
  return async (key) => {
    const box = await page.locator(`[data-key=${key}]`).boundingBox();
    await hit(box.x + box.width / 2, box.y + box.height / 2);
  };
}

export function byTouch(page: Page): Press {
  return byPointer(page, (x, y) => page.touchscreen.tap(x, y));
}

export function byMouse(page: Page): Press {
  return byPointer(page, (x, y) => page.mouse.click(x, y));
}

export function isLost(piles: number[], isMisere = true): boolean {
  const sum = piles.reduce((a, b) => a ^ b);
  return isMisere && piles.every((size) => size <= 1) ? sum === 1 : sum === 0;
}

function findMove(piles: number[], wins: boolean) {
  const moves = piles.flatMap((size, pile) =>
    Array.from({ length: size }, (_, i) => ({ pile, count: i + 1 })),
  );
  const after = ({ pile, count }) => piles.map((size, i) => (i === pile ? size - count : size));
  return moves.find((move) => isLost(after(move)) === wins) ?? moves[0];
}

async function look(page: Page) {
  const found = /Piles: (.*)\. Marked: (\d+) in pile (\d)/.exec(await textOf(page, "#caption"));
  return found && { piles: found[1].split(", ").map(Number), count: +found[2], pile: found[3] - 1 };
}

/** The page's clock must be stopped. */
export async function playTurn(page: Page, press: Press, wins: boolean): Promise<void> {
  const isLcd = (await page.getAttribute("#handheld", "data-display")) === "lcd";
  const move = findMove((await look(page)).piles, wins);
  for (let presses = 0, now = await look(page); ; now = await look(page)) {
    assert.ok(presses++ < 20, "the keys do not move the mark");
    if (now.pile !== move.pile) {
      await press(isLcd ? "right" : "down");
    } else if (now.count < move.count) {
      await press(isLcd ? "up" : "left");
    } else {
      break;
    }
  }
  await page.clock.runFor(400);
  await press("select");
  await page.clock.runFor(2000);
}

/** Returns the last caption. */
export async function playOut(page: Page, press: Press, wins: boolean): Promise<string> {
  await page.clock.runFor(2000);
  for (let turns = 0; await look(page); turns++) {
    assert.ok(turns < 30, "the game does not end");
    await playTurn(page, press, wins);
  }
  return textOf(page, "#caption");
}

export async function typeInConsole(page: Page, line: string): Promise<string> {
  await unfold(page);
  await page.fill("#console-line", line);
  await page.press("#console-line", "Enter");
  return textOf(page, "#console-log > :last-child");
}

export function unfold(page: Page): Promise<unknown> {
  return page.$$eval("#makers, #console, #own-game", (panes) =>
    panes.map((it) => it.setAttribute("open", "")),
  );
}

export async function chooseDisplay(page: Page, display: string): Promise<void> {
  await unfold(page);
  await page.click(`#displays [data-display=${display}]`);
}

/** The lit dots of the display, as "x,y", read from the canvas. */
export function litDots(page: Page, width: number): Promise<string[]> {
  return page.$eval(
    "#screen",
    (canvas: HTMLCanvasElement, width) => {
      const pitch = canvas.width / width;
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const middle = (dot: number) => Math.floor((dot + 0.5) * pitch);
      return Array.from({ length: width * (canvas.height / pitch) }, (_, i) => [
        i % width,
        Math.floor(i / width),
      ])
        .filter(([x, y]) => data[4 * (middle(y) * canvas.width + middle(x)) + 3] > 128)
        .map(String);
    },
    width,
  );
}

export async function linkOf(page: Page, button = "#share-game"): Promise<string> {
  await page.click(button);
  const link = await page.inputValue("#link");
  await page.click("#share [value=close]");
  return link.split("#")[1];
}

/** Presses on until it is your turn. */
export async function readOn(page: Page, press: Press): Promise<string[]> {
  const captions = [await textOf(page, "#caption")];
  while (!/Your turn/.test(captions.at(-1))) {
    assert.ok(captions.length < 80);
    await page.clock.runFor(400);
    await press("select");
    captions.push(await textOf(page, "#caption"));
  }
  await page.clock.runFor(400);
  return captions;
}
