"""Sets each scene of the window beside an empty one that redraws every frame."""

import statistics

from scenes import measure, report


def first_frame():
    pairs = [(measure("empty", 0), measure("home", 0)) for _ in range(7)]
    empty, home = (statistics.median(run["first_frame_ms"] for run in runs) for runs in zip(*pairs))
    report(f"First frame, {home:.0f} ms against {empty:.0f}", home / empty, "times baseline", "<= 1.5", home <= 1.5 * empty)


def main():
    baseline = measure("baseline", 0)
    print("Baseline: {fps:.1f} frames/s, longest stall {stall_ms:.1f} ms, {peak_mb:.1f} MB".format(**baseline))

    for side, target in [(100, 90), (1000, 75)]:
        for scene in ["play", "dfs", "bfs", "astar"]:
            run = measure(scene, side)
            share = 100 * run["fps"] / baseline["fps"]
            report(f"Frame rate, {scene} at {side}x{side}", share, "% of baseline", f">= {target}", share >= target)

    share = 100 * measure("xray", 0)["fps"] / baseline["fps"]
    report("Frame rate, Chase with X-ray", share, "% of baseline", ">= 90", share >= 90)
    share = 100 * measure("lab-play", 100)["fps"] / baseline["fps"]
    report("Frame rate, four Lab panes at 100x100", share, "% of baseline", ">= 90", share >= 90)
    share = 100 * measure("lab-numbers", 7)["fps"] / baseline["fps"]
    report("Frame rate, four Lab panes with numbers at 7x5", share, "% of baseline", ">= 90", share >= 90)
    stall = measure("lab-seek", 1000)["stall_ms"]
    report("Longest stall, seeking in four panes at 1000x1000", stall, "ms", "<= 50", stall <= 50)
    stall = measure("generate", 100)["stall_ms"]
    report("Longest stall, making Tight at 100x100", stall, "ms", "<= 50", stall <= 50)

    for scene in ["generate", "dfs-skip", "bfs-skip", "astar-skip"]:
        run = measure(scene, 1000)
        extra = run["peak_mb"] - baseline["peak_mb"]
        report(f"Longest stall, {scene} at 1000x1000", run["stall_ms"], "ms", "<= 50", run["stall_ms"] <= 50)
        report(f"Memory, {scene} at 1000x1000", extra, "MB more", "<= 64", extra <= 64)

    first_frame()
    paused = measure("paused", 100)
    report("CPU in 4 s of pause", paused["cpu_ms"], "ms", "< 1", paused["cpu_ms"] < 1)


main()
