import json
import shutil
import subprocess

import home
import tap
from outwit import LEVELS, open_level, play, solve
from player import PROGRAM, Player, wait_until, xdotool
from pyatspi import WINDOW_COORDS
from tour import FIXTURES


def hears(player, words):
    board = player.find("^Maze$")
    wait_until(lambda: words in board.description, words)


def test_win_after_a_catch_and_find_the_stars_after_a_kill():
    with Player() as player:
        player.start()
        player.focus("^Play$")
        player.keys("Return")
        player.sees("^1-1 First Crumb$")
        hears(player, "Bonk: 1 cell right, 1 cell down. Cheese: 1 cell right, 1 cell up.")

        player.keys("shift+Right")
        player.sees("If you step there: Bonk would catch you!")
        player.keys("Right")
        player.sees("^Caught! Bonk .* came 1 cell up")
        player.keys("z")
        player.sees("^0 moves$")

        # No time passes, so every key comes in the middle of an animation.
        with player.clock.held():
            play(player, solve("first-crumb")["plan"])
            player.sees("^4 moves$")
        player.sees("^A Perfect Plan!$")
        player.focus("Next Level")
        player.keys("Return")
        player.sees("^1-2 ")
        play(player, solve(LEVELS[1]["id"])["plan"][:3])
        wait_until(lambda: [save["game"]["state"]["moves"] for save in player.saves()] == [3],
                   "the save")
        player.kill()

        player.start()
        player.sees("^Wardrobe: 3 stars$")
        player.sees("^1 of 56 levels won$")
        home.continue_game(player)
        player.sees("^3 moves$")
        player.keys("Escape")
        player.sees("^1-1 First Crumb, 3 stars$")
        player.keys("ctrl+l")
        player.sees("Player: Guest. Stars: 3")


def test_hints_and_looking_first():
    with Player() as player:
        player.start("--outwit")
        open_level(player, 0)
        player.keys("x", "Right")
        player.sees("would catch you")
        player.sees("^0 moves$")
        player.keys("Right", "x", "question")
        player.sees("You cannot win from here, but you could 1 move ago")
        player.press("^Go Back$")
        player.sees("^0 moves$")
        player.keys("question")
        player.sees("^Bonk never goes round a wall")
        player.keys("question")
        player.sees("^Hint: left.$")
        play(player, solve("first-crumb")["plan"])
        player.sees("^2 of 3 stars$")


def test_the_pointer_previews_and_steps():
    with Player() as player:
        player.start("--outwit")
        open_level(player, 0)
        board = player.find("^Maze$").queryComponent()
        wait_until(lambda: board.getExtents(WINDOW_COORDS).height > 100, "the board's size")
        box = board.getExtents(WINDOW_COORDS)
        x, y = box.x + box.width // 2 + min(box.width, box.height) // 3, box.y + box.height // 2
        for nudge in 0, 5:
            xdotool("getactivewindow", "mousemove", "--window", "%1", x, y + nudge)
        player.sees("If you step there: Bonk would catch you!")
        xdotool("click", 1)
        player.sees("^Caught! Bonk")
        player.press("^Take It Back$")
        player.sees("^0 moves$")


def test_a_finished_chapter_leads_to_the_lab():
    with Player() as player:
        player.start("--outwit")
        open_level(player, 15)
        play(player, solve(LEVELS[15]["id"])["plan"])
        player.sees("is called depth-first search")
        player.sees("Meet Ripple")
        player.press("^See It in the Lab$")
        player.sees("^" + LEVELS[15]["name"] + " · ")
        player.sees("^Breadth-First Search")
        player.sees_no(r"^A\* Search")


def test_the_daily_puzzle_is_the_command_line_s():
    with Player() as player:
        player.start()
        player.press("^Daily Puzzle$")
        player.sees("^0 moves$")
        player.keys("question")
        (save,) = wait_until(player.saves, "the save")
        play(player, solve("--daily", save["game"]["table"].removeprefix("outwit-daily-"))["plan"])
        player.sees("^Outwitted!$")
        player.press("^Leaderboard$")
        player.sees(r"Player: Guest. Moves: \+0. Hints: 1")
        player.press("^Watch Replay$")
        player.sees("A run by Guest")


def test_level_files():
    with Player() as player:
        good = shutil.copy(FIXTURES.parent / "outwit-v1/pair.json", player.home)
        player.start(good)
        player.sees("^Your Own Level · Unranked$")
        play(player, solve(good)["plan"])
        player.sees("^A Perfect Plan!$")

        level = solve("first-crumb")
        level["cats"][0]["solver"] = "bfs"
        (player.home / "hopeless.json").write_text(json.dumps(level))
        subprocess.run([PROGRAM, player.home / "hopeless.json"], env=player.environment, check=True)
        player.sees("hopeless.json: This level cannot be won")


def test_a_level_of_one_s_own_gets_no_false_advice():
    with Player() as player:
        level = solve("first-crumb")
        level["cats"] = [{"solver": "bfs", "position": [0, 2]}]
        (player.home / "dry.json").write_text(json.dumps(level))
        player.start(player.home / "dry.json")
        player.sees("^Reach the cheese")
        player.keys("question")
        player.sees("^Before each step")


def test_a_level_s_save_cannot_be_named():
    with Player() as player:
        player.start("--outwit")
        open_level(player, 0)
        play(player, "W")
        player.sees("^1 move$")
        home.leave_game(player)
        player.press("^Saved Games$")
        player.sees("^Delete$")
        assert "Rename" not in player.texts()


tap.main(globals())
