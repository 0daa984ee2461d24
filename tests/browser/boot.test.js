import assert from "node:assert/strict";
import { test } from "node:test";
import { addressWith, assertAccessible, open, site } from "./harness.js";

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

test("a host that gives wasm the wrong media type still serves the app", async (t) => {
  const page = await open(t, "", { starts: false });
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ response: await route.fetch(), contentType: "application/octet-stream" }),
  );
  await page.goto(`${site.url}index.html`);
  await page.getByRole("navigation", { name: "Pages" }).waitFor();
});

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
