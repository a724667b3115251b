// A link to a game or a lesson, read and written.
import { ENDINGS, FIRSTS, LIMITS, SETTINGS, VALUES } from "#numbers";
import { writeAddress } from "./address.ts";
import type { Device, Setup } from "./device.ts";
import { t, type Words } from "./language.ts";
import { Solver, writePiles, writeTakes } from "./solver.ts";
import { nameOf, plainLine } from "./wasm.ts";

const SETUP_FIELDS = ["lesson", "game", "piles", "ending", "takes", "help"];

const count = (length: number) => Array.from({ length }, (_, i) => String(i + 1));

/** Each setting's words, by its values; a link leaves the usual one out. */
const SETTING_FIELDS = [
  {
    field: "level",
    setting: SETTINGS.level,
    words: [...count(VALUES.autoLevel), "auto"],
    usual: LIMITS.levels - 1,
  },
  { field: "players", setting: SETTINGS.twoPlayers, words: count(2), usual: 0 },
  { field: "first", setting: SETTINGS.first, words: Object.keys(FIRSTS), usual: FIRSTS.fair },
];

export const GAME_FIELDS = [...SETUP_FIELDS, ...SETTING_FIELDS.map(({ field }) => field)];

export interface Order {
  /** Undefined if the link has only settings. */
  setup?: Setup;
  settings: { setting: number; value: number }[];
  forbidsHelp: boolean;
}

/** A link that cannot be followed. */
export class LinkError extends Error {
  constructor(
    readonly words: Words,
    readonly field: string,
  ) {
    super(field);
  }
}

function letters(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The place of the field's value among the words. */
function choose(link: URLSearchParams, field: string, words: string[], others = words) {
  const text = link.get(field);
  if (text === null) {
    return undefined;
  }
  const place = words.findIndex((word, i) =>
    [word, others[i] ?? ""].map(letters).includes(letters(text)),
  );
  if (place < 0) {
    throw new LinkError(() => t.mustBe(field, words), field);
  }
  return place;
}

async function parse(field: "piles" | "takes", text: string): Promise<Solver> {
  const solver = await Solver.load();
  const refusal = solver.parse(field, text);
  if (refusal !== undefined) {
    throw new LinkError(refusal.cause, field);
  }
  return solver;
}

/** As the console reads them: a number alone is a limit. */
async function readTakes(text: string): Promise<number> {
  const { takes } = await parse("takes", plainLine(text).replace(/^\d+$/, "1-$&"));
  if (takes === undefined) {
    return VALUES.anyTake;
  }
  if (takes.some((take) => take > LIMITS.take)) {
    throw new LinkError(() => t.takeTooLarge(LIMITS.take), "takes");
  }
  const set = takes.reduce((bits, take) => bits | (1 << take), 0);
  return set === VALUES.anyTake ? set | 1 : set;
}

/** Throws a LinkError. `largest` is the device that can show the most. */
export async function readGameLink(link: URLSearchParams, largest: Device): Promise<Order> {
  const games = largest.games();
  const [piles, takes] = [link.get("piles"), link.get("takes")];
  const setup: Setup = {
    lesson: choose(link, "lesson", count(largest.c.device_lesson_count())),
    game:
      choose(
        link,
        "game",
        games.map(({ name }) => name),
        games.map(({ title }) => title),
      ) ?? 0,
    ending: choose(link, "ending", Object.keys(ENDINGS)),
    takes: takes === null ? undefined : await readTakes(takes),
    piles: piles === null ? undefined : (await parse("piles", piles)).piles,
  };
  const refusal = largest.check(setup);
  if (refusal !== undefined) {
    const words = () => t.refusals(LIMITS.piles, LIMITS.matches, LIMITS.lonePile)[refusal];
    throw new LinkError(words, refusal === "noLimit" ? "takes" : "piles");
  }
  return {
    setup: SETUP_FIELDS.some((field) => link.has(field)) ? setup : undefined,
    settings: SETTING_FIELDS.flatMap(({ field, setting, words }) => {
      const value = choose(link, field, words);
      return value === undefined ? [] : [{ setting, value }];
    }),
    forbidsHelp: choose(link, "help", ["on", "off"]) === 1,
  };
}

function setupFields(device: Device) {
  const { lesson, game = 0, ending = -1, takes, piles } = device.setup;
  const listed = count(LIMITS.take)
    .map(Number)
    .filter((take) => ((takes ?? 0) >> take) & 1);
  return lesson !== undefined
    ? { lesson: lesson + 1 }
    : {
        game: device.games()[game]?.name,
        ending: nameOf(ENDINGS, ending),
        takes: takes && (takes === VALUES.anyTake ? "any" : writeTakes(listed)),
        piles: piles && writePiles(piles),
      };
}

/** To the start of the present game or lesson. */
export function setupLink(device: Device): string {
  return writeAddress(setupFields(device));
}

/** The same, with the settings that it is played under. */
export function fullLink(device: Device, forbidsHelp: boolean): string {
  const settings = SETTING_FIELDS.map(({ field, setting, words, usual }) => {
    const value = device.c.device_setting(setting);
    return [field, value === usual ? undefined : words[value]];
  });
  const extra = { ...Object.fromEntries(settings), help: forbidsHelp ? "off" : undefined };
  return writeAddress({
    ...setupFields(device),
    ...(device.setup.lesson === undefined ? extra : {}),
  });
}
