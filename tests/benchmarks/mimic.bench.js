// How often MIMIC solves a board, here and in mlrose-ky.

const RUNS = 200;

/** @param {import("./bench.js").Bench} bench */
export default async function (bench) {
  const page = await bench.open();
  for (const n of [6, 8]) {
    /** @type {{ stop: string }[]} */
    const runs = await page.evaluate(
      `queens.batch({ algorithm: "mimic", n: ${n}, seed: 1 }, { runs: ${RUNS} })`,
    );
    const { own, aligned } = bench.python("mlrose_mimic", n, RUNS);
    for (const [what, value] of [
      ["mlrose-ky", own],
      ["mlrose-ky with the same selection and score", aligned],
    ]) {
      bench.report({
        what: `mimic, n = ${n}`,
        value: runs.filter(({ stop }) => stop === "solved").length,
        unit: `of ${RUNS} solved`,
        baseline: { what, value },
      });
    }
  }
}
