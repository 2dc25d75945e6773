"""Saved games, the leaderboard, replays and the daily maze."""

import csv
import json
import os
import re
import shutil
from pathlib import Path

import home
import tap
from player import Player, wait_until
from profiles import open_menu, register
from scores import write_scores

QUICK = {"watch_carving": "false"}
FIXTURES = Path(os.environ["G_TEST_SRCDIR"]) / "fixtures/v1"


def scores(player):
    return json.loads((player.data / "profiles/guest/scores.json").read_text())["scores"]


def test_named_save_is_ranked_once():
    with Player(**QUICK) as player:
        player.start("--classic")
        route = player.route_home()
        player.walk(route[:-2])
        player.keys("ctrl+s")
        player.wait_for_dialog("Save Game")
        player.type("../<i>nearly")
        player.wait_for_main_window()
        player.press("^Resume$")
        player.walk(route[-2:])
        player.sees("first result")

        player.keys("ctrl+g")
        player.sees(r"^\.\./<i>nearly$")
        player.press("^Rename$")
        player.wait_for_dialog("Rename Save")
        player.type("Two to go")
        player.sees("^Two to go$")
        player.press("^Delete$")
        player.sees("No Saved Games")
        player.press("^Undo$")
        player.sees("^Two to go$")
        player.press("^Resume")
        player.wait_for_main_window()
        player.walk(route[-2:])
        player.sees("counts only once")
        player.quit()
        assert len(scores(player)) == 1
        assert [save["name"] for save in player.saves()] == ["Two to go"]


def test_a_large_save_is_read_when_it_is_wanted():
    with Player(**QUICK, grid_size="'custom'", custom_width=200, custom_height=90) as player:
        player.start("--classic")
        player.walk(player.route_home()[:1])
        game = player.pause()

        def relaunch():
            player.quit()
            player.start()
            player.sees("200 × 90 · 1 step$")

        relaunch()
        player.keys("ctrl+g")
        player.press("^Delete$")
        player.sees("No Saved Games")
        player.press("^Undo$")
        player.sees("^Autosave$")
        relaunch()
        home.continue_game(player)
        player.wait_for_game()
        before, game = game, player.pause()
        assert all(game[key] == before[key] for key in ("run", "level", "log"))
        relaunch()
        player.keys("ctrl+g")
        player.press("^Rename$")
        player.wait_for_dialog("Rename Save")
        player.type("Vast")
        player.sees("^Vast$")
        player.quit()
        assert [(save["name"], save["game"]) for save in player.saves()] == [("Vast", game)]


def test_saves_come_a_page_at_a_time():
    with Player(**QUICK) as player:
        save = json.loads(min(FIXTURES.glob("profiles/*/saves/*.json")).read_text())
        folder = player.data / "profiles/guest/saves"
        folder.mkdir(parents=True)
        for number in range(1, 22):
            details = {"name": f"Game {number}", "saved": f"2026-01-{22 - number:02}T10:00:00Z"}
            (folder / f"{number}.json").write_text(json.dumps(save | details))

        def shows(numbers):
            expected = {f"Game {number}" for number in numbers}
            wait_until(lambda: {text for text in player.texts() if re.fullmatch(r"Game \d+", text)} == expected, expected)

        player.start()
        player.keys("ctrl+g")
        player.sees("^1–10 of 21$")
        shows(range(1, 11))
        player.press("^Next Page$")
        shows(range(11, 21))
        player.press("^Next Page$")
        shows([21])
        # The keyboard is handed to the button that still works.
        player.keys("Return")
        player.sees("^11–20 of 21$")
        player.press("^Next Page$")
        shows([21])

        player.press("^Delete$")
        player.sees("^11–20 of 20$")
        player.press("^Undo$")
        shows([21])
        player.press("^Previous Page$")
        shows(range(11, 21))
        player.press("^Delete$")
        shows(range(12, 22))


