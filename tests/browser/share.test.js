import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { PHONE, assertAccessible, downloaded, open, site } from "./harness.js";
import { button } from "./watching.js";

const RUN = "#/run?algorithm=hill-climbing&n=9&seed=5";
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const linkIn = (page) => page.getByLabel("Link", { exact: true }).inputValue();

async function share(t, hash = RUN, options = {}) {
  const page = await open(t, hash, options);
  await button(page, "Share").click();
  return page;
}

function scan(png) {
  const { data, width, height } = PNG.sync.read(png);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

test("Share offers the link, with a setting typed a moment before", async (t) => {
  const page = await open(t, RUN, CLIPBOARD);
  await page.getByLabel("N", { exact: true }).fill("11");
  await page.getByLabel("N", { exact: true }).fill("12");
  await page.evaluate(() => navigator.clipboard.writeText("my own text"));
  await button(page, "Share").click();
  await button(page, "Copy link").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "my own text");
  await button(page, "Copy link").click();
  await button(page, "Copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, `${site.url}#/run?algorithm=hill-climbing&n=12&seed=5`);
});

test("copying works without the clipboard interface, as on plain http", async (t) => {
  const before = () => {
    window.hiddenClipboard = navigator.clipboard;
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  };
  const page = await share(t, RUN, { ...CLIPBOARD, before });
  await page.evaluate(() => window.hiddenClipboard.writeText("something else"));
  await button(page, "Copy link").click();
  await button(page, "Copied").waitFor();
  assert.equal(await page.evaluate(() => window.hiddenClipboard.readText()), await linkIn(page));
});

test("the QR code scans as the link, on a dark screen and as a file", async (t) => {
  const page = await share(t, "#/solutions?n=6", { colorScheme: "dark" });
  const link = await linkIn(page);
  assert.match(link, /#\/solutions\?.*n=6/);
  assert.equal(scan(await page.getByRole("img", { name: "QR code" }).screenshot()), link);
  assert.equal(scan((await downloaded(page, () => button(page, "PNG").click())).bytes), link);
});

test("a link too long for a QR code says so", async (t) => {
  const page = await share(t);
  await page.getByText("Make it an assignment").click();
  await page.getByLabel("Task").fill("é".repeat(600));
  await page.getByText("too long for a QR code").waitFor();
  assert.equal(await page.getByRole("img", { name: "QR code" }).count(), 0);
});

test("an assignment reaches the student as plain text, with its locks", async (t) => {
  const [title, task] = ['<b>Week 3</b> & "more" #1', "Set n=8 + 100%?\n<img src=x> 皇后 👑"];
  const teacher = await share(t);
  await teacher.getByText("Make it an assignment").click();
  await teacher.getByLabel("Title").fill(title);
  await teacher.getByLabel("Task").fill(task);
  for (const name of ["N", "Algorithm"])
    await teacher.getByRole("checkbox", { name, exact: true }).check();
  await assertAccessible(teacher);

  const student = await open(t, new URL(await linkIn(teacher)).hash);
  const shown = await student.getByRole("main").innerText();
  assert.ok(shown.includes(title) && shown.includes(task), shown);
  const editable = (name) => student.getByLabel(name, { exact: true }).isEditable();
  assert.deepEqual(await Promise.all(["Algorithm", "N", "Seed"].map(editable)), [
    false,
    false,
    true,
  ]);
});

test("Escape gives the focus back and loses no text", async (t) => {
  const page = await share(t);
  await page.getByText("Make it an assignment").click();
  await page.getByLabel("Title").fill("Week 3");
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await page.locator(":focus").innerText(), "Share");
  await page.keyboard.press("Enter");
  assert.match(await linkIn(page), /title=Week\+3/);
});

test("an assignment stays out of another run's link, until it is asked for", async (t) => {
  const page = await share(t);
  await page.getByText("Make it an assignment").click();
  await page.getByLabel("Title").fill("Week 3");
  await page.keyboard.press("Escape");
  await page.getByLabel("Algorithm", { exact: true }).selectOption("a-star");
  await button(page, "Share").click();
  assert.doesNotMatch(await linkIn(page), /title/);
  await page.getByText("Make it an assignment").click();
  await button(page, "Use the last assignment again").click();
  assert.match(await linkIn(page), /a-star.*title=Week\+3/);
});

test("a link that would not show the page is not offered, and the dialog says why", async (t) => {
  const queens = Array.from({ length: 20_001 }, (_, column) => `${column}.0`).join();
  for (const [hash, reason] of [
    ["#/run?n=abc", '"abc" is not a whole number'],
    ["#/solutions?pins=9.9", "off the 8 x 8 board"],
    ["#/compare?runs=0&1.n=8", '"0" is not a whole number'],
    [`#/board?n=30000&queens=${queens}`, "too large for a link"],
  ]) {
    const dialog = (await share(t, hash)).getByRole("dialog");
    await dialog.getByRole("alert").getByText(reason).waitFor();
    assert.equal(await button(dialog, "Copy link").count(), 0);
  }
});

test("the iframe snippet shows the run without the header", async (t) => {
  const page = await share(t);
  await page.getByText("Embed in a course page").click();
  const snippet = await page.getByLabel("HTML to paste").inputValue();
  await page.route("**/course.html", (route) =>
    route.fulfill({ contentType: "text/html", body: snippet }),
  );
  await page.goto(`${site.url}course.html`);
  const frame = page.frameLocator("iframe");
  await button(frame, "Run").waitFor();
  assert.equal(await frame.getByRole("navigation").count(), 0);
});

test("the dialog fits a phone", async (t) => {
  const page = await share(t, RUN, { viewport: PHONE });
  for (const summary of await page.getByRole("dialog").locator("summary").all())
    await summary.click();
  assert.equal(await page.getByRole("dialog").evaluate((it) => it.scrollWidth - it.clientWidth), 0);
});
