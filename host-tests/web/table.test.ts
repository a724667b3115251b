import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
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
import { isLost, linkOf } from "./player.ts";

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
  await page.fill("#table-form [name=piles]", piles);
  await page.fill("#table-form [name=takes]", takes);
  await page.selectOption("#table-form [name=ending]", ending);
  await page.press("#table-form [name=piles]", "Enter");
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
  await page.click("#rows tr:nth-child(9)");
  await page.click("#step");
  await expectText(page, "#card-verdict", /^111/);
  assert.deepEqual(await linesOf(page), PUBLISHED);
  await page.click("#show-all");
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
  await page.click("#step");
  await expectText(page, "#card-verdict", /^333 V/);
});

test("the row and its card stay in view, on a projector and on a phone", async (t) => {
  const isInView = (page: Page, selector: string) =>
    page.$eval(selector, (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
  const projector = await open(t, "#table", { viewport: { width: 1920, height: 1080 } });
  await submit(projector, "333");
  await projector.waitForSelector("#step:focus");
  const place = await projector.locator("#step").boundingBox();
  for (const line of PUBLISHED.slice(1)) {
    await projector.keyboard.press("PageDown");
    await expectText(projector, "#card-verdict", new RegExp(`^${line.slice(0, 3)}`));
    assert.ok(await isInView(projector, "#rows [aria-current]"), line);
    assert.deepEqual(await projector.locator("#step").boundingBox(), place);
  }
  const phone = await open(t, "#table", PHONE);
  await phone.tap("#rows tr:last-child");
  assert.ok(await isInView(phone, "#card-verdict"));
});

test("its address holds the row, the filter and the step, and Print gets what shows", async (t) => {
  const page = await open(t, "#table=60&takes=1-3&row=9&only=p&step=on");
  await expectText(page, "#table-summary", /one pile of 60, is V/);
  await page.keyboard.press("ArrowRight");
  await page.click("nav :text('Play')");
  await page.click("nav :text('The table')");
  await page.reload();
  await expectText(page, "#card-verdict", /^13 P/);
  assert.equal(await page.title(), "The table · Fiammiferi");
  assert.equal(
    await linkOf(page, "#share-row"),
    "table=60&takes=1-3&ending=misere&row=13&only=p&step=on",
  );
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  const printed = await linesOf(page, "#worksheet tbody tr");
  assert.deepEqual([printed.length, printed[3], printed[4]], [15, "13, P 10, 11, 12", "17,"]);
});

test("a row can be played where a board holds it, and two piles are a grid", async (t) => {
  const page = await open(t, "#table=12,12&ending=normal&takes=1-2&row=10,11");
  await expectText(page, "#card-verdict", /^10-11/);
  assert.equal(await page.isVisible("#play-row"), false);
  const grid = await page.$$eval("#grid tr", (rows) =>
    rows.slice(1).map((row) => [...row.querySelectorAll("td")].map((it) => it.textContent)),
  );
  const expected = (a: number) => grid.map((_, b) => (a % 3 === b % 3 ? "P" : "V"));
  assert.deepEqual(
    grid,
    Array.from({ length: 13 }, (_, a) => expected(a)),
  );
  await page.click("#earlier-rows");
  await page.click("#rows :text-is('5-7')");
  await page.click("#play-row");
  await expectText(page, "#caption", /You go first.*Piles: 5, 7/);
  await page.waitForTimeout(400);
  await page.click("#answers :text('I go first')");
  await expectText(page, "#caption", /Last match wins\. Take 1,2/);
});

test("in Italian the CSV opens in an Italian spreadsheet, and the tool's stays on offer", async (t) => {
  const page = await open(t, "#table=1,2,3&ending=normal&lang=it");
  await expectText(page, "#table-summary", /Posizioni/);
  const file = await downloadBy(page, "#download-csv");
  assert.equal(file.name, "fiammiferi-1-2-3-normal.csv");
  assert.match(file.bytes.toString(), /\n1;2;3;P;\d;\d;\d;0,\d{4}\n$/);
  const plain = await downloadBy(page, "#download-plain-csv");
  assert.equal(
    plain.bytes.toString(),
    execFileSync(TOOL, ["-c", "-e", "normal", "1,2,3"]).toString(),
  );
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
  await page.fill("#table-form [name=piles]", "9 9 9 9"); // and no more: the sheet follows the form
  await page.click("#print-worksheet");
  await expectText(page, "#table-problem", /714 rows, and a worksheet holds at most 500/);
});

test("a large CSV is made between frames, and can be called off", async (t) => {
  const page = await open(t, "#table");
  await submit(page, "170 170 170");
  await expectText(page, "#table-summary", /170-170-170/);
  await page.click("#download-csv");
  await page.waitForFunction(() => {
    const { hidden, value } = document.querySelector("#table-progress");
    return !hidden && value > 0 && value < 1;
  });
  await submit(page, "83 83 83");
  // The ways to choose 3 of 86, less the empty position.
  await expectText(page, "#table-summary", /Positions: 102,339, .*83-83-83, is V/);
  await page.fill("#row-number", "102339");
  await page.press("#row-number", "Enter");
  await expectText(page, "#card-moves", /^(×83){3}→ 0-83-83 P$/);
});

test("bad input is named, stays text, and keeps the table", async (t) => {
  const page = await open(t, "#table=1;3;5;7");
  for (const [piles, takes, cause] of [
    ["three", "", /“three” is not a list of piles/],
    ["3 -1", "", /“3 -1” is not/],
    ["300", "", /at most 255 matches\. Put a blank/],
    ["0 0", "", /no matches/],
    ["3", "3-1", /“3-1” is not a list of takes/],
    ["<img src=x onerror=x>", "", /<img src=x/],
    ["255 ".repeat(16), "", /more than 1,000,000 rows/],
  ] as const) {
    await page.$eval(
      "#table-form",
      (form: HTMLFormElement, values) => {
        [form.piles.value, form.takes.value] = values;
        form.requestSubmit();
      },
      [piles, takes],
    );
    await expectText(page, "#table-problem", cause);
    assert.equal(
      await page.locator("#table-form [aria-invalid=true]").inputValue(),
      takes || piles,
    );
  }
  await page.click("#languages [lang=it]");
  await expectText(page, "#table-problem", /più di 1\.000\.000 righe/);
  await follow(page, "table=3&ending=<b>x</b>x");
  await expectText(page, "#address-problem", /«<b>x<\/b>x» non è un finale/);
  await expectText(page, "#table-summary", /1-3-5-7/);
  await page.waitForURL(/#table=1,3,5,7/);
});
