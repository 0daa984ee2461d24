// One solution of a huge board: `swap-repair` in the page against its textbook form, built natively.

import { stat } from "node:fs/promises";

/**
 * Runs in the page. It times `queens.solve`, then checks the board with no help from the app.
 * @param {{ n: number, seed: number }} size
 */
async function solveAndCheck({ n, seed }) {
  // A worker reports the size of its memory as the last item of each message.
  let bytes = 0;
  const send = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (/** @type {unknown} */ message) {
    this.addEventListener("message", ({ data }) => (bytes = data.at(-1)));
    Reflect.apply(send, this, [message]);
  };
  const start = performance.now();
  const settings = { algorithm: "swap-repair", n, seed };
  const { stop, board } = await Reflect.get(globalThis, "queens").solve(settings);
  const millis = performance.now() - start;
  Worker.prototype.postMessage = send;
  // The app hears the last message before the listener above does.
  await new Promise((resolve) => setTimeout(resolve));
  if (!(bytes > 0)) throw new Error("the worker reported no memory size");

  const lines = new Uint8Array(5 * n);
  let sound = stop === "solved" && board.length === n;
  for (let column = 0; sound && column < n; column++) {
    const row = board[column];
    const others = lines[row]++ + lines[n + column + row]++ + lines[4 * n + column - row]++;
    sound = row >= 0 && row < n && others === 0;
  }
  if (!sound) throw new Error(`n = ${n}, seed ${seed} gave no solution`);
  return { millis, bytes };
}

/** @param {import("./bench.js").Bench} bench */
export default async function (bench) {
  const page = await bench.open();
  const idle = (await page.evaluate(solveAndCheck, { n: 8, seed: 1 })).bytes;

  for (const n of [1_000_000, 10_000_000, 50_000_000]) {
    const queens = `${n.toLocaleString("en")} queens`;
    const seeds = n === 50_000_000 ? 1 : 5;
    let [seed, bytes] = [0, 0];
    const textbook = await bench.median(seeds, () => {
      const { conflicts, millis } = bench.native("kernels", "solve", n, ++seed);
      if (conflicts !== 0) throw new Error(`the baseline left ${conflicts} conflicts`);
      return millis;
    });
    seed = 0;
    const millis = await bench.median(seeds, async () => {
      const run = await page.evaluate(solveAndCheck, { n, seed: ++seed });
      bytes = Math.max(bytes, run.bytes);
      return run.millis;
    });
    bench.report({
      what: queens,
      value: millis,
      unit: "ms",
      baseline: { what: "the textbook form, native", value: textbook },
      speedup: true,
      ...(n === 10_000_000 && { atLeast: 3 }),
    });
    bench.report({
      what: `${queens}, growth of the worker's memory`,
      value: (bytes - idle) / n,
      unit: "bytes a queen",
      atMost: 6,
    });
  }
  await longestFrameOfThePicture(bench);
}

/**
 * The longest gap between two frames while the largest board is drawn, zoomed and written to a file.
 * @param {import("./bench.js").Bench} bench
 */
async function longestFrameOfThePicture(bench) {
  const page = await bench.open("#/run?algorithm=swap-repair&n=50000000&seed=1");
  const drawn = page.locator(".density canvas[aria-busy=false]");
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await page.locator(".density canvas").waitFor({ timeout: 120_000 });
  await page.evaluate(`{
    let last = performance.now();
    globalThis.longest = 0;
    (function tick() {
      const now = performance.now();
      [longest, last] = [Math.max(longest, now - last), now];
      requestAnimationFrame(tick);
    })();
  }`);
  for (const key of ["+", "ArrowRight", ..."+++++++++++", "Home"]) await drawn.press(key);
  await page.getByRole("button", { name: "Download", exact: true }).click();
  const saved = page.waitForEvent("download", { timeout: 120_000 });
  await page.getByRole("menuitem", { name: "as a list" }).click();
  const list = await saved;
  const longest = Number(await page.evaluate("longest"));
  const { size } = await stat(await list.path());
  bench.report({
    what: "50,000,000 queens, the picture's longest frame",
    value: longest,
    unit: "ms",
  });
  bench.report({ what: "50,000,000 queens, the downloaded list", value: size / 1e6, unit: "MB" });
}
