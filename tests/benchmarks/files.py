"""Peak memory on the largest picture in CLEW_TEST_DATA, and every scenario there in full."""

import json
import os
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

if "CLEW_TEST_DATA" not in os.environ:
    sys.exit(77)

CLI = sys.argv[1]
DATA = Path(os.environ["CLEW_TEST_DATA"])
TILES = 6001 * 6001


def solve(picture, solver):
    began = time.monotonic()
    process = subprocess.Popen([CLI, "solve", DATA / "images" / picture, "--solver", solver, "--json"], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_maxrss * 1024, time.monotonic() - began


print(f"Baseline, tiny.png: {solve('tiny.png', 'astar')[0] / 1e6:.0f} MB")
for solver in ["astar", "bfs", "dfs", "dijkstra", "jps"]:
    peak, seconds = solve("combo6k.png", solver)
    verdict = "met" if peak <= 12 * TILES else "MISSED"
    print(f"combo6k.png, {solver}: {seconds:.1f} s, {peak / TILES:.1f} bytes a tile, target 12: {verdict}", flush=True)

for solver in ["astar", "jps"]:
    for folder in ["movingai", "movingai/known-mismatch"]:
        totals = Counter()
        for scenario in sorted((DATA / folder).glob("*.scen")):
            report = json.loads(subprocess.run([CLI, "scenario", scenario, "--solver", solver, "--json"], stdout=subprocess.PIPE).stdout)
            totals.update({key: report[key] for key in ["rows", "matches", "mismatches", "skipped", "expanded", "seconds"]}, files=1)
        print(f"{folder}, {solver}:", ", ".join(f"{value:.0f} {key}" for key, value in totals.items()), flush=True)
