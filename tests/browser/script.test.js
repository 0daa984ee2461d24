// `queens.solve`, `queens.score` and `queens.algorithms`.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { open } from "./harness.js";

const golden = JSON.parse(await readFile(new URL("../golden.json", import.meta.url), "utf8"));

test("golden runs are the same in the browser as natively", async (t) => {
  const page = await open(t);
  for (const { settings, result } of golden) {
    const { stop, board, conflicts, steps, evaluations } = await page.evaluate(
      (it) => queens.solve(it),
      settings,
    );
    assert.deepEqual(
      { stop, board, conflicts, steps, evaluations },
      result,
      JSON.stringify(settings),
    );
  }
});

test("a missing seed is drawn and reported, with the algorithm's tallies", async (t) => {
  const page = await open(t);
  const solve = (seed) =>
    page.evaluate((seed) => queens.solve({ algorithm: "swap-search", n: 20, seed }), seed);
  const [first, second] = [await solve(), await solve()];
  assert.notEqual(first.seed, second.seed);
  assert.deepEqual({ ...(await solve(first.seed)), millis: 0 }, { ...first, millis: 0 });
  assert.equal(first.configurations, 1 + first.restarts + first.steps);
});

test("every algorithm accepts its own listed defaults", async (t) => {
  const page = await open(t);
  for (const { id, parameters } of await page.evaluate(() => queens.algorithms())) {
    const defaults = Object.fromEntries(parameters.map((each) => [each.key, each.default]));
    const steps = (more) =>
      page.evaluate(async (it) => (await queens.solve(it)).steps, {
        algorithm: id,
        seed: 1,
        ...more,
      });
    assert.equal(await steps(defaults), await steps({}), id);
  }
});

test("a bad value rejects with an Error that names the key, and the page works on", async (t) => {
  const page = await open(t);
  for (const [settings, message] of [
    [{ n: 0 }, /^n: .*from 1 to/],
    [{ n: NaN }, /^n: /],
    [{ n: [8] }, /^n: /],
    [{ n: {} }, /^n: /],
    [{ seed: -1 }, /^seed: /],
    [{ popultion: 5 }, /^popultion: .*population/],
    [{ algorithm: "ga-binary", crossover: "pmx" }, /^crossover: .*pmx.*binary/],
    [
      {
        pins: [
          [0, 0],
          [1, 1],
        ],
      },
      /^pins: .*attack/,
    ],
    [{ pins: [[1.5, 2.5]] }, /^pins: /],
    [{ pins: [[1, 2, 4], [5]] }, /^pins: /],
    ["n=8", /object/],
  ]) {
    const error = await page.evaluate(
      (it) => queens.solve(it).catch((e) => e instanceof Error && e.message),
      settings,
    );
    assert.match(error, message);
  }
  assert.deepEqual(await page.evaluate(() => queens.score([0, 1, 2, 3])), {
    conflicts: 6,
    fitness: 0,
  });
  for (const board of [[0, 4, 1, 2], [0.5, 1], "0123", [null]]) {
    await assert.rejects(
      page.evaluate((it) => queens.score(it), board),
      /board: /,
    );
  }
});
