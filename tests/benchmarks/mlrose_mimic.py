"""How often mlrose-ky's MIMIC solves a board: `mlrose_mimic.py N RUNS`. Prints JSON.

It is run as it comes, and again with its two differences from Queens Lab's taken away.
"""

import json
import sys

import mlrose_ky as mlrose
import numpy as np


class Aligned(mlrose.QueensOpt):
    """Keeps exactly the best share, where mlrose also keeps all that tie with the last of them."""

    def find_top_pct(self, keep_pct: float) -> None:
        best_first = np.argsort(-self.pop_fitness, kind="stable")
        self.keep_sample = self.population[best_first[: round(keep_pct * len(best_first))]]


def conflicts(board: np.ndarray) -> float:
    """Every attacking pair, where mlrose counts three queens in a row as two."""
    rows = board.tolist()
    return sum(abs(rows[a] - rows[b]) in (0, a - b) for a in range(len(rows)) for b in range(a))


def solved(problem: mlrose.QueensOpt, runs: int) -> int:
    """With its defaults, which are Queens Lab's too. It takes seed 0 for no seed."""
    problem.set_mimic_fast_mode(True)
    return sum(int(mlrose.mimic(problem, random_state=seed + 1)[1] == 0) for seed in range(runs))


def main(n: int, runs: int) -> None:
    aligned = Aligned(n, mlrose.CustomFitness(conflicts, "discrete"))
    print(json.dumps({"own": solved(mlrose.QueensOpt(n), runs), "aligned": solved(aligned, runs)}))


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))
