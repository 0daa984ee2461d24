import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { addressWith, assertAccessible, open, site } from "./harness.js";
import { SITE } from "./site.js";

const BROWSERS = /Chrome or Edge 111, Firefox 121, Safari 16\.4/;

const visibleText = (page) => page.locator("body").innerText();

test("without JavaScript the page says that it needs it", async (t) => {
  const page = await open(t, "", { javaScriptEnabled: false, starts: false });
  assert.match(await visibleText(page), /needs JavaScript/);
  assert.doesNotMatch(await visibleText(page), /Loading/);
});

test("without WebAssembly the page names browsers that have it", async (t) => {
  const page = await open(t, "", { before: () => delete window.WebAssembly, starts: false });
  assert.match(await page.getByRole("alert").innerText(), /needs WebAssembly, .*Safari 16\.4/);
});

test("without SIMD the page says so", async (t) => {
  const before = () => (WebAssembly.validate = () => false);
  const page = await open(t, "", { before, starts: false });
  assert.match(await page.getByRole("alert").innerText(), /needs WebAssembly with SIMD/);
  await assertAccessible(page);
});

test("without reference types, as in Chrome 95, the page says so", async (t) => {
  const before = () => {
    const EXTERNREF = 0x6f;
    WebAssembly.validate = (bytes) => !bytes.includes(EXTERNREF);
  };
  const page = await open(t, "", { before, starts: false });
  const sentence = await page.getByRole("alert").innerText();
  assert.match(sentence, /needs WebAssembly with reference types/);
  assert.match(sentence, BROWSERS);
});

test("without dialogs, as in Firefox 97, the page says so", async (t) => {
  const page = await open(t, "", { before: () => delete window.HTMLDialogElement, starts: false });
  assert.match(await page.getByRole("alert").innerText(), /needs dialogs/);
});

for (const feature of ["color-mix", ":has"]) {
  test(`without ${feature} the app runs, under a warning that can be closed`, async (t) => {
    const before = `() => (CSS.supports = (condition) => !condition.includes("${feature}"))`;
    const page = await open(t, "", { before });
    assert.match(await page.getByRole("alert").innerText(), BROWSERS);
    await assertAccessible(page);
    await page.getByRole("button", { name: "Close" }).click();
    assert.equal(await page.getByRole("alert").count(), 0);
  });
}

test("the program uses no wasm feature that the stated browsers lack", async () => {
  // A newer Rust may turn on another. Look up its versions, and see NEEDED in static/boot.js.
  const supported =
    /^(bulk-memory(-opt)?|call-indirect-overlong|multivalue|mutable-globals|nontrapping-fptoint|reference-types|sign-ext|simd128)$/;
  const name = (await readdir(SITE)).find((it) => it.endsWith(".wasm"));
  const module = await WebAssembly.compile(await readFile(path.join(SITE, name)));
  const [section] = WebAssembly.Module.customSections(module, "target_features");
  const used = Buffer.from(section)
    .toString("latin1")
    .match(/[a-z][a-z0-9-]+/g);
  assert.ok(used.includes("simd128"));
  assert.deepEqual(
    used.filter((feature) => !supported.test(feature)),
    [],
  );
});

test("a program that the browser cannot compile gets a sentence that names browsers", async (t) => {
  const before = () => {
    WebAssembly.compileStreaming = () => Promise.reject(new WebAssembly.CompileError("bad opcode"));
  };
  const page = await open(t, "", { before, starts: false });
  assert.match(await page.getByRole("alert").innerText(), BROWSERS);
});

test("a login page in place of the program is named as the cause", async (t) => {
  const page = await open(t);
  await page.route("**/*.wasm", (route) =>
    route.fulfill({ contentType: "text/html", body: "<h1>Log in</h1>" }),
  );
  await page.reload();
  assert.match(await page.getByRole("alert").innerText(), /could not be loaded.*Wi-Fi login/);
});

test("a slow download shows that it is loading, and a failed one says why", async (t) => {
  const page = await open(t, "", { expectedErrors: /503/ });
  let fail;
  const failing = new Promise((resolve) => (fail = resolve));
  await page.route("**/*.wasm", (route) => failing.then(() => route.fulfill({ status: 503 })));
  await page.reload({ waitUntil: "domcontentloaded" });
  assert.equal(await page.getByRole("status").innerText(), "Loading…");
  fail();
  assert.match(await page.getByRole("alert").innerText(), /could not be loaded.*503/);
});

for (const contentType of ["application/octet-stream", "text/html"]) {
  test(`a host that gives wasm the type ${contentType} still serves the app`, async (t) => {
    const page = await open(t, "", { starts: false });
    await page.route("**/*.wasm", async (route) =>
      route.fulfill({ response: await route.fetch(), contentType }),
    );
    await page.goto(`${site.url}index.html`);
    await page.getByRole("navigation", { name: "Pages" }).waitFor();
  });
}

test("a crash is announced, and Reload keeps the settings", async (t) => {
  const page = await open(t, "#/run?algorithm=backtracking&n=6", { expectedErrors: /unreachable/ });
  await page.getByLabel("N", { exact: true }).fill("11");
  await addressWith(page, "n", "11");
  // Yew panics when the browser refuses to insert a node.
  await page.evaluate(() => {
    Node.prototype.insertBefore = () => {
      throw new Error("unreachable by design");
    };
    console.error = () => {};
  });
  await page.getByRole("button", { name: "Display" }).click();
  const notice = page.getByRole("alertdialog", { name: /crashed/ });
  assert.match(await notice.innerText(), /panicked/);
  await notice.getByRole("button", { name: "Reload", exact: true }).click();
  await notice.waitFor({ state: "hidden" });
  assert.equal(await page.getByLabel("N", { exact: true }).inputValue(), "11");
});

test("a trap without a panic is announced too, and the default settings are a way out", async (t) => {
  const page = await open(t, "#/run?n=11", { expectedErrors: /out of bounds/ });
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("out of bounds")));
  await page.getByRole("button", { name: "default settings" }).click();
  await page.getByRole("alertdialog").waitFor({ state: "hidden" });
  assert.equal(await page.getByLabel("N", { exact: true }).inputValue(), "8");
});
