"""Opening, pasting, dropping, saving, exporting and printing mazes."""

import contextlib
import os
import re
import subprocess
import sys
from pathlib import Path

import tap
from player import PROGRAM, Player, active_window, wait_until, xdotool

QUICK = {"watch_carving": "false"}
MAZE = """\
o---o---o---o
| S     |   |
o---o   o   o
|         G |
o---o---o---o
"""
ROUTE = ["Right", "Down", "Right"]


def write(player, name, text):
    path = player.home / name
    path.write_bytes(text.encode())
    return path


@contextlib.contextmanager
def other_program(player, kind, path):
    script = Path(os.environ["G_TEST_SRCDIR"]) / "support/other_program.py"
    ours = xdotool("getactivewindow")
    with subprocess.Popen([sys.executable, script, kind, path]) as process:
        try:
            wait_until(lambda: active_window("getwindowname") == "Other", "the other program")
            theirs = xdotool("getactivewindow")
            xdotool("windowmove", "--sync", theirs, 0, 0, "windowactivate", "--sync", ours)
            yield ours, theirs
        finally:
            process.terminate()


def paste(player, pattern):
    """A paste finds nothing until GTK has asked what the clipboard holds, and is then repeated."""

    def has_arrived():
        texts = player.texts()
        if any(re.search(pattern, text) for text in texts):
            return True
        return any(text.startswith("Copy a maze") for text in texts) and player.keys("ctrl+v")

    player.keys("ctrl+v")
    wait_until(has_arrived, pattern)


def export(player, shown, form, name):
    player.wait_for_main_window()
    player.keys("ctrl+shift+e")
    player.wait_for_dialog("Export Picture")
    player.choose("^Show", shown)
    player.choose("^Format", form)
    player.press("^Export…$")
    return player.save_file("Save Picture", name)


def test_open_play_and_save():
    with Player(**QUICK) as player:
        player.start(write(player, "<b>Lösung%s.TXT", "\ufeffA title\r\n" + MAZE.replace("\n", " \r\n")))
        player.sees("^<b>Lösung%s.TXT$")
        player.sees("^3 × 2 cells$")

        player.keys("ctrl+shift+s")
        player.wait_for_dialog("Choose a Format")
        player.activate_row("Post")
        assert player.save_file("Save Maze", "copy.txt").read_text() == MAZE

        player.keys("ctrl+shift+s")
        player.wait_for_dialog("Choose a Format")
        player.activate_row("Clew maze")
        assert player.save_file("Save Maze", "typed.txt").read_text() == MAZE

        player.press("^Play$")
        player.wait_for_main_window()
        player.walk(ROUTE)
        player.sees("not ranked")


def test_a_bad_file_leaves_the_open_maze_alone():
    with Player() as player:
        player.start(write(player, "good.txt", MAZE.replace("S", " ").replace("G", " ")))
        player.sees("start")
        player.keys("ctrl+o")
        player.choose_file("Open a Maze", write(player, "cut.txt", MAZE[:-9]))
        assert re.search(r"[Ll]ine 5", player.sees("“cut.txt”"))
        player.press("^Close$")
        player.sees("^good.txt$")


def test_a_range_is_pasted_from_a_spreadsheet():
    with Player() as player:
        player.start()
        with other_program(player, "text", write(player, "range", "S\t\t\r\nx\tx\t\r\nG\t\t\r\n")):
            paste(player, "^3 × 3 cells$")
            player.sees("^Start 0,0 · Goal 0,2$")


def test_guesses_are_put_right_by_keyboard():
    with Player(**QUICK) as player:
        player.start(write(player, "stripes.csv", "0,1,0,1\n" * 3))
        player.sees("Either “1” or “0” could be the wall")
        player.sees("^Start 0,0 · Goal 0,2$")
        player.keys("alt+w")
        player.sees("^Start 1,0 · Goal 1,2$")

        player.keys("alt+t")
        player.sees("^Place of the start$")
        # The first Enter is on a wall.
        player.keys("Right", "Return", "Right", "Return")
        player.sees("^Start 3,0 · Goal 1,2$")
        player.keys("alt+g")
        player.sees("^Place of the goal$")
        player.keys("Up", "Escape")
        player.sees("^No goal is marked")
        player.keys("alt+g")
        player.sees("^Place of the goal$")
        player.keys("shift+Right", "Return")
        player.sees("^Start 3,0 · Goal 3,2$")
        player.sees_no("is marked")

        player.press("^Play$")
        player.wait_for_main_window()
        player.walk(["Down", "Down"])
        player.sees("not ranked")


