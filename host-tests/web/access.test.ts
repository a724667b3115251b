// For every size, both colour schemes, a keyboard alone and a screen reader.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import axe from "axe-core";
import { BUILD, closeBrowser, expectText, follow, open, PAGE, PHONE, profile } from "./browser.ts";

after(closeBrowser);

const PARTS = {
  play: "#lit-dots[d]",
  "table=3,5,12": "#rows tr",
  "table=255,255": "#rows :text('0-20')",
  "build=pocket": "#board-wiring[src]",
};

for (const [name, options] of Object.entries({
  "phone-light-it": { ...PHONE, locale: "it" },
  "phone-dark-en": { ...PHONE, colorScheme: "dark" },
  "phone-on-its-side": { ...PHONE, viewport: { width: 740, height: 360 } },
  "laptop-light-en": { viewport: { width: 1366, height: 650 } },
  "projector-dark-it": {
    viewport: { width: 1920, height: 1080 },
    colorScheme: "dark",
    locale: "it",
  },
})) {
  test(`${name}: all fits, has words, and passes axe`, async (t) => {
    const page = await open(t, "", options);
    const handheld = await page.locator("#handheld").boundingBox();
    assert.ok(handheld.y + handheld.height <= options.viewport.height, "the game needs scrolling");
    await page.evaluate(axe.source);
    for (const [link, drawn] of Object.entries(PARTS)) {
      await follow(page, link);
      await page.waitForSelector(drawn);
      await page.$$eval("details", (panes) => panes.map((pane) => pane.setAttribute("open", "")));
      const path = `${BUILD}/web/screenshots/${name}-${link.replace(/\W/g, "-")}.png`;
      await page.screenshot({ path, fullPage: true });
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, options.viewport.width, `${link} is too wide`);
      const { violations } = await page.evaluate("axe.run()");
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      assert.deepEqual(found, [], link);
    }
    const wordless = await page.$$eval("[data-text], [data-label]", (elements) =>
      elements
        .filter((it) => /^(undefined)?$/.test(it.alt || it.ariaLabel || it.textContent))
        .map((it) => it.outerHTML),
    );
    assert.deepEqual(wordless, []);
  });
}

test("Tab and Enter reach a lesson, and the keys then go to the game", async (t) => {
  const page = await open(t);
  for (let tabs = 0; !(await page.locator("#lessons li:first-child :focus").count()); tabs++) {
    assert.ok(tabs < 20);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await expectText(page, "#caption", /^The last match/);
  await page.keyboard.press("Enter");
  await expectText(page, "#caption", /^Your turn/);
});

test("a screen reader's click works each key", async (t) => {
  const page = await open(t);
  for (const name of ["Down", "Left", "B Menu", "A"]) {
    await page.getByRole("button", { name, exact: true }).dispatchEvent("click");
  }
  await expectText(page, "#caption[role=status]", /^Hint: take 3\. Leave twins: 3 3\./);
});

test("it also plays from a static host", async (t) => {
  const server = createServer((_, response) => {
    response.writeHead(200, { "Content-Type": "text/html" }).end(readFileSync(PAGE));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close());
  const address = `http://127.0.0.1:${server.address().port}/`;
  const page = await (await profile(t, { offline: false }, address)).newPage();
  await page.goto(`${address}#game=twentyone`);
  await expectText(page, "#caption", /^Your turn.*Take 1-3/);
});
