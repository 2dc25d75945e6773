"""All that the tests know of the home page."""

import re

CONTINUE = "^Continue$"


def wait_for(player, translate=str):
    player.sees("^" + re.escape(translate("The Lab")) + "$")


def leave_game(player):
    player.keys("alt+Left")
    wait_for(player)


def play_classic(player):
    player.press("^Classic$")
    player.sees("^Size")
    player.press("^Play$")


def play_daily(player):
    player.press("Daily Maze")


def sees_daily_solved(player):
    player.sees("Solved today · 1 day in a row")


def focus_chase(player):
    player.focus("^Chase$")


def continue_game(player):
    player.press(CONTINUE)


def sees_nothing_to_continue(player):
    """No game was left open, so Continue can only offer a new one."""
    wait_for(player)
    player.sees_no("of the way")
