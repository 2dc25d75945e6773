"""The public mazes in CLEW_TEST_DATA, against their known answers."""

import csv
import json
import os
import random
import shutil
import sys
from pathlib import Path

import tap
from cli import FOLDER, output, refusal, run, solve, write

if "CLEW_TEST_DATA" not in os.environ:
    print("1..0 # SKIP CLEW_TEST_DATA is not set")
    sys.exit()

DATA = Path(os.environ["CLEW_TEST_DATA"]).resolve()
SAMPLE = 40


def expected(folder):
    with open(DATA / folder / "expected.tsv") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    assert rows
    return [(DATA / folder / row["file"], row) for row in rows]


def scenario(path, solver):
    result = run("scenario", path, "--solver", solver, "--json")
    report = json.loads(result.stdout)
    assert result.returncode == (report["mismatches"] > 0)
    return report


def test_micromouse():
    for path, row in expected("micromouse"):
        maze = json.loads(run("convert", path, "-", "--format", "clew").stdout)
        found = [maze["width"], maze["height"], int(maze.get("start") is not None), len(maze["goals"])]
        assert found == [int(row[key]) for key in ["width", "height", "starts", "goals"]], path
        if row["moves_to_nearest_goal"] == "NA":
            assert solve(path)["found"], path
            continue
        for solver in "astar", "jps":
            assert len(solve(path, "--solver", solver)["path"]) - 1 == int(row["moves_to_nearest_goal"]), path


def test_images():
    for path, row in expected("images"):
        ends = [[int(row["start_x"]), 0], [int(row["end_x"]), int(row["height"]) - 1]]
        for solver in "astar", "jps":
            answer = solve(path, "--solver", solver)
            assert answer["steps"] == int(row["moves"]) and [answer["path"][0], answer["path"][-1]] == ends, path


def test_a_sample_of_every_scenario():
    paths = sorted((DATA / "movingai").glob("*.scen"))
    assert paths
    for path in paths:
        version, *rows = filter(str.strip, path.read_text().splitlines())
        rows = random.Random(1).sample(rows, min(SAMPLE, len(rows)))
        shutil.copy(path.with_name(Path(rows[0].split()[1]).name), FOLDER)
        for solver in "astar", "jps":
            report = scenario(write("sample.scen", "\n".join([version, *rows])), solver)
            assert report["mismatches"] == 0 and report["matches"] > 0.8 * len(rows), (path, report)


def test_mismatches_and_skipped_rows():
    report = scenario(DATA / "movingai/known-mismatch/battleground.map.scen", "jps")
    # Of the 62 rows that disagree with the map, 7 have an end on a wall.
    assert (report["matches"], report["mismatches"], report["skipped"]) == (1237 - 62, 55, 7)
    reports = [scenario(DATA / f"movingai/{name}.map.scen", "jps") for name in ["gnollwood", "heart2heart"]]
    assert sum(report["skipped"] for report in reports) == 23


def test_maps_without_scenarios():
    for path in (DATA / "movingai/no-scen").glob("*.map"):
        if path.name == "adrenaline.map":
            assert "octile-corner" in refusal("solve", path)
        else:
            assert solve(path)["found"], path


def test_outwit_levels():
    for path, row in expected("outwit"):
        solved = json.loads(output("outwit", path, "--json"))
        assert solved["par"] == len(solved["plan"]) == int(row["par"]), path
        alone = write("alone.json", json.dumps(solved | {"cats": []}))
        assert json.loads(output("outwit", alone, "--json"))["par"] == int(row["par_without_cats"]), path


tap.main(globals())
