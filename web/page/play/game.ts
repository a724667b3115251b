// Keeps one device running: its time, its save, and which display it has.
import { KEYS, LIMITS, NEWS, SETTINGS } from "#numbers";
import { Device, type Display, type Key } from "../device.ts";
import { type Order, setupLink } from "../game_link.ts";
import { browserLanguage } from "../language.ts";
import {
  storeDisplay,
  storedDisplay,
  storedUnhelpedGame,
  storeEeprom,
  storeUnhelpedGame,
  takeNewEeprom,
} from "./storage.ts";

export class Game {
  device: Device;
  greeting = "";
  forbidsHelp = false;
  /** Called when the device has changed, with its NEWS and what its console said. */
  onChange: (news: number, heard: string) => void = () => {};

  private timer: number | undefined;
  private isWatched = false;
  private unhelpedGame = "";

  /** `largest` shows every game, and takes over from a display that cannot. */
  private constructor(readonly largest: Device) {
    this.device = largest;
  }

  static async open(): Promise<Game> {
    const game = new Game(await Device.load("pixels"));
    const wanted = await game.load(storedDisplay());
    const saved = takeNewEeprom();
    game.resume(wanted, saved ?? new Uint8Array(LIMITS.eepromBytes).fill(0xff));
    if (saved === undefined) {
      const codes = game.device.languages();
      game.device.c.device_set(SETTINGS.language, codes.indexOf(browserLanguage(codes)));
    }
    addEventListener("storage", () => game.act(() => {}));
    document.addEventListener("visibilitychange", () => game.setWatched(game.isWatched));
    return game;
  }

  private async load(display: Display): Promise<Device> {
    return display === this.largest.display ? this.largest : Device.load(display);
  }

  private resume(wanted: Device, eeprom: Uint8Array, keepsScreen = false): void {
    const next = wanted.canResume(eeprom) ? wanted : this.largest;
    this.greeting = next.powerOn(eeprom, keepsScreen && next === this.device);
    this.device = next;
  }

  private publish(news = 0): void {
    const { device } = this;
    const heard = device.hear();
    if (device.c.device_save()) {
      storeEeprom(device.eeprom);
    }
    const allNews = news | device.c.device_draw();
    if (allNews !== 0 || heard !== "") {
      this.onChange(allNews, heard);
    }
  }

  /** Every change goes through here, so that it builds on what another tab has saved. */
  act<T>(action: () => T): T {
    const newer = takeNewEeprom();
    if (newer !== undefined) {
      this.resume(this.device, newer, true);
    }
    this.unhelpedGame = storedUnhelpedGame() ?? this.unhelpedGame;
    const result = action();
    this.forbidsHelp = this.unhelpedGame !== "" && this.unhelpedGame === setupLink(this.device);
    this.device.c.device_forbid_help(this.forbidsHelp);
    this.publish(NEWS.facts);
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

  /** For anything that begins a new picture, as a key does. */
  touch(action: (device: Device) => void): void {
    this.act(() => action(this.device));
    this.restartBeats();
  }

  press(key: Key): void {
    this.touch(({ c }) => c.device_press(KEYS[key]));
  }

  release(isCancelled: boolean): void {
    if (this.act(() => this.device.c.device_release(isCancelled))) {
      this.restartBeats();
    }
  }

  set(setting: number, value: number): void {
    this.act(() => this.device.c.device_set(setting, value));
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

  /** The order must be one that `largest` can play. */
  async follow(
    { setup, settings, forbidsHelp }: Order,
    mayGiveUp: () => Promise<boolean>,
  ): Promise<void> {
    if (setup && this.act(() => this.device.c.device_is_in_game()) && !(await mayGiveUp())) {
      return;
    }
    this.touch(() => {
      // A smaller display has fewer games, so they are told by name.
      const name = this.largest.games()[setup?.game ?? 0]?.name;
      let game = this.device.games().findIndex((it) => it.name === name);
      if (setup && (game < 0 || this.device.check({ ...setup, game }) !== undefined)) {
        this.resume(this.largest, this.device.eeprom.slice());
        game = setup.game ?? 0;
      }
      const { device } = this;
      for (const { setting, value } of settings) {
        device.c.device_set(setting, value);
      }
      if (setup) {
        device.c.device_forbid_help(forbidsHelp);
        device.start({ ...setup, game });
        this.unhelpedGame = forbidsHelp ? setupLink(device) : "";
        storeUnhelpedGame(this.unhelpedGame);
      }
    });
  }
}
