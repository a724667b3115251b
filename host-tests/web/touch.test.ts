// A finger on the display itself. The matches are found by their dots.
import assert from "node:assert/strict";
import { after, type TestContext, test } from "node:test";
import type { Page } from "playwright-core";
import { closeBrowser, expectText, openTab, PHONE, profile, stopClock, textOf } from "./browser.ts";
import { chooseDisplay, litDots } from "./player.ts";

after(closeBrowser);

const SIZES = { pixels: [128, 64], lcd: [95, 17], matrix: [8, 8], leds: [7, 4] };

async function openOn(t: TestContext, link: string, display = "pixels"): Promise<Page> {
  const context = await profile(t, PHONE);
  await stopClock(context);
  const page = await openTab(context, link);
  await page.waitForURL(/#play$/);
  await page.waitForSelector("#handheld:focus");
  await chooseDisplay(page, display);
  await page.waitForSelector(`#handheld[data-display=${display}]`);
  return page;
}

async function tap(page: Page, x: number, y: number, display = "pixels"): Promise<void> {
  const [width, height] = SIZES[display];
  const box = await page.locator("#screen").boundingBox();
  await page.tap("#screen", {
    position: { x: ((x + 0.5) * box.width) / width, y: ((y + 0.5) * box.height) / height },
  });
}

/** The heads of the matches, row by row. */
async function findMatches(page: Page): Promise<number[][][]> {
  const lit = new Set(await litDots(page, 128));
  const head = [".##.", "#.##", "####", "####", ".##."];
  const heads = [...lit]
    .map((dot) => dot.split(",").map(Number))
    .filter(([x, y]) =>
      head.every((row, dy) =>
        [...row].every((it, dx) => lit.has(`${x - 1 + dx},${y + dy}`) === (it === "#")),
      ),
    );
  return [...Map.groupBy(heads, ([, y]) => y).values()];
}

test("each match marks itself and those after it, and a second tap plays", async (t) => {
  const piles = [2, 9, 4, 7, 1];
  const page = await openOn(t, `#piles=${piles}&first=you`);
  for (const [pile, size] of piles.entries()) {
    for (let match = size - 1; match >= 0; match--) {
      await page.clock.runFor(200);
      const [x, y] = (await findMatches(page))[pile][match];
      await tap(page, x, y + 3);
      await expectText(page, "#caption", new RegExp(`Marked: ${size - match} in pile ${pile + 1}`));
    }
  }
  await page.clock.runFor(200);
  const [x, y] = (await findMatches(page))[4][0];
  await tap(page, x, y + 3);
  await expectText(page, "#caption", /^I take .*Piles: 2, 9, 4, 7, 0/);
});

test("under a limit, a tap marks no more than may be taken", async (t) => {
  const page = await openOn(t, "#piles=22&takes=3&first=you");
  const rows = await findMatches(page);
  await tap(page, rows[2][4][0], rows[2][4][1]);
  await expectText(page, "#caption", /Marked: 2 in/);
  await tap(page, rows[0][0][0], rows[0][0][1]);
  await expectText(page, "#caption", /Marked: 3 in/);
});

for (const [display, x, y] of [
  ["lcd", 50, 13],
  ["matrix", 1, 1],
  ["leds", 1, 1],
] as const) {
  test(`the matches can be tapped on ${display}`, async (t) => {
    const page = await openOn(t, "#game=fiammiferi", display);
    await tap(page, x, y, display);
    await expectText(page, "#caption", /Marked: 2 in pile 2/);
    await tap(page, x, y, display);
    await expectText(page, "#caption", /^I take .*Piles: 3, 1, 3/);
  });
}

test("menus, pages and answers can be tapped", async (t) => {
  const page = await openOn(t, "#game=fiammiferi");
  await page.tap("[data-key=back]");
  await tap(page, 40, 4 * 8 + 4);
  await expectText(page, "#caption", /^Lessons > The last one/);
  await tap(page, 40, 5 * 8 + 4);
  await expectText(page, "#caption", /^Lesson 5/);
  for (let taps = 0; !(await page.isVisible("#answers")); taps++) {
    assert.ok(taps < 5);
    await tap(page, 64, 40);
  }
  await page.tap("#answers :text('P: the mover loses')");
  assert.match(await textOf(page, "#caption"), /^Yes, it's a P: Piles: 0, 0, 1/);
});

test("the form sets any game, says what it cannot, and the player chooses who begins", async (t) => {
  const page = await openOn(t, "#game=fiammiferi");
  await page.fill("#game-form [name=piles]", "23");
  await page.tap("#game-form [type=submit]");
  await expectText(page, "#game-problem", /more than 9 needs a limit/);
  await page.tap("#languages [lang=it]");
  await expectText(page, "#game-problem", /richiede un limite/);
  await page.fill("#game-form [name=takes]", "4");
  assert.equal(await textOf(page, "#game-problem"), "");
  await page.selectOption("#game-form [name=first]", "ask");
  await page.tap("#game-form [type=submit]");
  await expectText(page, "#caption", /Cominci tu.*File: 23/);
  await page.clock.runFor(400);
  await page.tap("#answers :text('la macchina')");
  await expectText(page, "#caption", /^Io prendo 2\./);
});
