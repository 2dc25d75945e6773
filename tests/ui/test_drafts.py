"""Edits in the Lab last until they are saved whole or discarded on purpose."""

import tap
from player import Player, active_window, wait_until

QUESTION = "Save Your Changes?"
CORRIDORS = """\
o---o---o---o
| S       G |
o   o---o   o
|           |
o---o---o---o
"""


def drafts(player):
    return list(player.data.glob("drafts/*.json"))


def write_maze(player, name):
    (player.home / name).write_text(CORRIDORS)
    return player.home / name


def edit(player):
    """Puts a wall in the short way, and rough ground in the long one."""
    player.start("--lab", write_maze(player, "mine.txt"))
    player.sees("^mine.txt")
    player.keys("ctrl+e", "Down", "shift+Right", "3", "Down", "Return")
    sees_edits(player)


def sees_edits(player):
    player.sees("^mine.txt")
    player.keys("End")
    player.sees("^Breadth.*cost ([5-9]|1[0-9])")


def wait_for_lab(player):
    wait_until(lambda: "Lab" in active_window("getwindowname"), "the Lab's window")


def save(player, form, name):
    player.keys("ctrl+shift+s")
    player.wait_for_dialog("Choose a Format")
    player.activate_row(form)
    player.save_file("Save Maze", name)
    wait_for_lab(player)


def test_a_log_out_keeps_the_edits():
    with Player() as player:
        edit(player)
        player.process.terminate()
        player.wait_for_exit()

        player.start("--lab", write_maze(player, "other.txt"))
        player.answer(QUESTION, "^Cancel$")
        sees_edits(player)

        player.keys("ctrl+w")
        player.wait_for_dialog(QUESTION)
        player.press("^Discard$")
        player.wait_for_exit()
        assert not list(player.data.glob("drafts/*"))


def test_a_crash_keeps_the_edits_until_they_are_saved_whole():
    with Player() as player:
        edit(player)
        wait_until(lambda: any("terrain" in d.read_text() for d in drafts(player)), "the draft")
        player.kill()

        player.start("--lab")
        sees_edits(player)
        save(player, "Post", "lossy.txt")
        player.keys("ctrl+w")
        player.answer(QUESTION, "^Cancel$")
        assert drafts(player)

        save(player, "Clew maze", "whole.clew")
        player.keys("ctrl+w")
        player.wait_for_exit()
        assert not drafts(player)


def test_every_other_maze_asks_first():
    with Player() as player:
        edit(player)
        player.keys("ctrl+o")
        player.choose_file("Open a Maze", write_maze(player, "other.txt"))
        player.answer(QUESTION, "^Cancel$")

        player.keys("ctrl+n")
        player.wait_for_dialog("New Maze")
        player.press("^Create$")
        player.answer(QUESTION, "^Cancel$")
        sees_edits(player)

        player.keys("alt+2")
        player.activate_row("^Stuck in the Mud")
        player.answer(QUESTION, "^Discard$")
        player.sees("^Next Lesson$")
        wait_until(lambda: not drafts(player), "the draft to go")

        player.keys("ctrl+z")
        sees_edits(player)
        wait_until(lambda: drafts(player), "the draft to come back")


tap.main(globals())
