"""Plays the real program as a person would: with real keys, reading the screen through AT-SPI."""

import contextlib
import json
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

import pyatspi
from gi.repository import GLib

PROGRAM = os.environ.get("CLEW_PROGRAM") or f"{os.environ['CLEW_BUILD_DIR']}/src/ui/clew"
PATIENCE = int(os.environ.get("CLEW_TEST_PATIENCE", 30))
MOVES = {"Up": (0, -1), "Right": (1, 0), "Down": (0, 1), "Left": (-1, 0)}


def wait_until(probe, what):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        # A widget can go away while it is being read.
        with contextlib.suppress(GLib.Error, FileNotFoundError):
            if result := probe():
                return result
        time.sleep(0.03)
    raise TimeoutError(f"gave up waiting for {what}")


def xdotool(*arguments):
    return subprocess.check_output(["xdotool", *map(str, arguments)], text=True).strip()


def active_window(question):
    return subprocess.run(["xdotool", "getactivewindow", question], capture_output=True, text=True).stdout.strip()


def neighbours(maze, cell):
    sides = int(maze["sides"][cell[1]][cell[0]], 16)
    for bit, (key, (dx, dy)) in enumerate(MOVES.items()):
        if sides >> bit & 1:
            yield key, (cell[0] + dx, cell[1] + dy)


def find_route(maze, start, goal=None):
    """The arrow keys that lead from start to the goal."""
    routes = {tuple(start): []}
    queue = [tuple(start)]
    for cell in queue:
        for key, neighbour in neighbours(maze, cell):
            if neighbour not in routes:
                routes[neighbour] = routes[cell] + [key]
                queue.append(neighbour)
    return routes[tuple(goal or maze["goals"][0])]


