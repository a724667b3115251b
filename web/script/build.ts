// build.ts BUILD BOARD...: writes the page to standard output, from the root of the tree.
// A board is "name;mcu;protocol;bauds;parts;editions", with blanks within each list.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { constants, zstdCompressSync } from "node:zlib";
import { build } from "esbuild";
import { unzipSync } from "fflate";
import { Marked, type Token } from "marked";

const BROWSERS = ["chrome108", "firefox121", "safari16.4"];
const PAGE_LINK = "../fiammiferi.html";

const [built = "build", ...boards] = process.argv.slice(2);
const read = (path: string) => readFileSync(path, "utf8");

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    target: BROWSERS,
    format: "esm",
    charset: "utf8",
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

type Files = Record<string, Uint8Array>;

/** As page/files.ts finds them again. They are packed as one, since they have much in common. */
function embed(files: Files): string {
  const sizes = Object.entries(files).map(([name, bytes]) => `${name}:${bytes.length}`);
  const params = { [constants.ZSTD_c_compressionLevel]: 19 };
  const packed = zstdCompressSync(Buffer.concat(Object.values(files)), { params });
  return `<script type="application/zstd" data-files="${sizes.join(" ")}">${packed.toString("base64")}</script>\n`;
}

/** Its pictures and images; and its package, without the image, which the page puts back. */
function filesOfBoard(facts: string): [string, Uint8Array][] {
  const [name, , , , , editions = ""] = facts.split(";");
  const zip = `${built}/${name}/fiammiferi.arduboy`;
  const packaged = existsSync(zip)
    ? unzipSync(readFileSync(zip), { filter: (it) => !it.name.endsWith(".hex") })
    : {};
  const paths = [
    ...["game", "wiring", "legend"].map((it) => [`${name}/${it}.svg`, `boards/${name}/${it}.svg`]),
    ...editions
      .trim()
      .split(/ +/)
      .map((it) => [`${it}.bin`, `${built}/${it}/fiammiferi.bin`]),
  ];
  return [
    ...paths.flatMap(([file = "", path = ""]): [string, Uint8Array][] =>
      existsSync(path) ? [[file, readFileSync(path)]] : [],
    ),
    ...Object.entries(packaged).map(([file, bytes]): [string, Uint8Array] => [
      `${name}/${file}`,
      bytes,
    ]),
  ];
}

// The visitor has no other file, so only links into the page itself stay links.
const markdown = new Marked({
  renderer: {
    image: () => "",
    html: () => "",
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      const address = href.slice(PAGE_LINK.length).replaceAll("&", "&amp;");
      return href.startsWith(PAGE_LINK) ? `<a href="${address}">${words}</a>` : words;
    },
  },
});

/** What lies under the first of these headings, up to the next of its rank. */
function section(tokens: Token[], headings: string[]): Token[] {
  const isBreak = (token: Token) => token.type === "heading" && token.depth === 2;
  const start = tokens.findIndex((it) => isBreak(it) && headings.includes(it.raw.slice(3).trim()));
  const rest = start < 0 ? [] : tokens.slice(start + 1);
  const end = rest.findIndex(isBreak);
  return end < 0 ? rest : rest.slice(0, end);
}

/** Each language's version of a page of the manual, in the parts that `cut` names. */
function slots(folder: string, page: string, cut: (tokens: Token[]) => Record<string, Token[]>) {
  return readdirSync(folder)
    .sort()
    .flatMap((file) => {
      const [name, ...endings] = file.split(".");
      if (name !== page || endings.at(-1) !== "md") {
        return [];
      }
      const language = endings.length > 1 ? endings[0] : "en";
      return Object.entries(cut(markdown.lexer(read(`${folder}/${file}`))))
        .filter(([, tokens]) => tokens.length > 0)
        .map(
          ([slot, tokens]) =>
            `<div data-slot="${slot}" lang="${language}">${markdown.parser(tokens)}</div>`,
        );
    })
    .join("");
}

function describeBoard(facts: string): string {
  const [name, mcu, protocol, bauds, parts] = facts.split(";");
  const folder = `boards/${name}`;
  const arduino = /BOARD_ARDUINO "(.*)"/.exec(read(`${folder}/board.h`))?.[1];
  const texts = slots(folder, "README", (tokens) => {
    const wiring = section(tokens, ["Wiring", "Collegamenti"]);
    return {
      about: tokens.filter(({ type }) => type === "paragraph").slice(0, 1),
      parts: section(tokens, ["Parts", "Componenti"]),
      wiring: wiring.filter((it) => it.type !== "table" && /^[^!<\s]/.test(it.raw)),
      pins: wiring.filter(({ type }) => type === "table"),
    };
  });
  const data = Object.entries({ board: name, mcu, protocol, bauds, parts, arduino }).map(
    ([key, value]) => ` data-${key}="${value?.trim()}"`,
  );
  return `<template${data.join("")}>${texts}</template>\n`;
}

function describeManual(): string {
  // The page has headings of its own above these.
  const demoted = (by: number) => (tokens: Token[]) =>
    tokens.slice(1).map((it) => (it.type === "heading" ? { ...it, depth: it.depth + by } : it));
  return `<template id="manual">${[
    slots("docs", "teaching", (tokens) => ({ teaching: demoted(0)(tokens) })),
    slots("docs", "first-start", (tokens) => ({ "first-start": demoted(1)(tokens) })),
    slots("docs", "troubleshooting", (tokens) => ({ troubleshooting: demoted(1)(tokens) })),
  ].join("")}</template>\n`;
}

const script = await bundle("web/page/main.ts");
const modules = readdirSync(`${built}/web`)
  .filter((file) => file.endsWith(".wasm"))
  .sort();
const fillings: Record<string, string> = {
  SCRIPT_HASH: createHash("sha256").update(script).digest("base64"), // only this script may run
  VERSION: read("VERSION").trim(),
  STYLE: `<style>${await bundle("web/style/page.css")}</style>`,
  FILES: [
    describeManual(),
    ...boards.map(describeBoard),
    embed(Object.fromEntries(boards.flatMap(filesOfBoard))),
    embed(Object.fromEntries(modules.map((it) => [it, readFileSync(`${built}/web/${it}`)]))),
  ].join(""),
  SCRIPT: `<script type="module">${script}</script>`,
};
// The byte order mark outranks a host that names another encoding.
process.stdout.write(
  `\uFEFF${read("web/page.html").replace(/@([A-Z_]+)@/g, (_, name) => fillings[name] ?? "")}`,
);
