"""Gives each feature a job of its usual size and one ten times as large, and prints the ratios.

Time is processor time, the least of five runs. Memory is the peak of the heap, from the C library's
libmemusage. The same figure for a tiny job is taken off each.
"""

import os
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

GROWTH, CLI = sys.argv[1:3]
FOLLOWER = Path(__file__).with_name("follower.py")
# A fifth is allowed for noise, and for arrays that grow by doubling.
LIMIT = 12


def cli(*arguments):
    return subprocess.check_output([CLI, *map(str, arguments)], text=True,
                                   stderr=subprocess.DEVNULL)


def maze(cells, extension="clew", *options):
    side = round(cells ** 0.5)
    path = f"{cells}.{extension}"
    cli("generate", f"--size={side}x{side}", "--seed=1", "--output", path, *options)
    return path


def in_library(job, times):
    return lambda size: [GROWTH, job, size, times]


def export(*options):
    """Later slides are fuller, so each range has the same middle."""
    def command(count):
        steps = f"--steps={101 - count // 2}-{100 + count // 2}"
        return [CLI, "export", maze(400), "out.pdf", "--search=bfs", steps, *options]
    return command


def exercise(cells):
    return [CLI, "export", maze(cells, "clew", "--loops=30"), "out.pdf", "--search=dijkstra",
            "--exercise"]


def check_log(cells):
    path = maze(cells, "clew", "--loops=30")
    rows = cli("trace", path, "--solver=dijkstra", "--csv").splitlines()
    x, y = map(rows[0].split(",").index, "xy")
    visits = (row.split(",") for row in rows[1:])
    Path("run.log").write_text("".join(f"visit {row[x]} {row[y]}\n" for row in visits))
    return [CLI, "check", path, "--as=dijkstra", "--log=run.log"]


def run_mouse(moves):
    return [CLI, "mouse", maze(moves), "--", sys.executable, FOLLOWER, moves]


def read(extension):
    return lambda cells: [CLI, "convert", maze(cells, extension), "out.clew"]


def read_picture(extension):
    def command(cells):
        cli("convert", maze(cells), "tiles.png")
        subprocess.run(["convert", "tiles.png", "-strip", "-scale", "300%", f"in.{extension}"],
                       check=True)
        return [CLI, "convert", f"in.{extension}", "out.clew"]
    return command


# The tiny size, the usual one, and the command for a size.
JOBS = {
    "Outwit, moves": (2, 200, in_library("outwit", 100)),
    "Duel, cells": (16, 1000, in_library("duel", 100)),
    "Arcade, seconds": (1, 120, in_library("arcade", 1)),
    "Lantern, cells": (25, 2500, in_library("lantern", 20)),
    "Your Turn, cells": (9, 100, in_library("turn", 300)),
    "Slides, steps": (2, 20, export()),
    "A handout, steps": (2, 20, export("--per-page=6")),
    "An exercise, cells": (4, 100, exercise),
    "Checking a log, cells": (4, 40_000, check_log),
    "A micromouse, moves": (4, 1000, run_mouse),
    "Reading a drawing, cells": (9, 40_000, read("txt")),
    "Reading CSV, cells": (9, 40_000, read("csv")),
    "Reading PNG, cells": (9, 10_000, read_picture("png")),
    "Reading JPEG, cells": (9, 10_000, read_picture("jpg")),
}


def run(command, **environment):
    """A judged program may be at fault, which is status 1."""
    done = subprocess.run(map(str, command), env=os.environ | environment, capture_output=True,
                          text=True)
    assert done.returncode in (0, 1), done.stderr
    return done.stderr


def seconds(command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run(command)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure(command):
    summary = run(command, LD_PRELOAD="libmemusage.so", G_SLICE="always-malloc",
                  MEMUSAGE_PROG_NAME=Path(command[0]).name)
    peak = int(re.findall(r"heap peak: (\d+)", summary)[-1])
    return 1000 * min(seconds(command) for _ in range(5)), peak / 1000


def compare(tiny, usual, large, unit):
    ratio = (large - tiny) / max(usual - tiny, 1)
    verdict = "met" if ratio <= LIMIT else "MISSED"
    return f"{usual - tiny:>8.0f} to {large - tiny:>7.0f} {unit} {ratio:>5.1f} times {verdict:<7}"


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    print(f"The target is at most {LIMIT} times.")
    for name, (tiny, usual, command) in JOBS.items():
        if re.search("|".join(sys.argv[3:]), name):
            times, peaks = zip(*(measure(command(size)) for size in (tiny, usual, 10 * usual)))
            print(f"{name:<26}{usual:>6}", compare(*times, "ms"), compare(*peaks, "kB"), flush=True)
