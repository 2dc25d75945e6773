"""A micromouse that keeps its left hand on the wall, and marks all it meets: follower.py MOVES"""

import sys

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def ask(command):
    print(command, flush=True)
    return input()


x = y = heading = 0
for move in range(int(sys.argv[1])):
    ask("turnLeft")
    heading = (heading - 1) % 4
    while ask("wallFront") == "true":
        print("setWall", x, y, "nesw"[heading])
        ask("turnRight")
        heading = (heading + 1) % 4
    print("setColor", x, y, "G")
    print("setText", x, y, move)
    ask("moveForward")
    x, y = x + STEPS[heading][0], y + STEPS[heading][1]
