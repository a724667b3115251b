// "Play": the handheld, and the controls beside it.
import { NEWS, SETTINGS } from "#numbers";
import { keepAddress, readAddress } from "../address.ts";
import { refuseLink } from "../bad_link.ts";
import type { Device, Display } from "../device.ts";
import { confirmReplacing, shareLink } from "../dialogs.ts";
import { find, findAll, make, onClick, onSubmit, setText } from "../dom.ts";
import { showPicture } from "../files.ts";
import { fullLink, GAME_FIELDS, LinkError, readGameLink, setupLink } from "../game_link.ts";
import { language, onLanguage, say, setLanguage, t } from "../language.ts";
import { addToConsole, connectConsole } from "./console.ts";
import type { Game } from "./game.ts";
import { showKeyHelp } from "./key_help.ts";
import { connectKeys } from "./keys.ts";
import { showScreen } from "./screen.ts";
import { playTune } from "./sound.ts";

const LEGENDS: Partial<Record<Display, string>> = {
  matrix: "nano-matrix/legend.svg",
  leds: "pocket/legend.svg",
};

const handheld = find("#handheld");
const form = find<HTMLFormElement>("#game-form");

function linkTo(href: string, present: string, ...label: (Node | string)[]): HTMLElement {
  return make(
    "li",
    {},
    make("a", { href, ariaCurrent: href === present ? "true" : null }, ...label),
  );
}

function showControls(device: Device): void {
  const { display } = device;
  const present = setupLink(device);
  const lessons = device.lessons();
  for (const button of findAll("#displays button")) {
    button.ariaPressed = String(button.dataset.display === display);
  }
  find("#sound").ariaPressed = String(Boolean(device.c.device_setting(SETTINGS.sound)));
  find("#games").replaceChildren(
    ...device.games().map(({ name, title }) => linkTo(`#game=${name}`, present, title)),
  );
  find("#lessons").replaceChildren(
    ...lessons.map(({ title, isPassed }, index) => {
      const tick = make("span", { className: "passed", role: "img", ariaLabel: t.passed }, "✓");
      return linkTo(`#lesson=${index + 1}`, present, title, isPassed ? tick : "");
    }),
  );
  const next = Math.max(
    0,
    lessons.findIndex(({ isPassed }) => !isPassed),
  );
  find("#learn").setAttribute("href", `#lesson=${next + 1}`);
  setText(find("#display-limits"), t.displayLimits[display] ?? "");
  find("#legend").hidden = LEGENDS[display] === undefined;
  showPicture(find("#legend img"), LEGENDS[display] ?? "");
}

function turnToHandheld(): void {
  handheld.focus({ preventScroll: true });
  handheld.scrollIntoView({ block: "nearest" });
}

/** Returns what is wrong with the link, if anything is; and then nothing has changed. */
async function follow(game: Game, link: URLSearchParams): Promise<LinkError | undefined> {
  try {
    const order = await readGameLink(link, game.largest);
    await game.follow(order, () => confirmReplacing(() => t.replaceGame));
    turnToHandheld();
    return undefined;
  } catch (error) {
    if (error instanceof LinkError) {
      return error;
    }
    throw error;
  }
}

function markFault(error?: LinkError): void {
  say(find("#game-problem"), error?.words);
  for (const input of form.querySelectorAll("input")) {
    input.ariaInvalid = String(input.name === error?.field);
  }
}

function connectControls(game: Game): void {
  for (const button of findAll("#displays button")) {
    button.addEventListener("click", async () => {
      await game.changeDisplay(button.dataset.display as Display, () =>
        confirmReplacing(() => t.displayTooSmall),
      );
      turnToHandheld();
    });
  }
  onClick("#sound", () =>
    game.set(SETTINGS.sound, Number(!game.device.c.device_setting(SETTINGS.sound))),
  );
  onClick("#share-game", () => shareLink(fullLink(game.device, game.forbidsHelp)));
  form.addEventListener("input", () => markFault());
  onSubmit(form, async () => {
    const link = new URLSearchParams([...new FormData(form)] as string[][]);
    link.set("takes", link.get("takes")?.trim() || "any");
    markFault(await follow(game, link));
  });
  // They are links, to be copied; but a click is no step for the browser's Back.
  find("#controls").addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    if (link !== null && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      void follow(game, readAddress(link.hash));
    }
  });
}

/** Returns the function that shows this part, for an address. */
export function startPlay(game: Game): (link: URLSearchParams) => Promise<void> {
  let controlsShown = "";
  game.onChange = (news, heard) => {
    const { device } = game;
    if (news & NEWS.facts) {
      const { c, display, setup } = device;
      const controls = JSON.stringify([
        display,
        language(),
        setup,
        c.device_setting(SETTINGS.sound),
        c.device_lessons_passed(),
      ]);
      if (controls !== controlsShown) {
        controlsShown = controls;
        showControls(device);
      }
      showKeyHelp(device);
      void setLanguage(device.language);
    }
    showScreen(device, news);
    addToConsole(heard);
    playTune(device.takeTune());
  };
  onLanguage(() => {
    controlsShown = "";
    game.onChange(NEWS.facts, "");
  });
  connectKeys(game);
  connectConsole(game);
  connectControls(game);
  game.act(() => {});

  return async (link) => {
    if (GAME_FIELDS.some((field) => link.has(field))) {
      keepAddress("play", "#play"); // or a reload would start it again
      const error = await follow(game, link);
      if (error !== undefined) {
        refuseLink(error.words);
      }
    }
  };
}
