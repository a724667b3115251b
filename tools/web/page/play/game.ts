// Keeps one device running: its time, its save, and which display it has.
import { browserLanguage } from "../language.ts";
import { Device, type Display, EEPROM_BYTES, KEYS, type Key } from "./device.ts";
import { storeDisplay, storedDisplay, storeEeprom, takeNewEeprom } from "./storage.ts";

/** Starts a game by giving lines to the console. */
export type Script = (ask: (line: string) => string) => void;

export class Game {
  device: Device;
  greeting = "";
  /** Called after anything that may have changed the device, with what its console said. */
  onChange: (heard: string) => void = () => {};

  private timer: number | undefined;
  private isWatched = false;

  /** `largest` shows every game, and takes over from a display that cannot. */
  private constructor(readonly largest: Device) {
    this.device = largest;
  }

  static async open(): Promise<Game> {
    const game = new Game(await Device.load("pixels"));
    const wanted = await game.load(storedDisplay());
    const saved = takeNewEeprom();
    game.resume(wanted, saved ?? new Uint8Array(EEPROM_BYTES).fill(0xff));
    if (saved === undefined) {
      game.device.ask(`language ${browserLanguage()}`);
    }
    addEventListener("storage", () => game.act(() => {}));
    document.addEventListener("visibilitychange", () => game.setWatched(game.isWatched));
    return game;
  }

  private async load(display: Display): Promise<Device> {
    return display === this.largest.display ? this.largest : Device.load(display);
  }

  private resume(wanted: Device, eeprom: Uint8Array): void {
    this.device = wanted.canResume(eeprom) ? wanted : this.largest;
    this.greeting = this.device.powerOn(eeprom);
  }

  private publish(): void {
    const heard = this.device.hear();
    if (this.device.c.device_save()) {
      storeEeprom(this.device.eeprom);
    }
    this.onChange(heard);
  }

  /** Every change goes through here, so that it builds on what another tab has saved. */
  private act<T>(action: () => T): T {
    const newer = takeNewEeprom();
    if (newer !== undefined) {
      this.resume(this.device, newer);
    }
    const result = action();
    this.publish();
    return result;
  }

  /** Also gives a new picture its whole first beat, as on a board. */
  private restartBeats(): void {
    clearInterval(this.timer);
    if (this.isWatched && !document.hidden) {
      this.timer = setInterval(() => {
        this.device.c.device_beat();
        this.publish();
      }, this.device.c.device_beat_ms());
    }
  }

  setWatched(isWatched: boolean): void {
    this.isWatched = isWatched;
    this.release(true);
    this.restartBeats();
  }

  press(key: Key): void {
    this.act(() => this.device.c.device_press(KEYS[key]));
    this.restartBeats();
  }

  release(isCancelled: boolean): void {
    if (this.act(() => this.device.c.device_release(isCancelled))) {
      this.restartBeats();
    }
  }

  /** A line for the console, and its reply. */
  choose(line: string): string {
    return this.act(() => this.device.ask(line));
  }

  /** If that display is too small for the game, `mayGiveUp` decides. */
  async changeDisplay(display: Display, mayGiveUp: () => Promise<boolean>): Promise<void> {
    if (display === this.device.display) {
      storeDisplay(display); // it may only have taken over
      return;
    }
    const next = await this.load(display);
    const fits = this.act(() => next === this.device || next.canResume(this.device.eeprom));
    if (fits || (await mayGiveUp())) {
      this.act(() => {
        next.powerOn(this.device.eeprom);
        this.device = next;
      });
      storeDisplay(display);
    }
  }

  /** Runs the script on the first device that takes it. Otherwise returns the cause. */
  private run(script: Script, before: Uint8Array): string | undefined {
    let cause: string | undefined;
    for (const device of new Set([this.device, this.largest])) {
      device.powerOn(before);
      cause = undefined;
      script((line) => {
        const reply = device.ask(line);
        cause ??= /^error: (.*)/.exec(reply)?.[1];
        return reply;
      });
      if (cause === undefined) {
        this.device = device;
        break;
      }
    }
    return cause;
  }

  /** Returns why it cannot be started, and then nothing has changed. */
  async start(script: Script, mayGiveUp: () => Promise<boolean>): Promise<string | undefined> {
    const cause = this.act(() => {
      const { device } = this;
      const before = device.eeprom.slice();
      const cause = this.run(script, before);
      this.resume(device, before);
      return cause;
    });
    if (cause === undefined && (!this.device.c.device_is_in_game() || (await mayGiveUp()))) {
      this.act(() => {
        this.run(script, this.device.eeprom.slice());
        this.device.c.device_show_start();
      });
      this.restartBeats();
    }
    return cause;
  }
}
