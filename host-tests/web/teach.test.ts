// What a teacher hands out: QR codes, puzzle sheets and the guide's links.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import { ADDRESS, BUILD, closeBrowser, expectText, follow, open, textOf } from "./browser.ts";
import { isLost } from "./player.ts";

after(closeBrowser);

/** The text of each sheet of paper. */
async function printOut(page: Page): Promise<string[]> {
  const input = await page.pdf({
    format: "A4",
    margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" },
  });
  return execFileSync("pdftotext", ["-layout", "-", "-"], { input })
    .toString()
    .split("\f")
    .slice(0, -1);
}

function readSheet(page: Page): Promise<string[][]> {
  return page.$$eval("#puzzle-sheets section:last-child tr", (rows) =>
    rows.map(({ cells }) => [cells[1].textContent, cells[2].textContent]),
  );
}

test("a QR code fills a projector, and reads back as its link", async (t) => {
  const page = await open(t, "#piles=3,5,7&first=ask", { viewport: { width: 1280, height: 720 } });
  await expectText(page, "#caption", /3, 5, 7/);
  await page.click("#share-game");
  await expectText(page, "#link-is-local:visible", /Upload the file to any web host/);
  assert.ok((await page.locator("#qr").boundingBox()).height > 540);
  const path = `${BUILD}/web/screenshots/qr.png`;
  await page.screenshot({ path });
  const read = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", path]).toString().trim();
  assert.equal(read, `${ADDRESS}#game=fiammiferi&piles=3,5,7&first=ask`);
});

test("each puzzle's key is Bouton's, and a sheet is the same for everyone", async (t) => {
  const page = await open(t, "#teach");
  const sheets = [];
  for (let sheet = 1; sheet <= 20; sheet++) {
    await follow(page, `puzzles=${sheet}`);
    await expectText(page, "#puzzle-sheets section:first-child h2", new RegExp(`sheet ${sheet}$`));
    const rows = await readSheet(page);
    sheets.push(rows);
    assert.equal(rows.length, 10);
    assert.equal(rows.filter(([, key]) => key.startsWith("Go second")).length, 3);
    for (const [text, key] of rows) {
      const piles = text.split(" ").map(Number);
      const wins = piles.flatMap((size, pile) =>
        Array.from({ length: size }, (_, i) => i + 1)
          .filter((count) => isLost(piles.with(pile, size - count)))
          .map((count) => `Take ${count} from pile ${pile + 1}`),
      );
      assert.deepEqual(
        [key.startsWith("Go second"), key.match(/Take \d from pile \d/g) ?? []],
        [isLost(piles), wins],
      );
    }
  }
  assert.equal(new Set(sheets.map(String)).size, 20);
  const other = await open(t, "#puzzles=7");
  await other.waitForSelector("#puzzle-sheets td");
  assert.deepEqual(await readSheet(other), sheets[6]);
});

for (const [locale, key] of [
  ["en", /Go first/],
  ["it", /Comincia tu/],
] as const) {
  test(`in ${locale}, the puzzles and their key are a page each, and the guide two`, async (t) => {
    const page = await open(t, "#puzzles=7", { locale });
    await page.waitForSelector("#puzzle-sheets td");
    const sheets = await printOut(page);
    assert.deepEqual(
      sheets.map((text) => [key.test(text), /10\./.test(text)]),
      [
        [false, true],
        [true, true],
      ],
    );
    await follow(page, "teach");
    await page.waitForSelector("#guide table");
    assert.equal((await printOut(page)).length, 2);
  });

  test(`in ${locale}, every link of the guide opens`, async (t) => {
    const page = await open(t, "#teach", { locale });
    const links = await page.$$eval("#guide a", (all) => all.map(({ hash }) => hash));
    assert.ok(links.length > 10);
    for (const link of links) {
      await follow(page, link);
      await page.waitForTimeout(150);
      assert.equal(
        (await textOf(page, "#address-problem")) + (await textOf(page, "#table-problem")),
        "",
        link,
      );
    }
  });
}
