"""A flood-fill mouse's own counts, on every twentieth competition maze in CLEW_TEST_DATA.

CLEW_TEST_STRIDE=1 takes them all.
"""

import json
import os
import sys
from pathlib import Path

import tap
from cli import FOLDER, run

if "CLEW_TEST_DATA" not in os.environ:
    print("1..0 # SKIP CLEW_TEST_DATA is not set")
    sys.exit()

MOUSE = [sys.executable, "-S", Path(__file__).resolve().with_name("mouse.py"), "counts"]


def has_usual_ends(path):
    rows = path.read_text().splitlines()
    return len(rows) >= 33 and rows[31][2] + rows[15][30:35:4] + rows[17][30:35:4] == "SGGGG"


def test_flood_fill_agrees():
    found = Path(os.environ["CLEW_TEST_DATA"]).resolve().glob("micromouse/classic/*.txt")
    mazes = sorted(filter(has_usual_ends, found))[:: int(os.environ.get("CLEW_TEST_STRIDE", 20))]
    runs = json.loads(run("mouse", *mazes, "--json", "--timeout", 300, "--", *MOUSE).stdout)["runs"]
    counts = [json.loads(line) for line in (FOLDER / "counts").read_text().splitlines()]
    assert len(runs) == len(counts) == len(mazes) > 0
    for result, own in zip(runs, counts):
        assert result | own | {"crashes": 0, "message": None} == result, (result, own)
    print(f"# {len(runs)} mazes")


tap.main(globals())
