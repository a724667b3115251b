// The one place where the page says what is wrong with a link.
import { find } from "./dom.ts";
import { say, t, type Words } from "./language.ts";

const notice = find("#address-problem");

export function refuseLink(cause: Words): void {
  say(notice, () => `${t.badLink} ${cause()}`);
}

export function forgetBadLink(): void {
  say(notice);
}

// Whoever goes on has read it.
addEventListener("keydown", forgetBadLink);
addEventListener("click", forgetBadLink, true);
