"""All that the tests know of the home page."""

import re

CONTINUE = "^Continue$"


def wait_for(player, translate=str):
    player.sees("^" + re.escape(translate("Lead the mouse to the cheese")) + "$")


def leave_game(player):
    player.keys("alt+Left")
    wait_for(player)


def play_classic(player):
    player.press("^Play$")


def play_daily(player):
    player.press("Daily Maze")


def sees_daily_solved(player):
    player.sees("Solved today · 1 day in a row")


def focus_chase(player):
    player.focus("^Play Chase$")


def continue_game(player):
    player.press(CONTINUE)


def sees_nothing_to_continue(player):
    wait_for(player)
    player.sees_no(CONTINUE)