class Player:
    """A home folder, and the program running in it. Leaving the block checks for a clean exit."""

    def __init__(self, **preferences):
        self.scratch = tempfile.TemporaryDirectory()
        self.home = Path(self.scratch.name)
        self.data = self.home / ".local/share/clew"
        self.settings = self.home / ".config/glib-2.0/settings/keyfile"
        self.process = None
        self.environment = os.environ | {
            "HOME": str(self.home),
            "GSETTINGS_BACKEND": "keyfile",
            "G_DEBUG": "fatal-warnings",
            # GTK leaves its caches to the end of the process. Freed memory is spoiled, to show its
            # use inside libraries, which the sanitizer cannot see.
            "ASAN_OPTIONS": "detect_leaks=0:abort_on_error=1:max_free_fill_size=1024",
        }
        lines = [f"{key.replace('_', '-')}={value}" for key, value in preferences.items()]
        self.settings.parent.mkdir(parents=True)
        self.settings.write_text("\n".join(["[io/github/clewgame/Clew/profiles/guest]", *lines]))

    def __enter__(self):
        return self

    def __exit__(self, failure, *details):
        with self.scratch:
            if self.process and failure:
                with contextlib.suppress(Exception):
                    print("# on screen:", [text for text in dict.fromkeys(self.texts()) if not re.match("Gtk|Adw", text)])
                self.kill()
            elif self.process:
                self.process.terminate()
                self.wait_for_exit()

    def use_font(self, font):
        settings = self.home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir()
        settings.write_text(f"[Settings]\ngtk-font-name={font}\ngtk-decoration-layout=:close\n")

    def use_locale(self, name):
        subprocess.run(["localedef", "-i", name, "-f", "UTF-8", self.home / f"{name}.UTF-8"], check=True)
        self.environment |= {"LOCPATH": str(self.home), "LC_ALL": f"{name}.UTF-8"}

    def command(self):
        return [PROGRAM]

    def owns(self, application):
        return application.get_process_id() == self.process.pid

    def start(self, *arguments):
        self.process = subprocess.Popen([*self.command(), *arguments], env=self.environment)
        wait_until(self.has_focus, "the window")
        # Shortcuts work only once the main loop has been idle.
        wait_until(self.texts, "the window's contents")

    def has_focus(self):
        assert self.process.poll() is None, "the program has ended"
        return active_window("getwindowpid") == str(self.process.pid)

    def wait_for_main_window(self):
        wait_until(lambda: self.has_focus() and active_window("getwindowname") == "Clew", "the main window")

    def wait_for_exit(self):
        assert self.process.wait(PATIENCE) == 0
        self.process = None

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process = None

    def quit(self):
        self.wait_for_main_window()
        # A menu that has just been used may still hold the keyboard.
        self.sees_no("^Sign Out$")
        self.keys("ctrl+q")
        self.wait_for_exit()

    def keys(self, *keys):
        xdotool("key", "--delay", 0, *keys)

    def type(self, text):
        """Types the text and presses Enter."""
        xdotool("type", "--delay", 10, "--", text)
        self.keys("Return")

    def wait_for_dialog(self, title):
        self.sees(f"^{re.escape(title)}$")
        # Before libadwaita 1.5 a dialog is a window, which takes a moment to get the keyboard.
        if any(window.name == title for window in self.windows()):
            wait_until(lambda: active_window("getwindowname") == title, f"the focus in {title}")

    def windows(self):
        apps = [app for app in pyatspi.Registry.getDesktop(0) if app and self.owns(app)]
        for app in apps:
            app.clear_cache()
        return [window for app in apps for window in app if window is not None]

    def widgets(self):
        """Everything on screen, the newest window first."""
        pending = self.windows()
        while pending:
            widget = pending.pop()
            yield widget
            pending += [child for child in widget if child is not None][::-1]

    def texts(self):
        return [widget.name for widget in self.widgets() if widget.name]

    def find(self, pattern, role=None):
        def probe():
            for widget in self.widgets():
                if re.search(pattern, widget.name) and role in (None, widget.getRoleName()):
                    return [widget]
            return None

        return wait_until(probe, pattern)[0]

    def sees(self, pattern):
        return self.find(pattern).name

    def sees_no(self, pattern):
        wait_until(lambda: not any(re.search(pattern, text) for text in self.texts()), f"no {pattern}")

    def press(self, pattern):
        def probe():
            for widget in self.widgets():
                if "button" not in widget.getRoleName():
                    continue
                states = widget.getState()
                usable = states.contains(pyatspi.STATE_SENSITIVE) and states.contains(pyatspi.STATE_FOCUSABLE)
                # GTK 4.8 repeats a mnemonic in the name, so the button's own label counts too.
                if usable and any(re.search(pattern, part.name) for part in [widget, *widget] if part is not None):
                    return widget.queryAction().doAction(0)
            return None

        wait_until(probe, f"the button {pattern}")

    def fill(self, pattern, text):
        """Sets the text of the entry in the row with this title."""

        def probe():
            pending = [widget for widget in self.widgets() if re.search(pattern, widget.name)][::-1]
            while pending and not pending[-1].getState().contains(pyatspi.STATE_EDITABLE):
                pending += pending.pop()
            return pending and pending[-1].queryEditableText().setTextContents(text)

        wait_until(probe, f"the entry {pattern}")

    def toggle(self, pattern):
        self.focus(pattern)
        self.keys("space")

    def focus(self, pattern):
        """Tabs to the control with this name."""

        def probe():
            for widget in self.widgets():
                if widget.getState().contains(pyatspi.STATE_FOCUSED) and re.search(pattern, widget.name):
                    return [widget]
            self.keys("Tab")
            time.sleep(0.1)
            return None

        return wait_until(probe, f"the focus on {pattern}")[0]

    def activate_row(self, pattern):
        self.focus(pattern)
        self.keys("Return")

    def choose(self, pattern, choice):
        """Picks an item of the drop-down row with this title."""
        row = self.focus(pattern)

        def labels(widget):
            widget.clear_cache()
            return [widget.name] + [name for child in widget if child is not None for name in labels(child)]

        shown = len(labels(row))
        self.keys("Return")
        wait_until(lambda: len(labels(row)) > shown, f"the list of {pattern}")
        self.keys("Home")
        self.activate_item(choice)
        wait_until(lambda: len(labels(row)) == shown and choice in labels(row), f"{choice} to be chosen")

    def activate_item(self, name):
        def probe():
            time.sleep(0.15)
            focused = [widget for widget in self.widgets() if widget.getState().contains(pyatspi.STATE_FOCUSED)]
            if any(pyatspi.findDescendant(widget, lambda part: part.name == name) for widget in focused[-1:]):
                return True
            return self.keys("Down")

        wait_until(probe, f"the item {name}")
        self.keys("Return")

    def choose_file(self, title, path):
        wait_until(lambda: active_window("getwindowname") == title, f"the file chooser {title}")
        # The portal's chooser drops keys that come while it is changing.
        for key in "ctrl+l", "ctrl+a":
            time.sleep(0.5)
            self.keys(key)
        xdotool("type", "--delay", 10, "--", path)

        # The chooser takes Enter only once it has looked at what was typed.
        def probe():
            self.keys("Return")
            time.sleep(1)
            return active_window("getwindowname") != title

        time.sleep(0.5)
        wait_until(probe, "the file chooser to close")

    def save_file(self, title, name):
        self.choose_file(title, self.home / name)
        self.sees(f"^Saved “{name}”$")
        return self.home / name

    def skip_carving(self):
        self.sees("^(Press any key to skip|0 steps)$")
        self.keys("x")

    def position(self, maze_widget):
        maze_widget.clear_cache()
        column, row = re.match(r"Column (\d+), row (\d+)", maze_widget.description).groups()
        return int(column) - 1, int(row) - 1

    def wait_for_game(self):
        self.sees(r"^\d+ steps?$")
        return self.find("^Maze$")

    def next_cell(self, maze_widget, move):
        x, y = self.position(maze_widget)
        return x + MOVES[move][0], y + MOVES[move][1]

    def walk(self, route, keys=None, maze_widget=None):
        """Presses one key a step, and checks that each one moves the mouse as it should."""
        maze_widget = maze_widget or self.wait_for_game()
        for move in route:
            cell = self.next_cell(maze_widget, move)
            self.keys(keys[move] if keys else move)
            wait_until(lambda: self.position(maze_widget) == cell, f"the mouse at {cell}")

    def saves(self):
        """Every save, oldest first."""
        saves = [json.loads(path.read_text()) for path in self.data.glob("profiles/*/saves/*.json")]
        return sorted(saves, key=lambda save: save["saved"])

    def pause(self):
        """Returns the game as it has been saved."""
        before = [save["saved"] for save in self.saves()]
        self.keys("Escape")
        self.sees("^Paused$")
        wait_until(lambda: [save["saved"] for save in self.saves()] != before, "the save")
        return self.saves()[-1]["game"]

    def peek(self):
        self.wait_for_game()
        game = self.pause()
        self.keys("Escape")
        return game

    def route_home(self):
        game = self.peek()
        return find_route(game["level"]["maze"], game["state"]["position"])
