"""Editing, racing, rewinding, lessons and comparing, in the Lab's window."""

import csv
import re
import statistics
import subprocess

import pyatspi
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


def shoot(area):
    window = xdotool("getactivewindow")
    return subprocess.check_output(["import", "-window", window, "-crop", area, "-depth", "8", "rgb:-"])


def picture_of_panes():
    return shoot("2000x400+0+0")


def wait_for_paint(player):
    """Calls up a toast. Once that is painted, dark on light, so is all that came before it."""
    player.keys("ctrl+v")
    toast = player.find("^Copy a maze").queryComponent()

    def is_dark():
        box = toast.getExtents(pyatspi.WINDOW_COORDS)
        pixels = box.width > 0 and box.y > 400 and shoot(f"{box.width}x{box.height}+{box.x}+{box.y}")
        # A newer GTK gives a box that lies partly beside the toast.
        return pixels and statistics.median(pixels) < 128

    wait_until(is_dark, "the toast to be painted")


def test_edit_race_and_rewind():
    with Player(watch_carving="false") as player:
        open_lab(player, CORRIDORS)
        player.keys("space")
        player.sees("^Breadth.*cost 2")

        player.keys("ctrl+e", "Down", "shift+Right")
        player.sees("^Breadth.*cost 4")
        player.keys("shift+Down")
        player.sees("^No route$")
        player.keys("ctrl+z")
        player.sees(r"^A\*.*cost 4")

        player.keys("Home")
        player.sees("^Breadth.*expanded 0,")
        player.keys("period", "period", "period", "comma")
        player.sees("^Step 2 of")
        player.sees("^Breadth.*expanded 2, In Queue 1, cost to here 1")

        player.keys("ctrl+Return")
        player.wait_for_main_window()
        player.walk(["Down", "Right", "Right", "Up"])
        player.sees("Not One Wrong Turn")


def test_rewinding_draws_what_playing_drew():
    with Player() as player:
        open_lab(player)
        player.keys(*["period"] * 30)
        player.sees("^Step 30 of")
        wait_for_paint(player)
        played = picture_of_panes()
        player.keys(*["period"] * 12)
        player.sees("^Step 42 of")
        wait_until(lambda: picture_of_panes() != played, "a later picture")
        player.keys(*["comma"] * 12)
        player.sees("^Step 30 of")
        wait_until(lambda: picture_of_panes() == played, "the picture that playing drew")


def test_closing_asks_about_edits():
    with Player() as player:
        open_lab(player, CORRIDORS)
        player.keys("ctrl+e", "Down", "shift+Right", "ctrl+w")
        player.wait_for_dialog("Save Your Changes?")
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
        player.press("^Yes$")
        player.sees("^You predict: Yes$")
        player.keys("End")
        player.sees("^Not what you predicted")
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


def test_fair_and_unfair_a_star_share_a_chart():
    with Player() as player:
        open_lab(player)
        player.keys("alt+3")
        player.press("^Add Solver$")
        player.choose("^Heuristic$", "Squared Euclidean")
        player.find("^Mazes at Each Size", "spin button").queryValue().currentValue = 3
        player.press("^Run$")
        player.sees(r"A\* Search: [^,]*, best route in 3 of 3\. A\* Search · Squared Euclidean: .* best route in 0 of 3$")
        player.press("^Export Chart$")
        text = subprocess.check_output(["pdftotext", player.save_file("Export Chart", "chart.pdf"), "-"], text=True)
        assert "Squared Euclidean" in text and "best route in 0 of 3" in text


def test_an_empty_grid_is_one_press_away():
    with Player() as player:
        open_lab(player)
        player.keys("ctrl+n")
        player.wait_for_dialog("New Maze")
        player.press("^Empty Grid$")
        player.sees("^Empty Grid · ")
        player.press("^Skip to the End$")
        player.sees("^Breadth.*expanded 625,.*route cost 48$")


tap.main(globals())
