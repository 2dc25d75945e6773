"""The frame rate in each shape at 10,000 cells, beside an empty window that redraws every frame."""

import os

from scenes import measure, report

# A circle of 57 rings has 10,075 cells.
SIDES = {"hexagon": 100, "triangle": 100, "circle": 57, "weave": 100}

baseline = measure("baseline", 0)["fps"]
print(f"Baseline: {baseline:.1f} frames/s")
for shape, side in SIDES.items():
    os.environ["SHAPE"] = shape
    for scene in ["play", "dfs", "bfs", "astar"]:
        share = 100 * measure(scene, side)["fps"] / baseline
        report(f"Frame rate, {scene} in {shape}", share, "% of baseline", ">= 90", share >= 90)
