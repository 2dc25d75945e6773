"""How long clew-cli takes to refuse 120 MB of JSON that is no maze, within 1 GiB of memory."""

import os
import resource
import subprocess
import sys
import tempfile
import time

SIZE = 120_000_000
CAP = 1 << 30
TARGET_SECONDS = 5
SHAPES = {
    "records": (b'{"rows": [', b'{"id": 1, "name": "abc"},', b"0]}"),
    "one string": (b'{"text": "', b"a", b'"}'),
    "long strings": (b'{"format": "clew-maze", "a": [', b'"%s",' % (b"a" * 250), b"0]}"),
}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))


def measure(*command):
    began = time.monotonic()
    process = subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, preexec_fn=cap_memory
    )
    _, status, usage = os.wait4(process.pid, 0)
    return os.waitstatus_to_exitcode(status), time.monotonic() - began, usage.ru_maxrss * 1024 / 1e6


for shape, (head, unit, tail) in SHAPES.items():
    with tempfile.NamedTemporaryFile() as file:
        # In parts, since a child's peak memory starts at its parent's.
        file.writelines([head, *[unit * (SIZE // 100 // len(unit))] * 100, tail])
        file.flush()
        baseline = measure("md5sum", file.name)[1]
        status, seconds, megabytes = measure(sys.argv[1], "solve", file.name)
    verdict = "met" if status == 2 and seconds <= TARGET_SECONDS else "MISSED"
    figures = f"status {status}, {seconds:.1f} s, {megabytes:.0f} MB; md5sum {baseline:.2f} s"
    print(f"{shape}: {figures}: {verdict}")
