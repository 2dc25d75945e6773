"""A walk through every screen, in any language. Each is named as it comes up."""

import contextlib
import os
import re
import shutil
import subprocess
from pathlib import Path

import home
import pyatspi
from outwit import LEVELS, open_level, play, solve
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

    def has_dialog(self, title):
        return any(widget.getRoleName() in ("dialog", "frame") for widget in self.player.named(self.pattern(title)))

    def dialog(self, name, key, title):
        parent = xdotool("getactivewindow")
        if key:
            self.player.keys(key)
        self.player.wait_for_dialog(self.translate(title))
        yield name
        self.player.keys("Escape")
        wait_until(lambda: active_window("getwindowname") not in ("", self.translate(title)), f"{title} to close")
        # A dialog inside the window takes the keys until it has faded.
        wait_until(lambda: not self.has_dialog(title), f"{title} to fade")
        xdotool("windowactivate", "--sync", parent)

    def home(self):
        self.sees("Who’s playing?")
        yield "players"
        self.press("Guest")
        home.wait_for(self.player, self.translate)
        yield "home"
        self.player.press("^" + re.escape(self.translate("Wardrobe: %s")).replace("%s", ""))
        yield from self.dialog("wardrobe", None, "Wardrobe")
        self.press("Energy")
        self.sees("_Play")
        yield "lobby"
        self.player.keys("alt+Left")
        self.press("Classic")
        self.sees("Hexagons")
        yield "shapes"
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

    def outwit(self):
        self.launch("--outwit")
        self.player.sees("^1-8 ")
        yield "map"
        open_level(self.player, 7)
        self.player.keys("question")
        yield "outwit"
        play(self.player, solve(LEVELS[7]["id"])["plan"])
        self.sees("See It in the Lab")
        yield "outwit-result"

    def play(self):
        self.launch("--code", "1000-0000-01KR")
        self.sees("Maze")
        self.player.keys("Right", "Down", "space")
        yield "classic"
        self.player.keys("Escape")
        self.sees("Paused")
        yield "paused"
        self.player.keys("Escape", "ctrl+3", "End")
        self.player.sees(re.escape(self.translate("%s · route of %s")).replace("%s", ".*"))
        yield "watch"
        self.player.keys("ctrl+g")
        self.sees("Rename")
        yield "saves"

        self.launch("--code", "1030-0001-ZA5X")
        self.sees("Mind Your Energy")
        yield "energy-briefing"
        self.player.keys("Return", "r")
        self.sees("Maze")
        yield "energy"

        with self.player.clock.held():
            self.launch("--duel")
            self.sees("Player 2")
            yield "duel"
            self.launch("--chase")
            self.sees("Meet the Cats")
            yield "chase-briefing"
            self.player.keys("Return", "x")
            self.sees("Maze")
            yield "chase"
            self.launch("--arcade")
            self.sees("Meet the Cats")
            self.player.keys("Return")
            self.sees("Maze")
            yield "arcade"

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
        self.player.keys("Up", "Right")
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
        yield "lab-prediction"
        self.press("No")
        self.sees("Pause")
        self.player.keys("End")
        yield "lab-lesson"
        yield from self.dialog("lab-set-up", "ctrl+s", "Save Set-Up")
        self.player.keys("alt+4", "Return")
        self.sees("Pick a waiting cell with the lowest h.")
        yield "lab-turn"
        self.player.keys("alt+3")
        self.sees("Solvers")
        yield "lab-compare"
        self.press("_Run")
        self.sees("_Export CSV…")
        yield "lab-charts"

    def screens(self):
        shutil.copytree(FIXTURES, self.player.data)
        self.player.start()
        for part in self.home, self.leaderboard, self.outwit, self.play, self.files, self.lab:
            yield from part()


def make_narrow(player):
    """Asks for 360 pixels, and returns how many the window takes, without its frame."""
    frame = 10

    def width():
        title = active_window("getwindowname")
        laid_out = [w.queryComponent().getExtents(pyatspi.WINDOW_COORDS).width for w in player.windows() if w.name == title]
        return max([int(re.search(r"Geometry: (\d+)", active_window("getwindowgeometry"))[1]), *laid_out]) - frame

    xdotool("getactivewindow", "windowsize", 360 + frame, 720)
    with contextlib.suppress(TimeoutError):
        wait_until(lambda: width() <= 360, "a narrow window")
    return width()
