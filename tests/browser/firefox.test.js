// The main path again, in stock Firefox, which Puppeteer drives through WebDriver BiDi.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { findBrowser } from "./launch.js";
import { SITE, serve } from "./site.js";

const golden = JSON.parse(await readFile(new URL("../golden.json", import.meta.url), "utf8"));

const site = await serve();
const firefox = await puppeteer.launch({
  browser: "firefox",
  executablePath: findBrowser("firefox"),
  defaultViewport: { width: 1366, height: 768 },
});
after(async () => {
  await firefox.close();
  site.close();
});

async function open(t, address) {
  const page = await firefox.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(address);
  await page.waitForFunction(() => window.queens);
  return page;
}

const byXPath = (page, query) => page.locator(`::-p-xpath(${query})`);
const field = (page, label) => byXPath(page, `//*[@id=//label[.="${label}"]/@for]`);
const press = (page, name) => byXPath(page, `//button[.="${name}"]`).click();
const shown = (page, text) => byXPath(page, `//main//*[contains(., "${text}")]`).wait();
const solved = (page) => byXPath(page, `//*[@role="status"][starts-with(., "Solved")]`).wait();
const boardText = (page) =>
  page.$eval('[aria-label="Board as text"]', (it) => JSON.parse(it.textContent));

test("golden runs are the same in Firefox as natively", async (t) => {
  const page = await open(t, site.url);
  for (const { settings, result } of golden) {
    const outcome = await page.evaluate((it) => queens.solve(it), settings);
    const { stop, board, conflicts, steps, evaluations } = outcome;
    assert.deepEqual(
      { stop, board, conflicts, steps, evaluations },
      result,
      JSON.stringify(settings),
    );
  }
});

test("in Firefox, a run set up in the form is watched, rewound and finished", async (t) => {
  const page = await open(t, site.url);
  await field(page, "Algorithm").fill("backtracking");
  await field(page, "N").fill("6");
  await press(page, "Run");
  await solved(page);
  assert.deepEqual(await boardText(page), [1, 3, 5, 0, 2, 4]);
  await press(page, "Back");
  await page.waitForFunction(() => /n=6.*step=/.test(location.hash));
  assert.deepEqual(await boardText(page), [1, 3, 5, 0, 2, -1]);
  await press(page, "Reset");
  await press(page, "Finish");
  await solved(page);
});

test("in Firefox, a batch and a count use several workers", async (t) => {
  const page = await open(t, site.url);
  const { settings, result } = golden[0];
  const rows = await page.evaluate((it) => queens.batch(it, { runs: 20, workers: 2 }), settings);
  assert.deepEqual([rows.length, rows[0].steps], [20, result.steps]);
  const { solutions } = await page.evaluate(() => queens.count({ n: 12 }, { workers: 2 }));
  assert.equal(solutions, 14_200);
});

test("in Firefox, every page and the Share dialog open", async (t) => {
  const page = await open(t, site.url);
  for (const name of ["Board", "Compare", "Learn", "Solutions"]) {
    await byXPath(page, `//nav/a[.="${name}"]`).click();
    await page.waitForFunction((name) => document.title.startsWith(name), {}, name);
  }
  await shown(page, "92");
  await press(page, "Share");
  await page.waitForSelector('dialog[open] [aria-label^="QR code"]');
});

test("in Firefox, the one-file edition runs from disk, with its workers", async (t) => {
  const file = pathToFileURL(path.join(SITE, "queens-lab.html"));
  const page = await open(t, `${file}#/run?algorithm=backtracking&n=8`);
  await press(page, "Finish");
  await solved(page);
  assert.deepEqual(await boardText(page), [0, 4, 7, 5, 2, 6, 1, 3]);
});
