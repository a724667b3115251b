// The buzzer.
import type { Note } from "../device.ts";

const VOLUME = 0.025;
const REST_AFTER_MS = 3000; // a running context keeps the computer busy

let context: AudioContext | undefined;
let restTimer: number | undefined;
let playing: OscillatorNode | undefined;

export function playTune(notes: Note[]): void {
  // Browsers allow no sound before the first key or touch.
  if (notes.length === 0 || !navigator.userActivation.hasBeenActive) {
    return;
  }
  context ??= new AudioContext();
  void context.resume();
  clearTimeout(restTimer);
  restTimer = setTimeout(() => context?.suspend(), REST_AFTER_MS);
  playing?.stop();
  playing = new OscillatorNode(context, { type: "square" });
  playing.connect(new GainNode(context, { gain: VOLUME })).connect(context.destination);
  let at = context.currentTime;
  playing.start(at);
  for (const { hertz, ms } of notes) {
    playing.frequency.setValueAtTime(hertz, at);
    at += ms / 1000;
  }
  playing.stop(at);
}
