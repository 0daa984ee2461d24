"""Times a program's solve(8) over some seeds, natively. Usage: climber.py CODE RUNS"""

import importlib
import json
import sys
import time
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[2] / "python"))
queens = importlib.import_module("queens")
program: dict[str, Any] = {}
exec(sys.argv[1], program)

steps, began = 0, time.perf_counter()
for seed in range(1, int(sys.argv[2]) + 1):
    queens.start(seed)
    boards = enumerate(program["solve"](8))
    for step, board in boards:
        steps += step > 0
        if queens.is_solution(board, 8):
            break
print(json.dumps({"steps": steps, "millis": 1000 * (time.perf_counter() - began)}))
