"""A ranked maze leaves the game only with the player's consent, and then unranks the run."""

import subprocess

import tap
from player import PROGRAM, Player, active_window, wait_until

QUESTION = "Go On Unranked?"


def start_game(player):
    player.start("--classic")
    player.walk(player.route_home()[:1])
    assert player.pause()["ranking"] == "ranked"


def rankings(player):
    return [save["game"]["ranking"] for save in player.saves()]


def ask_to_save(player):
    player.wait_for_main_window()
    player.keys("ctrl+shift+s")
    player.wait_for_dialog("Choose a Format")
    player.activate_row("Clew maze")
    return "Save Maze"


def ask_to_export(player):
    player.wait_for_main_window()
    player.keys("ctrl+shift+e")
    player.wait_for_dialog("Export Picture")
    player.choose("^Show", "The solution")
    player.press("^Export…$")
    return "Save Picture"


def check_way_out(ask, name):
    with Player(watch_carving="false") as player:
        start_game(player)
        title = ask(player)
        wait_until(lambda: active_window("getwindowname") == title, "the file chooser")
        player.press("^_?Cancel$")

        player.choose_file(ask(player), player.home / name)
        player.answer(QUESTION, "^Cancel$")

        player.choose_file(ask(player), player.home / name)
        player.wait_for_dialog(QUESTION)
        assert rankings(player) == ["ranked"] and not (player.home / name).exists()
        player.press("^Go On$")
        wait_until((player.home / name).exists, "the file")
        wait_until(lambda: rankings(player) == ["taken-out"], "the run to be unranked")

        player.save_file(ask(player), f"again-{name}")


def test_saving_the_maze():
    check_way_out(ask_to_save, "maze.clew")


def test_exporting_the_solution():
    check_way_out(ask_to_export, "maze.svg")


def test_changing_games_behind_the_form_is_no_way_out():
    with Player(watch_carving="false") as player:
        start_game(player)
        title = ask_to_export(player)
        wait_until(lambda: active_window("getwindowname") == title, "the file chooser")
        (player.home / "other.txt").write_text("#####\n#S.G#\n#####\n")
        subprocess.run([PROGRAM, player.home / "other.txt"], env=player.environment, check=True)
        player.sees("^other.txt$")
        player.choose_file(title, player.home / "maze.svg")
        player.sees("^Nothing was saved")
        assert rankings(player) == ["ranked"] and not (player.home / "maze.svg").exists()


tap.main(globals())
