"""Random keys, clicks, resizes and changes of mode. Run by build-aux/soak: soak.py SECONDS SEED."""

import random
import re
import subprocess
import sys
import time
from pathlib import Path

from player import PROGRAM, Player, active_window

SECONDS, SEED = map(int, sys.argv[1:])
SAMPLES = 10
ARROWS = ["Up", "Down", "Left", "Right"]
KEYS = """space Escape Return Tab Tab shift+Tab End Home x r z e 1 2 3 F10 F1 ctrl+1 ctrl+2 ctrl+3 ctrl+n ctrl+r ctrl+s
    ctrl+g ctrl+e ctrl+l ctrl+z ctrl+shift+z ctrl+v ctrl+shift+c ctrl+plus ctrl+minus ctrl+0 ctrl+comma alt+Left""".split()
LAUNCHES = [["--classic"], ["--chase"], ["--arcade"], ["--lab"], ["--lab"], ["--leaderboard"], ["--code", "1030-0001-ZA5X"]]
# These reach beyond Clew's own files, so they get no random input.
SYSTEM_DIALOGS = re.compile("^(Open a Maze|Save Maze|Export|Print)")

rng = random.Random(SEED)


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
        send("key", "--delay", 40, *rng.choices(ARROWS, k=6))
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
        send("key", "Escape")
        subprocess.run([PROGRAM, *rng.choice(LAUNCHES)], env=player.environment, check=True)


def resident_megabytes(player):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{player.process.pid}/status").read_text())[1]) // 1024


with Player() as player:
    # The sanitizer holds on to freed memory, and to every call stack, which would look like growth.
    player.environment["ASAN_OPTIONS"] += ":quarantine_size_mb=16:malloc_context_size=2"
    player.clock.let_toasts_expire()
    player.start()
    lows, actions = [], 0
    for _ in range(SAMPLES):
        until, sizes = time.monotonic() + SECONDS / SAMPLES, []
        while time.monotonic() < until:
            act(player)
            actions += 1
            time.sleep(0.08)
            assert player.process.poll() is None, f"Clew ended with {player.process.returncode} after {actions} actions"
            sizes.append(resident_megabytes(player))
        lows.append(min(sizes))
        print(f"{actions} actions; {lows[-1]} to {max(sizes)} MB", flush=True)

    # The first half is for the screens to have been used. The font caches take longer to fill.
    halfway, end = max(lows[3:5]), min(lows[-2:])
    assert end <= 1.1 * halfway, "memory is growing"
print(f"No crash or warning. {halfway} MB halfway, and {end} MB at the end.")
