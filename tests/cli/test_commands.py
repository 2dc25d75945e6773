"""generate, solve, compare and list, and what all the commands share."""

import csv
import json
import math
import os
import pty
import re
import select
import statistics
import subprocess
from pathlib import Path

import tap
from cli import FOLDER, PROGRAM, distances, neighbours, output, refusal, run, solve, write

GENERATORS = "backtracker hunt-and-kill prim kruskal wilson aldous-broder eller sidewinder binary-tree division growing-tree".split()
SOLVERS = "dfs bfs dijkstra astar greedy bidirectional-bfs bidirectional-astar jps wall-follower tremaux dead-end-fill".split()
SHORTEST = "bfs dijkstra astar bidirectional-bfs bidirectional-astar jps".split()
HEURISTICS = "manhattan euclidean squared-euclidean octile".split()


def test_list():
    assert set(re.findall(r"^  (\S+)", output("list"), re.M)) >= {*GENERATORS, *SOLVERS, "hill-climb", *HEURISTICS}


def test_generate():
    drawings = set()
    for generator in GENERATORS:
        options = ["generate", "--size", "9x6", "--generator", generator, "--seed", 3]
        drawing = output(*options)
        reached = distances(drawing, (0, 0))
        assert len(reached) == 54 and sum(len(neighbours(drawing, *cell)) for cell in reached) == 2 * 53
        assert output(*options, "--output", "out.txt") == "" and (FOLDER / "out.txt").read_text() == drawing
        drawings.add(drawing)
    assert len(drawings) == len(GENERATORS)
    assert output("generate", "--size", "9x9") != output("generate", "--size", "9x9")


def test_every_solver_gives_every_cell():
    drawing = output("generate", "--size", "12x9", "--loops", 20, "--seed", 5)
    for solver in SOLVERS:
        answer = solve("-", "--solver", solver, "--from", "0,3", "--to", "11,2", stdin=drawing.encode())
        path = list(map(tuple, answer["path"]))
        assert (path[0], path[-1]) == ((0, 3), (11, 2))
        assert all(second in neighbours(drawing, *first) for first, second in zip(path, path[1:]))
        assert answer["cost"] == answer["steps"] == len(path) - 1 and answer["expanded"] > 0
        assert solver not in SHORTEST or answer["steps"] == distances(drawing, (0, 3))[11, 2]


def test_cost_has_full_precision():
    grid = output("generate", "--size", "9x4", "--loops", 100).encode()
    assert abs(solve("-", "--diagonal", stdin=grid)["cost"] - (5 + 3 * math.sqrt(2))) < 1e-13


def test_no_path_and_no_steps():
    write("shut.txt", "o---o---o\n| S | G |\no---o---o\n")
    for solver in SOLVERS:
        answer = solve("shut.txt", "--solver", solver)
        assert (answer["found"], answer["cost"], answer["path"]) == (False, None, [])
        assert solve("shut.txt", "--solver", solver, "--to", "0,0")["path"] == [[0, 0]]
    assert b"No path" in run("solve", "shut.txt").stdout


def test_compare_agrees_with_single_runs():
    size = ["--size", "14x11", "--loops", 25]
    compare = ["compare", *size, "--mazes", 6, "--seed", 40, "--solvers", "greedy,astar:euclidean"]
    mazes = [output("generate", *size, "--seed", seed).encode() for seed in range(40, 46)]
    rows = json.loads(output(*compare, "--json"))["solvers"]
    table = list(csv.DictReader(output(*compare, "--csv").splitlines()))
    for row, line, options in zip(rows, table, [["greedy"], ["astar", "--heuristic", "euclidean"]], strict=True):
        counts = [solve("-", "--solver", *options, stdin=maze)["expanded"] for maze in mazes]
        assert math.isclose(row["expanded"]["mean"], statistics.mean(counts))
        assert math.isclose(row["expanded"]["sd"], statistics.stdev(counts))
        assert math.isclose(float(line["expanded_mean"]), statistics.mean(counts), rel_tol=1e-5)


def test_compare_tells_of_giving_up():
    compare = ["compare", "--size", "15x15", "--mazes", 5, "--solvers", "hill-climb,bfs"]
    climber = json.loads(output(*compare, "--json"))["solvers"][0]
    assert (climber["found"], climber["steps"], climber["over_best"]) == (0, None, None)
    assert re.findall(r".* gave up in \d of \d", output(*compare)) == ["Hill Climbing gave up in 5 of 5"]


