"""Runs one scene of a benchmark in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def measure_in(data, *scene, program=sys.argv[1]):
    environment = os.environ | {"XDG_DATA_HOME": str(data), "STARTED_US": str(time.monotonic_ns() // 1000)}
    environment.pop("G_SLICE", None)
    return json.loads(subprocess.check_output([program, *map(str, scene)], env=environment))


def measure(*scene, prepare=None, program=sys.argv[1]):
    with tempfile.TemporaryDirectory() as data:
        if prepare:
            prepare(Path(data) / "clew")
        return measure_in(data, *scene, program=program)


def report(name, value, unit, target, met):
    print(f"{name:<44}{value:>8.1f} {unit:<16}target {target:<8}{'met' if met else 'MISSED'}", flush=True)
