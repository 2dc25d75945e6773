"""A search for Clew to check. Write search(), and then run:

clew-cli grade --as bfs -- python3 search.py
"""

from __future__ import annotations

import sys
from collections import defaultdict

Cell = tuple[int, int]  # column and row, from 0 at the top left

start: Cell = (0, 0)
goals: set[Cell] = set()
moves: dict[Cell, list[tuple[Cell, float]]] = defaultdict(list)  # each neighbour, with its cost
guess: dict[Cell, float] = {}  # h, for astar and greedy

for line in sys.stdin:
    word, *numbers = line.split() or [""]
    if word == "start":
        start = (int(numbers[0]), int(numbers[1]))
    elif word == "goal":
        goals.add((int(numbers[0]), int(numbers[1])))
    elif word == "move":
        x, y, to_x, to_y = map(int, numbers[:4])
        moves[x, y].append(((to_x, to_y), float(numbers[4])))
    elif word == "guess":
        guess[int(numbers[0]), int(numbers[1])] = float(numbers[2])

# "clew-cli convert" gives no guesses on squares, so these are the Manhattan distances.
for x, y in {start, *goals, *moves} - guess.keys():
    guess[x, y] = min(abs(x - goal_x) + abs(y - goal_y) for goal_x, goal_y in goals)


def visit(cell: Cell) -> None:
    print("visit", cell)


def search() -> list[Cell] | None:
    """Returns every cell from the start to a goal, or None if there is no path.

    Call visit() on each cell as you take it from your stack, queue or heap.
    Anything else that you print is yours, and is not marked.
    """
    return None


path = search()
print("no-path" if path is None else f"path {path}")
