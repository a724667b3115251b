// Web Serial, with a virtual board at the other end.
import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext } from "playwright-core";
import { BUILD, inject } from "./browser.ts";
import type { VirtualBoard } from "./virtual_board.ts";

const CORE = `${process.env.ARDUINO_CORE}/bootloaders`;

export const BOOTLOADERS = {
  optiboot: `${BUILD}/optiboot-blinking.hex`,
  oldNano: `${CORE}/atmega/ATmegaBOOT_168_atmega328.hex`,
  proMini: `${BUILD}/pro-mini-boot.hex`,
  proMiniOptiboot: `${BUILD}/optiboot-38400.hex`,
  mega: `${CORE}/stk500v2/stk500boot_v2_mega2560.hex`,
  atmega328pb: `${BUILD}/optiboot-328pb.hex`,
  atmega168: `${BUILD}/optiboot-168.hex`,
};

// The board keeps the page's time, but a busy computer's pauses are cut short.
const LONGEST_PAUSE_MS = 250;
const SLOW_REPLY_MS = 100;

export interface Faults {
  isBusy?: boolean;
  isNotPicked?: boolean;
  hasFramingError?: boolean;
  hasNoDtr?: boolean;
  hasUrboot?: boolean;
  /** Each counts the page's requests. */
  unplugsAt?: number;
  diesAt?: number;
  garblesAt?: number;
}

/** It runs in the page, and keeps the rules of the real interface. */
function installPort(faults: Faults): void {
  const lost = () => new DOMException("The device has been lost.", "NetworkError");
  let input: ReadableStreamDefaultController;
  let hasNoise = faults.hasFramingError;
  const port = {
    readable: null,
    writable: null,
    renewInput() {
      port.readable = new ReadableStream({
        start(controller) {
          input = controller;
        },
      });
    },
    async open({ baudRate }) {
      if (port.writable !== null || !(await window.wire("open", baudRate))) {
        throw new DOMException("Failed to open serial port.", "NetworkError");
      }
      port.renewInput();
      port.writable = new WritableStream({
        write: (bytes) => void port.carry(bytes),
        close: () => new Promise(() => {}), // a wrong port may never drain
      });
    },
    async carry(bytes: Uint8Array) {
      const reader = input;
      const reply = await window.wire("write", [...bytes]);
      if (reply === null) {
        reader.error(lost());
        port.readable = port.writable = null;
      } else if (reply.length > 0 && port.readable?.locked && reader === input) {
        // An adapter hands bytes over in pieces.
        reader.enqueue(new Uint8Array(reply.slice(0, 1)));
        reader.enqueue(new Uint8Array(reply.slice(1)));
      }
    },
    async setSignals({ dataTerminalReady }) {
      if (faults.hasNoDtr) {
        throw new DOMException("Failed to set control signals.", "NetworkError");
      }
      await window.wire("dtr", dataTerminalReady);
      if (hasNoise && dataTerminalReady) {
        hasNoise = false;
        input.error(new DOMException("Framing error", "FramingError"));
        port.renewInput();
      }
    },
    async close() {
      if (port.readable?.locked || port.writable?.locked) {
        throw new TypeError("Cannot cancel a locked stream");
      }
      port.readable = port.writable = null;
    },
  };
  navigator.serial.requestPort = async () => {
    if (faults.isNotPicked) {
      throw new DOMException("No port selected by the user.", "NotFoundError");
    }
    return port;
  };
}

/** `faults` may be changed later, but for those that the page's side has. */
export async function plugIn(context: BrowserContext, board: VirtualBoard, faults: Faults = {}) {
  let requests = 0;
  let hasDtr = true;
  let caughtUpAt = performance.now();

  async function write(bytes: number[]): Promise<number[] | null> {
    if (++requests === faults.unplugsAt) {
      await board.order("power-on");
      return null;
    }
    if (faults.hasUrboot) {
      return [0xa0, 0x77];
    }
    const pause = Math.min(performance.now() - caughtUpAt, LONGEST_PAUSE_MS);
    await board.order(`run ${pause < 50 ? 1 : Math.round(pause)}`);
    const sentAt = board.ms;
    const reply = Buffer.from(
      await board.order(`send ${Buffer.from(bytes).toString("hex")}`),
      "hex",
    );
    if (board.ms - sentAt > SLOW_REPLY_MS && bytes.length < 10 && reply.length > 0) {
      await sleep(Math.min(board.ms - sentAt, LONGEST_PAUSE_MS));
    }
    caughtUpAt = performance.now();
    if (requests === faults.garblesAt) {
      reply[reply.length - 1] ^= 0x04;
    }
    return requests >= faults.diesAt ? [] : [...reply];
  }

  const orders = {
    write,
    async open(baud: number) {
      await board.order(`baud ${baud}`);
      return !faults.isBusy;
    },
    async dtr(isOn: boolean) {
      if (isOn && !hasDtr) {
        await board.order("reset", "run 0");
        caughtUpAt = performance.now();
      }
      hasDtr = isOn;
    },
  };
  let queue = Promise.resolve();
  await context.exposeFunction("wire", (order, argument) => {
    queue = queue.then(() => orders[order](argument));
    return queue;
  });
  await inject(context, installPort, faults);
}
