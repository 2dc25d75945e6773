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
import screen
from clock import Clock
from gi.repository import GLib

PROGRAM = os.environ.get("CLEW_PROGRAM") or f"{os.environ['CLEW_BUILD_DIR']}/src/ui/clew"
# Seconds until a wait counts as a hang.
PATIENCE = int(os.environ.get("CLEW_TEST_PATIENCE", 90))
STEP_SECONDS = 0.1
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
        self.clock = Clock(self.home / ".clock")
        if "CLEW_PROGRAM" not in os.environ:
            self.environment["CLEW_TEST_CLOCK"] = str(self.home / ".clock")
            self.environment["LD_PRELOAD"] = f"{os.environ['CLEW_BUILD_DIR']}/tests/ui/libclock.so"
            self.environment["ASAN_OPTIONS"] += ":verify_asan_link_order=0"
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
                try:
                    self.wait_for_exit()
                finally:
                    # A program that hangs would keep the whole suite waiting for its output.
                    if self.process:
                        self.kill()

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

    def spawn(self, arguments):
        return subprocess.Popen([*self.command(), *arguments], env=self.environment)

    def start(self, *arguments):
        self.process = self.spawn(arguments)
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

    def answer(self, title, button):
        """Presses a button of the dialog, and waits until the keys go to its parent again."""
        self.wait_for_dialog(title)
        self.press(button)
        self.sees_no(f"^{re.escape(title)}$")
        wait_until(lambda: self.has_focus() and active_window("getwindowname") != title, f"{title} to close")

    def go_on_unranked(self):
        self.answer("Go On Unranked?", "^Go On$")

    def windows(self):
        # libatspi caches only inside its own main loop, and its clear_cache() can crash.
        apps = [app for app in pyatspi.Registry.getDesktop(0) if app and self.owns(app)]
        return [window for app in apps for window in app if window is not None]

    def widgets(self):
        """Everything on screen, the newest window first."""
        pending = self.windows()
        while pending:
            widget = pending.pop()
            yield widget
            children = map(widget.get_child_at_index, reversed(range(widget.get_child_count())))
            pending += [child for child in children if child is not None]

    def nodes(self, with_states=False):
        """As widgets(), but many times faster, and with only names and states."""
        return wait_until(lambda: [[node for window in self.windows()[::-1] for node in screen.read(window, with_states)]], "the screen")[0]

    def named(self, pattern):
        return (node.widget() for node in self.nodes() if re.search(pattern, node.name))

    def texts(self):
        return [node.name for node in self.nodes() if node.name]

    def find(self, pattern, role=None):
        def probe():
            return next(([widget] for widget in self.named(pattern) if role in (None, widget.getRoleName())), None)

        return wait_until(probe, pattern)[0]

    def sees(self, pattern):
        return wait_until(lambda: [text for text in self.texts() if re.search(pattern, text)], pattern)[0]

    def let_time_pass_until(self, pattern, seconds=STEP_SECONDS):
        """Moves the clock on, so many seconds at a time."""
        wait_until(lambda: any(re.search(pattern, text) for text in self.texts()) or self.clock.advance(seconds), pattern)

    def sees_no(self, pattern):
        wait_until(lambda: not any(re.search(pattern, text) for text in self.texts()), f"no {pattern}")

    def press(self, pattern):
        def probe():
            for node in self.nodes(with_states=True):
                usable = node.has_state(pyatspi.STATE_SENSITIVE) and node.has_state(pyatspi.STATE_FOCUSABLE)
                # GTK 4.8 repeats a mnemonic in the name, so the button's own label counts too.
                if usable and any(re.search(pattern, part.name) for part in [node, *node.children]):
                    widget = node.widget()
                    if "button" in widget.getRoleName():
                        return widget.queryAction().doAction(0)
            return None

        wait_until(probe, f"the button {pattern}")

    def fill(self, pattern, text):
        """Sets the text of the entry in the row with this title."""

        def probe():
            pending = list(self.named(pattern))[::-1]
            while pending and not pending[-1].getState().contains(pyatspi.STATE_EDITABLE):
                pending += pending.pop()
            return pending and pending[-1].queryEditableText().setTextContents(text)

        wait_until(probe, f"the entry {pattern}")

    def toggle(self, pattern):
        self.focus(pattern)
        self.keys("space")

    def focused(self):
        return [node for node in self.nodes(with_states=True) if node.has_state(pyatspi.STATE_FOCUSED)]

    def focus(self, pattern):
        """Tabs to the control with this name."""

        def probe():
            for node in self.focused():
                if re.search(pattern, node.name):
                    return [node.widget()]
            self.keys("Tab")
            return None

        return wait_until(probe, f"the focus on {pattern}")[0]

    def activate_row(self, pattern):
        self.focus(pattern)
        self.keys("Return")

    def choose(self, pattern, choice):
        """Picks an item of the drop-down row with this title."""
        row = self.focus(pattern)

        def labels(widget):
            return [widget.name] + [name for child in widget if child is not None for name in labels(child)]

        shown = len(labels(row))
        self.keys("Return")
        wait_until(lambda: len(labels(row)) > shown, f"the list of {pattern}")
        self.keys("Home")
        self.activate_item(choice)
        wait_until(lambda: len(labels(row)) == shown and choice in labels(row), f"{choice} to be chosen")

    def activate_item(self, name, key="Down"):
        def probe():
            if any(part.name == name for node in self.focused()[-1:] for part in node):
                return True
            return self.keys(key)

        self.sees(f"^{re.escape(name)}$")
        wait_until(probe, f"the item {name}")
        self.keys("Return")

    def choose_file(self, title, path):
        """Uses no Enter, which would go to another window if the chooser had just closed."""
        wait_until(lambda: active_window("getwindowname") == title, f"the file chooser {title}")
        (chooser,) = wait_until(lambda: [w for w in self.windows() if w.name == title], title)

        def fill_in():
            for node in screen.read(chooser, with_states=True):
                if node.has_state(pyatspi.STATE_EDITABLE) and node.has_state(pyatspi.STATE_FOCUSED):
                    return node.widget().queryEditableText().setTextContents(str(path))
            return self.keys("ctrl+l")

        # The chooser accepts only once it has looked at what was typed.
        def accept():
            if active_window("getwindowname") != title:
                return True
            for node in screen.read(chooser):
                if re.match("_?(Open|Save|Export)\\b", node.name) and "button" in node.widget().getRoleName():
                    node.widget().queryAction().doAction(0)
                    break
            return False

        wait_until(fill_in, "the file chooser's entry")
        wait_until(accept, "the file chooser to close")

    def save_file(self, title, name):
        self.choose_file(title, self.home / name)
        self.sees(f"^Saved “{name}”$")
        return self.home / name

    def skip_carving(self):
        self.sees("^(Press any key to skip|0 steps)$")
        self.keys("x")

    def position(self, maze_widget):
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

        def has_reached(cell):
            # The second look gives the program a turn in which to see the key go up.
            return cell in (self.position(maze_widget), self.position(maze_widget)) or self.clock.advance(STEP_SECONDS)

        # With the clock held, no tap is so slow that it counts as two.
        with self.clock.held():
            for move in route:
                cell = self.next_cell(maze_widget, move)
                self.clock.advance(STEP_SECONDS)
                self.keys(keys[move] if keys else move)
                wait_until(lambda: has_reached(cell), f"the mouse at {cell}")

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