def test_an_end_is_moved_by_a_click():
    with Player() as player:
        player.start(write(player, "field.txt", "S..\n...\n..G\n"))
        player.sees("^Start 0,0 · Goal 2,2$")
        player.keys("alt+g")
        player.sees("^Place of the goal$")
        width, height = re.search(r"(\d+)x(\d+)", active_window("getwindowgeometry")).groups()
        middle = int(width) // 2, int(height) * 9 // 20
        xdotool("mousemove", "--window", xdotool("getactivewindow"), *middle, "click", 1)
        player.sees("^Start 0,0 · Goal 1,1$")


def test_a_maze_with_no_route_stays_open():
    with Player() as player:
        player.start(write(player, "shut.txt", MAZE.replace("o---o   o   o", "o---o---o---o")))
        player.press("^Play$")
        player.sees("no route")
        player.sees("^shut.txt$")


def test_the_lab_keeps_a_maze_with_no_route():
    with Player() as player:
        player.start("--lab", write(player, "shut.txt", MAZE.replace("o---o   o   o", "o---o---o---o")))
        player.sees("shut.txt")
        player.keys("ctrl+Return")
        player.sees("^The maze has no route")
        assert len(player.windows()) == 1


def test_a_second_launch_hands_over_its_arguments():
    with Player(**QUICK) as player:
        player.start("--classic")
        level = player.peek()["level"]

        def launch(*arguments):
            return subprocess.run([PROGRAM, *arguments], env=player.environment, cwd=player.home, capture_output=True)

        write(player, "near.txt", MAZE)
        assert launch("near.txt").returncode == 0
        player.sees("^near.txt$")
        refused = launch("--code", "NOT-A-CODE")
        assert refused.returncode == 2 and refused.stderr
        assert launch("--code", level["code"].lower()).returncode == 0
        assert player.peek()["level"]["maze"] == level["maze"]


def test_export_then_paste():
    with Player() as player:
        player.start(write(player, "first.txt", MAZE))
        player.sees("^first.txt$")
        picture = export(player, "Only the maze", "PNG", "plain.png")
        assert b"<svg" in export(player, "The solution", "SVG", "solved.svg").read_bytes()
        assert export(player, "The solution", "PNG", "typed.pdf").read_bytes().startswith(b"%PDF")

        with other_program(player, "picture", picture):
            paste(player, "^Pasted Maze$")
            player.sees("^3 × 2 cells$")
        with other_program(player, "text", write(player, "blocks", "#####\n#S.G#\n#####\n")):
            paste(player, "^5 × 3 cells$")
        with other_program(player, "text", write(player, "code", "1000-0000-01KS")):
            paste(player, "code has a mistake")


def test_drop():
    with Player() as player:
        player.start()
        with other_program(player, "file", write(player, "dropped.txt", MAZE)) as (ours, theirs):

            # A drop that comes before the two programs have agreed on it is lost, so it is repeated.
            def drop():
                xdotool("mousemove", "--window", theirs, 40, 80, "mousedown", 1)
                for window, x in [(theirs, 50), (theirs, 70), (theirs, 90), (ours, 60), (ours, 70), (ours, 80)]:
                    xdotool("sleep", 0.1, "mousemove", "--window", window, x, 90)
                xdotool("sleep", 0.2, "mouseup", 1)
                return "dropped.txt" in player.texts()

            wait_until(drop, "the dropped maze")


def test_worksheet():
    with Player() as player:
        player.start()
        player.keys("ctrl+p")
        player.wait_for_dialog("Worksheet")
        player.choose("^Size", "Medium")
        player.sees("^4 pages$")
        player.press("^Save as PDF…$")
        text = subprocess.check_output(["pdftotext", player.save_file("Save Worksheet", "class.pdf"), "-"], text=True)
        assert text.count("\f") == 4 and text.count("Answer Key") == 2


tap.main(globals())
