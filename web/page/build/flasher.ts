// Carries the bytes of wasm/flasher.c over a port, and keeps its time.
import { OUTCOMES, PHASES } from "#numbers";
import {
  bytesAt,
  type ExportsWithHeap,
  loadModule,
  nameOf,
  type Pointer,
  textAt,
  withBytes,
  withText,
} from "../wasm.ts";
import { Connection } from "./serial.ts";

// optiboot blinks for 0.4 s after a reset, and meanwhile holds only one request. So the first
// waits for its UART, and a second is not sent before the blinking is over.
const START_UP_MS = 200;
const SYNC_MS = 500;
const SYNC_TRIES = 3;
const LATE_REPLY_MS = 50;
const REPLY_MS = 2000;

interface FlasherExports extends ExportsWithHeap {
  flasher_load(image: Pointer, size: number, mcu: Pointer): void;
  flasher_begin(version: number): void;
  flasher_write_request(): number;
  flasher_request(): Pointer;
  flasher_receive(byte: number): number;
  flasher_phase(): number;
  flasher_address(): number;
  flasher_signature(): number;
  flasher_chip_name(): Pointer;
  intel_hex_write(image: Pointer, size: number): Pointer;
}

type Outcome = keyof typeof OUTCOMES;

export type Phase = "connecting" | "writing" | "verifying";
export type Ending = Exclude<Outcome, "next"> | "busy" | "unplugged" | "noAnswer";
export type OnProgress = (phase: Phase, share: number) => void;

export interface Target {
  mcu: string;
  protocol: string;
  bauds: number[];
}

export interface Result {
  ending: Ending;
  chip: string;
  address: number;
}

function phaseOf(c: FlasherExports): Phase {
  const phase = c.flasher_phase();
  return phase === PHASES.write ? "writing" : phase === PHASES.verify ? "verifying" : "connecting";
}

async function exchange(c: FlasherExports, wire: Connection, ms: number): Promise<Outcome> {
  const length = c.flasher_write_request();
  await wire.write(bytesAt(c, c.flasher_request(), length).slice());
  const deadline = performance.now() + ms;
  for (let bytes = await wire.read(deadline); bytes; bytes = await wire.read(deadline)) {
    for (const byte of bytes) {
      const outcome = nameOf(OUTCOMES, c.flasher_receive(byte)) ?? "garbled";
      if (outcome !== "silent") {
        return outcome;
      }
    }
  }
  return "silent";
}

async function converse(c: FlasherExports, wire: Connection, report: () => void): Promise<Ending> {
  await wire.resetBoard();
  await wire.drain(START_UP_MS);
  let outcome: Outcome = "silent";
  for (let tries = 0; tries < SYNC_TRIES && outcome === "silent"; tries++) {
    outcome = await exchange(c, wire, SYNC_MS);
  }
  await wire.drain(LATE_REPLY_MS);
  while (outcome === "next") {
    report();
    outcome = await exchange(c, wire, REPLY_MS);
  }
  const isKnown = outcome === "wrongChip" || outcome === "urboot";
  return phaseOf(c) === "connecting" && !isKnown ? "noAnswer" : outcome;
}

async function tryBootloaders(
  c: FlasherExports,
  port: SerialPort,
  target: Target,
  report: () => void,
): Promise<Ending> {
  const own = target.protocol === "wiring" ? 2 : 1;
  // The other protocol comes last, and only to name the chip of another board.
  const tries = target.bauds.map((baud) => ({ version: own, baud }));
  tries.push({ version: own === 1 ? 2 : 1, baud: 115200 });
  for (const [index, { version, baud }] of tries.entries()) {
    const wire = await Connection.open(port, baud).catch(() => undefined);
    if (wire === undefined) {
      return index === 0 ? "busy" : "unplugged";
    }
    c.flasher_begin(version);
    const ending = await converse(c, wire, report).catch(
      // If it was the cable, the port will not open again.
      (): Ending => (phaseOf(c) === "connecting" ? "noAnswer" : "unplugged"),
    );
    await wire.close();
    if (ending !== "noAnswer") {
      return ending;
    }
  }
  return "noAnswer";
}

export async function flash(
  port: SerialPort,
  target: Target,
  image: Uint8Array,
  onProgress: OnProgress,
): Promise<Result> {
  const c = await loadModule<FlasherExports>("flasher");
  withBytes(c, image, (at) =>
    withText(c, target.mcu, (mcu) => c.flasher_load(at, image.length, mcu)),
  );
  const report = () => {
    const share = Math.min(1, c.flasher_address() / image.length);
    onProgress(phaseOf(c), (share + Number(phaseOf(c) === "verifying")) / 2);
  };
  report();
  const ending = await tryBootloaders(c, port, target, report);
  const signature = c.flasher_signature().toString(16).toUpperCase();
  const chip = `${textAt(c, c.flasher_chip_name())} (${signature})`;
  return { ending, chip, address: c.flasher_address() };
}

export async function asIntelHex(image: Uint8Array): Promise<string> {
  const c = await loadModule<FlasherExports>("flasher");
  return textAt(
    c,
    withBytes(c, image, (at) => c.intel_hex_write(at, image.length)),
  );
}
