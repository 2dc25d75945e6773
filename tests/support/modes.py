"""A short turn at each mode, in an installed program. It keeps real time, so no turn is a race."""

import contextlib
import json
import shutil
import subprocess
from pathlib import Path

from player import wait_until

APP_ID = "io.github.clewgame.Clew"
TESTS = Path(__file__).resolve().parents[1]
ARROWS = dict(zip("NESW.", ["Up", "Right", "Down", "Left", "space"]))
CORRIDOR = """\
o---o---o---o
| S       G |
o---o---o---o
"""


class Modes:
    """The command `cli` runs clew-cli."""

    def __init__(self, player, cli):
        self.player = player
        self.cli = cli
        # A sandbox lets the program see this folder.
        self.folder = player.data.parent
        self.folder.mkdir(parents=True, exist_ok=True)
        self.corridor = self.folder / "corridor.txt"
        self.corridor.write_text(CORRIDOR)

    def play_all(self):
        for name in vars(Modes):
            if name.startswith("turn_at_"):
                getattr(self, name)()
                print("ok:", name.replace("_", " "), flush=True)

    def ask(self, *arguments):
        return json.loads(subprocess.check_output([*self.cli, *arguments, "--json"]))

    @contextlib.contextmanager
    def running(self, *arguments):
        self.player.start(*arguments)
        yield self.player
        self.player.keys("ctrl+q")
        self.player.wait_for_exit()

    def press_until(self, keys, text):
        wait_until(lambda: text in self.player.texts() or self.player.keys(*keys), text)

    def turn_at_outwit(self):
        with self.running("--outwit") as player:
            player.press("^1-1 .*, ")
            player.find("^Maze$")
            player.keys(*[ARROWS[move] for move in self.ask("outwit", "first-crumb")["plan"]])
            player.sees("^A Perfect Plan!$")

    def turn_at_duel(self):
        with self.running("--duel", self.corridor):
            self.press_until(["d"], "Player 1 wins")

    def turn_at_arcade(self):
        with self.running("--arcade") as player:
            player.press("^Start$")
            player.sees("^3 lives$")
            player.keys("Up", "Right", "Down", "Left")
            player.sees(r"^Eat \d+ crumbs$|^2 lives$|^1 life$|^Caught by")

    def turn_at_lantern(self):
        with self.running() as player:
            subprocess.run(["gapplication", "action", APP_ID, "play-mode", "'lantern'"], check=True)
            player.sees("^Lantern$")
            player.walk(player.route_home())
            player.sees(r"^\d+ steps walked$")

    def turn_at_hexagons(self):
        with self.running("--code", "114G-0000-0108-063S-80C5") as player:
            player.skip_carving()
            player.wait_for_game()
            player.keys("space")
            player.sees("^1 hint$")
            assert player.pause()["level"]["maze"]["shape"] == "hexagon"

    def turn_at_searching_by_hand(self):
        with self.running("--lab", self.corridor) as player:
            player.sees("^corridor.txt")
            player.focus(r"^Maze of A\*")
            player.keys("alt+4")
            player.sees("^Pick the start")
            player.keys("Return", "Right", "Return", "Right", "Return")
            player.sees("pick the parent of 2,0")
            player.keys("Left", "Return", "Left", "Return")
            player.sees("^Done")

    def turn_at_checking_a_program(self):
        program = shutil.copy(TESTS / "programs/student.py", self.folder)
        with self.running("--lab", self.corridor) as player:
            player.press("Breadth-First Search$")
            player.activate_item("My Program…")
            player.wait_for_dialog("My Program")
            player.fill("^Command$", f"python3 '{program}' bfs newest")
            player.press("^_?Run$")
            player.sees("^student.py as Breadth-First Search: .* Every step was right")
