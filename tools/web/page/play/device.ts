// The firmware, with one of its displays.
import {
  bytesAt,
  type Exports,
  type Flag,
  loadModule,
  type Pointer,
  plainLine,
  textAt,
} from "../wasm.ts";

export const DISPLAYS = ["pixels", "lcd", "matrix", "leds"] as const;
export type Display = (typeof DISPLAYS)[number];

/** As firmware/view/key.h numbers them. */
export const KEYS = { up: 0, down: 1, left: 2, right: 3, select: 4, back: 5, menu: 6 };
export type Key = keyof typeof KEYS;

export const EEPROM_BYTES = 1024;
const NOISE_WORDS = 16; // as many as a board takes from its RAM
const NO_BYTE = -1;

interface DeviceExports extends Exports {
  device_eeprom(): Pointer;
  device_save(): Flag;
  device_can_resume(): Flag;
  device_stir(noise: number): void;
  device_start(): void;
  device_press(key: number): void;
  device_release(isCancelled: boolean): Flag;
  device_beat_ms(): number;
  device_beat(): void;
  device_take_tune(): Pointer;
  device_send(byte: number): void;
  device_hear(): number;
  device_draw(): Flag;
  device_panel(): Pointer;
  device_caption(): Pointer;
  device_caption_piles(): Pointer;
  device_language(): Pointer;
  device_has_sound(): Flag;
  device_game_count(): number;
  device_game_name(game: number): Pointer;
  device_game_title(game: number): Pointer;
  device_lesson_count(): number;
  device_lesson_title(lesson: number): Pointer;
  device_lessons_passed(): number;
  device_show_start(): void;
  device_is_in_game(): Flag;
  device_link(): Pointer;
}

export interface Panel {
  width: number;
  height: number;
  dots: Uint8Array;
}

export interface Caption {
  words: string;
  piles: number[];
  markedPile: number;
  markedCount: number;
  goal: number;
}

export interface Note {
  hertz: number;
  ms: number;
}

export class Device {
  private constructor(
    readonly display: Display,
    readonly c: DeviceExports,
  ) {}

  static async load(display: Display): Promise<Device> {
    const c = await loadModule<DeviceExports>(display);
    for (const noise of crypto.getRandomValues(new Uint16Array(NOISE_WORDS))) {
      c.device_stir(noise);
    }
    return new Device(display, c);
  }

  get eeprom(): Uint8Array {
    return bytesAt(this.c, this.c.device_eeprom(), EEPROM_BYTES);
  }

  canResume(eeprom: Uint8Array): boolean {
    this.eeprom.set(eeprom);
    return Boolean(this.c.device_can_resume());
  }

  /** Returns the console's greeting. */
  powerOn(eeprom: Uint8Array): string {
    this.eeprom.set(eeprom);
    this.c.device_start();
    return this.hear();
  }

  hear(): string {
    let text = "";
    for (let byte = this.c.device_hear(); byte !== NO_BYTE; byte = this.c.device_hear()) {
      text += String.fromCharCode(byte);
    }
    return text.replaceAll("\r", "");
  }

  ask(line: string): string {
    let reply = "";
    for (const byte of new TextEncoder().encode(`${plainLine(line)}\n`)) {
      this.c.device_send(byte);
      reply += this.hear();
    }
    return reply;
  }

  panel(): Panel {
    const bytes = bytesAt(this.c, this.c.device_panel());
    const [width = 0, height = 0] = bytes;
    return { width, height, dots: bytes.subarray(2) };
  }

  caption(): Caption {
    const words = textAt(this.c, this.c.device_caption());
    const bytes = bytesAt(this.c, this.c.device_caption_piles());
    const [goal = 0, markedPile = 0, markedCount = 0, count = 0] = bytes;
    return { words, goal, markedPile, markedCount, piles: [...bytes.subarray(4, 4 + count)] };
  }

  takeTune(): Note[] {
    const pointer = this.c.device_take_tune();
    const notes = [];
    if (pointer !== 0) {
      const numbers = new Uint16Array(this.c.memory.buffer, pointer);
      for (let i = 0; numbers[i]; i += 2) {
        notes.push({ hertz: numbers[i] ?? 0, ms: numbers[i + 1] ?? 0 });
      }
    }
    return notes;
  }

  get language(): string {
    return textAt(this.c, this.c.device_language());
  }

  get link(): string {
    return textAt(this.c, this.c.device_link());
  }

  games(): { name: string; title: string }[] {
    return Array.from({ length: this.c.device_game_count() }, (_, game) => ({
      name: textAt(this.c, this.c.device_game_name(game)),
      title: textAt(this.c, this.c.device_game_title(game)),
    }));
  }

  lessons(): { title: string; isPassed: boolean }[] {
    return Array.from({ length: this.c.device_lesson_count() }, (_, lesson) => ({
      title: textAt(this.c, this.c.device_lesson_title(lesson)),
      isPassed: Boolean((this.c.device_lessons_passed() >> lesson) & 1),
    }));
  }
}
