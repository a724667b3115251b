// The page against its targets. docs/figures.md has the method.
import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { ADDRESS, browser, chooser, closeBrowser, PAGE, PHONE } from "./browser.ts";

const THROTTLING = 4;
const FRAME_MS = 1000 / 60;
const DISPLAYS = ["pixels", "lcd", "matrix", "leds"];
const DESKTOP = { viewport: { width: 1920, height: 1080 } };

/** Up to its ceiling, a miss is one that docs/figures.md reports. */
function report(name: string, figure: number, unit: string, target?: number, ceiling = target) {
  const miss = figure <= ceiling ? "MISSED, as documented" : "MISSED";
  const aim =
    target === undefined ? "" : `(${target.toFixed(0)}) ${figure <= target ? "ok" : miss}`;
  console.log(`  ${name.padEnd(58)}${figure.toFixed(1).padStart(8)} ${unit} ${aim}`);
  if (figure > ceiling) {
    process.exitCode = 1;
  }
}

async function openPage(link: string, options: object, throttling = THROTTLING): Promise<Page> {
  const context = await (await browser()).newContext(options);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: throttling });
  await page.addInitScript(() => {
    window.afterPaint = () =>
      new Promise((resolve) =>
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          const began = performance.now();
          port1.onmessage = () => resolve(performance.now() - began);
          port2.postMessage(0);
        }),
      );
    window.playable = new Promise((resolve) => {
      const look = async () => {
        const isReady = document.body?.classList.contains("ready");
        await window.afterPaint();
        isReady ? resolve(performance.now()) : look();
      };
      look();
    });
  });
  await page.goto(ADDRESS + link);
  await page.evaluate("playable");
  return page;
}

async function showOn(page: Page, display: string): Promise<void> {
  await page.click(`#displays [data-display=${display}]`);
  await page.waitForSelector(`#handheld[data-display=${display}]:focus`);
}

async function measureStart(): Promise<void> {
  const times = [];
  for (const link of ["", "#game=pyramid", "#lesson=9", "", ""]) {
    const page = await openPage(link, PHONE);
    times.push(await page.evaluate("playable"));
    await page.context().close();
  }
  report("playable, slowest of 5 new profiles", Math.max(...times), "ms", 1000);
}

async function measureKeys(display: string): Promise<void> {
  const page = await openPage("#game=marienbad", DESKTOP);
  await showOn(page, display);
  await page.keyboard.press("ArrowUp"); // the first sound starts the audio system
  await page.evaluate(() => {
    window.costs = [];
    let began = 0;
    for (const type of ["keydown", "keyup"]) {
      addEventListener(type, () => (began = performance.now()), true);
      addEventListener(type, async () => {
        const script = performance.now() - began;
        window.costs.push(script + (await window.afterPaint()));
      });
    }
  });
  const choose = chooser(3);
  for (let press = 0; press < 150; press++) {
    const key = choose(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Enter", "b"]);
    await page.keyboard.press(key, { delay: 30 });
    await sleep(30);
  }
  const costs = (await page.evaluate("costs")).sort((a, b) => a - b);
  const late = costs.filter((cost) => cost > FRAME_MS).length;
  report(`${display}: a key's script and frame, 95th percentile`, costs[285], "ms", FRAME_MS);
  report(`${display}: the slowest of 300; ${late} took over a frame`, costs.at(-1), "ms");
  await page.context().close();
}

async function measureIdle(display: string): Promise<void> {
  const seconds = 10;
  const page = await openPage("", DESKTOP, 1);
  await showOn(page, display);
  await page.keyboard.press("ArrowDown");
  await sleep(5000);
  const session = await (await browser()).newBrowserCDPSession();
  const used = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );
  const before = await used();
  await sleep(seconds * 1000);
  const share = (100 * ((await used()) - before)) / seconds;
  const blinks = display === "matrix" || display === "leds";
  report(`${display}: idle, all processes`, share, "%", 2, blinks ? 5 : 2);
  await page.context().close();
}

async function measureTable(piles: string, rows: string): Promise<void> {
  const page = await openPage("#table", DESKTOP);
  await page.waitForSelector("#rows tr");
  await page.fill("[name=piles]", piles);
  const { ms, longest } = await page.evaluate(async (rows) => {
    const began = performance.now();
    let [last, longest] = [began, 0];
    document.querySelector("#table-form").requestSubmit();
    for (let isDone = false; !isDone; last = performance.now()) {
      isDone = document.querySelector("#table-summary").textContent.includes(rows);
      await window.afterPaint();
      longest = Math.max(longest, performance.now() - last);
    }
    return { ms: last - began, longest };
  }, rows);
  report(`table of ${piles}, ${rows} rows`, ms, "ms");
  report("  its longest wait for a frame", longest, "ms");
  await page.context().close();
}

console.log(`The page; times with the CPU throttled ${THROTTLING} times`);
report("size", statSync(PAGE).size / 1000, "KB", 700);
await measureStart();
for (const display of DISPLAYS) {
  await measureKeys(display);
  await measureIdle(display);
}
await measureTable("1 3 5 7", "142");
await measureTable("12 12 12 12 12 12 12 12", "125,969");
await measureTable("83 83 83", "102,339");
await measureTable("178 178 178", "971,969");
await closeBrowser();
