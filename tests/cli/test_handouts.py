"""Slides, exercises and traces, held against a plain A* and read back with Poppler."""

import csv
import json
import re
import subprocess

import tap
from cli import FOLDER, output, refusal, run, solve, write


def lecture(seed=4):
    output(
        "generate",
        "--size",
        "7x5",
        "--loops",
        45,
        "--rough",
        25,
        "--seed",
        seed,
        "--output",
        "maze.clew",
    )


def pages(name):
    return subprocess.check_output(
        ["pdftotext", "-layout", name, "-"], cwd=FOLDER, text=True
    ).split("\f")[:-1]


def trace(*options):
    return json.loads(output("trace", "maze.clew", "--json", *options))


def plain_astar(weight):
    maze = json.loads((FOLDER / "maze.clew").read_text())
    start, goal = (0, 0), (6, 4)
    g, parents, waiting, steps = {start: 0}, {start: None}, {start}, []

    def h(cell):
        return abs(goal[0] - cell[0]) + abs(goal[1] - cell[1])

    while not steps or steps[-1]["cell"] != list(goal):
        x, y = cell = min(
            waiting, key=lambda cell: (g[cell] + weight * h(cell), h(cell), cell[::-1])
        )
        waiting.remove(cell)
        step = {
            "step": len(steps) + 1,
            "cell": list(cell),
            "parent": parents[cell],
            "depth": None,
            "added": [],
        }
        steps.append(
            step | {"g": g[cell], "h": h(cell), "f": g[cell] + weight * h(cell), "lowered": []}
        )
        for side, to in enumerate([(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]):
            if cell == goal or not int(maze["sides"][y][x], 16) >> side & 1:
                continue
            cost = g[cell] + (1 if maze["terrain"][to[1]][to[0]] == "." else 3)
            if to not in g or (to in waiting and cost < g[to]):
                steps[-1]["lowered" if to in g else "added"].append(list(to))
                g[to], parents[to] = cost, list(cell)
                waiting.add(to)
    return steps


def test_trace_is_a_plain_astar():
    n_lowered = 0
    for seed in range(16):
        lecture(seed)
        steps = trace("--weight", 1 + seed % 2)["steps"]
        assert steps == plain_astar(1 + seed % 2), seed
        n_lowered += sum(len(step["lowered"]) for step in steps)
    assert n_lowered > 0


def test_every_solver_has_a_step_for_each_cell_expanded():
    output("generate", "--size", "9x9", "--loops", 10, "--seed", 2, "--output", "maze.clew")
    used = {
        "bfs": {"depth"},
        "dijkstra": {"g"},
        "greedy": {"h"},
        "jps": {"g", "h", "f"},
        "dfs": set(),
    }
    for solver in *used, "bidirectional-astar", "bidirectional-bfs", "tremaux", "dead-end-fill":
        steps = trace("--solver", solver)["steps"]
        rows = list(
            csv.DictReader(output("trace", "maze.clew", "--csv", "--solver", solver).splitlines())
        )
        assert len(steps) == solve("maze.clew", "--solver", solver)["expanded"], solver
        assert [[int(row["x"]), int(row["y"])] for row in rows] == [step["cell"] for step in steps]
        figures = {key for key in ("depth", "g", "h", "f") if steps[0][key] is not None}
        assert figures == used.get(solver, figures), solver
        output(
            "export", "maze.clew", "slides.pdf", "--search", solver, "--numbers", "--steps", "0-3"
        )
    assert run("trace", write("shut.txt", "#####\n#S#G#\n#####\n")).returncode == 1


def test_slides_tell_each_step():
    lecture()
    steps = plain_astar(2)
    output(
        "export",
        "maze.clew",
        "slides.pdf",
        "--search",
        "astar",
        "--weight",
        2,
        "--numbers",
        "--steps",
        "all",
    )
    slides = pages("slides.pdf")
    assert len(slides) == len(steps) + 2
    for step, slide in zip(steps, slides[1:]):
        assert "Take {},{}: its f = {g} + 2·{h} = {f}".format(*step["cell"], **step) in slide
        assert "{g}+2·{h}".format(**step) in slide
        assert "Heap" in slide and "Frontier" in slide and "rough" in slide

    output(
        "export", "maze.clew", "slides.pdf", "--search", "bfs", "--steps", "2-6", "--per-page", 4
    )
    assert [re.findall(r"Step (\d+)", page) for page in pages("slides.pdf")] == [
        ["2", "3", "4", "5"],
        ["6"],
    ]


def test_one_step_as_a_picture():
    lecture()
    for step in 3, 4:
        output(
            "export", "maze.clew", f"{step}.svg", "--search", "astar", "--numbers", "--steps", step
        )
    assert (FOLDER / "3.svg").read_text().count("<use") < (FOLDER / "4.svg").read_text().count(
        "<use"
    )
    output("export", "maze.clew", "end.png", "--search", "astar", "--numbers")
    assert solve("end.png")["cost"] == solve("maze.clew")["cost"]


def test_an_exercise_keeps_its_key_apart():
    lecture()
    for solver in "astar", "dijkstra":
        output("export", "maze.clew", "exam.pdf", "--search", solver, "--exercise")
        sheets = pages("exam.pdf")
        half = len(sheets) // 2
        question, key = "".join(sheets[:half]), "".join(sheets[half:])
        rows = r"(?m)^ *\d+ +(\d),(\d) +(?:\d,\d|–) +(\d+)"
        assert "reading order" in question and "+3" in question and not re.findall(rows, question)
        assert key.lstrip().startswith("Answer Key")
        expected = [(*step["cell"], step["g"]) for step in trace("--solver", solver)["steps"]]
        assert [tuple(map(int, row)) for row in re.findall(rows, key)] == expected


def test_posthoc():
    lecture()
    output("export", "maze.clew", "search.trace.json", "--search", "astar")
    document = json.loads((FOLDER / "search.trace.json").read_text())
    events = document["events"]
    assert document["version"] == "1.4.0" and document["views"]["main"]
    assert [events[i]["type"] for i in (0, 1, -1)] == ["source", "destination", "end"]
    places = {event["id"]: [event["x"], event["y"]] for event in events}
    assert 0 not in places
    expanded = [
        (places[e["id"]], places.get(e.get("pId")), e["f"])
        for e in events
        if e["type"] == "expanding"
    ]
    assert expanded == [(step["cell"], step["parent"], step["f"]) for step in plain_astar(1)]


def test_refusals():
    lecture()
    output("generate", "--size", "60x60", "--seed", 1, "--output", "large.clew")
    for arguments, cause in [
        ("large.clew no.pdf --search bfs --steps all", "at most 500 steps"),
        ("large.clew no.pdf --search bfs --numbers", "50 cells a side"),
        ("maze.clew no.svg --search bfs --steps all", "PDF"),
        ("maze.clew no.pdf --search bfs --steps 99", "no step 99"),
        ("maze.clew no.pdf --search bfs --steps 5-2", "comes after"),
        ("maze.clew no.pdf --search bfs --steps 5-", "--steps takes"),
        ("maze.clew no.pdf --search bfs --steps=", "--steps takes"),
        ("maze.clew no.pdf --search bfs --per-page 2", "--steps"),
        ("maze.clew no.pdf --search bfs --steps 1 --exercise", "either"),
        ("maze.clew no.pdf --search bfs --diagonal --numbers", "diagonal"),
        ("maze.clew no.pdf --search tremaux --exercise", "exercises only"),
        ("maze.clew no.pdf --numbers", "--search"),
    ]:
        assert cause in refusal("export", *arguments.split()), arguments
    assert not list(FOLDER.glob("no.*"))


def test_a_rough_worksheet_has_a_legend_and_costs():
    recipe = ["--size", "10x10", "--rough", 30, "--loops", 20, "--seed", 1]
    output("worksheet", *recipe, "--mazes", 1, "--output", "class.pdf")
    output("generate", *recipe, "--output", "maze.clew")
    question, key = pages("class.pdf")
    assert "Rough ground costs 3" in question and f"cost {solve('maze.clew')['cost']}" in key


tap.main(globals())
