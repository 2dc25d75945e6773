"""Runs clew-cli in a scratch folder, and checks its answers with none of its code."""

import json
import os
import subprocess
import tempfile
from pathlib import Path

if "CLEW_PROGRAM" in os.environ:
    PROGRAM = str(Path(os.environ["CLEW_PROGRAM"]).with_name("clew-cli"))
else:
    PROGRAM = f"{os.environ['CLEW_BUILD_DIR']}/src/cli/clew-cli"
scratch = tempfile.TemporaryDirectory()
FOLDER = Path(scratch.name)


def run(*args, stdin=b"", stdout=subprocess.PIPE, **env):
    command = [PROGRAM, *map(str, args)]
    return subprocess.run(command, input=stdin, stdout=stdout, stderr=subprocess.PIPE, cwd=FOLDER, env=os.environ | env)


def output(*args, **options):
    result = run(*args, **options)
    assert (result.returncode, result.stderr) == (0, b""), result
    return result.stdout.decode()


def refusal(*args, **options):
    result = run(*args, **options)
    assert (result.returncode, result.stdout) == (2, b""), result
    return result.stderr.decode()


def solve(*args, **options):
    result = run("solve", "--json", *args, **options)
    assert result.returncode in (0, 1), result
    answer = json.loads(result.stdout)
    assert answer["found"] == (result.returncode == 0)
    return answer


def write(name, contents):
    (FOLDER / name).write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return name


def neighbours(drawing, x, y):
    """The cells one step from x, y in a post-and-wall drawing."""
    lines = drawing.splitlines()
    steps = [(0, -1), (1, 0), (0, 1), (-1, 0)]
    return [(x + dx, y + dy) for dx, dy in steps if lines[2 * y + 1 + dy][4 * x + 2 + 2 * dx] == " "]


def distances(drawing, start):
    found, queue = {start: 0}, [start]
    for cell in queue:
        for neighbour in neighbours(drawing, *cell):
            if neighbour not in found:
                found[neighbour] = found[cell] + 1
                queue.append(neighbour)
    return found
