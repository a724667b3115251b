// The handheld's display, and the caption under it.
import { find, setText } from "../dom.ts";
import { t } from "../language.ts";
import type { Caption, Device, Panel } from "./device.ts";

const DOT_OFF = 1;
const DOT_ON = 2;

const handheld = find("#handheld");
const screen = find<SVGElement>("#screen");
const litDots = find<SVGElement>("#lit-dots");
const allDots = find<SVGElement>("#all-dots");
const caption = find("#caption");

/** Each dot is a line of no length, to which the style sheet gives its shape. */
function pathOf({ width, height, dots }: Panel, least: number): string {
  let path = "";
  for (let dot = 0; dot < width * height; dot++) {
    if ((dots[dot] ?? 0) >= least) {
      path += `M${dot % width} ${Math.floor(dot / width)}h0`;
    }
  }
  return path;
}

function describe({ words, piles, markedPile, markedCount, goal }: Caption): string {
  if (piles.length === 0) {
    return words.trim();
  }
  if (goal > 0) {
    return words + t.total(goal - (piles[0] ?? 0), markedCount);
  }
  return words + t.piles(piles.join(", "), markedPile + 1, markedCount);
}

export function showScreen(device: Device): void {
  const hasChanged = device.c.device_draw();
  const isAnother = handheld.dataset.display !== device.display;
  if (isAnother) {
    const panel = device.panel();
    handheld.dataset.display = device.display;
    screen.setAttribute("viewBox", `-0.5 -0.5 ${panel.width} ${panel.height}`);
    allDots.setAttribute("d", device.display === "pixels" ? "" : pathOf(panel, DOT_OFF));
  }
  if (hasChanged || isAnother) {
    litDots.setAttribute("d", pathOf(device.panel(), DOT_ON));
  }
  setText(caption, describe(device.caption()));
}