def test_bad_arguments_are_named():
    write("row.txt", "#####\n#S.G#\n#####\n")
    cases = {
        "dance": "dance",
        "generate": "--size",
        "generate --size 8193x2": "8193x2",
        "generate --size 5x5 --loops 101": "--loops",
        "generate --size 5x5 --generator magic": "magic",
        "generate --size 5x5 --output maze.doc": "maze.doc",
        "generate --size 5x5 --output no/such.txt": "such.txt",
        "solve": "file",
        "solve missing.txt": "missing.txt",
        "solve row.txt --solver magic": "magic",
        "solve row.txt --heuristic magic": "magic",
        "solve row.txt --from 5,1": "5,1",
        "solve row.txt --to 0,0": "wall",
        "solve row.txt --weight nan": "--weight",
        "solve row.txt --solver bfs --diagonal": "diagonal",
        "compare --size 5x5 --mazes 0": "--mazes",
        "compare --size 5x5 --mazes 1 --json --csv": "--csv",
        "export row.txt row.doc": "row.doc",
        "worksheet --size 5x5": "--output",
    }
    for command, culprit in cases.items():
        assert culprit in refusal(*command.split()), command


def test_every_example_runs():
    assert output("--version").startswith("clew-cli ")
    output("generate", "--size", "20x10", "--output", "maze.png")
    write("arena.map", "type octile\nheight 1\nwidth 2\nmap\n..\n")
    write("arena.map.scen", "version 1\n0 arena.map 2 1 0 0 1 0 1\n")
    student = (Path(__file__).parent / "../programs/student.py").read_text()
    write("search.py", student.replace("sys.argv[1:]", '["bfs", "cell"]'))
    write("mouse.py", "print('turnRight\\nmoveForward')")
    write("contest.txt", "+---+---+\n| S   G |\n+---+---+\n")
    commands = re.findall(r"^  ([a-z]+)  ", output("--help"), re.M)
    assert len(commands) == 15
    for command in commands:
        example = output(command, "--help").strip().splitlines()[-1].split()
        assert example[:2] == ["clew-cli", command] and run(*example[1:]).returncode == 0, example


def test_progress_shows_on_a_terminal():
    ours, theirs = pty.openpty()
    with subprocess.Popen([PROGRAM, "compare", "--size", "200x200", "--mazes", "1000000"], stderr=theirs) as process:
        os.close(theirs)
        shown = b""
        while b"%" not in shown:
            shown += os.read(ours, 100)
        process.terminate()
    assert re.match(rb"\r\[[# ]+\] +\d+%", shown)


def test_slow_reading_shows_its_time_and_then_clears_it():
    slow = FOLDER / "slow.txt"
    os.mkfifo(slow)
    ours, theirs = pty.openpty()
    with subprocess.Popen([PROGRAM, "solve", slow, "--json"], stdout=subprocess.PIPE, stderr=theirs) as process:
        os.close(theirs)
        shown = b""
        while not shown.endswith(b" s") and select.select([ours], [], [], 30)[0]:
            shown += os.read(ours, 100)
        slow.write_text("o---o---o\n| S   G |\no---o---o\n")
        assert json.load(process.stdout)["path"] == [[0, 0], [1, 0]]
    assert "Working… 1 s" in shown.decode() and os.read(ours, 4096).endswith(b"\r\x1b[K")


def test_full_disk():
    with open("/dev/full", "wb") as full:
        result = run("generate", "--size", "5x5", stdout=full)
    assert result.returncode == 2 and b"Could not write" in result.stderr, result


def test_a_decimal_comma_changes_no_data():
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", FOLDER / "de_DE.UTF-8"], check=True)
    german = {"LOCPATH": str(FOLDER), "LC_ALL": "de_DE.UTF-8"}
    output("generate", "--size", "9x7", "--loops", 100, "--rough", 20, "--seed", 1, "--output", "open.clew")
    assert re.search(r"\d,\d{4}", output("solve", "open.clew", "--diagonal", **german))

    def without_times(text):
        return re.sub(r'"seconds":({.*?}|[^,]*)', "", text)

    compare = ["compare", "--size", "9x7", "--mazes", 7, "--weight", 1.5]
    for command in ["solve", "open.clew", "--diagonal", "--json"], [*compare, "--json"], ["convert", "open.clew", "-", "--format", "clew"]:
        assert without_times(output(*command, **german)) == without_times(output(*command))
    tables = [csv.DictReader(output(*compare, "--csv", **env).splitlines()) for env in (german, {})]
    for first, second in zip(*tables, strict=True):
        assert all(first[key] == second[key] for key in second if "seconds" not in key) and None not in first


def test_links_no_gtk():
    libraries = subprocess.check_output(["ldd", PROGRAM], text=True)
    assert "libglib" in libraries and "libgtk" not in libraries


tap.main(globals())
