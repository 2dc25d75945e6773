import json
import os
import subprocess

import home
import tap
from player import Player, find_route
from tour import make_narrow

SCRIPTED_SAVE = f"{os.environ['CLEW_BUILD_DIR']}/tests/chase/chase-scripted-save"


def test_clear_a_round_and_get_caught():
    with Player() as player:
        # Its cats crawl in round 1 and then speed up.
        save = subprocess.check_output([SCRIPTED_SAVE, "1"])
        (player.data / "profiles/guest/saves").mkdir(parents=True)
        (player.data / "profiles/guest/saves/scripted.json").write_bytes(save)
        arena = json.loads(save)["game"]["level"]["rounds"][0]
        maze = arena["maze"]

        player.clock.hold()
        player.start()
        home.continue_game(player)
        player.press("^Start$")
        maze_widget = player.find("^Maze$")
        player.keys("x")
        player.walk(find_route(maze, maze["start"], arena["key"]), maze_widget=maze_widget)
        player.let_time_pass_until("To the exit")
        *way_out, last_step = find_route(maze, arena["key"])
        player.walk(way_out, maze_widget=maze_widget)
        player.keys(last_step)
        player.clock.release()
        player.sees("Round 1 Cleared")
        player.sees("cells")
        player.quit()

        player.start()
        home.continue_game(player)
        player.sees("Round 1 Cleared")
        player.clock.advance(0.4)
        (score,) = json.loads((player.data / "profiles/guest/scores.json").read_text())["scores"]
        assert (score["rounds"], score["open"]) == (1, True)
        player.keys("Up")
        player.sees("^Move to begin$")
        player.keys("Up")
        player.let_time_pass_until("^Caught by", 0.5)
        (score,) = json.loads((player.data / "profiles/guest/scores.json").read_text())["scores"]
        assert (score["table"], score["rounds"]) == ("chase-normal", 1)

        player.press("^Watch the Catch$")
        player.sees("How You Were Caught")
        player.keys("Escape")
        player.press("^Leaderboard$")
        player.sees("Player: Guest.*Rounds: 1")
        player.press("^Watch Replay$")
        player.sees("A run by Guest")


def test_gentle_round_waits_and_pauses():
    with Player(chase_pace="'gentle'") as player:
        player.clock.hold()
        player.start("--chase")
        player.sees("Meet the Cats")
        player.sees("^Gentle Pace$")
        player.clock.advance(1)
        player.keys("Left")
        player.sees("^Move to begin$")
        player.clock.advance(1)
        player.sees("^0:00$")
        player.keys("Left")
        player.sees("Get the key")
        paused = player.pause()
        assert paused["table"] == "chase-gentle" and paused["log"].startswith("0R")
        player.clock.advance(1)
        player.quit()
        assert player.saves()[-1]["game"] == paused


def test_the_cats_wait_after_a_pause_and_behind_a_menu():
    with Player(chase_pace="'gentle'") as player:
        player.clock.hold()
        player.start("--chase")
        player.press("^Start$")
        player.sees("^Move to begin$")
        player.keys("Left")
        player.sees("Get the key")
        player.clock.advance(0.1)
        player.keys("F10")
        player.sees("Move to go on")
        player.keys("Escape")
        player.sees_no("About Clew")
        ticks = player.pause()["state"]["ticks"]

        player.keys("Escape")
        player.sees("Move to go on")
        player.clock.advance(1)
        assert player.pause()["state"]["ticks"] == ticks

        player.keys("Escape", "Left")
        player.sees("Get the key")


def test_a_run_without_a_round_is_not_ranked():
    with Player() as player:
        player.start("--chase")
        player.press("^Start$")
        player.sees("^Move to begin$")
        player.keys("Left")
        player.let_time_pass_until("^Clear a round to get on", 0.5)
        assert not (player.data / "profiles/guest/scores.json").exists()


def test_a_narrow_window_gets_an_upright_board():
    with Player(chase_pace="'kitten'") as player:
        player.start()
        make_narrow(player)
        home.focus_chase(player)
        player.keys("Return")
        player.press("^Play$")
        player.sees("^Meet the Cat$")
        player.press("^Start$")
        player.sees("^Move to begin$")
        game = player.pause()
        assert (game["table"], game["rules"]["board"]) == ("chase-kitten", {"width": 7, "height": 9, "cats": 1})


tap.main(globals())
