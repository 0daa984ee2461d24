// Counting every solution: the page's SIMD kernel against the plain recursive count, built natively.

/** OEIS A000170 and A002562: all solutions, and those up to symmetry. */
const PUBLISHED = new Map([
  [14, [365_596, 45_752]],
  [15, [2_279_184, 285_053]],
  [16, [14_772_512, 1_846_955]],
  [17, [95_815_104, 11_977_939]],
]);
const ROUNDS = 21;

/** @param {import("./bench.js").Bench} bench */
export default async function (bench) {
  const page = await bench.open();

  /**
   * The milliseconds from the call of `queens.count` to its result.
   * @param {number} n
   * @param {number} workers
   */
  async function count(n, workers) {
    /** @type {{ solutions: number, fundamental: number, waited: number }} */
    const { solutions, fundamental, waited } = await page.evaluate(`(async () => {
      const start = performance.now();
      const result = await queens.count({ n: ${n} }, { workers: ${workers} });
      return { ...result, waited: performance.now() - start };
    })()`);
    if (String([solutions, fundamental]) !== String(PUBLISHED.get(n))) {
      throw new Error(`n = ${n} gave ${solutions} solutions in ${fundamental} classes`);
    }
    return waited;
  }

  const plain = await bench.median(3, () => {
    const { solutions, millis } = bench.native("kernels", "count", 16);
    if (solutions !== PUBLISHED.get(16)?.[0]) throw new Error(`the baseline gave ${solutions}`);
    return millis;
  });

  // These also start both workers.
  await count(14, 2);
  await count(15, 2);

  for (const n of [16, 17]) {
    // One worker and two take turns, so that a busy moment on the machine slows both.
    /** @type {number[][]} */
    const rounds = [];
    while (rounds.length < (n === 16 ? ROUNDS : 3)) {
      rounds.push([await count(n, 1), await count(n, 2)]);
    }
    const median = (/** @type {number} */ column) => {
      const times = rounds.map((round) => round[column]);
      return bench.median(times.length, () => times.pop() ?? NaN);
    };
    const [one, two] = [await median(0), await median(1)];
    const targeted = n === 16;
    bench.report({
      what: `n = ${n} on one worker`,
      value: one,
      unit: "ms",
      speedup: true,
      ...(targeted && { baseline: { what: "the plain count, native", value: plain }, atLeast: 6 }),
    });
    bench.report({
      what: `n = ${n} on two workers`,
      value: two,
      unit: "ms",
      baseline: { what: "one worker", value: one },
      speedup: true,
      ...(targeted && { atLeast: 1.8 }),
    });
  }
}
