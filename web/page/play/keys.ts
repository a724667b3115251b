// The handheld's keys, from the keyboard, a mouse, a finger or a screen reader.

import type { Key } from "../device.ts";
import { find, findAll } from "../dom.ts";
import type { Game } from "./game.ts";

const KEYBOARD: Record<string, Key> = {
  arrowup: "up",
  arrowdown: "down",
  arrowleft: "left",
  arrowright: "right",
  enter: "select",
  " ": "select",
  a: "select",
  b: "back",
  escape: "back",
  backspace: "back",
  m: "menu",
};

export function connectKeys(game: Game): void {
  const handheld = find("#handheld");
  const buttons = findAll("#handheld [data-key]");
  let holder: string | number | undefined; // the key or the pointer that is down

  function showDown(key?: Key): void {
    for (const button of buttons) {
      button.classList.toggle("down", button.dataset.key === key);
    }
  }

  function press(key: Key, by: string | number): void {
    holder = by;
    showDown(key);
    game.press(key);
  }

  function release(by: typeof holder, isCancelled = false): void {
    if (by !== undefined && by === holder) {
      holder = undefined;
      showDown();
      game.release(isCancelled);
    }
  }

  // Other controls keep their own keys.
  addEventListener("keydown", (event) => {
    // On a keyboard with other letters, a key goes by its place.
    const isLatin = /^[ -~]+$/.test(event.key);
    const key = KEYBOARD[(isLatin ? event.key : event.code.replace("Key", "")).toLowerCase()];
    const isOurs = event.target === document.body || handheld.contains(event.target as Node);
    const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
    if (key !== undefined && isOurs && !isShortcut && !handheld.closest("[hidden]")) {
      event.preventDefault();
      if (!event.repeat) {
        press(key, event.code); // the device has its own repeat
      }
    }
  });
  addEventListener("keyup", (event) => release(event.code));
  addEventListener("blur", () => release(holder, true));
  addEventListener("pointerup", (event) => release(event.pointerId));
  addEventListener("pointercancel", (event) => release(event.pointerId, true));

  const screen = find("#screen");
  screen.addEventListener("click", ({ clientX, clientY }) => {
    const box = screen.getBoundingClientRect();
    const { width, height } = game.device.panel();
    const dot = (share: number, dots: number) =>
      Math.max(0, Math.min(Math.floor(share * dots), dots - 1));
    const [x, y] = [
      dot((clientX - box.left) / box.width, width),
      dot((clientY - box.top) / box.height, height),
    ];
    handheld.focus({ preventScroll: true });
    game.touch(({ c }) => c.device_tap(x, y, width));
  });
  for (const button of findAll<HTMLButtonElement>("#answers button")) {
    button.addEventListener("click", () => {
      handheld.focus({ preventScroll: true });
      game.touch(({ c }) => c.device_answer(button.value === "1"));
    });
  }

  for (const button of buttons) {
    const key = button.dataset.key as Key;
    let wasPointedAt = false;
    button.addEventListener("pointerdown", (event) => {
      if (event.button === 0) {
        event.preventDefault();
        wasPointedAt = true;
        handheld.focus({ preventScroll: true });
        press(key, event.pointerId);
      }
    });
    // A screen reader clicks with no pointer.
    button.addEventListener("click", () => {
      if (!wasPointedAt) {
        press(key, "click");
        release("click");
      }
      wasPointedAt = false;
    });
    button.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}
