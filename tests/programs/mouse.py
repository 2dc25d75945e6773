"""A flood-fill micromouse for mms. It goes to the centre, and adds its own counts to a file."""

import json
import sys

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def ask(command):
    print(command, flush=True)
    return input()


def beyond(cell, side):
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


def flood():
    distances, queue = dict.fromkeys(goals, 0), list(goals)
    for cell in queue:
        for side in range(4):
            x, y = to = beyond(cell, side)
            if 0 <= x < width and 0 <= y < height and (cell, to) not in walls:
                if to not in distances:
                    distances[to] = distances[cell] + 1
                    queue.append(to)
    return distances


width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
goals = {(x, y) for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)}
walls, here, heading, cells, turns, run = set(), (0, 0), 0, 0, 0, 0
distances = flood()
while here not in goals:
    for turn, sensor in (0, "wallFront"), (1, "wallRight"), (2, "wallBack"), (3, "wallLeft"):
        side = (heading + turn) % 4
        if (here, beyond(here, side)) not in walls and ask(sensor) == "true":
            walls |= {(here, beyond(here, side)), (beyond(here, side), here)}
            print("setWall", *here, "nesw"[side])
            distances = None
    distances = distances or flood()
    if here not in distances:
        break
    print("setText", *here, distances[here])
    print("setColor", *here, "G")
    sides = [(heading + turn) % 4 for turn in (0, 1, 3, 2)]
    sides = [side for side in sides if (here, beyond(here, side)) not in walls]
    way = min(sides, key=lambda side: distances[beyond(here, side)])
    for turn in [[], ["turnRight"], ["turnRight"] * 2, ["turnLeft"]][(way - heading) % 4]:
        assert ask(turn) == "ack"
        turns, run = turns + 1, run + 1
    assert ask("moveForward") == "ack"
    run = 2 if here == (0, 0) else run + 2
    here, heading, cells = beyond(here, way), way, cells + 1

score = round(run + 0.1 * (turns + 2 * cells), 2) if here in goals else 2000
if len(sys.argv) > 1:
    with open(sys.argv[1], "a") as counts:
        arrived = here in goals
        mine = {"reached_goal": arrived, "cells": cells, "turns": turns, "score": score}
        print(json.dumps(mine | {"cells_to_goal": cells if arrived else None}), file=counts)
