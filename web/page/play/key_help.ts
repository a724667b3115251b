// What the keys do on the screen that is showing.
import { KEYS, USES } from "#numbers";
import type { Device } from "../device.ts";
import { find, make } from "../dom.ts";
import { t } from "../language.ts";

const ARROWS = [
  ["↑", KEYS.up],
  ["↓", KEYS.down],
  ["←", KEYS.left],
  ["→", KEYS.right],
] as const;

let shown = "";

export function showKeyHelp({ c, display }: Device): void {
  const lines = (["pile", "more", "fewer", "choose", "on", "back"] as const).map((use) => ({
    keys: ARROWS.filter(([, key]) => c.device_use_of(key) === USES[use]).map(
      ([arrow]): string => arrow,
    ),
    words: t.uses[use],
  }));
  const hasLetters = display === "pixels";
  lines.push({ keys: hasLetters ? [t.enter, "A"] : [t.enter], words: t.uses.select });
  lines.push({ keys: hasLetters ? ["Esc", "B"] : ["Esc"], words: t.uses.menu });
  if (JSON.stringify(lines) !== shown) {
    shown = JSON.stringify(lines);
    find("#key-help").replaceChildren(
      ...lines
        .filter(({ keys }) => keys.length > 0)
        .map(({ keys, words }) =>
          make(
            "div",
            {},
            make("dt", {}, ...keys.map((key) => make("kbd", {}, key))),
            make("dd", {}, words),
          ),
        ),
    );
  }
}
