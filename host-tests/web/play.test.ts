import assert from "node:assert/strict";
import { after, type TestContext, test } from "node:test";
import {
  closeBrowser,
  expectText,
  open,
  openTab,
  PHONE,
  profile,
  stopClock,
  textOf,
} from "./browser.ts";
import {
  byKeyboard,
  byMouse,
  byTouch,
  chooseDisplay,
  playOut,
  playTurn,
  readOn,
  typeInConsole,
} from "./player.ts";

after(closeBrowser);

async function openStopped(t: TestContext, link = "", options = {}) {
  const context = await profile(t, options);
  await stopClock(context);
  return openTab(context, link);
}

for (const [way, by, options] of [
  ["keys", byKeyboard, {}],
  ["touch", byTouch, PHONE],
  ["mouse", byMouse, {}],
] as const) {
  test(`a game is lost and reviewed, and the next won, by ${way}`, async (t) => {
    const page = await openStopped(t, "", options);
    const press = by(page);
    await expectText(
      page,
      "#caption",
      /^Your turn\. Last match loses\. Take any number from one pile\. Piles: 3, 3, 3/,
    );
    assert.match(await playOut(page, press, false), /^I win!.*UP: review/);
    await press("up");
    for (const words of [
      /^Turn 1 lost it/,
      /^Better: take 3/,
      /^Leave twins: 3 3/,
      /^See lesson 3: Twins/,
    ]) {
      await expectText(page, "#caption", words);
      await press("select");
    }
    await page.clock.runFor(400);
    await press("select");
    assert.match(await playOut(page, press, true), /^You win!/);
    assert.match(await typeInConsole(page, "stats"), /level 5: wins 1, with help 0, losses 1/);
  });

  test(`a lesson is read and passed, after a slip, by ${way}`, async (t) => {
    const page = await openStopped(t, "#lesson=3", options);
    const press = by(page);
    await expectText(page, "#caption", /^Lesson 3\. Twins/);
    assert.equal((await readOn(page, press))[1], "Two equal big piles are twins. Piles: 4, 4.");
    await playTurn(page, press, false);
    await expectText(page, "#caption", /^Oops! That loses/);
    await readOn(page, press);
    assert.match(await playOut(page, press, true), /with help/);
    for (const ending of [/1 in a row/, /2 in a row/, /^Passed!/]) {
      await press("select");
      assert.match(await playOut(page, press, true), ending);
    }
    assert.deepEqual(await page.locator("#lessons a:has(.passed)").allTextContents(), ["Twins✓"]);
  });
}

for (const display of ["lcd", "matrix", "leds"]) {
  test(`Marienbad goes on, and is won, on ${display}`, async (t) => {
    const page = await openStopped(t, "#game=marienbad");
    await page.clock.runFor(1500);
    await playTurn(page, byKeyboard(page), true);
    const before = await textOf(page, "#caption");
    await chooseDisplay(page, display);
    await page.waitForSelector(`#handheld[data-display=${display}]:focus`);
    assert.equal(await textOf(page, "#caption"), before);
    assert.match(await playOut(page, byKeyboard(page), true), /^You win!/);
  });
}

test("a held arrow repeats, a held Enter opens the menu, and overlapping keys all count", async (t) => {
  const page = await openStopped(t, "#piles=9,9");
  await page.clock.runFor(1500);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.down("ArrowLeft");
  await page.clock.runFor(380);
  await expectText(page, "#caption", /Marked: 2 in/);
  await page.clock.runFor(330);
  await expectText(page, "#caption", /Marked: 5 in/);
  await page.keyboard.down("ArrowRight");
  await expectText(page, "#caption", /Marked: 4 in/);
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.up("ArrowRight");
  await page.keyboard.down("Enter");
  await page.clock.runFor(700);
  await page.keyboard.up("Enter");
  await expectText(page, "#caption", /^> Hint$/);
});

