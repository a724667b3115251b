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
import { typeInConsole } from "./player.ts";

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
  await page.click("#displays [data-display=lcd]");
  await page.waitForSelector("#handheld[data-display=lcd]:focus");
  await page.reload();
  await page.waitForSelector("#handheld[data-display=lcd]");
  await expectText(page, "#caption", /^Player 2.*Piles: 1, 3, 5, 5\./);
});

test("two tabs play one game, even when one's display is too small for it", async (t) => {
  const context = await profile(t);
  const [one, other] = [await openTab(context), await openTab(context)];
  await other.click("#displays [data-display=leds]");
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
    await page.click("#displays [data-display=matrix]");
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
    await expectText(page, "#caption", /^Tocca a te/);
    assert.match(await typeInConsole(page, "settings"), settings);
  }
  const context = await profile(t);
  await inject(context, () => localStorage.setItem("fiammiferi.eeprom", "{junk"));
  await expectText(await openTab(context), "#caption", /^Your turn.*3, 3, 3/);
});

test("a link starts its game, and the page gives the same link back", async (t) => {
  const page = await open(t);
  await typeInConsole(page, "first you");
  for (const [link, caption, given] of [
    ["game=race110", /Reach 110 to win\. Add 1-10\. Total: 0/],
    ["piles=2+4%2C%206", /loses\. Piles: 2, 4, 6\./, "game=fiammiferi&piles=2,4,6"],
    ["game=Pyramid", /Piles: 1, 3, 5, 7, 9\./, "game=pyramid"],
    ["game=twentyone&ending=normal&takes=any&piles=4,5", /Last match wins\. Piles: 4, 5\./],
    ["game=race110&takes=1-3", /110 to win\. Add 1-3/, "game=race110&ending=normal&takes=1-3"],
    [
      "game=Twenty-one&ending=normal",
      /wins\. Take 1-3\. Piles: 21/,
      "game=twentyone&ending=normal&takes=1-3",
    ],
    ["game=fiammiferi&ending=normal&takes=1-3&piles=30", /wins\. Take 1-3\. Piles: 30\./],
    ["lesson=12", /^Elevens/],
  ]) {
    await follow(page, link);
    await expectText(page, "#caption", caption);
    assert.equal((await page.inputValue("#link")).split("#")[1], given ?? link);
  }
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
});

test("a display that is too small asks too", async (t) => {
  const page = await open(t);
  await page.click("#games :text('Pyramid')");
  await page.click("#displays [data-display=leds]");
  await page.click("#replace [value=no]");
  await page.waitForSelector("#handheld[data-display=pixels]:focus");
  await expectText(page, "#caption", /Piles: 1, 3, 5, 7, 9\./);
  await page.click("#lessons :text('Twins')");
  await page.click("#displays [data-display=leds]");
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
    ["piles=2,5&takes=1-4", /takes must be one of any, 1-3/],
    ["build=due", /build must be one of arduboy, /],
    ["lesson=99", /they are 1 to 13/],
    ["piles=1,2,3,4,5,6", /at most 5 piles/],
    ["piles=<b>3</b>", /usage: new/],
    ["ending=sudden", /ending must be/],
    ["piles=2%0Alevel+1", /not text/],
    ["piles=%08%08%08%08level+1", /not text/],
  ]) {
    await follow(page, link);
    await expectText(page, "main .problem:visible", cause);
    assert.deepEqual([await stored(page), await textOf(page, "#caption")], [before, caption]);
  }
});
