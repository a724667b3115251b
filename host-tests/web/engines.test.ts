// A short visit in the other two engines: play, reload, and make a table.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { tmpdir } from "node:os";
import { type TestContext, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { PAGE } from "./browser.ts";

interface Driver {
  go(address: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  press(key: "ArrowDown" | "Enter"): Promise<unknown>;
}

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

async function until<T>(look: () => Promise<T>, isRight: (seen: T) => boolean): Promise<T> {
  for (let tries = 0; ; tries++) {
    const seen = await look().catch((error) => error);
    if (!(seen instanceof Error) && isRight(seen)) {
      return seen;
    }
    assert.ok(tries < 300, `still ${seen}`);
    await sleep(100);
  }
}

async function visit(t: TestContext, driver: Driver): Promise<void> {
  const server = createServer((_, response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end(readFileSync(PAGE)),
  );
  const address = `http://127.0.0.1:${await listen(server)}/`;
  t.after(() => server.close().closeAllConnections());
  const expect = (selector: string, pattern: RegExp) =>
    until(
      () => driver.evaluate(`document.querySelector("${selector}").textContent`),
      (text) => pattern.test(String(text)),
    );

  await driver.go(`${address}#piles=3,5,3&lang=en`);
  await expect("#caption", /Piles: 3, 5, 3/);
  await driver.press("ArrowDown");
  await driver.press("Enter");
  await expect("#caption", /^Your turn\. Piles: 3, 0, 3/);
  await driver.go(`${address}again`);
  await expect("#caption", /^Your turn\. Piles: 3, 0, 3/);
  await driver.go(`${address}#table=9,9,9,9,9`);
  await expect("#table-summary", /Positions: 2,001, of which P: 149\./);
}

test("Firefox", async (t) => {
  const browser = await launch({ browser: "firefox", executablePath: "/usr/bin/firefox-esr" });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await visit(t, {
    go: (it) => page.goto(it),
    evaluate: (it) => page.evaluate(it),
    press: (it) => page.keyboard.press(it),
  });
});

test("WebKitGTK", async (t) => {
  const probe = createServer();
  const port = await listen(probe);
  probe.close();
  const home = mkdtempSync(`${tmpdir()}/webkit-`);
  const env = { PATH: process.env.PATH, HOME: home };
  const child = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    env,
    detached: true,
    stdio: "ignore",
  });
  t.after(async () => {
    process.kill(-child.pid);
    await once(child, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  const post = async (path: string, body: object) => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    assert.ok(response.ok, value?.message);
    return value;
  };
  const [binary] = globSync("/usr/lib/*/webkit2gtk-*/MiniBrowser");
  const capabilities = {
    alwaysMatch: { "webkitgtk:browserOptions": { binary, args: ["--automation"] } },
  };
  const { sessionId } = await until(() => post("", { capabilities }), Boolean);
  const codes = { ArrowDown: "\uE015", Enter: "\uE006" };
  await visit(t, {
    go: (url) => post(`/${sessionId}/url`, { url }),
    evaluate: (it) => post(`/${sessionId}/execute/sync`, { script: `return ${it}`, args: [] }),
    press: (key) =>
      post(`/${sessionId}/actions`, {
        actions: [
          {
            type: "key",
            id: "keyboard",
            actions: ["keyDown", "keyUp"].map((type) => ({ type, value: codes[key] })),
          },
        ],
      }),
  });
});
