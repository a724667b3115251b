// A serial port, with reads that give up.

/** The capacitor between DTR and RESET needs this long to charge. */
const RESET_PULSE_MS = 100;

export class Connection {
  private reader: ReadableStreamDefaultReader<Uint8Array>;
  private readonly writer: WritableStreamDefaultWriter<Uint8Array>;
  private reading: Promise<Uint8Array> | undefined;

  private constructor(private readonly port: SerialPort) {
    if (port.readable === null || port.writable === null) {
      throw new DOMException("the port has gone", "NetworkError");
    }
    this.reader = port.readable.getReader();
    this.writer = port.writable.getWriter();
  }

  static async open(port: SerialPort, baudRate: number): Promise<Connection> {
    await port.open({ baudRate, bufferSize: 4096 });
    return new Connection(port);
  }

  /**
   * An Arduino resets as DTR comes on; some adapters have RTS in its place. A port with neither
   * leaves it to the reset button.
   */
  async resetBoard(): Promise<void> {
    const signal = (isOn: boolean) =>
      this.port.setSignals({ dataTerminalReady: isOn, requestToSend: isOn }).catch(() => {});
    await signal(false);
    await new Promise((resolve) => setTimeout(resolve, RESET_PULSE_MS));
    await signal(true);
  }

  write(bytes: Uint8Array): Promise<void> {
    return this.writer.write(bytes);
  }

  /** Undefined if nothing comes by then, on the clock of performance.now(). */
  async read(deadline: number): Promise<Uint8Array | undefined> {
    const left = deadline - performance.now();
    if (left <= 0) {
      return undefined;
    }
    this.reading ??= this.next();
    let timer: number | undefined;
    const late = new Promise<undefined>((resolve) => {
      timer = setTimeout(resolve, left);
    });
    const bytes = await Promise.race([this.reading, late]).finally(() => clearTimeout(timer));
    if (bytes !== undefined) {
      this.reading = undefined;
    }
    return bytes;
  }

  private async next(): Promise<Uint8Array> {
    try {
      const { value } = await this.reader.read();
      if (value !== undefined) {
        return value;
      }
    } catch (error) {
      // Noise, as at a wrong speed, ends the stream, and the port then offers a new one.
      if (this.port.readable !== null && (error as Error).name !== "NetworkError") {
        this.reader = this.port.readable.getReader();
        return new Uint8Array();
      }
    }
    throw new DOMException("the port has gone", "NetworkError");
  }

  /** Throws away what comes in this time. */
  async drain(ms: number): Promise<void> {
    const deadline = performance.now() + ms;
    while ((await this.read(deadline)) !== undefined) {}
  }

  /** Any step may fail, if the cable has been pulled. A wrong port may never take its bytes. */
  async close(): Promise<void> {
    await Promise.allSettled([this.reader.cancel(), this.writer.abort(), this.reading]);
    this.reader.releaseLock();
    this.writer.releaseLock();
    await Promise.allSettled([this.port.close()]);
  }
}
