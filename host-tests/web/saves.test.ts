// The save, and the links that may replace its game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import {
  closeBrowser,
  expectText,
  follow,
  inject,
  open,
  openTab,
  profile,
  textOf,
} from "./browser.ts";
import { chooseDisplay, linkOf, typeInConsole } from "./player.ts";

after(closeBrowser);

const stored = (page: Page) => page.evaluate(() => localStorage.getItem("fiammiferi.eeprom"));

async function beginGameOfTwo(page: Page, game = "marienbad"): Promise<void> {
  for (const line of ["players 2", `game ${game}`, "take 4 2"]) {
    await typeInConsole(page, line);
  }
}

test("the game and the display are back after a reload", async (t) => {
  const page = await open(t);
  await beginGameOfTwo(page);
  await chooseDisplay(page, "lcd");
  await page.waitForSelector("#handheld[data-display=lcd]:focus");
  await page.reload();
  await page.waitForSelector("#handheld[data-display=lcd]");
  await expectText(page, "#caption", /^Player 2.*Piles: 1, 3, 5, 5\./);
});

test("two tabs play one game, even when one's display is too small for it", async (t) => {
  const context = await profile(t);
  const [one, other] = [await openTab(context), await openTab(context)];
  await chooseDisplay(other, "leds");
  await other.waitForSelector("#handheld[data-display=leds]");
  await beginGameOfTwo(one, "pyramid");
  await expectText(other, "#caption", /Piles: 1, 3, 5, 5, 9\./);
  await typeInConsole(other, "take 5 9");
  await expectText(one, "#caption", /Piles: 1, 3, 5, 5, 0\./);
  await one.close();
  await expectText(await openTab(context), "#caption", /^Player 1.*Piles: 1, 3, 5, 5, 0\./);
});

