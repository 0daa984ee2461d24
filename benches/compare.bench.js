// Batches in the browser: against DEAP, on two workers against one, and against native code.

const GENETIC = { algorithm: "ga-permutation", n: 32, seed: 1 };
const GENETIC_RUNS = 300;
const CLIMBING = { algorithm: "hill-climbing", n: 8, seed: 1 };
const CLIMBING_RUNS = 10_000;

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

  const unit = "evaluations/s";
  const one = { what: "one worker", value: await bench.median(5, () => evolve(1)) };
  const deap = await bench.median(3, () => rate(bench.python("deap_permutation", GENETIC.n, 1)));
  bench.report({
    what: "ga-permutation, n = 32, one worker",
    value: one.value,
    unit,
    baseline: { what: "a permutation GA in DEAP", value: deap },
    atLeast: 200,
  });
  const two = await bench.median(5, () => evolve(2));
  bench.report({ what: "The same on two workers", value: two, unit, baseline: one, atLeast: 1.7 });

  /** @type {Set<number>} */
  const totals = new Set();
  /** @param {Work} work */
  const time = ({ evaluations, millis }) => (totals.add(evaluations), millis);
  const query = `algorithm=${CLIMBING.algorithm}&n=${CLIMBING.n}`;
  const native = await bench.median(9, () => time(bench.native("batch", query, CLIMBING_RUNS)));
  const climb = async () => time(await batch(CLIMBING, { runs: CLIMBING_RUNS, workers: 1 }));
  const browser = await bench.median(9, climb);
  if (totals.size !== 1) throw new Error(`The runs differ: ${[...totals]} evaluations`);
  bench.report({
    what: "10,000 runs of hill-climbing, n = 8, one worker",
    value: browser,
    unit: "ms",
    baseline: { what: "one native thread", value: native },
    atMost: 1.5,
  });
}
