// The files that the build has put inside the page.

import { decompress } from "fzstd";
import { findAll } from "./dom.ts";
import { language, pictureWords } from "./language.ts";

const files = new Map<string, () => Uint8Array<ArrayBuffer>>();

// An archive is unpacked when one of its files is first needed.
for (const archive of findAll("script[data-files]")) {
  let unpacked: Uint8Array | undefined;
  let offset = 0;
  for (const entry of archive.dataset.files?.split(" ") ?? []) {
    const [name = "", size] = entry.split(":");
    const [start, end] = [offset, offset + Number(size)];
    offset = end;
    files.set(name, () => {
      unpacked ??= decompress(fromBase64(archive.textContent));
      return unpacked.slice(start, end);
    });
  }
}

function fromBase64(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    bytes[i] = text.charCodeAt(i);
  }
  return bytes;
}

export function hasFile(name: string): boolean {
  return files.has(name);
}

export function readBytes(name: string): Uint8Array<ArrayBuffer> {
  return files.get(name)?.() ?? new Uint8Array();
}

/** Shows the picture in the page's language, or hides the element if there is no such file. */
export function showPicture(image: HTMLImageElement, name: string): void {
  const wanted = `${name} ${language()}`;
  image.hidden = !hasFile(name);
  if (hasFile(name) && image.dataset.picture !== wanted) {
    const svg = new DOMParser().parseFromString(
      new TextDecoder().decode(readBytes(name)),
      "image/svg+xml",
    );
    for (const line of svg.querySelectorAll("text")) {
      line.textContent = pictureWords(line.textContent);
    }
    URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(
      new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" }),
    );
    image.dataset.picture = wanted;
  }
}
