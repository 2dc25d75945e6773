"""Levels of Outwit, and their plans as keys."""

import json
import subprocess
from pathlib import Path

from player import PROGRAM

KEYS = dict(zip("NESW.", ["Up", "Right", "Down", "Left", "space"]))
# Installed, the two programs are side by side.
CLI = next(filter(Path.exists, [Path(PROGRAM).with_name("clew-cli"),
                                Path(PROGRAM).parents[1] / "cli/clew-cli"]))


def solve(*level):
    return json.loads(subprocess.check_output([CLI, "outwit", *level, "--json"]))


LEVELS = solve("--list")["levels"]


def play(player, plan):
    player.keys(*[KEYS[move] for move in plan])


def open_level(player, index):
    """From the map."""
    player.press(f"^{index // 8 + 1}-{index % 8 + 1} .*, ")
    player.find("^Maze$")
