"""The heaviest things that the window does, each beside the same run's baseline."""

import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from scenes import measure, measure_in, report

STALLS_PROGRAM, CLI = sys.argv[2:4]


def run(case, *arguments):
    return measure(case, *arguments, program=STALLS_PROGRAM)


def report_stall(name, result):
    report(f"Longest stall, {name}", result["stall_ms"], f"ms, {result['work_ms']:.0f} of work",
           "< 100", result["stall_ms"] < 100)


def launch_with_saves(data):
    def launch():
        result = measure_in(data, "launch", program=STALLS_PROGRAM)
        assert result["saves"] == 30
        return result

    measure_in(data, "write-saves", program=STALLS_PROGRAM)
    pairs = [(run("launch"), launch()) for _ in range(9)]
    for key, unit in ("elapsed_ms", "ms"), ("peak_mb", "MB"):
        none, many = (statistics.median(each[key] for each in runs) for runs in zip(*pairs))
        report(f"Launch with 30 saves, {many:.0f} {unit} against {none:.0f}", many / none,
               "times baseline", "<= 1.2", many <= 1.2 * none)

    shutil.rmtree(data / "clew/profiles/guest/saves/summaries")
    print("The one launch before they have summaries: {elapsed_ms:.0f} ms, {peak_mb:.0f} MB"
          .format(**launch()))
    report_stall("listing them and resuming", measure_in(data, "resume", program=STALLS_PROGRAM))


with tempfile.TemporaryDirectory() as folder:
    print("Baseline: longest stall {stall_ms:.1f} ms".format(**measure("baseline", 0)))
    report_stall("replacing a race", run("replace-race"))
    report_stall("closing a race", run("close-race"))
    maze = Path(folder) / "largest.clew"
    subprocess.run([CLI, "generate", "--size=2048x2048", "--seed=1", "--output", maze], check=True)
    report_stall("playing an opened maze", run("play-opened", maze))
    launch_with_saves(Path(folder))
