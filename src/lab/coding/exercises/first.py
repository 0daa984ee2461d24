import random

from queens import conflicts


def solve(n):
    """Meant as steepest ascent. Run it: is it?"""
    board = [random.randrange(n) for _ in range(n)]
    yield board
    for column in range(n):
        options = [
            board[:column] + [row] + board[column + 1 :]
            for row in range(n)
        ]
        best = min(options, key=conflicts)
        if conflicts(best) < conflicts(board):
            board = best
            yield board
