// The files that the build has put inside the page.

function holder(name: string): Element | null {
  return document.querySelector(`script[data-file="${name}"]`);
}

export function hasFile(name: string): boolean {
  return holder(name) !== null;
}

export function readFile(name: string, type = "application/octet-stream"): Promise<Blob> {
  const text = atob(holder(name)?.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    packed[i] = text.charCodeAt(i);
  }
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } }).blob();
}

export async function readBytes(name: string): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (await readFile(name)).arrayBuffer());
}

/** Shows the picture, or hides the element if the page has no such file. */
export async function showPicture(image: HTMLImageElement, name: string): Promise<void> {
  if (image.dataset.picture === name) {
    return;
  }
  image.hidden = !hasFile(name);
  image.dataset.picture = name;
  if (hasFile(name)) {
    const picture = await readFile(name, "image/svg+xml");
    if (image.dataset.picture === name) {
      URL.revokeObjectURL(image.src);
      image.src = URL.createObjectURL(picture);
    }
  }
}
