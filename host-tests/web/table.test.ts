import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import {
  BUILD,
  chooser,
  closeBrowser,
  downloadBy,
  expectText,
  follow,
  open,
  openTab,
  PHONE,
  profile,
  stopClock,
} from "./browser.ts";
import { isLost } from "./player.ts";

after(closeBrowser);

const TOOL = `${BUILD}/fiammiferi-table`;
const PUBLISHED = readFileSync("host-tests/unit/table-333.txt", "utf8").trim().split("\n");

/** In the published form. */
function linesOf(page: Page, rows = "#rows tr"): Promise<string[]> {
  return page.$$eval(rows, (lines) =>
    lines.map(({ cells: [name, , verdict, reach] }) =>
      `${name.textContent}, ${verdict.textContent} ${reach.textContent}`.trim(),
    ),
  );
}

/** Each position's piles, as the matches that stand and those that are taken. */
function matchesOf(page: Page, selector: string): Promise<string[]> {
  return page.$$eval(`${selector} .position`, (positions) =>
    positions.map(({ children }) =>
      [...children]
        .map((pile) => [...pile.children].map((it) => it.style.getPropertyValue("--count")))
        .map((counts) => counts.join("+"))
        .join(" "),
    ),
  );
}

async function submit(page: Page, piles: string, takes = "", ending = "misere"): Promise<void> {
  await page.fill("[name=piles]", piles);
  await page.fill("[name=takes]", takes);
  await page.selectOption("[name=ending]", ending);
  await page.press("[name=piles]", "Enter");
}

test("it starts on the 19 published rows, drawn as matches, and filters to P", async (t) => {
  const page = await open(t, "#table");
  await expectText(page, "#table-summary", /Positions: 19, of which P: 5\. The start, 3-3-3, is V/);
  assert.deepEqual(await linesOf(page), PUBLISHED);
  const piles = PUBLISHED.map((line) => [...line.slice(0, 3)].join(" "));
  assert.deepEqual(await matchesOf(page, "#rows"), piles);
  await page.click("#rows tr:nth-child(14)");
  await expectText(page, "#card-verdict", /^123 P No move leaves a P/);
  const moves = ["1 2 0+3", "1 0+2 3", "0+1 2 3", "1 2 1+2", "1 1+1 3", "1 2 2+1"];
  assert.deepEqual(await matchesOf(page, "#card-moves"), moves);
  await page.check("#only-p");
  assert.deepEqual(
    await linesOf(page),
    PUBLISHED.filter((line) => line.includes("P")),
  );
});

test("steps and playing decide one row at a time", async (t) => {
  const context = await profile(t);
  await stopClock(context);
  const page = await openTab(context, "#table");
  const upTo = (count: number) =>
    PUBLISHED.map((line, row) => (row < count ? line : `${line.slice(0, 3)}, ?`));
  await page.click("#step");
  assert.deepEqual(await linesOf(page), upTo(1));
  await expectText(page, "#card-verdict", /^001 P .*must take the last match/);
  await page.click("#step");
  await page.click("#step");
  await page.click("#step-back");
  assert.deepEqual(await linesOf(page), upTo(2));
  await page.click("#play-through");
  await page.clock.runFor(3500);
  await page.click("#play-through:text('Pause')");
  await page.clock.runFor(9000);
  assert.deepEqual(await linesOf(page), upTo(5));
  await page.click("#play-through");
  await page.clock.runFor(90_000);
  assert.deepEqual(await linesOf(page), PUBLISHED);
  await expectText(page, "#card-verdict", /^333 V/);
});

