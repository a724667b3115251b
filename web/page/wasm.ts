// A module of web/wasm/, and the way that text goes in and out of it.
import { readBytes } from "./files.ts";

export type Pointer = number;
/** C's bool: 0 or 1 when it comes back. */
export type Flag = number;

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
}

export interface ExportsWithHeap extends Exports {
  malloc(size: number): Pointer;
  free(pointer: Pointer): void;
}

// sprintf links these, and never calls them.
const imports = { wasi_snapshot_preview1: { fd_close() {}, fd_seek() {}, fd_write() {} } };

export async function loadModule<C extends Exports>(name: string): Promise<C> {
  const code = readBytes(`${name}.wasm`);
  const c = (await WebAssembly.instantiate(code, imports)).instance.exports as unknown as C;
  c._initialize();
  return c;
}

export function bytesAt(c: Exports, pointer: Pointer, length?: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(c.memory.buffer, pointer, length);
}

/** A struct position. */
export function pilesAt(c: Exports, pointer: Pointer): number[] {
  const bytes = bytesAt(c, pointer);
  return [...bytes.subarray(1, 1 + (bytes[0] ?? 0))];
}

/** The name that a group of "#numbers" has for this value. */
export function nameOf<Name extends string>(group: Record<Name, number>, value: number) {
  return (Object.keys(group) as Name[]).find((name) => group[name] === value);
}

const decoder = new TextDecoder();

export function textAt(c: Exports, pointer: Pointer): string {
  const bytes = bytesAt(c, pointer);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

export function withBytes<T>(c: ExportsWithHeap, bytes: Uint8Array, use: (at: Pointer) => T): T {
  const pointer = c.malloc(bytes.length);
  bytesAt(c, pointer).set(bytes);
  try {
    return use(pointer);
  } finally {
    c.free(pointer);
  }
}

export function withText<T>(c: ExportsWithHeap, text: string, use: (at: Pointer) => T): T {
  return withBytes(c, new TextEncoder().encode(`${text}\0`), use);
}

/**
 * One line of what a person typed, or a link holds. A phone's dashes and blanks become plain
 * ones. A control code becomes a letter that C refuses, and so cannot end or erase the line.
 */
export function plainLine(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Pd}|\u2212/gu, "-")
    .replace(/\t|\p{Cf}/gu, " ")
    .trim()
    .replace(/\p{Cc}/gu, "\uFFFD");
}
