"""Loads a table of many runs, opens the leaderboard on all of them, and records one more."""

import random
import statistics

from scenes import measure, report
from scores import write_scores


def measure_with(n_rows):
    def prepare(data):
        write_scores(data, random.Random(1).choices(range(700, 30000), k=n_rows))

    runs = [measure("leaderboard", 0, prepare=prepare) for _ in range(5)]
    result = {key: statistics.median(run[key] for run in runs) for key in runs[0]}
    print(f"{n_rows:>7} rows:", ", ".join(f"{key} {value:.1f}" for key, value in result.items()), flush=True)
    return result


def main():
    baseline, small, large = (measure_with(n_rows) for n_rows in [10, 10_000, 100_000])
    for key, name in [("open_stall_ms", "opening"), ("record_stall_ms", "recording")]:
        report(f"Longest stall {name}, 10,000 rows", small[key], "ms", "<= 50", small[key] <= 50)
    extra = large["peak_mb"] - baseline["peak_mb"]
    report("Memory, 100,000 rows", extra, "MB more", "<= 60", extra <= 60)
    stall = max(large["open_stall_ms"], large["record_stall_ms"])
    report("Longest stall, 100,000 rows", stall, "ms", "< 100", stall < 100)
    for key, name in [("cpu_ms", "Time"), ("peak_mb", "Memory")]:
        ratio = (large[key] - baseline[key]) / (small[key] - baseline[key])
        report(f"{name} over baseline, 100,000 to 10,000", ratio, "times", "<= 12", ratio <= 12)


main()
