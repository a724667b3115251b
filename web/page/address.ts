// What follows the # of the page's address. It holds all the state of a part.
import { find } from "./dom.ts";

/** In the order of their tabs. */
export const PARTS = ["play", "table", "teach", "build"] as const;
export type Part = (typeof PARTS)[number];

const TRACKING = /^(utm_|mc_|fbclid$|gclid$|igshid$|si$|ref$)/;

/** Also as chat and mail programs pass a link on: escaped, with capitals, or with more after it. */
export function readAddress(hash: string): URLSearchParams {
  const text = hash
    .slice(1)
    .toLowerCase()
    .replace(/%25(?=[\da-f]{2})/g, "%")
    .replace(/%26|\?/g, "&")
    .replace(/&amp(;|%3b)/g, "&")
    .replaceAll("%3d", "=")
    .replace(/([.;:!)\]>'"*]|%20|%22|%3e|(?<!\d{3}),)+$/, "");
  return new URLSearchParams([...new URLSearchParams(text)].filter(([it]) => !TRACKING.test(it)));
}

export function partOf(link: URLSearchParams): Part {
  return link.has("puzzles") ? "teach" : (PARTS.findLast((it) => link.has(it)) ?? "play");
}

/** Leaves out the fields that have no value. */
export function writeAddress(fields: Record<string, string | number | undefined>): string {
  const pairs = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `#${new URLSearchParams(pairs as string[][]).toString().replaceAll("%2C", ",")}`;
}

/** The part's tab leads back to it too. */
export function keepAddress(part: Part, hash: string): void {
  const tab = find<HTMLAnchorElement>(`nav a:nth-child(${PARTS.indexOf(part) + 1})`);
  tab.setAttribute("href", hash);
  if (tab.ariaCurrent !== null) {
    history.replaceState(null, "", location.href.replace(/(#.*)?$/, hash));
  }
}
