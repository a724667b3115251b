// The page's own words. Those of the device come from its C.
import { findAll, setText } from "./dom.ts";
import { en } from "./texts/en.ts";
import { it } from "./texts/it.ts";

const languages: Record<string, typeof en> = { en, it };
const listeners: (() => void)[] = [];
let present = "";

export let t = en;

export function language(): string {
  return present;
}

export function browserLanguage(): string {
  const codes = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return codes.find((code) => code in languages) ?? "en";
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

/** A language that only the device has leaves the page in English. */
export function setLanguage(wanted: string): void {
  const code = wanted in languages ? wanted : "en";
  if (code === present) {
    return;
  }
  present = code;
  t = languages[code] ?? en;
  document.documentElement.lang = code;
  for (const element of findAll("[data-text]")) {
    setText(element, word(element.dataset.text));
  }
  for (const element of findAll("[data-label]")) {
    element.setAttribute(
      element.matches("img") ? "alt" : "aria-label",
      word(element.dataset.label),
    );
  }
  for (const button of findAll("[data-language]")) {
    button.ariaPressed = String(button.dataset.language === code);
  }
  for (const listener of listeners) {
    listener();
  }
}
