// The page's own words. Those of the device come from its C.
import { findAll, setText } from "./dom.ts";
import { en } from "./texts/en.ts";

/** Text that is worded again when the language changes. */
export type Words = () => string;

const listeners: (() => void)[] = [];
const messages = new Map<Element, Words>();
let present = "";

export let t = en;

export function language(): string {
  return present;
}

export function browserLanguage(offered: string[]): string {
  const codes = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return codes.find((code) => offered.includes(code)) ?? "en";
}

/** With no words, it clears the element. */
export function say(element: Element, words: Words = () => ""): void {
  messages.set(element, words);
  setText(element, words());
}

/** The part of a template that is in the page's language, or else in English. */
export function slotOf(content: DocumentFragment, slot: string): Node | string {
  const inLanguage = (code: string) => content.querySelector(`[data-slot=${slot}][lang=${code}]`);
  return (inLanguage(present) ?? inLanguage("en"))?.cloneNode(true) ?? "";
}

/** A line of a picture, or a cell of its table, which the build writes in English. */
export function pictureWords(english: string): string {
  return t.pictures[english] ?? english;
}

export function onLanguage(listener: () => void): void {
  listeners.push(listener);
}

export function formatNumber(number: number): string {
  return number.toLocaleString(present);
}

function word(name: string | undefined): string {
  return t.page[name as keyof typeof t.page];
}

/** texts/ has a file for each language; one that only the device has leaves the page in English. */
export async function setLanguage(code: string): Promise<void> {
  if (code === present) {
    return;
  }
  present = code;
  const file = await (async () => import(`./texts/${code}.ts`))().catch(() => ({}));
  t = file[code] ?? en;
  document.documentElement.lang = code in file ? code : "en";
  for (const element of findAll("[data-text]")) {
    setText(element, word(element.dataset.text));
  }
  for (const element of findAll("[data-label]")) {
    element.setAttribute(
      element.matches("img") ? "alt" : "aria-label",
      word(element.dataset.label),
    );
  }
  for (const button of findAll("#languages button")) {
    button.ariaPressed = String(button.lang === code);
  }
  for (const [element, words] of messages) {
    setText(element, words());
  }
  for (const listener of listeners) {
    listener();
  }
}
