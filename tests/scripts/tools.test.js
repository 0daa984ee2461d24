// How scripts/tools.sh gets its tools. Nothing is installed, and only the test's own server is asked.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { mkdir, readFile, readdir, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { test } from "node:test";
import { bash, scratchFolder } from "./staging.js";

/** Stands in for wasm-bindgen's releases. Its archive holds a program that prints "prebuilt". */
async function releases(t, { program = "echo prebuilt", sum } = {}) {
  const folder = await scratchFolder(t);
  const server = createServer(async ({ url }, response) => {
    const name = path.basename(url).replace(/\.tar\.gz.*/, "");
    const archive = path.join(folder, "archive");
    if (!url.endsWith(".sha256sum")) return response.end(await readFile(archive));
    await mkdir(path.join(folder, name));
    await writeFile(path.join(folder, name, "wasm-bindgen"), `#!/bin/sh\n${program}\n`, {
      mode: 0o755,
    });
    await bash(`cd "$FOLDER" && tar -czf archive ${name}`, { FOLDER: folder });
    const digest = createHash("sha256")
      .update(await readFile(archive))
      .digest("hex");
    response.end(`${sum ?? digest}  ${name}.tar.gz\n`);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close());
  return { address: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}

/** Where wasm-bindgen comes from on a machine that has none, and what is left in the cache. */
async function obtain(t, { address }) {
  const tools = await scratchFolder(t);
  const { stdout } = await bash(
    `source scripts/tools.sh
    WASM_BINDGEN_RELEASES=${address}
    wasm-bindgen() { return 127; }
    from_cargo() { echo compiled; exit; }
    need_wasm_bindgen
    command wasm-bindgen`,
    { QUEENS_TOOLS: tools, no_proxy: "127.0.0.1" },
  );
  return [stdout.trim(), (await readdir(tools)).length];
}

test("a prebuilt wasm-bindgen is taken before one is compiled", async (t) => {
  assert.deepEqual(await obtain(t, await releases(t)), ["prebuilt", 1]);
});

test("a download that is damaged, or does not run here, is thrown away", async (t) => {
  for (const fault of [{ sum: "0".repeat(64) }, { program: "exit 1" }]) {
    assert.deepEqual(await obtain(t, await releases(t, fault)), ["compiled", 0]);
  }
});

test("wasm-bindgen is compiled where its releases cannot be reached", async (t) => {
  const host = await releases(t);
  host.close();
  assert.deepEqual(await obtain(t, host), ["compiled", 0]);
});

const withoutWebKit = (system, CI) =>
  bash(
    `source scripts/tools.sh
    uname() { echo ${system}; }
    has_webkit() { return 1; }
    from_apt() { return 1; }
    need_webkit`,
    { CI },
  );

test("a missing WebKit is explained, and stops the tests only in CI on Linux", async () => {
  assert.match((await withoutWebKit("Darwin", "true")).stderr, /skipped.*needs Linux/);
  assert.match((await withoutWebKit("Linux", "")).stderr, /skipped.*webkit2gtk-driver/);
  await assert.rejects(withoutWebKit("Linux", "true"), /could not be installed/);
});
