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
import { byKeyboard, byMouse, byTouch, playOut, playTurn, typeInConsole } from "./player.ts";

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
    await expectText(page, "#caption", /^Your turn\. Last match loses\. Piles: 3, 3, 3/);
    assert.match(await playOut(page, press, false), /^I win!.*UP: review/);
    await press("up");
    await expectText(page, "#caption", /^Turn 1: best -3\. Leave twins: 3 3/);
    await press("back");
    await press("select");
    assert.match(await playOut(page, press, true), /^You win!/);
    assert.match(await typeInConsole(page, "stats"), /level 5: wins 1, with help 0, losses 1/);
  });

  test(`a lesson is read and passed, after a slip, by ${way}`, async (t) => {
    const page = await openStopped(t, "#lesson=3", options);
    const press = by(page);
    await expectText(page, "#caption", /^Twins\. Two equal piles are twins/);
    await press("select");
    await press("select");
    await playTurn(page, press, false);
    await expectText(page, "#caption", /^Oops! Better was -\d\. Leave twins/);
    for (const ending of [/with help/, /1 of 3/, /2 of 3/, /^Passed!/]) {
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
    await page.click(`#displays [data-display=${display}]`);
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
  assert.match(await typeInConsole(page, "x".repeat(5000)), /^error: line longer than 32/);
  await page.locator("#console-line").pressSequentially("a b m");
  await expectText(page, "#caption", /^Your turn\. Piles: 0, /);
  await page.focus("#handheld");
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
  await page.keyboard.press("Enter");
  await expectText(page, "#caption", /^Your turn/);
  assert.deepEqual(await page.evaluate(() => window.notes), []);
});

test("the browser's language comes first, and page and device then keep together", async (t) => {
  assert.equal(await (await open(t, "", { locale: "de" })).getAttribute("html", "lang"), "en");
  await expectText(await open(t, "#lezione=5", { locale: "it" }), "#address-problem", /non valido/);
  const page = await open(t, "#lesson=5", { locale: "it-CH" });
  await expectText(page, "#caption", /^V e P\. V: chi muove può vincere/);
  await expectText(page, "nav", /La tabella/);
  await page.click("[data-language=en]");
  await page.reload();
  await expectText(page, "#caption", /^Your turn/);
  for (const key of ["back", "up", "select", "up", "select", "down", "select"] as const) {
    await byKeyboard(page)(key);
  }
  await expectText(page, "nav", /La tabella/);
});
