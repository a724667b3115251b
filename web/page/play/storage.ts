// The EEPROM and the chosen display, in the browser's storage, which all tabs share.
import { LIMITS } from "#numbers";
import { DISPLAYS, type Display } from "../device.ts";
import { find } from "../dom.ts";

const EEPROM_KEY = "fiammiferi.eeprom";
const DISPLAY_KEY = "fiammiferi.display";
const NO_HELP_KEY = "fiammiferi.no-help";

let known: string | null = null; // as this tab last read or wrote it

/** Undefined if the browser refuses. */
function attempt<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch {
    find("#not-saving").hidden = false;
    return undefined;
  }
}

/** The EEPROM, if one has been stored that this tab has not seen. */
export function takeNewEeprom(): Uint8Array | undefined {
  const hex = attempt((storage) => storage.getItem(EEPROM_KEY));
  if (!hex || hex === known) {
    return undefined;
  }
  known = hex;
  // The journal has its own checksums, and makes what it can of any bytes.
  return Uint8Array.from({ length: LIMITS.eepromBytes }, (_, i) =>
    Number.parseInt(hex.slice(2 * i, 2 * i + 2), 16),
  );
}

export function storeEeprom(eeprom: Uint8Array): void {
  const hex = Array.from(eeprom, (byte) => byte.toString(16).padStart(2, "0")).join("");
  attempt((storage) => {
    storage.setItem(EEPROM_KEY, hex);
    known = hex;
    find("#not-saving").hidden = true;
  });
}

export function storedDisplay(): Display {
  const name = attempt((storage) => storage.getItem(DISPLAY_KEY));
  return DISPLAYS.find((display) => display === name) ?? "pixels";
}

export function storeDisplay(display: Display): void {
  attempt((storage) => storage.setItem(DISPLAY_KEY, display));
}

/** The link of the game that is to be played with no help; empty if there is none. */
export function storedUnhelpedGame(): string | undefined {
  return attempt((storage) => storage.getItem(NO_HELP_KEY) ?? "");
}

export function storeUnhelpedGame(link: string): void {
  attempt((storage) => storage.setItem(NO_HELP_KEY, link));
}
