// The boards, as the build has put them in the page.
import { findAll } from "../dom.ts";
import { slotOf } from "../language.ts";
import type { Target } from "./flasher.ts";

export interface Board extends Target {
  name: string;
  arduino: string;
  parts: string[];
  /** A part of its README, in the page's language if it has that. */
  text(slot: string): Node | string;
}

export const boards: Board[] = findAll<HTMLTemplateElement>("template[data-board]").map(
  ({ dataset, content }) => ({
    name: dataset.board ?? "",
    arduino: dataset.arduino ?? "",
    parts: (dataset.parts ?? "").split(" "),
    mcu: dataset.mcu ?? "",
    protocol: dataset.protocol ?? "",
    bauds: (dataset.bauds ?? "").split(" ").map(Number),
    text: (slot) => slotOf(content, slot),
  }),
);
