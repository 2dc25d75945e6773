"""The solvers and generators against those of an earlier commit, in turn, job by job.

Both are built for release in FOLDER. Each job counts with its least processor time of all the
rounds. A round begins with nothing prepared, so preparing a map counts too.
"""

import argparse
import ctypes
import functools
import math
import os
import random
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

SOURCE = Path(__file__).resolve().parents[2]
RELEASE = "0c412e4"
MAPS = ["AR0011SR", "random512-10-0", "maze512-1-0"]
EXIT_SKIPPED = 77
SCENARIO_TOLERANCE = 0.01
MAZE_SIDE = 300
N_SEEDS = 8
JOBS_A_ROUND = 50

# ContestantFlags
DIAGONAL, ALONE, TRACED = 1, 2, 4

# The least speed, as a multiple of the baseline's.
WITHIN_5_PERCENT = 1 / 1.05
RELEASE_TARGETS = {"jps, 8 ways, AR0011SR": 3, "astar, 8 ways, AR0011SR": 1.5}


class Result(ctypes.Structure):
    _fields_ = [("ms", ctypes.c_double), ("cost", ctypes.c_double), ("digest", ctypes.c_uint64)]


class Query(NamedTuple):
    start: int
    goal: int
    length: float = math.nan  # with diagonals, if it is published


class Build:
    """The maze and search libraries of one source tree, behind contestant.h."""

    def __init__(self, source: Path, folder: Path) -> None:
        archives = ["src/search/libclew-search.a", "src/maze/libclew-maze.a"]
        if not (folder / "build.ninja").exists():
            run("meson", "setup", "--buildtype=release", "-Dtests=false", folder, source)
        run("ninja", "-C", folder, *archives)
        run("cc", "-O2", "-shared", "-fPIC", "-Wl,--exclude-libs,ALL", "-o", folder / "contest.so",
            f"-I{source}/src/maze", f"-I{source}/src/search", f"-I{folder}",
            SOURCE / "tests/benchmarks/contestant.c", *(folder / name for name in archives),
            *run("pkg-config", "--cflags", "--libs", "gio-2.0").decode().split(), "-lm")

        self.c = ctypes.CDLL(str(folder / "contest.so"))
        self.c.contestant_new_map.restype = self.c.contestant_new_maze.restype = ctypes.c_void_p
        self.c.contestant_solve.restype = self.c.contestant_generate.restype = Result

    def list_ids(self, kind: str) -> list[str]:
        name = self.c["contestant_name_" + kind]
        name.restype = ctypes.c_char_p
        ids: list[str] = []
        while found := name(len(ids)):
            ids.append(found.decode())
        return ids


class Ground(NamedTuple):
    name: str
    make: Callable[[Build], Any]  # gives the address of a Contestant
    queries: list[Query]


def run(*command: str | Path, given: bytes | None = None) -> bytes:
    done = subprocess.run(command, input=given, stdout=subprocess.PIPE)
    if done.returncode != 0:
        sys.exit(f"{done.stdout.decode(errors='replace')}{command[0]} failed")
    return done.stdout


def build_commit(commit: str, folder: Path) -> Build:
    source = folder / commit / "source"
    if not source.exists():
        archive = run("git", "-C", SOURCE, "archive", commit)
        source.mkdir(parents=True)
        run("tar", "-x", "-C", source, given=archive)
    return Build(source, folder / commit / "build")


def read_map(name: str) -> Ground:
    path = Path(os.environ["CLEW_TEST_DATA"], "movingai", name + ".map")
    rows = path.read_bytes().splitlines()[4:]
    width = len(rows[0])
    queries = []
    for line in path.with_suffix(".map.scen").read_text().splitlines()[1:]:
        x, y, goal_x, goal_y = map(int, line.split()[4:8])
        queries.append(Query(y * width + x, goal_y * width + goal_x, float(line.split()[8])))
    return Ground(
        name, lambda build: build.c.contestant_new_map(b"".join(rows), width, len(rows)), queries)


def make_maze(name: str, loop_percent: int) -> Ground:
    cells = random.Random(1).sample(range(MAZE_SIDE**2), 200)
    return Ground(name, lambda build: build.c.contestant_new_maze(MAZE_SIDE, loop_percent),
                  [Query(*ends) for ends in zip(cells[::2], cells[1::2])])