test("a tab that has missed the news does not write over it", async (t) => {
  const context = await profile(t);
  const one = await openTab(context);
  await inject(context, () =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  const deaf = await openTab(context);
  await beginGameOfTwo(one);
  await deaf.waitForFunction((hex) => localStorage["fiammiferi.eeprom"] === hex, await stored(one));
  await expectText(deaf, "#caption", /3, 3, 3/);
  await deaf.click("#sound");
  await one.waitForSelector("#sound[aria-pressed=false]");
  await expectText(one, "#caption", /Piles: 1, 3, 5, 5\./);
});

for (const [refusal, script] of [
  ["is forbidden", "Object.defineProperty(window, 'localStorage', { get() { throw Error() } })"],
  ["is full", "Storage.prototype.setItem = () => { throw Error() }"],
]) {
  test(`where storage ${refusal} it says so, and plays on`, async (t) => {
    const context = await profile(t);
    await context.addInitScript(script);
    const page = await openTab(context);
    await expectText(page, "#not-saving", /refuses to store/);
    await beginGameOfTwo(page);
    await chooseDisplay(page, "matrix");
    await page.waitForSelector("#handheld[data-display=matrix]");
    await expectText(page, "#caption", /Piles: 1, 3, 5, 5\./);
  });
}

test("each released save format opens, and junk gives a new game", async (t) => {
  for (const [format, settings] of [
    [1, /game marienbad\nrules normal, takes 1-3\nlevel auto\n.*tutor on\nsound off/s],
    [2, /lesson 2\n.*level 3\n.*sound off/s],
  ]) {
    const context = await profile(t);
    await inject(
      context,
      (hex) => localStorage.setItem("fiammiferi.eeprom", hex),
      readFileSync(`host-tests/unit/save-format-${format}.eeprom`).toString("hex"),
    );
    const page = await openTab(context);
    await expectText(page, "#caption", /Tocca a te/);
    assert.match(await typeInConsole(page, "settings"), settings);
  }
  const context = await profile(t);
  await inject(context, () => localStorage.setItem("fiammiferi.eeprom", "{junk"));
  await expectText(await openTab(context), "#caption", /^Your turn.*3, 3, 3/);
});

test("a link starts its game, and the page gives the same link back", async (t) => {
  const page = await open(t);
  for (const [link, caption, given] of [
    ["game=race110&ending=normal", /110 to win\. Add 1-10/, "game=race110"],
    ["piles=2+4%2C%207", /Piles: 2, 4, 7\./, "game=fiammiferi&piles=2,4,7"],
    ["Game=Pyramid&amp;utm_source=mail).", /Piles: 1, 3, 5, 7, 9\./, "game=pyramid"],
    ["piles%3D357%26level%3D2", /Piles: 3, 5, 7\./, "game=fiammiferi&piles=3,5,7&level=2"],
    ["game=twentyone&ending=normal&takes=any&piles=4,5&level=2", /Last match wins.*Piles: 4, 5\./],
    [
      "game=Twenty-one&takes=4&level=5&first=you",
      /Take 1-4\. Piles: 21/,
      "game=twentyone&ending=misere&takes=1-4&first=you",
    ],
    ["game=fiammiferi&ending=normal&takes=1-10&piles=54&first=you", /Take 1-10\. Piles: 54\./],
    [
      "game=fiammiferi&ending=misere&takes=3-3&piles=7,8&players=2&first=you",
      /^Player 1.*Take 3 from/,
    ],
    ["game=random&ending=misere&takes=1,3-4,9&players=2&first=you", /Take 1,3,4,9/],
    ["lesson=12&lang=it", /^Lezione 12/, "lesson=12"],
  ]) {
    await follow(page, link);
    await expectText(page, "#caption", caption);
    assert.equal(await linkOf(page), given ?? link);
  }
});

test("help=off lasts through a reload, and ends with its game", async (t) => {
  const page = await open(t);
  await typeInConsole(page, "tutor on");
  await follow(page, "piles=3,5,7&help=off");
  await expectText(page, "#caption", /Piles: 3, 5, 7/);
  await page.reload();
  for (const key of ["b", "Enter"]) {
    await page.press("#handheld", key);
  }
  await expectText(page, "#caption", /^No help now/);
  for (const line of ["hint", "undo", "solve 3 5 7", "table"]) {
    assert.equal(await typeInConsole(page, line), "error: this game has no help\n");
  }
  assert.doesNotMatch(await typeInConsole(page, "show"), /tutor/);
  assert.match(await linkOf(page), /&help=off$/);
  await page.click("#games :text('Marienbad')");
  await expectText(page, "#caption", /V Take/);
});

test("a lesson's page outlasts a reload and a display, and a draft another tab", async (t) => {
  const context = await profile(t);
  const page = await openTab(context, "#lesson=8");
  await expectText(page, "#caption", /^Lesson 8/);
  for (const key of ["Enter", "Enter"]) {
    await page.press("#handheld", key);
  }
  await page.reload();
  await chooseDisplay(page, "lcd");
  await page.waitForSelector("#handheld[data-display=lcd]");
  await expectText(page, "#caption", /^Biggest first/);
  await follow(page, "game=fiammiferi");
  await expectText(page, "#caption", /3, 3, 3/);
  for (const key of "b ArrowUp Enter ArrowDown ArrowDown ArrowDown ArrowDown Enter ArrowUp".split(
    " ",
  )) {
    await page.press("#handheld", key);
  }
  await (await openTab(context)).click("#sound");
  await page.waitForSelector("#sound[aria-pressed=false]");
  await expectText(page, "#caption", /Piles: 4, 3, 3, 0, 0/);
});

test("a link asks before it replaces a game in progress, and only once", async (t) => {
  const context = await profile(t);
  const first = await openTab(context);
  await beginGameOfTwo(first);
  const before = await stored(first);
  const page = await openTab(context, "#piles=2,2");
  await expectText(page, "#replace", /middle of a game/);
  await page.keyboard.press("Enter");
  await page.waitForSelector("#replace", { state: "hidden" });
  assert.equal(await stored(page), before);
  await follow(page, "piles=2,2");
  await page.click("#replace [value=yes]");
  await expectText(page, "#caption", /Piles: 2, 2\./);
  await typeInConsole(page, "take 1 1");
  await page.reload();
  await expectText(page, "#caption", /Piles: 1, 2\./);
  assert.equal(await page.isVisible("#replace"), false);
  await follow(page, "piles=5,5");
  await page.waitForSelector("#replace");
  await follow(page, "table");
  assert.equal(await page.isVisible("#replace"), false);
});

test("a display that is too small asks too", async (t) => {
  const page = await open(t);
  await page.click("#games :text('Pyramid')");
  await expectText(page, "#caption", /7, 9/);
  await chooseDisplay(page, "leds");
  await page.click("#replace [value=no]");
  await page.waitForSelector("#handheld[data-display=pixels]:focus");
  await expectText(page, "#caption", /Piles: 1, 3, 5, 7, 9\./);
  await page.click("#lessons :text('Twins')");
  await expectText(page, "#caption", /^Lesson 3/);
  await chooseDisplay(page, "leds");
  await page.waitForSelector("#handheld[data-display=leds]");
  assert.match(await typeInConsole(page, "settings"), /^lesson 3/);
});

test("a bad link gives its cause, changes nothing, and can run no command", async (t) => {
  const page = await open(t);
  await beginGameOfTwo(page);
  const [before, caption] = [await stored(page), await textOf(page, "#caption")];
  for (const [link, cause] of [
    ["game=chess", /game must be one of fiammiferi, marienbad/],
    ["piles=2,5&limit=3", /has “limit”/],
    ["piles=2,5&takes=1-16", /at most 15 matches/],
    ["piles=2,2&takes=3-5", /No move is possible/],
    ["piles=3,12", /each holds at most 9/],
    ["piles=2,5&level=9", /level must be one of 1, 2/],
    ["lang=xx", /lang must be one of en, it/],
    ["build=due", /build must be one of arduboy, /],
    ["lesson=99", /lesson must be one of 1, 2, .* 15\./],
    ["piles=1,2,3,4,5,6", /at most 5 piles/],
    ["piles=<b>3</b>x", /“<b>3<\/b>x” is not a list of piles/],
    ["ending=sudden", /ending must be/],
    ["piles=2%0Alevel+1", /not a list/],
  ]) {
    await follow(page, link);
    await expectText(page, "main .problem:visible", cause);
    assert.deepEqual([await stored(page), await textOf(page, "#caption")], [before, caption]);
  }
});
