"""A lecture in the Lab: set-ups, sentences, breakpoints, presenting, handouts and Your Turn."""

import json
import subprocess
from pathlib import Path

import tap
from player import Player, wait_until

LECTURE = Path(__file__).parent.parent / "fixtures/lab-v1/lecture.clew"
BEND = """\
o---o---o---o
| S       G |
o   o---o---o
|           |
o---o---o---o
"""


def open_lecture(player):
    player.start("--lab", LECTURE)
    player.sees("^Step 2 of 17$")


def open_bend(player):
    (player.home / "bend.txt").write_text(BEND)
    player.start("--lab", player.home / "bend.txt")
    player.sees("^bend.txt")


def hears(player, name, words):
    def probe():
        widget = player.find(name)
        return words in widget.description

    wait_until(probe, f"to hear {words}")


def wait_for_focus(player, name):
    wait_until(lambda: any(node.name == name for node in player.focused()), f"the keys in {name}")


def test_a_set_up_is_presented_to_its_breakpoints():
    with Player() as player:
        # The main window hands it to the Lab.
        player.start(LECTURE)
        player.sees("^Step 2 of 17$")
        player.sees(r"^A\* <b>&</b> 100%s$")
        player.keys("F11")
        player.sees_no("^Add Pane$")
        player.keys("Next", "Next", "Prior")
        player.sees("^3/17$")
        hears(player, "^Maze of A", "Take 0,1")

        player.keys(*["plus"] * 13, "space")
        player.sees("^Stopped at a lowered g.* 1,3 falls from 4 to 2, by way of 0,3")
        player.sees("^This step ran:.*parent")
        player.keys("End", "Escape", "Escape")
        player.sees("^It costs 8, in 8 steps")
        player.sees("^Add Pane$")


def test_a_row_of_the_frontier_selects_its_cell():
    with Player() as player:
        open_bend(player)
        player.keys("period")
        player.focus("^Maze of Breadth")
        player.sees("^Cell 0,1: depth = 1$")
        player.activate_row("^Cell 1,0: g = 1; h = 1; f = 2$")
        player.sees("^1,0 · g = 1; h = 1; f = 2$")


def test_keys_work_after_a_submenu():
    with Player() as player:
        open_lecture(player)
        player.press("Manhattan$")
        player.activate_item("Weight")
        player.activate_item("× 2")
        player.sees("Manhattan × 2: expanded 2")
        wait_for_focus(player, "Maze of A* Search · Manhattan × 2")
        player.keys("period")
        player.sees("^Step 3 of")


def test_closing_offers_to_save_and_the_file_opens_again():
    with Player() as player:
        open_lecture(player)
        player.keys("ctrl+e", "3", "Return", "Home", "period", "ctrl+w")
        player.wait_for_dialog("Save Your Changes?")
        player.press("^Save…$")
        player.choose_file("Save Set-Up As", player.home / "mine.clew")
        player.wait_for_exit()
        saved = json.loads((player.home / "mine.clew").read_text())
        assert saved["maze"]["terrain"][3] == ".:....."
        assert not list(player.data.glob("drafts/*.json"))

        player.start("--lab", player.home / "mine.clew")
        player.sees("^Step 1 of")
        player.keys("ctrl+s")
        player.wait_for_dialog("Save Set-Up")
        player.fill("^Question$", "Why <i>f</i>?")
        player.press("^Save…$")
        saved = json.loads(player.save_file("Save Set-Up As", "asked.clew").read_text())
        assert saved["question"] == "Why <i>f</i>?"
        player.sees("^Why <i>f</i>")


def test_an_unknown_solver_is_an_error():
    with Player() as player:
        (player.home / "odd.clew").write_text(LECTURE.read_text().replace("astar", "teleport"))
        player.start("--lab", player.home / "odd.clew")
        player.sees("odd.clew.*“teleport”")


def test_slides_and_an_exercise_come_from_the_export_form():
    with Player() as player:
        open_lecture(player)
        for kind, name, words in [
            ("Slides of its steps", "slides.pdf", "Step 17"),
            ("An exercise and its key", "exam.pdf", "Answer Key"),
        ]:
            player.keys("ctrl+shift+e")
            player.wait_for_dialog("Export Picture")
            player.choose("^As$", kind)
            player.press("^Export…$")
            path = player.save_file("Save Pages", name)
            text = subprocess.check_output(["pdftotext", path, "-"], text=True)
            assert words in text and "A* <b>&</b> 100%s" in text and "It costs 8" in text


def test_your_turn_with_a_mistake():
    with Player() as player:
        open_bend(player)
        player.focus(r"^Maze of A\*")
        player.keys("alt+4")
        player.sees("^Pick the start")
        player.keys("Return", "Down", "Return")
        player.sees(r"^0,1 has f = 1 \+ 3 = 4, but a waiting cell has f = 2\.$")
        hears(player, "^Your maze$", "0,1 has f")
        player.keys("Up", "Right", "Return", "ctrl+z", "alt+s")
        player.sees("^Pick 1,0")
        player.keys("Return", "Right", "Return")
        player.sees("pick the parent of 2,0")
        player.keys("Left", "Return", "Left", "Return")
        player.sees(r"^Done, with 1 mistake\. Out of order: 1\. Show Me: 1\.$")
        wait_until(lambda: "'astar'" in player.settings.read_text(), "the result in the profile")


def test_typing_the_figures():
    with Player() as player:
        open_bend(player)
        player.focus(r"^Maze of A\*")
        player.keys("alt+4")
        player.press("All Figures Shown$")
        player.activate_item("Type the Figures")
        player.sees("^Work out the figures of 0,0")
        wait_for_focus(player, "g")
        player.keys("0", "Return", "3", "Return")
        player.sees("^The h of 0,0 is not 3")
        player.keys("0", "Return", "2", "Return")
        player.sees("^Pick the start")


tap.main(globals())
