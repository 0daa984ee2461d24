// The Run page on a cheap phone: a small screen, and the processor slowed down six times.

import path from "node:path";
import { serve } from "../browser/site.js";
import { button, field } from "../browser/watching.js";

const SLOWDOWN = 6;
const WATCH_MILLIS = 4000;
/** The notch of 50 steps a second, which every release has. */
const FIFTY_A_SECOND = "5";
const ENDLESS = "seed=1&max_fails=&max_steps=1e9";

/** @param {import("./bench.js").Bench} bench */
export default async function (bench) {
  const { QUEENS_RELEASE, QUEENS_CALLED_FROM = "." } = process.env;
  const release = QUEENS_RELEASE && (await serve(path.resolve(QUEENS_CALLED_FROM, QUEENS_RELEASE)));
  try {
    for (const id of ["ga-binary", "ga-integer", "ga-permutation"]) {
      const mean = (/** @type {string} */ url) => async () =>
        (await frames(bench, url, `algorithm=${id}&n=32&${ENDLESS}`, SLOWDOWN, FIFTY_A_SECOND))
          .mean;
      const [value, earlier] = await bench.inTurn(
        3,
        [bench.url, ...(release ? [release.url] : [])].map(mean),
      );
      const against = release
        ? { baseline: { what: "the earlier build", value: earlier }, atMost: 0.5 }
        : {};
      bench.report({
        what: `A frame of ${id}, n = 32, 50 generations a second`,
        value,
        unit: "ms",
        ...against,
      });
    }
  } finally {
    if (release) release.close();
  }
  for (const slowdown of [1, SLOWDOWN]) {
    for (const size of [
      "ga-binary&n=32&population=10000",
      "ga-integer&n=100&population=10000",
      "ga-binary&n=1000&population=1000",
    ]) {
      const { longest } = await frames(bench, bench.url, `algorithm=${size}&${ENDLESS}`, slowdown);
      bench.report({
        what: `The longest frame of ${size}, slowed ${slowdown} times`,
        value: longest,
        unit: "ms",
        atMost: 250,
      });
    }
  }
}

/**
 * The time from one animation frame to the next, while a run plays.
 * @param {import("./bench.js").Bench} bench
 * @param {string} url
 * @param {string} query
 * @param {number} rate how many times slower the processor is
 * @param {string} [speed] a notch of the slider
 */
async function frames(bench, url, query, rate, speed) {
  const page = await bench.open(`#/run?${query}`, url);
  await page.setViewportSize({ width: 390, height: 844 });
  if (speed) await field(page, "Speed").fill(speed);
  await button(page, "Run").scrollIntoViewIfNeeded();
  await page.waitForTimeout(1000);
  const run = await button(page, "Run").elementHandle();
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  const gaps =
    (await run?.evaluate(async (/** @type {HTMLElement} */ button, millis) => {
      const [start, gaps] = [performance.now(), /** @type {number[]} */ ([])];
      button.click();
      for (let last = start; last < start + millis; last += gaps[gaps.length - 1]) {
        await new Promise(requestAnimationFrame);
        gaps.push(performance.now() - last);
      }
      return gaps;
    }, WATCH_MILLIS)) ?? [];
  await page.close();
  return { mean: gaps.reduce((sum, gap) => sum + gap) / gaps.length, longest: Math.max(...gaps) };
}
