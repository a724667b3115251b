// The page against its targets. docs/figures.md has the method.
import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { ADDRESS, browser, chooser, closeBrowser, PAGE, PHONE } from "./browser.ts";
import { chooseDisplay } from "./player.ts";

const THROTTLING = 4;
const FRAME_MS = 1000 / 60;
const DISPLAYS = ["pixels", "lcd", "matrix", "leds"];
const DESKTOP = { viewport: { width: 1920, height: 1080 } };

// A page that does nothing: its figures say how busy and how slow this computer is.
const EMPTY = "data:text/html,<body class=ready>";

function report(name: string, figure: number, unit: string, limit?: number, empty?: number) {
  const verdict =
    limit === undefined ? "" : `(limit ${limit.toFixed(0)}) ${figure <= limit ? "ok" : "MISSED"}`;
  const beside = empty === undefined ? "" : `; an empty page: ${empty.toFixed(1)}`;
  console.log(`  ${name.padEnd(52)}${figure.toFixed(1).padStart(8)} ${unit} ${verdict}${beside}`);
  if (figure > limit) {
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
  await page.goto(link === EMPTY ? link : ADDRESS + link);
  await page.evaluate("playable");
  return page;
}

/** With no display, it is the empty page. */
async function openOn(
  display: string | undefined,
  link: string,
  throttling = THROTTLING,
): Promise<Page> {
  const page = await openPage(display ? link : EMPTY, DESKTOP, throttling);
  if (display) {
    await chooseDisplay(page, display);
    await page.waitForSelector(`#handheld[data-display=${display}]:focus`);
    await page.$$eval("details", (panes) => panes.map((it) => it.removeAttribute("open")));
  }
  return page;
}

async function measureStart(links: string[]): Promise<number> {
  const times = [];
  for (const link of links) {
    const page = await openPage(link, PHONE);
    times.push(await page.evaluate("playable"));
    await page.context().close();
  }
  return Math.max(...times);
}

/** The 95th percentile, over presses, releases and taps. */
async function measureKeys(display?: string): Promise<number> {
  const page = await openOn(display, "#game=marienbad");
  await page.keyboard.press("ArrowUp"); // the first sound starts the audio system
  await page.evaluate(() => {
    window.costs = [];
    let began = 0;
    for (const type of ["keydown", "keyup", "click"]) {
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
    if (press % 5 === 0) {
      await page.mouse.click(choose([450, 500, 550, 600]), choose([260, 320, 380]));
    }
    await sleep(30);
  }
  const costs = (await page.evaluate("costs")).sort((a, b) => a - b);
  await page.context().close();
  return costs[Math.floor(0.95 * costs.length)];
}

async function measureIdle(display?: string): Promise<number> {
  const seconds = 10;
  const page = await openOn(display, "", 1);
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
  await page.context().close();
  return share;
}

async function measureTable(piles: string, rows: string): Promise<void> {
  const page = await openPage("#table", DESKTOP);
  await page.waitForSelector("#rows tr");
  await page.fill("#table-form [name=piles]", piles);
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
report("size", statSync(PAGE).size / 1000, "KB", 800);
const start = await measureStart(["", "#game=pyramid", "#lesson=9", "", ""]);
report("playable, slowest of 5 new profiles", start, "ms", 1000, await measureStart([EMPTY]));
const [emptyKeys, emptyIdle] = [await measureKeys(), await measureIdle()];
for (const display of DISPLAYS) {
  report(
    `${display}: a key or tap, 95th percentile`,
    await measureKeys(display),
    "ms",
    FRAME_MS,
    emptyKeys,
  );
  report(`${display}: idle, all processes`, await measureIdle(display), "%", 2, emptyIdle);
}
await measureTable("1 3 5 7", "142");
await measureTable("12 12 12 12 12 12 12 12", "125,969");
await measureTable("83 83 83", "102,339");
await measureTable("178 178 178", "971,969");
await closeBrowser();
