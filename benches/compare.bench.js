// Batches in the browser: against DEAP, on two workers against one, and against native code.

const GENETIC = { algorithm: "ga-permutation", n: 32, seed: 1 };
const GENETIC_RUNS = 300;
const CLIMBING = { algorithm: "hill-climbing", n: 8, seed: 1 };
const CLIMBING_RUNS = 10_000;
/** A browser that has just started keeps a core busy for a while. */
const SETTLE_MILLIS = 4000;

/** @typedef {{ evaluations: number, millis: number }} Work */

/** @param {Work} work */
const rate = ({ evaluations, millis }) => (1000 * evaluations) / millis;

/** @param {import("./bench.js").Bench} bench */
export default async function (bench) {
  const page = await bench.open("#/compare");
  /**
   * The wall time from the call of `queens.batch` until its results are in hand.
   * @param {object} settings
   * @param {{ runs: number, workers: number }} options
   * @returns {Promise<Work>}
   */
  const batch = (settings, options) =>
    page.evaluate(`(async () => {
      const start = performance.now();
      const results = await queens.batch(${JSON.stringify(settings)}, ${JSON.stringify(options)});
      const millis = performance.now() - start;
      return { millis, evaluations: results.reduce((sum, run) => sum + run.evaluations, 0) };
    })()`);
  /** @param {number} workers */
  const evolve = async (workers) => rate(await batch(GENETIC, { runs: GENETIC_RUNS, workers }));

  /**
   * Measures some things in turn, several times over, and gives each one's median. A machine whose
   * speed drifts then treats them all alike.
   * @param {number} rounds an odd number
   * @param {(() => number | Promise<number>)[]} measures
   */
  async function inTurn(rounds, measures) {
    const values = measures.map(() => /** @type {number[]} */ ([]));
    for (let round = 0; round < rounds; round++)
      for (const [index, measure] of measures.entries()) values[index].push(await measure());
    return values.map((own) => own.sort((a, b) => a - b)[rounds >> 1]);
  }

  await page.waitForTimeout(SETTLE_MILLIS);
  const inDeap = () => rate(bench.python("deap_permutation", GENETIC.n, 0.5));
  const [deap, one, two] = await inTurn(9, [inDeap, () => evolve(1), () => evolve(2)]);
  const unit = "evaluations/s";
  bench.report({
    what: "ga-permutation, n = 32, one worker",
    value: one,
    unit,
    baseline: { what: "a permutation GA in DEAP", value: deap },
    atLeast: 200,
  });
  const baseline = { what: "one worker", value: one };
  bench.report({ what: "The same on two workers", value: two, unit, baseline, atLeast: 1.7 });

  /** @type {Set<number>} */
  const totals = new Set();
  /** @param {Work} work */
  function time({ evaluations, millis }) {
    totals.add(evaluations);
    return millis;
  }
  const query = `algorithm=${CLIMBING.algorithm}&n=${CLIMBING.n}`;
  const [native, browser] = await inTurn(21, [
    () => time(bench.native("batch", query, CLIMBING_RUNS)),
    async () => time(await batch(CLIMBING, { runs: CLIMBING_RUNS, workers: 1 })),
  ]);
  if (totals.size !== 1) throw new Error(`The runs differ: ${[...totals]} evaluations`);
  bench.report({
    what: "10,000 runs of hill-climbing, n = 8, one worker",
    value: browser,
    unit: "ms",
    baseline: { what: "one native thread", value: native },
    atMost: 1.5,
  });
}
