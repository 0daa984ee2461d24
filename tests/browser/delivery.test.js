import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { downloaded, open } from "./harness.js";
import { visit } from "./launch.js";
import { SITE, serve } from "./site.js";

const OFFLINE_ERRORS = /Failed to load resource|ERR_|bad HTTP response/;

/** 92 is the published count, and getting it takes a worker. */
async function assertWorks(page) {
  assert.equal((await page.evaluate(() => queens.count({ n: 8 }))).solutions, 92);
}

async function scratchFolder(t) {
  const folder = await mkdtemp(path.join(tmpdir(), "queens-lab-"));
  t.after(() => rm(folder, { recursive: true }));
  return folder;
}

/** A copy of the site that differs as a later release would: in every hashed name. */
async function nextRelease(t) {
  const folder = await scratchFolder(t);
  await cp(SITE, folder, { recursive: true });
  const renamed = (text) => text.replaceAll(/queens-lab-(?=[0-9a-f]{8})/g, "queens-lab-next");
  for (const name of await readdir(folder)) {
    await rename(path.join(folder, name), path.join(folder, renamed(name)));
  }
  for (const file of ["index.html", "service-worker.js"].map((name) => path.join(folder, name))) {
    const text = renamed(await readFile(file, "utf8"));
    await writeFile(file, text.replace('RELEASE = "', 'RELEASE = "next'));
  }
  return folder;
}

/** A first visit to a host of the test's own, up to when the release is kept. */
async function firstVisit(t) {
  const host = await serve();
  t.after(host.close);
  const options = { url: host.url, serviceWorkers: "allow", expectedErrors: OFFLINE_ERRORS };
  const page = await open(t, "", options);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  return { host, page };
}

/** Reloads, and gives the release of each code file that the page then loaded. */
async function releasesLoaded(page) {
  await page.reload();
  await assertWorksOnceLoaded(page);
  const names = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((e) => e.name),
  );
  const code = names.filter((name) => /queens-lab-.*\.(js|wasm)$/.test(name));
  return [...new Set(code.map((name) => (name.includes("queens-lab-next") ? "next" : "first")))];
}

async function assertWorksOnceLoaded(page) {
  await page.waitForFunction(() => window.queens);
  await assertWorks(page);
}

/** Has the browser look for a new service worker, and gives the state that it ends in. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker.state;
  });
}

test("the page offers the one-file edition, which works from disk with no network", async (t) => {
  const hosted = await open(t);
  await hosted.getByRole("button", { name: "Share" }).click();
  const offer = hosted.getByRole("link", { name: "as one file" });
  const { name, bytes } = await downloaded(hosted, () => offer.click());
  const file = path.join(await scratchFolder(t), name);
  await writeFile(file, bytes);

  const page = await open(t, "#/run?algorithm=backtracking&n=6", {
    url: pathToFileURL(file).href,
    offline: true,
  });
  await assertWorks(page);
  await page.getByRole("button", { name: "Finish" }).click();
  await page
    .getByRole("status")
    .filter({ hasText: /^Solved/ })
    .waitFor();
  await page.getByRole("button", { name: "Share" }).click();
  assert.match(
    await page.getByLabel("Link", { exact: true }).inputValue(),
    /^file:.*#\/run\?.*n=6/,
  );
  assert.equal(await page.getByRole("link", { name: "as one file" }).count(), 0);
});

test("the hosted page works without its host after one visit", async (t) => {
  const { host, page } = await firstVisit(t);
  host.close();
  assert.deepEqual(await releasesLoaded(page), ["first"]);
  await visit(page, `${host.url}index.html?from=course#/solutions?n=6`);
  await assertWorks(page);
});

test("a new release shows on the next load, whole, and is then the one kept", async (t) => {
  const { host, page } = await firstVisit(t);
  host.folder = await nextRelease(t);
  assert.deepEqual(await releasesLoaded(page), ["next"]);
  assert.equal(await update(page), "activated");
  assert.equal((await page.evaluate(() => caches.keys())).length, 1);
  host.close();
  assert.deepEqual(await releasesLoaded(page), ["next"]);
});

test("an open page still starts workers after its release has left the host", async (t) => {
  const { host, page } = await firstVisit(t);
  host.folder = await nextRelease(t);
  await update(page);
  const { solutions } = await page.evaluate(() => queens.count({ n: 12 }, { workers: 3 }));
  assert.equal(solutions, 14_200);
});

test("a release that arrives only in part does not replace the one kept", async (t) => {
  const { host, page } = await firstVisit(t);
  const partial = await nextRelease(t);
  await rm(
    path.join(
      partial,
      (await readdir(partial)).find((name) => name.endsWith(".wasm")),
    ),
  );
  host.folder = partial;
  assert.equal(await update(page), "redundant");
  host.close();
  assert.deepEqual(await releasesLoaded(page), ["first"]);
});
