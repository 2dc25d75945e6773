"""Random keys, clicks, resizes and changes of mode. Run by build-aux/soak: soak.py SECONDS SEED."""

import collections
import contextlib
import random
import re
import subprocess
import sys
import time
from pathlib import Path

from debugged import DebuggedPlayer
from player import active_window
from visits import Visits

SECONDS, SEED = map(int, sys.argv[1:])
SAMPLES = 10
MOVES = ["Up", "Down", "Left", "Right"] * 2 + list("wasd")
KEYS = """space Escape Return Tab Tab shift+Tab End Home x r z e 1 2 3 F10 F1 ctrl+1 ctrl+2 ctrl+3 ctrl+n ctrl+r ctrl+s
    ctrl+g ctrl+e ctrl+l ctrl+z ctrl+shift+z ctrl+v ctrl+shift+c ctrl+plus ctrl+minus ctrl+0 ctrl+comma alt+Left
    question shift+Right period comma Next Prior F5 F9 F11 ctrl+t ctrl+d ctrl+h ctrl+u alt+1 alt+4 alt+s""".split()
# These reach beyond Clew's own files, or run a command, so they get no random input.
SYSTEM_DIALOGS = re.compile("^(Open a|Choose a Program|Save (Maze|Pages|Picture|Set-Up As|Worksheet)|Export|Print|My Program|Micromouse)")

rng = random.Random(SEED)
visits = collections.Counter(dict.fromkeys(Visits.names(), 0))
turns = []


def send(*arguments):
    """The window may have closed meanwhile."""
    subprocess.run(["xdotool", *map(str, arguments)], capture_output=True)


def random_point():
    size = re.search(r"Geometry: (\d+)x(\d+)", active_window("getwindowgeometry"))
    width, height = map(int, size.groups()) if size else (300, 300)
    x, y = rng.randrange(12, width - 12), rng.randrange(12, height - 12)
    # Not on the buttons that close the window.
    return ["getactivewindow", "mousemove", "--window", "%1", min(x, width - 150) if y < 60 else x, y]


def act(player):
    roll = rng.random()
    if SYSTEM_DIALOGS.search(active_window("getwindowname")):
        send("key", "Escape")
    elif roll < 0.25:
        send("key", "--delay", 40, *rng.choices(MOVES, k=6))
    elif roll < 0.55:
        send("key", rng.choice(KEYS))
    elif roll < 0.83:
        send(*random_point(), "click", rng.choice([1, 1, 1, 1, 4, 5]))
    elif roll < 0.91:
        send(*random_point(), "mousedown", 1, "mousemove_relative", "--", rng.randint(-99, 99), rng.randint(0, 99), "mouseup", 1)
        # The drag may have moved the window, and GTK 4.8 cannot place a menu that is off the screen.
        send("getactivewindow", "windowmove", 0, 0)
    elif roll < 0.94:
        send("getactivewindow", "windowsize", rng.randint(360, 1300), rng.randint(420, 850), "windowmove", 0, 0)
    else:
        if not turns:
            turns.extend(rng.sample(list(visits), len(visits)))
        name = turns.pop()
        with contextlib.suppress(TimeoutError):
            Visits(player, rng).visit(name)
            visits[name] += 1


def resident_megabytes(player):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{player.process.pid}/status").read_text())[1]) // 1024


with DebuggedPlayer() as player:
    # The sanitizer holds on to freed memory, and to every call stack, which would look like growth.
    player.environment["ASAN_OPTIONS"] += ":quarantine_size_mb=16:malloc_context_size=2"
    player.start()
    lows, actions = [], 0
    for _ in range(SAMPLES):
        until, sizes = time.monotonic() + SECONDS / SAMPLES, []
        while time.monotonic() < until:
            act(player)
            actions += 1
            time.sleep(0.08)
            assert player.process.poll() is None, f"Clew ended after {actions} actions"
            sizes.append(resident_megabytes(player))
        lows.append(min(sizes))
        print(f"{actions} actions; {lows[-1]} to {max(sizes)} MB", flush=True)

    print("Visits:", ", ".join(f"{name} {count}" for name, count in visits.items()))
    assert all(visits.values()), "a screen was never reached"

    # The first half is for the screens to have been used. The font caches take longer to fill.
    halfway, end = max(lows[3:5]), min(lows[-2:])
    assert end <= 1.1 * halfway, "memory is growing"
print(f"No crash or warning. {halfway} MB halfway, and {end} MB at the end.")
