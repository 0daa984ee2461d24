// `exact-cover` against `sat` in the browser, and that against OR-Tools CP-SAT, on a folder of CSPLib
// files with an answers.tsv, and on its diagonals.json if it has one.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";

/**
 * Fails unless the rows are a solution that avoids the blocked squares.
 * @param {number[]} rows
 * @param {number[][]} blocked
 */
function assertSolution(rows, blocked) {
  assert.ok(rows.every((row) => row >= 0 && row < rows.length));
  for (const slope of [-1, 0, 1]) {
    assert.equal(new Set(rows.map((row, column) => row + slope * column)).size, rows.length);
  }
  assert.ok(blocked.every(([column, row]) => rows[column] !== row));
}

/**
 * Reads and solves each puzzle by both solvers in turn, checks the answers and reports the times.
 * @param {import("./bench.js").Bench} bench
 * @param {string} name
 * @param {{ text: string, solvable: boolean }[]} puzzles
 * @param {number} atLeast
 * @returns the seconds that `sat` took
 */
async function compareSolvers(bench, name, puzzles, atLeast) {
  const page = await bench.open("#/board");
  const seconds = { "exact-cover": 0, sat: 0 };
  for (const { text, solvable } of puzzles) {
    for (const algorithm of /** @type {const} */ (["exact-cover", "sat"])) {
      /** @type {{ stop: string, rows: number[], blocked: number[][], millis: number }} */
      const { stop, rows, blocked, millis } = await page.evaluate(`(async () => {
        const start = performance.now();
        const { n, queens: pins, blocked } = (await queens.parse(${JSON.stringify(text)})).readings[0];
        const { stop, board } = await queens.solve({ algorithm: "${algorithm}", n, seed: 1, pins, blocked });
        return { stop, rows: [...board], blocked, millis: performance.now() - start };
      })()`);
      assert.equal(stop, solvable ? "solved" : "no-solution", `${algorithm} on ${text}`);
      if (solvable) assertSolution(rows, blocked);
      seconds[algorithm] += millis / 1000;
    }
  }
  bench.report({
    what: `exact-cover, all ${puzzles.length} ${name} right`,
    value: seconds["exact-cover"],
    unit: "s",
    baseline: { what: "sat", value: seconds.sat },
    speedup: true,
    atLeast,
  });
  return seconds.sat;
}

/** @param {import("./bench.js").Bench} bench */
export default async function (bench) {
  const { folder } = bench;
  if (!folder) return console.log("  skipped: give a folder of CSPLib files with an answers.tsv");
  const table = await readFile(resolve(folder, "answers.tsv"), "utf8");
  const instances = table
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split("\t"))
    .map(([file, answer]) => ({ path: resolve(folder, file), solvable: answer === "yes" }));

  const puzzles = await Promise.all(
    instances.map(async ({ path, solvable }) => ({ text: await readFile(path, "utf8"), solvable })),
  );
  const total = await compareSolvers(bench, "files", puzzles, 2);

  const baseline = bench.python("completion", ...instances.map(({ path }) => path));
  assert.deepEqual(
    baseline.solvable,
    instances.map(({ solvable }) => solvable),
  );
  bench.report({
    what: `sat, all ${instances.length} instances right`,
    value: total,
    unit: "s",
    baseline: { what: "OR-Tools CP-SAT with one worker", value: baseline.seconds },
    speedup: true,
    atLeast: 1,
  });

  const diagonals = resolve(folder, "diagonals.json");
  if (!existsSync(diagonals)) return;
  /** @type {{ n: number, diags: number[][], solvable: boolean }[]} */
  const excluded = JSON.parse(await readFile(diagonals, "utf8"));
  const asFiles = excluded.map(({ n, diags, solvable }) => ({
    text: `n = ${n}\nnumdiags = ${diags.length}\ndiags = ${JSON.stringify(diags)}`,
    solvable,
  }));
  await compareSolvers(bench, "excluded-diagonals puzzles", asFiles, 15);
}
