"""Runs one scene of bench-window in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def measure(*scene, prepare=None):
    with tempfile.TemporaryDirectory() as data:
        if prepare:
            prepare(Path(data) / "clew")
        environment = os.environ | {"XDG_DATA_HOME": data, "STARTED_US": str(time.monotonic_ns() // 1000)}
        environment.pop("G_SLICE", None)
        return json.loads(subprocess.check_output([sys.argv[1], *map(str, scene)], env=environment))


def report(name, value, unit, target, met):
    print(f"{name:<44}{value:>8.1f} {unit:<16}target {target:<8}{'met' if met else 'MISSED'}", flush=True)
