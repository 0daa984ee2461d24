// Starts WebKitGTK on a screen of its own, and sends it WebDriver commands.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findBrowser, findProgram } from "./launch.js";

const PATIENCE_MILLIS = 120_000;

/** Why WebKit cannot be started here, if it cannot. */
export function whyNoWebKit() {
  if (process.platform !== "linux") return "WebKitGTK needs Linux.";
  try {
    findBrowser("webkit");
  } catch (missing) {
    return /** @type {Error} */ (missing).message;
  }
  const missing = ["xvfb-run", "xauth", "dbus-launch"].find((name) => !findProgram(name));
  return missing && `Install ${missing}.`;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  const scratch = await mkdtemp(path.join(tmpdir(), "queens-lab-webkit-"));
  const screen = ["--auto-servernum", "--server-args=-screen 0 1366x900x24"];
  const bus = ["dbus-launch", "--exit-with-session"];
  const program = [findBrowser("webkit"), "--host=127.0.0.1", `--port=${port}`];
  const driver = spawn("xvfb-run", [...screen, ...bus, ...program], {
    // In a process group of its own, so that the screen and the browser end with it.
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
    env: {
      ...process.env,
      GDK_BACKEND: "x11",
      TMPDIR: scratch,
      XDG_CACHE_HOME: scratch,
      XDG_DATA_HOME: scratch,
    },
  });
  let log = "";
  driver.stderr.on("data", (text) => (log += text));
  const ended = once(driver, "exit");
  const end = () => driver.pid && driver.exitCode === null && process.kill(-driver.pid);
  // Ctrl+C does not reach another group.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  process.once("exit", end);

  async function close() {
    process.off("exit", end);
    end();
    await ended;
    driver.stderr.destroy();
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  }

  /** @type {(method: string, command: string, body?: object) => Promise<any>} */
  async function send(method, command, body) {
    const response = await fetch(`http://127.0.0.1:${port}${command}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MILLIS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${command}: ${value.error}: ${value.message}\n${log}`);
    return value;
  }

  const deadline = Date.now() + PATIENCE_MILLIS;
  while (!(await send("GET", "/status").catch(() => null))) {
    if (driver.exitCode !== null || Date.now() > deadline) {
      await close();
      throw new Error(`WebKitWebDriver did not start.\n${log}`);
    }
    await sleep(100);
  }
  return { send, close };
}
