// The handheld's display, and the words under it.
import { DOTS, NEWS, QUESTIONS } from "#numbers";
import type { Caption, Device, Display, Panel } from "../device.ts";
import { find, findAll, setText } from "../dom.ts";
import { t } from "../language.ts";
import { nameOf } from "../wasm.ts";

/** A dot is `pitch` pixels apart from the next, and `size` across. */
const LOOKS: Record<Display, { pitch: number; size: number; colour: string; unlit: number }> = {
  pixels: { pitch: 1, size: 1, colour: "#eaf4ff", unlit: 0 },
  lcd: { pitch: 8, size: 7, colour: "#eaf4ff", unlit: 0.1 },
  matrix: { pitch: 40, size: 30, colour: "#ff4b33", unlit: 0.18 },
  leds: { pitch: 60, size: 32, colour: "#ff4b33", unlit: 0.18 },
};

const handheld = find("#handheld");
const canvas = find<HTMLCanvasElement>("#screen");
const context = canvas.getContext("2d") as CanvasRenderingContext2D;

let painted = new Uint8Array();

/** Only the dots that have changed. */
function paint(display: Display, { width, height, dots }: Panel): void {
  const { pitch, size, colour, unlit } = LOOKS[display];
  if (handheld.dataset.display !== display) {
    handheld.dataset.display = display;
    Object.assign(canvas, { width: width * pitch, height: height * pitch });
    painted = new Uint8Array(width * height).fill(unlit > 0 ? DOTS.none : DOTS.off);
  }
  context.fillStyle = colour;
  for (let dot = 0; dot < painted.length; dot++) {
    if (dots[dot] === painted[dot]) {
      continue;
    }
    const [x, y] = [(dot % width) * pitch, Math.floor(dot / width) * pitch];
    context.clearRect(x, y, pitch, pitch);
    context.globalAlpha = dots[dot] === DOTS.on ? 1 : unlit;
    if (display === "matrix" || display === "leds") {
      context.beginPath();
      context.arc(x + pitch / 2, y + pitch / 2, size / 2, 0, 2 * Math.PI);
      context.fill();
    } else if (context.globalAlpha > 0) {
      context.fillRect(x, y, size, size);
    }
  }
  painted.set(dots.subarray(0, painted.length));
}

function describe({ words, piles, markedPile, markedCount, goal }: Caption): string {
  if (piles.length === 0) {
    return words.trim();
  }
  const sentence = words.trim().replace(/[^.!?:→>]$/, "$&.");
  return `${sentence} ${goal > 0 ? t.total(goal - (piles[0] ?? 0), markedCount) : t.piles(piles.join(", "), markedPile + 1, markedCount)}`;
}

function showAnswers(device: Device): void {
  const question = nameOf(QUESTIONS, device.c.device_question()) ?? "none";
  find("#answers").hidden = question === "none";
  for (const [index, button] of findAll("#answers button").entries()) {
    setText(button, question === "none" ? "" : (t.answers[question][index] ?? ""));
  }
}

export function showScreen(device: Device, news: number): void {
  if (news & NEWS.picture || handheld.dataset.display !== device.display) {
    paint(device.display, device.panel());
  }
  if (news & NEWS.facts) {
    setText(find("#caption"), describe(device.caption()));
    showAnswers(device);
  }
}
