"""Sets each screen, at its largest, beside an empty window that redraws every frame."""

import shlex
import sys
from pathlib import Path

from scenes import measure, report

SCREENS_PROGRAM = sys.argv[2]


def script(name, *arguments):
    return shlex.join([sys.executable, str(Path(__file__).with_name(name)), *arguments])


SCREENS = {
    "Home": ["home"],
    "Outwit's map": ["map"],
    "Outwit's board": ["outwit"],
    "Duel": ["duel"],
    "Arcade": ["arcade"],
    "Lantern": ["lantern"],
    "Your Turn": ["turn"],
    "Presenting": ["presenting"],
    "A student's program": ["program"],
    "A micromouse": ["micromouse", script("follower.py", "20000")],
}

for name, scene in SCREENS.items():
    if sys.argv[3:] and scene[0] not in sys.argv[3:]:
        continue
    baseline = measure("baseline", 0)
    run = measure(*scene, program=SCREENS_PROGRAM)
    share = 100 * run["fps"] / baseline["fps"]
    print(f"{name}: {run['frame_ms']:.1f} ms of work a frame, and {run['work_ms']:.0f} at most.",
          f"Baseline: {baseline['cpu_ms'] / 4 / baseline['fps']:.1f} ms,",
          f"{baseline['fps']:.1f} frames/s")
    report("  Frame rate", share, "% of baseline", ">= 90", share >= 90)
    report("  CPU in 4 s of rest", run["rest_ms"], "ms", "< 1", run["rest_ms"] < 1)
