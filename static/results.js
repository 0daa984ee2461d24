// Turns a worker's numbers into the objects that `queens.batch` gives. src/web/compare/batch.rs packs them.

/**
 * @param {object[]} results
 * @param {number} first the place of the first of these runs among the results
 * @param {number} runs
 * @param {string[]} names
 * @param {Float64Array} numbers each run's figures, then each run's time; the boards follow in its buffer
 * @param {number} longestList a longer board stays a typed array
 */
window.queensUnpack = (results, first, runs, names, numbers, longestList) => {
  const rows = new Int32Array(numbers.buffer, numbers.byteLength);
  let at = 0;
  let row = 0;
  for (let run = 0; run < runs; run++) {
    const stop = names[numbers[at++]];
    const n = numbers[at++];
    const board = n > longestList ? rows.slice(row, row + n) : new Array(n);
    if (n <= longestList)
      for (let column = 0; column < n; column++) board[column] = rows[row + column];
    row += n;
    /** @type {Record<string, unknown>} */
    const result = {
      stop,
      board,
      conflicts: numbers[at++],
      steps: numbers[at++],
      evaluations: numbers[at++],
      millis: numbers[numbers.length - runs + run],
      seed: numbers[at++],
    };
    for (let tallies = numbers[at++]; tallies > 0; tallies--)
      result[names[numbers[at++]]] = numbers[at++];
    results[first + run] = result;
  }
};
