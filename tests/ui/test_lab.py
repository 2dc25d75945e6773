"""Editing, racing, rewinding, lessons and comparing, in the Lab's window."""

import csv
import re
import subprocess
import time

import tap
from player import Player, wait_until, xdotool

CORRIDORS = """\
o---o---o---o
| S       G |
o   o---o   o
|           |
o---o---o---o
"""


def open_lab(player, drawing=None):
    if drawing:
        (player.home / "corridors.txt").write_text(drawing)
    player.start("--lab", *[player.home / "corridors.txt"] * bool(drawing))
    player.sees("corridors.txt" if drawing else "^Step 0 of [1-9]")


def picture_of_panes(player):
    """The top of the window, once it has stopped changing."""

    def shoot():
        time.sleep(0.3)
        window = xdotool("getactivewindow")
        return subprocess.check_output(["import", "-window", window, "-crop", "2000x500+0+0", "rgb:-"])

    return wait_until(lambda: (first := shoot()) == shoot() and first, "a still picture")


def test_edit_race_and_rewind():
    with Player(watch_carving="false") as player:
        open_lab(player, CORRIDORS)
        player.keys("space")
        player.sees("^Breadth.*cost 2")

        player.keys("ctrl+e", "Down", "shift+Right")
        player.sees("^Breadth.*cost 4")
        player.keys("shift+Down")
        player.sees("^No path$")
        player.keys("ctrl+z")
        player.sees(r"^A\*.*cost 4")

        player.keys("Home")
        player.sees("^Breadth.*expanded 0,")
        player.keys("period", "period", "period", "comma")
        player.sees("^Step 2 of")
        player.sees("^Breadth.*expanded 2, frontier 1, cost 1")

        player.keys("ctrl+Return")
        player.wait_for_main_window()
        player.walk(["Down", "Right", "Right", "Up"])
        player.sees("Not One Wrong Turn")


def test_rewinding_draws_what_playing_drew():
    with Player() as player:
        open_lab(player)
        player.keys(*["period"] * 30)
        player.sees("^Step 30 of")
        played = picture_of_panes(player)
        player.keys(*["period"] * 12)
        player.sees("^Step 42 of")
        assert picture_of_panes(player) != played
        player.keys(*["comma"] * 12)
        player.sees("^Step 30 of")
        assert picture_of_panes(player) == played


def test_closing_asks_about_edits():
    with Player() as player:
        open_lab(player, CORRIDORS)
        player.keys("ctrl+e", "Down", "shift+Right", "ctrl+w")
        player.wait_for_dialog("Discard Your Changes?")
        player.press("^Discard$")
        player.wait_for_exit()


def test_inspecting_a_cell():
    with Player() as player:
        open_lab(player, CORRIDORS)
        player.keys("End", "Right", "Right")
        player.sees("^Parent: 0, ?0 · Visiting order: 2$")


def test_a_lesson_answers_with_the_figures_of_its_race():
    with Player() as player:
        open_lab(player)
        player.keys("alt+2")
        player.activate_row("^Stuck in the Mud")
        player.sees("^Next Lesson$")
        player.keys("End")
        wading, going_round = re.findall(r"cost of (?:only )?(\d+)", player.sees("^No. Breadth"))
        player.sees(f"^Breadth.*cost {wading}")
        player.sees(f"^Dijkstra.*cost {going_round}")
        player.sees("^Not cheapest")


def test_compare_cancel_and_export():
    with Player() as player:
        open_lab(player)
        player.keys("alt+3")
        player.find("^Mazes at Each Size", "spin button").queryValue().currentValue = 100000
        player.press("^Run$")
        player.press("^Cancel$")

        player.find("^Mazes at Each Size", "spin button").queryValue().currentValue = 3
        player.press("^Run$")
        player.press("^Export CSV…$")
        rows = list(csv.DictReader(player.save_file("Export CSV", "race.csv").read_text().splitlines()))
        assert len({row["width"] for row in rows}) == 4 and all(row["found"] == "3" for row in rows)


tap.main(globals())
