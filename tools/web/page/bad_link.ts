// The one place where the page says what is wrong with a link.
import { find, showProblem } from "./dom.ts";
import { t } from "./language.ts";

const notice = find("#address-problem");

/** `cause` is the C code's, where the page has no words of its own. */
export function refuseLink(words: string, cause = ""): void {
  showProblem(notice, `${t.badLink} ${words}`.trim(), cause);
  notice.scrollIntoView({ block: "nearest" });
}

export function forgetBadLink(): void {
  notice.replaceChildren();
}
