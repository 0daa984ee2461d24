// What the inside view costs a run that nobody watches: the engine against a build without its notes.

const ALGORITHMS = [
  "hill-climbing",
  "hill-climbing&choice=steepest",
  "annealing",
  "min-conflicts",
  "swap-search",
  "swap-repair",
  "ga-binary",
  "ga-integer",
  "ga-permutation",
  "ga-memetic",
  "backtracking",
  "a-star",
];
const TURNS = 15;

/** @param {import("./bench.js").Bench} bench */
export default function (bench) {
  const queries = ALGORITHMS.map((algorithm) => `algorithm=${algorithm}&n=12`);
  /** @type {number[][][]} The two builds take turns, so that both meet the same noise. */
  const turns = Array.from({ length: TURNS }, () =>
    ["bench", "bench,no-notes"].map((features) => bench.nativeWith(features, "steps", ...queries)),
  );
  for (const [index, algorithm] of ALGORITHMS.entries()) {
    const [value, bare] = [0, 1].map((build) =>
      Math.min(...turns.map((turn) => turn[build][index])),
    );
    const baseline = { what: "notes compiled out", value: bare };
    bench.report({
      what: `${algorithm}, n = 12, native`,
      value,
      unit: "ns per evaluation",
      baseline,
      atMost: 1.05,
    });
  }
}
