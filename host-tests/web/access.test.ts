// For every size, both colour schemes, a keyboard alone and a screen reader.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, type TestContext, test } from "node:test";
import axe from "axe-core";
import { pictures } from "../../web/page/texts/it_pictures.ts";
import {
  ADDRESS,
  BUILD,
  browser,
  closeBrowser,
  expectText,
  follow,
  open,
  PAGE,
  PHONE,
  profile,
} from "./browser.ts";

after(closeBrowser);

const PARTS = {
  play: "#lessons a",
  "table=1,3,5,7": "#rows tr",
  teach: "#guide table",
  "puzzles=3": "#puzzle-sheets td",
  "table=255,255": "#rows :text('0-20')",
  "build=pocket": "#board-wiring[src]",
};

for (const [name, options] of Object.entries({
  "phone-narrow-it": { ...PHONE, viewport: { width: 320, height: 640 }, locale: "it" },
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
    const learn = await page.locator("#learn").boundingBox();
    assert.ok(
      name === "phone-on-its-side" || learn.y + learn.height <= options.viewport.height,
      "so do the lessons",
    );
    await page.screenshot({ path: `${BUILD}/web/screenshots/${name}-first.png` });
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
  await expectText(page, "#caption", /^Lesson 1/);
  await page.keyboard.press("Enter");
  await expectText(page, "#caption", /^Take any number/);
});

test("a screen reader's click works each key", async (t) => {
  const page = await open(t);
  for (const name of ["Down", "Left", "B Menu", "A"]) {
    await page.getByRole("button", { name, exact: true }).dispatchEvent("click");
  }
  await expectText(page, "#caption[role=status]", /^Hint: take 3\. Leave twins: 3 3\./);
});

async function serve(t: TestContext): Promise<string> {
  const server = createServer((request, response) => {
    const frame = `<link rel="icon" href="data:,"><iframe sandbox="allow-scripts" src="/" width="1200" height="700"></iframe>`;
    response.writeHead(200, { "Content-Type": "text/html; charset=ISO-8859-1" });
    response.end(request.url === "/frame" ? frame : readFileSync(PAGE));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}

test("it plays from a host that names another encoding", async (t) => {
  const address = await serve(t);
  const page = await (await profile(t, { offline: false }, address)).newPage();
  await page.goto(`${address}#game=twentyone`);
  await expectText(page, "#caption", /^Your turn.*Take 1-3/);
});

test("in a sandboxed frame it plays, and says how to flash", async (t) => {
  const address = await serve(t);
  const page = await (await profile(t, { offline: false }, address)).newPage();
  await page.goto(`${address}frame`);
  const frame = page.frameLocator("iframe");
  await frame.locator("#screen").waitFor();
  await page.waitForTimeout(500);
  await frame.locator("[data-key=select]").click();
  await frame.locator("#games :text('Marienbad')").click();
  await frame.locator("#replace [value=yes]").click();
  await frame.locator("#caption", { hasText: /Piles: \d, \d, \d, \d\./ }).waitFor();
  await frame.locator("nav :text('Build one')").click();
  await frame.locator("#no-web-serial", { hasText: "a tab of its own" }).waitFor();
});

test("with WebAssembly off it names the cause", async (t) => {
  const page = await (await browser()).newPage();
  t.after(() => page.close());
  await page.addInitScript("delete window.WebAssembly");
  await page.goto(ADDRESS);
  await page.waitForSelector("#no-wasm:has-text('WebAssembly switched off')");
});

test("in forced colours the display keeps its own, and a chosen button differs", async (t) => {
  const page = await open(t, "", { forcedColors: "active" });
  const background = (selector: string) =>
    page.$eval(selector, (it) => getComputedStyle(it).backgroundColor);
  assert.equal(await background("#bezel"), "rgb(11, 13, 16)");
  assert.notEqual(
    await background("#languages [lang=en]"),
    await background("#languages [lang=it]"),
  );
});

test("every line of the boards' pictures has its Italian", () => {
  const lines = globSync("boards/*/*.svg").flatMap((file) =>
    [...readFileSync(file, "utf8").matchAll(/<text[^>]*>([^<]*[a-z]{2}[^<]*)</g)].map(
      ([, text]) => text,
    ),
  );
  assert.ok(lines.length > 100);
  const names = /^(Arduino \w+|Pro Mini|LCD Keypad Shield)/;
  assert.deepEqual(
    lines.filter((line) => !(line in pictures || names.test(line))),
    [],
  );
});
