"""Runs `clew-cli plan`, and checks its answers with nothing but what it printed."""

import collections
import json

import tap
from cli import neighbours, output, run

GOOD = ["--size", "15x15", "--energy", "tight", "--seed", "7"]


class Level:
    def __init__(self, size, energy, seed):
        self.data = json.loads(
            output("plan", "--size", size, "--energy", energy, "--seed", str(seed), "--json")
        )
        self.lines = self.data["maze"].splitlines()
        self.start = tuple(self.data["start"])
        self.goal = tuple(self.data["goal"])
        self.orbs = {(orb["x"], orb["y"]): orb["value"] for orb in self.data["orbs"]}

    def symbol(self, x, y):
        return self.lines[2 * y + 1][4 * x + 2]

    def replay(self):
        path = [tuple(cell) for cell in self.data["path"]]
        energy, orbs = self.data["energy"], dict(self.orbs)
        assert path[0] == self.start and path.index(self.goal) == len(path) - 1 == self.data["par"]
        for here, there in zip(path, path[1:]):
            assert energy > 0 and there in neighbours(self.data["maze"], *here)
            energy += orbs.pop(there, 0) - 1

    def fewest_steps(self):
        queue = collections.deque([(self.start, frozenset(), self.data["energy"], 0)])
        seen = set()
        while True:
            cell, taken, energy, steps = queue.popleft()
            if cell == self.goal:
                return steps
            if cell in self.orbs and cell not in taken:
                taken, energy = taken | {cell}, energy + self.orbs[cell]
            if energy > 0 and (cell, taken) not in seen:
                seen.add((cell, taken))
                queue.extend((to, taken, energy - 1, steps + 1) for to in neighbours(self.data["maze"], *cell))


def test_plans_win_and_none_is_shorter():
    for energy in "relaxed", "normal", "tight":
        for size, seed in ("2x2", 0), ("15x15", 1), ("15x15", 4294967295), ("21x8", 3):
            level = Level(size, energy, seed)
            level.replay()
            assert level.fewest_steps() == level.data["par"]


def test_drawing():
    level = Level("100x60", "tight", 5)
    level.replay()
    assert [len(line) for line in level.lines] == [401] * 121
    assert level.lines[0] == level.lines[-1] == "o---" * 100 + "o"
    assert set(level.data["maze"]) == set("o-| SG\n")
    assert (level.symbol(*level.start), level.symbol(*level.goal)) == ("S", "G")


def test_text_tells_the_same():
    level = Level("15x15", "tight", 7)
    lines = output("plan", *GOOD).splitlines()
    assert f"Maze code: {level.data['code']}" in lines
    assert f"Starting energy: {level.data['energy']}" in lines
    assert f"Par: {level.data['par']}" in lines
    for (x, y), value in level.orbs.items():
        assert int(lines[2 * y + 1][4 * x + 1 : 4 * x + 4]) == value


def test_bad_options():
    cases = [([], "command"), (["fly"], "fly"), (["--fly"], "--fly"), (["plan"], "--size")]
    cases += [(["plan", *GOOD[:4]], "--seed"), (["plan", *GOOD[:2], *GOOD[4:]], "--energy")]
    cases += [(["plan", *GOOD, extra], extra) for extra in ("--fly", "extra")]
    for option, values in {
        "--size": ["", "25", "1x5", "101x5", "5x5x5", "-5x5", "5x"],
        "--energy": ["off", "hard"],
        "--seed": ["-1", "4294967296", "1.5", ""],
    }.items():
        for value in values:
            args = GOOD.copy()
            args[args.index(option) + 1] = value
            cases.append((["plan", *args], option))

    for args, culprit in cases:
        result = run(*args)
        assert (result.returncode, result.stdout) == (2, b""), result
        assert culprit in result.stderr.decode(), result


tap.main(globals())