def race(n_jobs: int, n_rounds: int, do: Callable[[int, int], Result],
         check: Callable[[int, Result, Result], None]) -> list[float]:
    """Milliseconds for each side. do() takes the side and the job."""
    best = [[math.inf] * n_jobs for _ in range(2)]
    for lap in range(n_rounds):
        for job in range(n_jobs):
            first = (lap + job) % 2
            results = {side: do(side, job) for side in (first, 1 - first)}
            check(job, results[0], results[1])
            for side, result in results.items():
                best[side][job] = min(best[side][job], result.ms)
    return [sum(times) for times in best]


def race_solver(builds: list[Build], solver: str, ground: Ground, flags: int, n_queries: int,
                n_rounds: int) -> list[float]:
    mazes = [ctypes.c_void_p(ground.make(build)) for build in builds]
    queries = ground.queries[::math.ceil(len(ground.queries) / n_queries)]
    size = math.ceil(len(queries) / JOBS_A_ROUND)
    jobs = [queries[first:first + size] for first in range(0, len(queries), size)]

    def solve(side: int, job: int, more_flags: int = 0) -> Result:
        ends = [cell for query in jobs[job] for cell in (query.start, query.goal)]
        if job == 0:
            builds[side].c.contestant_forget(mazes[side])
        result: Result = builds[side].c.contestant_solve(
            mazes[side], solver.encode(), (ctypes.c_uint32 * len(ends))(*ends),
            ctypes.c_size_t(len(jobs[job])), flags | more_flags)
        return result

    def check(job: int, old: Result, new: Result) -> None:
        assert (old.cost, old.digest) == (new.cost, new.digest), jobs[job]
        if flags & DIAGONAL:
            error = new.cost - sum(query.length for query in jobs[job])
            assert abs(error) <= SCENARIO_TOLERANCE * len(jobs[job]), jobs[job]

    race(len(jobs), 1, functools.partial(solve, more_flags=TRACED), check)
    times = race(len(jobs), n_rounds, solve, check)
    for build, maze in zip(builds, mazes):
        build.c.contestant_free(maze)
    return [ms / len(queries) for ms in times]


def race_generator(builds: list[Build], generator: str, n_rounds: int) -> list[float]:
    def generate(side: int, seed: int) -> Result:
        result: Result = builds[side].c.contestant_generate(generator.encode(), MAZE_SIDE, seed)
        return result

    def check(seed: int, old: Result, new: Result) -> None:
        assert old.digest == new.digest, seed

    return [ms / N_SEEDS for ms in race(N_SEEDS, n_rounds, generate, check)]


def list_contests(builds: list[Build]) -> Iterator[tuple[str, Callable[[int], list[float]]]]:
    def contest(solver: str, ground: Ground, flags: int,
                n_queries: int) -> tuple[str, Callable[[int], list[float]]]:
        name = f"{solver}, {8 if flags & DIAGONAL else 4} ways, {ground.name}"
        return (name + (", alone" if flags & ALONE else ""),
                functools.partial(race_solver, builds, solver, ground, flags, n_queries))

    for ground in map(read_map, MAPS):
        yield contest("jps", ground, DIAGONAL, 1280 if ground.name == "AR0011SR" else 300)
        yield contest("jps", ground, DIAGONAL | ALONE, 100)
        yield contest("jps", ground, 0, 100)
        yield contest("astar", ground, DIAGONAL, 100)
        yield contest("astar", ground, 0, 100)
        yield contest("bfs", ground, 0, 100)
    for solver in builds[0].list_ids("solver"):
        for ground in make_maze("perfect", 0), make_maze("loops", 25):
            yield contest(solver, ground, ALONE, 50)
    for generator in builds[0].list_ids("generator"):
        yield f"{generator}, generating", functools.partial(race_generator, builds, generator)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--commit", default=RELEASE, help="the baseline (default: %(default)s)")
    parser.add_argument("--only", default="", metavar="REGEX", help="the rows to measure")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    if "CLEW_TEST_DATA" not in os.environ or not (SOURCE / ".git").exists():
        return EXIT_SKIPPED

    folder = options.folder.resolve()
    builds = [build_commit(options.commit, folder), Build(SOURCE, folder / "present")]
    targets = RELEASE_TARGETS if options.commit == RELEASE else {}
    print(f"{'ms a query or maze':<46} {options.commit:>9} {'present':>9} {'speed':>6}")
    for name, hold in list_contests(builds):
        if re.search(options.only, name):
            old, new = hold(options.rounds)
            target = targets.get(name, 1 if targets and "jps" in name else WITHIN_5_PERCENT)
            verdict = "met" if old >= target * new else "MISSED"
            print(f"{name:<46} {old:9.4f} {new:9.4f} {old / new:6.2f}"
                  f"  target {target:.2f}: {verdict}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
