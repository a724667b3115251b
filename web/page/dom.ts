// Text reaches the document only as text nodes, and so never as markup.

export function find<T extends Element = HTMLElement>(selector: string): T {
  const element = document.querySelector<T>(selector);
  if (element === null) {
    throw new Error(`the page has no ${selector}`);
  }
  return element;
}

export function findAll<T extends Element = HTMLElement>(selector: string): T[] {
  return [...document.querySelectorAll<T>(selector)];
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function onClick(selector: string, action: () => unknown): void {
  find(selector).addEventListener("click", action);
}

const written = new WeakMap<Element, string>();

/** Writes only what is new, so that a screen reader and a translator leave it alone. */
export function setText(element: Element, text: string): void {
  if (written.get(element) !== text) {
    written.set(element, text);
    element.textContent = text;
  }
}

/** By its button or by Enter, also in a frame that allows no form to be sent. */
export function onSubmit(form: HTMLFormElement, action: () => unknown): void {
  const submit = (event: Event) => {
    event.preventDefault();
    if (form.reportValidity()) {
      action();
    }
  };
  form.addEventListener("submit", submit);
  form.querySelector("[type=submit]")?.addEventListener("click", submit);
}

export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
