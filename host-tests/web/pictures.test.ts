// The same seeded keys go to the page, and to a board's real image in the simulator.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { BUILD, chooser, closeBrowser, inject, openTab, profile, stopClock } from "./browser.ts";
import { KEYBOARD, litDots } from "./player.ts";
import { VirtualBoard } from "./virtual_board.ts";

after(closeBrowser);

const PRESSES = Number(process.env.PRESSES ?? 250);
const BOARD_KEYS = ["up", "down", "left", "right", "select", "back"];
const BEAT_MS = 64;

// A board's beat comes up to half a beat early, so both are seen early in theirs.
const SEEN_AFTER_MS = 20;
const TAP_MS = 6;

/** When the gesture acts, on each. */
function timingOf(gesture: string) {
  if (gesture === "menu") {
    return { key: "select", heldMs: 660, onBoardMs: 600, onPageMs: 640, leastBeats: 2 };
  }
  const isSelect = gesture === "select";
  const [onBoardMs, onPageMs] = isSelect ? [TAP_MS + 20, TAP_MS] : [0, 0];
  return { key: gesture, heldMs: TAP_MS, onBoardMs, onPageMs, leastBeats: 0 };
}

for (const [display, name, seed, width] of [
  ["pixels", "arduboy", 11, 128],
  ["lcd", "uno-starter", 12, 95],
  ["matrix", "nano-matrix", 13, 8],
  ["leds", "pocket", 14, 7],
] as const) {
  test(`${display} shows what ${name} does`, async (t) => {
    // Neither's dice get any noise. The second start has no title.
    const board = new VirtualBoard(name, t);
    await board.order(`load ${BUILD}/${name}/fiammiferi.hex`, "power-on", "run 2000");
    await board.order("power-on", "run 200", "stop-stirring");
    const context = await profile(t);
    await inject(
      context,
      (display) => {
        crypto.getRandomValues = (zeros) => zeros;
        localStorage.setItem("fiammiferi.display", display);
      },
      display,
    );
    await stopClock(context);
    const page = await openTab(context);

    const choose = chooser(seed);
    const gestures = ["up", "down", "down", "left", "right", "select", "select", "select"];
    gestures.push(display === "pixels" ? "back" : "menu");
    const seen = new Set<string>();
    for (let press = 0; press < PRESSES; press++) {
      const { key, heldMs, onBoardMs, onPageMs, leastBeats } = timingOf(choose(gestures));
      const beats = leastBeats + choose([0, 0, 1, 2, 3, 5, 8, 13, 24, 40, 70]);
      const waitMs = beats * BEAT_MS + SEEN_AFTER_MS - heldMs;
      const number = BOARD_KEYS.indexOf(key);
      const onBoard = board.order(
        ...[`press ${number}`, `run ${heldMs}`, `release ${number}`],
        ...[`run ${onBoardMs + waitMs}`, "dots"],
      );
      await page.keyboard.down(KEYBOARD[key]);
      await page.clock.runFor(heldMs);
      await page.keyboard.up(KEYBOARD[key]);
      await page.clock.runFor(onPageMs + waitMs);
      const onPage = (await litDots(page, width)).join(" ");
      assert.equal(onPage, await onBoard, `press ${press}, of ${key}, after ${beats} beats`);
      seen.add(onPage);
      await board.order("run 7"); // for the bounce that a real key might have
    }
    assert.equal(await board.order("fault"), "");
    assert.ok(seen.size > 50, `only ${seen.size} different pictures`);
  });
}
