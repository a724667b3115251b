// "For teachers": the guide of the manual, and the puzzle sheets.
import { keepAddress } from "../address.ts";
import { refuseLink } from "../bad_link.ts";
import { Device } from "../device.ts";
import { shareLink } from "../dialogs.ts";
import { find, findAll, make, onClick, onSubmit } from "../dom.ts";
import { onLanguage, slotOf, t } from "../language.ts";
import { drawPuzzles } from "./puzzles.ts";

const number = find<HTMLInputElement>("#puzzle-form input");

let drawer: Promise<Device> | undefined;
let sheet: number | undefined;
let wasOpened = false;

async function draw(): Promise<void> {
  find("#guide").hidden = sheet !== undefined;
  find("#puzzles").hidden = sheet === undefined;
  find("#guide").replaceChildren(slotOf(find<HTMLTemplateElement>("#manual").content, "teaching"));
  for (const link of findAll<HTMLAnchorElement>("#guide a")) {
    const onclick = () => shareLink(link.hash);
    link.after(
      " ",
      make(
        "button",
        { type: "button", className: "qr", ariaLabel: `${t.page.qrCode}: ${link.text}`, onclick },
        "QR",
      ),
    );
  }
  if (sheet !== undefined) {
    drawer ??= Device.load("pixels");
    const device = await drawer;
    find("#puzzle-sheets").replaceChildren(
      ...(sheet ? drawPuzzles(sheet, device.puzzles(sheet)) : []),
    );
  }
}

/** The sheet follows the number in the form. */
function followForm(): Promise<void> {
  if (number.reportValidity()) {
    sheet = number.valueAsNumber;
    keepAddress("teach", `#puzzles=${sheet}`);
  }
  return draw();
}

onSubmit(find("#puzzle-form"), followForm);
number.addEventListener("change", followForm);
onClick("#print-puzzles", () => followForm().then(() => print()));
onClick("#share-puzzles", () => shareLink(`#puzzles=${sheet}`));
onLanguage(() => wasOpened && draw());

export function showTeach(link: URLSearchParams): Promise<void> {
  const wanted = link.get("puzzles");
  const isSheet =
    /^\d+$/.test(wanted ?? "") && Number(wanted) >= 1 && Number(wanted) <= Number(number.max);
  wasOpened = true;
  if (wanted !== null && !isSheet) {
    refuseLink(() => t.puzzles.noSuchSheet(number.max));
  } else {
    sheet = isSheet ? Number(wanted) : undefined;
    number.value = String(sheet ?? number.value);
  }
  keepAddress("teach", sheet === undefined ? "#teach" : `#puzzles=${sheet}`);
  return draw();
}
