"""The way to each mode and screen, from wherever random input has left the program.

A visit times out if something is in its way, and returns only once its screen has shown.
"""

import csv
import os
import subprocess
from pathlib import Path
from unittest import mock

import home
import outwit
from player import PROGRAM, active_window, wait_until

TESTS = Path(os.environ["G_TEST_SRCDIR"])
APP_ID = "io.github.clewgame.Clew"
SHAPES = TESTS / "fixtures/shapes-v2"
SHAPED = list(csv.DictReader((SHAPES / "expected.tsv").read_text().splitlines(), delimiter="\t"))
# Seconds. A visit that random input has blocked is soon given up.
PATIENCE = 15


class Visits:
    def __init__(self, player, rng):
        self.player = player
        self.rng = rng

    @classmethod
    def names(cls):
        return [name.removeprefix("visit_") for name in vars(cls) if name.startswith("visit_")]

    def visit(self, name):
        self.player.keys("Escape", "Escape")
        with mock.patch("player.PATIENCE", PATIENCE):
            getattr(self, f"visit_{name}")()

    def run(self, *command):
        subprocess.run(command, env=self.player.environment, check=True)

    def wait_for_window(self, title):
        wait_until(lambda: active_window("getwindowname") == title, f"the window {title}")

    def in_main_window(self, action, parameter):
        self.run("gapplication", "action", APP_ID, action, repr(parameter))
        self.wait_for_window("Clew")

    def play(self, action, parameter, name):
        self.in_main_window(action, parameter)
        self.player.sees(f"^{name}$")
        self.player.keys("Return")

    def open_in_lab(self, path):
        self.run(PROGRAM, "--lab", path)

        def has_opened():
            texts = self.player.texts()
            if "Save Your Changes?" in texts:
                return self.player.answer("Save Your Changes?", "^_?Discard$")
            return any(text.startswith(path.name) for text in texts)

        wait_until(has_opened, path.name)
        self.wait_for_window("Lab")

    def open_contest(self):
        self.open_in_lab(TESTS / "fixtures/ordinary/contest.maz")

    def run_command(self, title, command):
        self.player.wait_for_dialog(title)
        self.player.fill("^Command$", command)
        self.player.press("^_?Run$")

    def visit_home(self):
        self.in_main_window("open-mode", "classic")
        home.leave_game(self.player)

    def visit_wardrobe(self):
        self.visit_home()
        self.player.press("^Wardrobe: ")
        self.player.wait_for_dialog("Wardrobe")

    def visit_lobby(self):
        self.in_main_window("open-mode", self.rng.choice(["classic", "energy", "chase", "duel"]))
        self.player.sees("^Play$")

    def visit_saves(self):
        self.visit_home()
        self.player.keys("ctrl+g")
        self.player.sees("^Saved Games$")

    def visit_leaderboard(self):
        self.run(PROGRAM, "--leaderboard")
        self.wait_for_window("Leaderboard")

    def visit_classic(self):
        self.play("play-table", "classic-small", "Classic")

    def visit_shape(self):
        self.play("play-code", self.rng.choice(SHAPED)["code"], "Classic")

    def visit_shape_in_lab(self):
        self.open_in_lab(SHAPES / self.rng.choice(SHAPED)["file"])
        self.player.keys(self.rng.choice(["alt+1", "alt+4"]), "space")

    def visit_shape_picker(self):
        self.in_main_window("open-mode", "classic")
        self.player.press(self.rng.choice(["^Hexagons$", "^Triangles$", "^Circle$", "^Weave$"]))
        self.player.press("^Play$")
        self.player.find("^Maze$")

    def visit_worksheet(self):
        self.visit_home()
        self.player.keys("ctrl+p")
        self.player.sees("^Preview of the first page$")

    def visit_energy(self):
        self.play("play-code", "1030-0001-ZA5X", "Energy")

    def visit_tiny(self):
        self.play("play-mode", "tiny", "Tiny")

    def visit_lantern(self):
        self.play("play-mode", "lantern", "Lantern")

    def visit_chase(self):
        self.play("play-table", f"chase-{self.rng.choice(['normal', 'kitten'])}", "Chase")

    def visit_arcade(self):
        self.play("play-table", f"arcade-{self.rng.choice(['solo', 'pair'])}", "Arcade")

    def visit_duel(self):
        self.play("play-mode", "duel", "Duel")

    def visit_outwit_map(self):
        self.in_main_window("open-mode", "outwit")
        self.player.sees("^1-1 ")

    def start_outwit(self):
        level = self.rng.choice(outwit.LEVELS)["id"]
        self.in_main_window("play-table", f"outwit-level-{level}")
        self.player.sees("^Outwit$")
        return level

    def visit_outwit(self):
        self.start_outwit()
        self.player.keys("question")

    def visit_outwit_result(self):
        plan = outwit.solve(self.start_outwit())["plan"]
        self.player.keys("ctrl+r")
        outwit.play(self.player, plan)
        self.player.sees("^ClewOutwitResult$")

    def visit_daily_outwit(self):
        self.in_main_window("play-table", "outwit-daily-2026-12-25")
        self.player.find("^Maze$")

    def visit_opened_picture(self):
        self.run(PROGRAM, TESTS / "fixtures/ordinary/grey-walls.png")
        self.player.sees("^grey-walls.png$")

    def visit_lab_page(self):
        self.run(PROGRAM, "--lab")
        self.wait_for_window("Lab")
        self.player.keys(self.rng.choice(["alt+1", "alt+2", "alt+3"]))

    def visit_presenting(self):
        self.open_contest()
        self.player.keys("alt+1", "F11", "Next", "space")
        self.player.sees_no("^Add Pane$")

    def visit_your_turn(self):
        self.open_contest()
        self.player.keys("alt+4")
        self.player.sees("^Your maze$")
        self.player.keys(*["alt+s", "Return"] * 10)

    def visit_program(self):
        self.open_contest()
        self.player.keys("alt+1")
        self.player.press("(Search|Algorithm|Manhattan)$")
        self.player.activate_item("My Program…", "Up")
        self.run_command("My Program", f"python3 '{TESTS}/programs/student.py' bfs newest")
        self.player.sees("^student.py as .*: |^Wrong at step")

    def visit_micromouse(self):
        self.open_contest()
        self.player.keys("F10")
        self.player.activate_item("Run a Micromouse…", "Up")
        self.run_command("Micromouse", f"python3 '{TESTS}/programs/mouse.py'")
        self.player.sees(r"^Step [1-9]\d* of")
        self.player.keys(*self.rng.choices(["space", "comma", "period", "Home", "End", "F5"], k=9))
