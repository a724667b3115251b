// "Play": the handheld, and the controls beside it.
import { forgetBadLink, refuseLink } from "../bad_link.ts";
import { find, findAll, make, onClick, setText } from "../dom.ts";
import { showPicture } from "../files.ts";
import { setLanguage, t } from "../language.ts";
import { addToConsole, connectConsole } from "./console.ts";
import type { Display } from "./device.ts";
import type { Game } from "./game.ts";
import { connectKeys } from "./keys.ts";
import { PLAY_FIELDS, scriptOfLink } from "./links.ts";
import { showScreen } from "./screen.ts";
import { playTune } from "./sound.ts";

const LEGENDS: Partial<Record<Display, string>> = {
  matrix: "nano-matrix/legend.svg",
  leds: "pocket/legend.svg",
};

function confirmReplacing(question: string): Promise<boolean> {
  const dialog = find<HTMLDialogElement>("#replace");
  if (dialog.open) {
    return Promise.resolve(false);
  }
  setText(find("#replace-question"), question);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

function linkTo(link: string, present: string, ...label: (Node | string)[]): HTMLElement {
  const ariaCurrent = link === present ? "true" : null;
  return make("li", {}, make("a", { href: `#${link}`, ariaCurrent }, ...label));
}

function showControls({ device }: Game): void {
  const { display, link } = device;
  setLanguage(device.language);
  for (const button of findAll("#displays button")) {
    button.ariaPressed = String(button.dataset.display === display);
  }
  find("#sound").ariaPressed = String(Boolean(device.c.device_has_sound()));
  find("#games").replaceChildren(
    ...device.games().map(({ name, title }) => linkTo(`game=${name}`, link, title)),
  );
  find("#lessons").replaceChildren(
    ...device.lessons().map(({ title, isPassed }, index) => {
      const tick = make("span", { className: "passed", role: "img", ariaLabel: t.passed }, "✓");
      return linkTo(`lesson=${index + 1}`, link, title, isPassed ? tick : "");
    }),
  );
  find<HTMLInputElement>("#link").value = `${location.href.split("#")[0]}#${link}`;
  setText(find("#link-status"), "");

  const arrows = display === "lcd" ? ["← →", "↑", "↓"] : ["↑ ↓", "←", "→"];
  for (const [index, key] of findAll("#key-help .arrow").entries()) {
    setText(key, arrows[index] ?? "");
  }
  setText(find("#display-limits"), t.displayLimits[display] ?? "");
  find("#legend").hidden = LEGENDS[display] === undefined;
  void showPicture(find("#legend img"), LEGENDS[display] ?? "");
}

async function copyLink(): Promise<void> {
  const field = find<HTMLInputElement>("#link");
  try {
    await navigator.clipboard.writeText(field.value);
    setText(find("#link-status"), t.copied);
  } catch {
    field.select();
    setText(find("#link-status"), t.copyByHand);
  }
}

/** Returns the function that shows this part, for an address. */
export function startPlay(game: Game): (link: URLSearchParams) => void {
  let controlsShown = "";
  game.onChange = (heard) => {
    const { device } = game;
    const { c, display, language, link } = device;
    const controls = [display, language, link, c.device_has_sound(), c.device_lessons_passed()];
    if (controls.join() !== controlsShown) {
      controlsShown = controls.join();
      showControls(game);
    }
    showScreen(device);
    addToConsole(heard);
    playTune(device.takeTune());
  };
  connectKeys(game);
  connectConsole(game);
  game.onChange("");

  const handheld = find("#handheld");
  function turnToHandheld(): void {
    handheld.focus({ preventScroll: true });
    handheld.scrollIntoView({ block: "nearest" });
  }
  for (const button of findAll("#displays button")) {
    button.addEventListener("click", async () => {
      const display = button.dataset.display as Display;
      await game.changeDisplay(display, () => confirmReplacing(t.displayTooSmall));
      turnToHandheld();
    });
  }
  onClick("#sound", () => game.choose(game.device.c.device_has_sound() ? "sound off" : "sound on"));
  onClick("#copy-link", copyLink);
  // After a click, and not after a key, the next arrow is meant for the game.
  for (const control of findAll("#sound, #copy-link, #controls summary, header :is(a, button)")) {
    control.addEventListener("click", (event) => {
      if (event.detail > 0) {
        control.blur();
      }
    });
  }

  async function follow(link: URLSearchParams): Promise<void> {
    const script = scriptOfLink(link, game.largest.games());
    if (typeof script === "string") {
      refuseLink(script);
      return;
    }
    const cause = await game.start(script, () => confirmReplacing(t.replaceGame));
    if (cause === undefined) {
      forgetBadLink();
      turnToHandheld();
    } else {
      refuseLink("", cause);
    }
  }

  // They are links, to be copied; but a click is no step for the browser's Back.
  for (const list of findAll(".chips")) {
    list.addEventListener("click", (event) => {
      const link = (event.target as Element).closest("a");
      if (link !== null && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
        event.preventDefault();
        void follow(new URLSearchParams(link.hash.slice(1)));
      }
    });
  }
  find("#link-is-local").hidden = location.protocol !== "file:";

  return (link) => {
    if (PLAY_FIELDS.some((field) => link.has(field))) {
      history.replaceState(null, "", "#play"); // or a reload would start it again
      void follow(link);
    }
  };
}
