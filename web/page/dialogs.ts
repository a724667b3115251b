// The question before a game is replaced, and a link to hand out.
import { encode } from "uqr";
import { find, findAll, onClick } from "./dom.ts";
import { say, t, type Words } from "./language.ts";

const QUIET_ZONE = 4; // modules, as the standard asks

const dialogs = findAll<HTMLDialogElement>("dialog");

// A sandboxed frame allows no form to be sent, so the buttons close their dialog.
for (const dialog of dialogs) {
  for (const button of dialog.querySelectorAll<HTMLButtonElement>("button[value]")) {
    button.addEventListener("click", () => dialog.close(button.value));
  }
}

export function closeDialogs(): void {
  for (const dialog of dialogs) {
    dialog.close();
  }
}

export function confirmReplacing(question: Words): Promise<boolean> {
  const dialog = find<HTMLDialogElement>("#replace");
  if (dialog.open) {
    return Promise.resolve(false);
  }
  say(find("#replace-question"), question);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    // That of an earlier question may still be on its way.
    dialog.onclose = () => dialog.open || resolve(dialog.returnValue === "yes");
  });
}

export function shareLink(hash: string): void {
  const link = location.href.replace(/(#.*)?$/, hash);
  const { data, size } = encode(link, { border: QUIET_ZONE, ecc: "M" });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  find("#qr").setAttribute("viewBox", `0 0 ${size} ${size}`);
  find("#qr path").setAttribute("d", modules.join(""));
  find<HTMLInputElement>("#link").value = link;
  find("#link-is-local").hidden = location.protocol !== "file:";
  say(find("#link-status"));
  find<HTMLDialogElement>("#share").showModal();
}

/** Where the browser refuses, it selects the text. */
export async function copy(text: string, select: () => void, status: Element): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(status, () => t.copied);
  } catch {
    select();
    say(status, () => t.copyByHand);
  }
}

onClick("#copy-link", () => {
  const field = find<HTMLInputElement>("#link");
  return copy(field.value, () => field.select(), find("#link-status"));
});