test("the row and its card stay in view, on a projector and on a phone", async (t) => {
  const isInView = (page: Page, selector: string) =>
    page.$eval(selector, (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
  const projector = await open(t, "#table", { viewport: { width: 1920, height: 1080 } });
  await projector.click("#step");
  for (const line of PUBLISHED.slice(1)) {
    await projector.keyboard.press("PageDown");
    await expectText(projector, "#card-verdict", new RegExp(`^${line.slice(0, 3)}`));
    assert.ok(await isInView(projector, "#rows [aria-current]"), line);
  }
  const phone = await open(t, "#table", PHONE);
  await phone.tap("#rows tr:last-child");
  assert.ok(await isInView(phone, "#card-moves"));
});

test("its address comes back with it, and the browser's Print gets every row", async (t) => {
  const page = await open(t, "#table=60&takes=1-3");
  await expectText(page, "#table-summary", /one pile of 60, is V/);
  await page.click("nav [href='#play']");
  await page.click("nav [href='#table']");
  await page.waitForURL(/#table=60&takes=1-3/);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal((await linesOf(page, "#worksheet tbody tr")).at(-1), "60, V 57");
});

test("the CSV is the tool's, and its verdicts are Bouton's", async (t) => {
  const page = await open(t, "#table");
  const choose = chooser(5);
  for (let round = 0; round < 8; round++) {
    const piles = [round + 1, choose([0, 3, 12]), choose([5, 9, 21]), choose([2, 7])];
    const [takes, ending] = [choose(["any", "any", "1-3", "2,5"]), choose(["misere", "normal"])];
    await submit(page, piles.join(choose([" ", ", ", "–", "\u00a0"])), takes, ending);
    const start = [...piles].sort((a, b) => a - b).join("-");
    await expectText(page, "#table-summary", new RegExp(`The start, ${start},`));
    await page.setChecked("#only-p", round % 2 === 1);
    const csv = (await downloadBy(page, "#download-csv")).bytes.toString();
    const options = [round % 2 ? "-cp" : "-c", "-t", takes, "-e", ending, piles.join()];
    assert.equal(csv, execFileSync(TOOL, options).toString());
    for (const record of takes === "any" ? csv.trim().split("\n").slice(1) : []) {
      const fields = record.split(",");
      assert.equal(fields[4] === "P", isLost(fields.slice(0, 4).map(Number), ending === "misere"));
    }
  }
});

test("the worksheet has blank verdicts, and its key is on a page of its own", async (t) => {
  const page = await open(t, "#table");
  await page.evaluate(() => {
    window.print = () => document.body.classList.add("printed");
  });
  await page.check("#only-p");
  await page.click("#print-worksheet");
  await page.waitForSelector("body.printed");
  const blank = PUBLISHED.map((line) => line.slice(0, 4));
  assert.deepEqual(await linesOf(page, "#worksheet section:first-child tbody tr"), blank);
  assert.deepEqual(await linesOf(page, "#worksheet section:last-child tbody tr"), PUBLISHED);
  const pdf = await page.pdf({ format: "A4", margin: { top: "1cm", bottom: "1cm" } });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 2);
  assert.ok(pdf.length < 500_000, `the two pages take ${pdf.length} bytes`);
  await submit(page, "9 9 9 9");
  await expectText(page, "#table-summary", /714/);
  await page.click("#print-worksheet");
  await expectText(page, "#table-problem", /714 rows, and a worksheet holds at most 500/);
});

test("a large table is made between frames, and can be called off", async (t) => {
  const page = await open(t, "#table");
  await submit(page, "170 170 170");
  await page.waitForFunction(() => {
    const { hidden, value } = document.querySelector("#table-progress");
    return !hidden && value > 0 && value < 1;
  });
  await submit(page, "83 83 83");
  // The ways to choose 3 of 86, less the empty position.
  await expectText(page, "#table-summary", /Positions: 102,339, .*83-83-83, is V/);
  await page.fill("#row-number", "102339");
  await page.press("#row-number", "Enter");
  await expectText(page, "#card-moves", /^→ 0-83-83 P$/);
});

test("bad input gets the tool's message, stays text, and keeps the table", async (t) => {
  const page = await open(t, "#table");
  for (const [piles, takes] of [
    ["three", ""],
    ["3 -1", ""],
    ["256", ""],
    ["0 0", ""],
    ["3", "3-1"],
    ["<img src=x onerror=x>", ""],
    ["3", "%s%n"],
  ]) {
    await submit(page, piles, takes);
    const { stderr } = spawnSync(TOOL, ["-t", takes || "any", "--", piles], { encoding: "utf8" });
    const message = /^fiammiferi-table: (.*?)(; see --help)?\n/.exec(stderr)[1];
    await page.waitForFunction(
      (message) => document.querySelector("#table-problem span")?.textContent === message,
      message,
    );
    assert.equal(await page.locator("[aria-invalid=true]").inputValue(), takes || piles);
  }
  await submit(page, "255 255 255");
  await expectText(page, "#table-problem", /has 2829055 rows, and the limit is 1000000/);
  await follow(page, "table=3&ending=<b>x</b>");
  await expectText(page, "#table-problem", /'<b>x<\/b>': the ending is misere or normal/);
  await follow(page, "table=3%003");
  await expectText(page, "#table-problem", /whole numbers/);
  assert.deepEqual(await linesOf(page), PUBLISHED);
});
