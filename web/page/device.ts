// The firmware, with one of its displays.
import { FIELDS, type KEYS, LIMITS, REASONS, REFUSALS, SETTINGS, VALUES } from "#numbers";
import {
  bytesAt,
  type Exports,
  type Flag,
  loadModule,
  nameOf,
  type Pointer,
  pilesAt,
  plainLine,
  textAt,
} from "./wasm.ts";

export const DISPLAYS = ["pixels", "lcd", "matrix", "leds"] as const;
export type Display = (typeof DISPLAYS)[number];

export type Key = keyof typeof KEYS;

const NOISE_WORDS = 16; // as many as a board takes from its RAM

/** A lesson, or a game; what it leaves out is the game's own. */
export interface Setup {
  lesson?: number;
  game?: number;
  ending?: number;
  /** Bit n: a move may take n. */
  takes?: number;
  piles?: number[];
}

const SINGLE_FIELDS = ["lesson", "game", "ending", "takes"] as const;

export interface Puzzle {
  piles: number[];
  /** The ways to a P, with its pattern. From a P there is one, which takes nothing. */
  ways: { pile: number; count: number; reason: keyof typeof REASONS }[];
}

interface DeviceExports extends Exports {
  device_eeprom(): Pointer;
  device_save(): Flag;
  device_can_resume(): Flag;
  device_stir(noise: number): void;
  device_start(): void;
  device_restart(): void;
  device_press(key: number): void;
  device_release(isCancelled: boolean): Flag;
  device_tap(x: number, y: number, width: number): void;
  device_question(): number;
  device_answer(isSecond: boolean): void;
  device_use_of(key: number): number;
  device_beat_ms(): number;
  device_beat(): void;
  device_take_tune(): Pointer;
  device_send(byte: number): void;
  device_hear(): number;
  device_draw(): number;
  device_panel(): Pointer;
  device_caption(): Pointer;
  device_caption_piles(): Pointer;
  device_language_count(): number;
  device_language_code(language: number): Pointer;
  device_setting(setting: number): number;
  device_set(setting: number, value: number): void;
  device_forbid_help(isForbidden: boolean): void;
  device_game_count(): number;
  device_game_name(game: number): Pointer;
  device_game_title(game: number): Pointer;
  device_lesson_count(): number;
  device_lesson_title(lesson: number): Pointer;
  device_lessons_passed(): number;
  device_fields(): Pointer;
  device_check_fields(): number;
  device_start_fields(): void;
  device_tell_fields(): void;
  device_is_in_game(): Flag;
  puzzles_draw(sheet: number): void;
  puzzles_position(index: number): Pointer;
  puzzles_reason(index: number, pile: number, count: number): number;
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
    return bytesAt(this.c, this.c.device_eeprom(), LIMITS.eepromBytes);
  }

  canResume(eeprom: Uint8Array): boolean {
    this.eeprom.set(eeprom);
    return Boolean(this.c.device_can_resume());
  }

  /** Returns the console's greeting. */
  powerOn(eeprom: Uint8Array, keepsScreen = false): string {
    this.eeprom.set(eeprom);
    (keepsScreen ? this.c.device_restart : this.c.device_start)();
    return this.hear();
  }

  hear(): string {
    let text = "";
    for (let byte = this.c.device_hear(); byte !== VALUES.noByte; byte = this.c.device_hear()) {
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
    const facts = this.c.device_caption_piles();
    const [goal = 0, markedPile = 0, markedCount = 0] = bytesAt(this.c, facts);
    return { words, goal, markedPile, markedCount, piles: pilesAt(this.c, facts + 3) };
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

  languages(): string[] {
    return Array.from({ length: this.c.device_language_count() }, (_, language) =>
      textAt(this.c, this.c.device_language_code(language)),
    );
  }

  get language(): string {
    return textAt(this.c, this.c.device_language_code(this.c.device_setting(SETTINGS.language)));
  }

  private get fields(): Int32Array {
    return new Int32Array(this.c.memory.buffer, this.c.device_fields(), FIELDS.count);
  }

  /** What would start the present game again. */
  get setup(): Setup {
    this.c.device_tell_fields();
    const { fields } = this;
    const read = (field: number) => (fields[field] === FIELDS.unset ? undefined : fields[field]);
    const count = read(FIELDS.pileCount);
    return {
      ...Object.fromEntries(SINGLE_FIELDS.map((name) => [name, read(FIELDS[name])])),
      piles: count ? [...fields.subarray(FIELDS.firstPile, FIELDS.firstPile + count)] : undefined,
    };
  }

  /** Why it cannot be played here, if it cannot. It changes nothing. */
  check(setup: Setup): keyof typeof REFUSALS | undefined {
    const fields = this.fields.fill(0);
    for (const name of SINGLE_FIELDS) {
      fields[FIELDS[name]] = setup[name] ?? FIELDS.unset;
    }
    fields[FIELDS.pileCount] = setup.piles?.length ?? FIELDS.unset;
    fields.set(setup.piles?.slice(0, LIMITS.piles) ?? [], FIELDS.firstPile);
    return nameOf(REFUSALS, this.c.device_check_fields());
  }

  start(setup: Setup): void {
    if (this.check(setup) === undefined) {
      this.c.device_start_fields();
    }
  }

  /** It resets the dice, so this must not be the device that plays. */
  puzzles(sheet: number): Puzzle[] {
    this.c.puzzles_draw(sheet);
    return Array.from({ length: LIMITS.puzzles }, (_, index) => {
      const piles = pilesAt(this.c, this.c.puzzles_position(index));
      const moves = piles.flatMap((size, pile) =>
        Array.from({ length: size }, (_, i) => ({ pile, count: i + 1 })),
      );
      const ways = [{ pile: 0, count: 0 }, ...moves].flatMap(({ pile, count }) => {
        const reason = nameOf(REASONS, this.c.puzzles_reason(index, pile, count));
        return reason ? [{ pile, count, reason }] : [];
      });
      return { piles, ways };
    });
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
