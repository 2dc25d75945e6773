import json

import tap
from player import Player, find_route, wait_until, xdotool

WASD = {"Up": "w", "Right": "d", "Down": "s", "Left": "a"}
MAZE = {
    "width": 4,
    "height": 2,
    "start": [0, 0],
    "goals": [[3, 0]],
    "sides": ["2c68", "0390"],
}


def describe(board):
    return board.description


def race(player, keys, held):
    path = player.home / "race.clew"
    path.write_text(json.dumps({"format": "clew-maze", "version": 1} | MAZE))
    player.clock.hold()
    player.start("--duel", path)
    player.sees("^Ready… 3$")
    player.let_time_pass_until("^Go!$")

    # Into the outer wall, all through the race.
    xdotool("keydown", held)
    try:
        board = player.find("^Maze$")
        for move in find_route(MAZE, MAZE["start"]):
            before = describe(board)
            player.keys(keys(move))
            wait_until(lambda: describe(board) != before or player.clock.advance(0.02), "a step")
        player.clock.release()
        player.sees("^By 5 steps$")
    finally:
        xdotool("keyup", held)


def test_player_1_wins_while_player_2_holds_a_key():
    with Player() as player:
        race(player, WASD.get, "Up")
        player.sees("^Player 1 wins$")


def test_player_2_wins_while_player_1_holds_a_key():
    with Player() as player:
        race(player, str, "w")
        player.sees("^Player 2 wins$")
        player.sees("Player 1 against Player 2, 0 : 1")
        player.press("^Watch Replay$")
        player.find("^Maze$")


def test_the_loser_is_offered_a_head_start():
    with Player(duel_seat_1="'dfs'", duel_handicap="'head-start-1'") as player:
        player.clock.hold()
        player.start("--duel")
        player.sees("^Explores on foot$")
        player.let_time_pass_until("^Ready… 2$")
        player.keys("Escape")
        player.sees("^Paused$")
        player.keys("Escape")
        player.sees("^Move to go on$")
        player.keys("a")
        player.clock.release()
        player.sees("^Depth-First Search takes round 1$")
        player.sees("^Depth-First Search starts a quarter of the way there.$")
        player.press("^Head Start for Player 2$")
        player.sees_no("starts a quarter")
        player.press("^Next Round$")
        player.sees("^1 : 0$")


tap.main(globals())