test("a key that loses the window makes no move", async (t) => {
  const page = await openStopped(t);
  await page.keyboard.down("Enter");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await page.keyboard.up("Enter");
  await expectText(page, "#caption", /^Your turn.*3, 3, 3/);
});

test("when a board would have gone dark, the next key still acts", async (t) => {
  const page = await openStopped(t);
  await page.clock.runFor(190_000);
  await page.keyboard.press("ArrowDown");
  await expectText(page, "#caption", /in pile 2/);
});

test("the console plays the same game, and its keys stay its own", async (t) => {
  const page = await open(t);
  assert.equal(await typeInConsole(page, " Solve 3–2–2 "), "V 1 3\nok\n");
  assert.equal(await typeInConsole(page, "hint"), "take 1 3\nok\n");
  assert.match(await typeInConsole(page, "take 1 3"), /^machine takes/);
  await expectText(page, "#caption", /^Your turn\. Piles: 0, /);
  assert.match(await typeInConsole(page, "<img src=x onerror=x>"), /^error: unknown command/);
  assert.equal(await page.locator("#console-log img").count(), 0);
  assert.match(await typeInConsole(page, "x".repeat(5000)), /^error: line longer than 40/);
  await page.locator("#console-line").pressSequentially("a b m");
  await expectText(page, "#caption", /^Your turn\. Piles: 0, /);
  assert.equal(await page.inputValue("#console-line"), "a b m");
  await page.focus("#handheld");
  await page.waitForTimeout(400);
  await page.keyboard.press("Enter");
  await expectText(page, "#console-log", /you take \d 1\n/);
});

test("a win plays the buzzer's tune, and sound off stays off", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    window.notes = [];
    AudioParam.prototype.setValueAtTime = (hertz) => window.notes.push(hertz);
  });
  await stopClock(context);
  const page = await openTab(context, "#piles=2");
  await playOut(page, byKeyboard(page), true);
  // C6, E6, G6 and C7.
  assert.deepEqual(await page.evaluate(() => window.notes.slice(-4)), [1047, 1319, 1568, 2093]);
  await page.click("#sound");
  await page.reload();
  await page.waitForSelector("#sound[aria-pressed=false]");
  await page.clock.runFor(400);
  await page.keyboard.press("Enter");
  await expectText(page, "#caption", /^Your turn/);
  assert.deepEqual(await page.evaluate(() => window.notes), []);
});

test("the browser's language comes first, and page and device then keep together", async (t) => {
  assert.equal(await (await open(t, "", { locale: "de" })).getAttribute("html", "lang"), "en");
  await expectText(await open(t, "#lezione=5", { locale: "it" }), "#address-problem", /non valido/);
  const page = await open(t, "#lesson=5", { locale: "it-CH" });
  await expectText(page, "#caption", /^Lezione 5\. V e P/);
  await page.keyboard.press("Enter");
  await expectText(page, "nav", /La tabella/);
  await page.click("#languages [lang=en]");
  await page.reload();
  await expectText(page, "#caption", /^V is vincente/);
  for (const key of ["back", "back", "up", "select", "up", "select", "down", "select"] as const) {
    await byKeyboard(page)(key);
  }
  await expectText(page, "nav", /La tabella/);
});

test("the key help is that of the screen, and a key goes by its place on any keyboard", async (t) => {
  const page = await open(t, "#game=race110&first=you");
  await expectText(page, "#key-help", /^↑→more↓←fewerEnterA/);
  await chooseDisplay(page, "lcd");
  await expectText(page, "#key-help", /^↑more↓fewerEnterplay/);
  await page.dispatchEvent("#handheld", "keydown", { key: "и", code: "KeyB" });
  await expectText(page, "#caption", /^> Hint/);
  await expectText(page, "#key-help", /^↑↓choose←go back/);
});

test("a caption that has not changed is left to the browser's translator", async (t) => {
  const page = await openStopped(t);
  await page.$eval("#caption", (it) => it.replaceChildren("tradotto"));
  await page.clock.runFor(5000);
  assert.equal(await textOf(page, "#caption"), "tradotto");
});
