// The page, opened from its file in the system's Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";

export const BUILD = resolve(process.env.BUILD ?? "build");
export const PAGE = `${BUILD}/fiammiferi.html`;
export const ADDRESS = pathToFileURL(PAGE).href;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

let launching: Promise<Browser> | undefined;

export function browser(): Promise<Browser> {
  launching ??= chromium.launch({
    executablePath:
      process.env.CHROMIUM || execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
    args: ["--disable-background-networking", "--disable-component-update"],
  });
  return launching;
}

export async function closeBrowser(): Promise<void> {
  await (await launching)?.close();
}

/** A new profile, with no network. Any error in its pages fails the test. */
export async function profile(
  test: TestContext,
  options: BrowserContextOptions = {},
  address = ADDRESS,
) {
  const context = await (await browser()).newContext({ locale: "en", offline: true, ...options });
  const faults: string[] = [];
  context.setDefaultTimeout(20_000);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on(
    "request",
    (it) => /^(blob|data):/.test(it.url()) || it.url().startsWith(address) || faults.push(it.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context;
}

export async function openTab(context: BrowserContext, link = ""): Promise<Page> {
  const page = await context.newPage();
  await page.goto(ADDRESS + link);
  await page.waitForSelector("body.ready");
  return page;
}

export async function open(test: TestContext, link = "", options: BrowserContextOptions = {}) {
  return openTab(await profile(test, options), link);
}

/** Its timers then run only by context.clock.runFor(). */
export async function stopClock(context: BrowserContext): Promise<void> {
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(60_000);
}

export async function follow(page: Page, link: string): Promise<void> {
  await page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(undefined), { once: true });
        location.hash = hash;
      }),
    link,
  );
}

export async function textOf(page: Page, selector: string): Promise<string> {
  return (await page.locator(selector).textContent()) ?? "";
}

export async function expectText(page: Page, selector: string, pattern: RegExp, timeout = 10_000) {
  const wanted = page.locator(selector).filter({ hasText: pattern });
  await wanted.waitFor({ timeout }).catch(async (error) => {
    assert.match(await textOf(page, selector), pattern);
    throw error;
  });
}

export async function downloadBy(page: Page, selector: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** A seeded choice, by Park and Miller's generator. */
export function chooser(seed: number) {
  let state = seed;
  return <T>(choices: readonly T[]): T => {
    state = (state * 48271) % 2147483647;
    return choices[(state >> 8) % choices.length];
  };
}

/** Runs in each of the profile's pages, before their own script. */
export function inject(context: BrowserContext, script: unknown, argument?: unknown) {
  const call = `(${script})(${JSON.stringify(argument)})`;
  return context.addInitScript(`if (location.protocol !== "about:") ${call}`);
}
