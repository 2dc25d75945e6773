"""A walk through every screen, in any language. Each is named as it comes up."""

import os
import re
import shutil
import subprocess
import time
from pathlib import Path

from player import PROGRAM, active_window, wait_until, xdotool

FIXTURES = Path(os.environ["G_TEST_SRCDIR"]) / "fixtures/v1"


class Tour:
    def __init__(self, player, translate=str):
        self.player = player
        self.translate = translate

    def pattern(self, text):
        return "^" + re.escape(self.translate(text).replace("_", "")) + "$"

    def sees(self, text):
        self.player.sees(self.pattern(text))

    def press(self, text):
        self.player.press(self.pattern(text))

    def launch(self, *arguments):
        subprocess.run([PROGRAM, *arguments], env=self.player.environment, check=True)

    def wait_for_window(self, title):
        wait_until(lambda: active_window("getwindowname") == self.translate(title), f"the window {title}")

    def dialog(self, name, key, title):
        home = xdotool("getactivewindow")
        if key:
            self.player.keys(key)
        self.player.wait_for_dialog(self.translate(title))
        yield name
        self.player.keys("Escape")
        wait_until(lambda: active_window("getwindowname") not in ("", self.translate(title)), f"{title} to close")
        xdotool("windowactivate", "--sync", home)
        time.sleep(0.4)

    def home(self):
        self.sees("Lead the mouse to the cheese")
        yield "home"
        self.player.keys("F10")
        self.sees("_About Clew")
        yield "main-menu"
        self.player.keys("Escape")
        self.player.sees_no(self.pattern("_About Clew"))
        yield from self.dialog("help", "F1", "How to Play")
        yield from self.dialog("preferences", "ctrl+comma", "Preferences")
        yield from self.dialog("shortcuts", "ctrl+question", "Keyboard Shortcuts")
        yield from self.dialog("code", "ctrl+e", "Enter a Maze Code")
        yield from self.dialog("worksheet", "ctrl+p", "Worksheet")
        self.player.press("^" + self.translate("Playing as %s").replace("%s", ".*"))
        self.sees("New Profile…")
        yield "profile-menu"
        self.press("New Profile…")
        yield from self.dialog("new-profile", None, "New Profile")

    def play(self):
        self.launch("--code", "1000-0000-01KR")
        self.sees("Maze")
        time.sleep(1)
        self.player.keys("Right", "Down", "space")
        yield "classic"
        self.player.keys("Escape")
        self.sees("Paused")
        yield "paused"
        self.player.keys("Escape", "ctrl+3", "End")
        time.sleep(1)
        yield "watch"
        self.player.keys("ctrl+g")
        self.sees("Rename")
        yield "saves"

        self.launch("--code", "1030-0001-ZA5X")
        time.sleep(1.5)
        yield "energy-briefing"
        self.player.keys("Return", "r")
        yield "energy"

        self.launch("--chase")
        time.sleep(1.5)
        yield "chase-briefing"
        self.player.keys("Return", "x")
        yield "chase"

    def files(self):
        maze = self.player.home / "maze.txt"
        maze.write_text("o---o---o---o\n|     G |   |\no   o---o   o\n|           |\no---o---o---o\n")
        self.launch(maze)
        self.player.sees("^maze.txt$")
        yield "opened"
        yield from self.dialog("formats", "ctrl+shift+s", "Choose a Format")
        yield from self.dialog("export", "ctrl+shift+e", "Export Picture")
        self.press("_Play")
        self.sees("Maze")
        for key in "Up", "Right":
            time.sleep(0.5)
            self.player.keys(key)
        self.sees("Not One Wrong Turn!")
        yield "result"

    def leaderboard(self):
        self.player.keys("ctrl+l")
        self.wait_for_window("Leaderboard")
        yield "leaderboard"
        self.player.keys("ctrl+w")

    def lab(self):
        self.launch("--lab")
        self.wait_for_window("Lab")
        self.sees("Timeline")
        self.player.keys("End")
        self.sees("Shortest route")
        yield "lab"
        self.player.keys("Home", *["period"] * 40, "Down", "Down")
        if self.translate("Selected Cell") not in self.player.texts():
            self.player.keys("F9")
        self.sees("Selected Cell")
        yield "lab-inspector"
        self.player.keys("F9", "ctrl+e", "ctrl+h")
        self.sees("Undo")
        yield "lab-editor"
        yield from self.dialog("lab-new-maze", "ctrl+n", "New Maze")
        self.player.keys("alt+2")
        self.sees("Greedy in a Trap")
        yield "lab-lessons"
        self.player.activate_row(self.pattern("Greedy in a Trap")[:-1])
        self.sees("Next Lesson")
        self.player.keys("End")
        yield "lab-lesson"
        self.player.keys("alt+3")
        self.sees("Solvers")
        yield "lab-compare"
        self.press("_Run")
        self.sees("_Export CSV…")
        yield "lab-charts"

    def screens(self):
        shutil.copytree(FIXTURES, self.player.data)
        self.player.start()
        for part in self.home, self.leaderboard, self.play, self.files, self.lab:
            yield from part()


def make_narrow():
    """Asks for 360 pixels, and returns how many the window takes, without its frame."""
    frame = 10
    xdotool("getactivewindow", "windowsize", 360 + frame, 720)
    time.sleep(0.6)
    return int(re.search(r"Geometry: (\d+)", active_window("getwindowgeometry"))[1]) - frame
