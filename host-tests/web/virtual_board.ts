// virtual_board.c, from this side.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { TestContext } from "node:test";
import { BUILD } from "./browser.ts";

export class VirtualBoard {
  /** Its own clock. */
  ms = 0;
  private readonly child;
  private readonly lines;

  constructor(name: string, test?: TestContext) {
    this.child = spawn(`${BUILD}/virtual-board`, [name]);
    this.lines = createInterface(this.child.stdout)[Symbol.asyncIterator]();
    test?.after(() => this.stop());
  }

  /** Returns the reply to the last. */
  async order(...orders: string[]): Promise<string> {
    let reply = "";
    for (const order of orders) {
      this.child.stdin.write(`${order}\n`);
      const line = await this.lines.next();
      assert.ok(!line.done, `${order} failed: ${line.done && this.child.stderr.read()}`);
      const [text, ms] = line.value.split("|");
      [reply, this.ms] = [text.trim(), Number(ms)];
    }
    return reply;
  }

  stop(): void {
    this.child.kill();
  }
}