def test_undo_leaves_with_its_player():
    with Player(**QUICK) as player:
        player.start()
        register(player, "Ada")
        player.keys("ctrl+n")
        player.skip_carving()
        player.walk(player.route_home()[:3])
        player.keys("ctrl+g")
        player.press("^Delete$")
        player.sees("^Undo$")
        open_menu(player, "^Guest$")
        player.sees("^Playing as Guest$")
        player.sees_no("^Undo$")


def test_watching_a_solver_unranks_every_save_of_the_run():
    with Player(**QUICK) as player:
        # Or the named save would fall behind, and be unranked for that.
        player.clock.hold()
        player.start("--classic")
        player.walk(player.route_home()[:2])
        player.keys("ctrl+s")
        player.wait_for_dialog("Save Game")
        player.type("Before")
        player.wait_for_main_window()
        player.press("^Resume$")
        player.wait_for_game()
        player.keys("ctrl+2")
        player.go_on_unranked()
        player.sees("cells? visited")
        player.keys("ctrl+g")
        player.sees("^Before$")
        player.quit()
        assert [save["game"]["ranking"] for save in player.saves()] == ["watched", "watched"]


def test_new_game_keeps_the_unfinished_one():
    with Player(**QUICK) as player:
        player.start("--classic")
        player.walk(player.route_home()[:5])
        player.keys("ctrl+n")
        player.sees("unfinished game is in Saved Games")
        player.sees("^0 steps$")
        home.leave_game(player)
        home.continue_game(player)
        player.sees("^5 steps$")


def test_daily_maze_shows_up_live_and_counts_once():
    with Player(**QUICK) as player:
        player.start()
        home.play_daily(player)
        route = player.route_home()
        player.walk(route[:-1])
        player.keys("ctrl+l")
        player.wait_for_dialog("Leaderboard")
        player.sees("No Results Yet")
        player.press("^Play$")
        player.wait_for_main_window()
        player.walk(route[-1:])
        player.sees(f"Player: Guest.*Steps: {len(route)}")

        home.leave_game(player)
        home.sees_daily_solved(player)
        home.play_daily(player)
        player.sees("Medium · Unranked")
        assert player.route_home() == route


def test_results_come_a_page_at_a_time():
    with Player() as player:
        write_scores(player.data, [1000 + 100 * number for number in range(12)])

        def shows(seconds):
            wait_until(lambda: [int(n) for n in re.findall(r"Time: 0:(\d+)", " ".join(player.texts()))] == list(seconds), seconds)

        player.start("--leaderboard")
        player.toggle("^All Runs$")
        shows(range(10, 20))
        player.press("^Next Page$")
        player.sees("^11–12 of 12$")
        shows([20, 21])
        player.press("^Previous Page$")
        shows(range(10, 20))


def test_sort_export_replay_and_race():
    with Player(**QUICK) as player:
        shutil.copytree(FIXTURES, player.data)
        player.start("--leaderboard")

        def names():
            return [match[1] for text in player.texts() if (match := re.search(r"Player: (.*)\. Time", text))]

        wait_until(lambda: len(names()) == 2, "two players")
        by_rank = names()
        player.press("^Sort by Rank$")
        wait_until(lambda: names() == by_rank[::-1], "the reverse order")

        exported = player.home / "table.csv"
        player.press("^Export as CSV$")
        player.choose_file("Export Table", exported)
        player.sees("Exported to")
        rows = csv.DictReader(exported.open(newline="", encoding="utf-8-sig"))
        assert [row["player"] for row in rows] == ["'=Zoë <b>", "Ada"]

        with player.clock.held():
            player.press("^Watch Replay$")
            player.sees(f"^A run by {re.escape(by_rank[-1])}$")
            player.clock.advance(5)
            player.sees(r"^0:0\d · [1-9]\d* steps$")
        player.press("^Race the Ghost$")
        player.wait_for_main_window()
        player.walk(player.route_home())
        player.sees("Ghost races are not ranked")


tap.main(globals())
