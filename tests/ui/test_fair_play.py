import re

import home
import tap
from player import Player, find_route, wait_until, xdotool
from pyatspi import WINDOW_COORDS

QUICK = {"watch_carving": "false"}
# One corridor of twelve cells, with the cheese at its far end.
CORRIDOR = "o" + "---o" * 12 + "\n| S " + "    " * 10 + "  G |\no" + "---o" * 12 + "\n"


def open_corridor(player):
    (player.home / "corridor.txt").write_text(CORRIDOR)
    player.start(player.home / "corridor.txt")
    player.press("^Play$")
    return player.wait_for_game()


def point_at(board, column):
    box = board.queryComponent().getExtents(WINDOW_COORDS)
    x = box.x + round((column + 0.6) * box.width / 12.2)
    xdotool("getactivewindow", "mousemove", "--window", "%1", x, box.y + box.height // 2)


def test_clicks_and_drags_stop_and_swipes_run():
    with Player() as player:
        board = open_corridor(player)
        extents = board.queryComponent().getExtents
        wait_until(lambda: extents(WINDOW_COORDS).width > 600, "the board's size")
        point_at(board, 5)
        xdotool("click", 1)
        player.sees("^5 steps$")

        xdotool("mousedown", 1)
        for column in 4, 3, 2:
            point_at(board, column)
        xdotool("mouseup", 1)
        player.sees("^8 steps$")
        assert player.peek()["state"]["position"] == [2, 0]

        player.wait_for_game()
        point_at(board, 7)
        xdotool("mousedown", 1)
        point_at(board, 8)
        xdotool("mouseup", 1)
        player.sees("^Cheese Found!$")


def test_keys_held_at_the_end_leave_the_focus_alone():
    with Player() as player:
        open_corridor(player)
        xdotool("keydown", "Right", "keydown", "Down")
        try:
            player.sees("Not One Wrong Turn")
            xdotool("keyup", "Right")
            # Each look takes longer than the keyboard needs to repeat.
            for _ in range(10):
                assert re.search("New Maze", player.focused()[-1].name)
        finally:
            xdotool("keyup", "Right", "keyup", "Down")


def test_a_toast_leaves_the_board_clear():
    with Player(**QUICK) as player:
        player.clock.hold()
        player.start("--code", "1030-0001-ZA5X")
        player.press("^Play$")
        board = player.wait_for_game().queryComponent()
        player.keys("ctrl+shift+c")
        toast = player.find("^Copied ").queryComponent()

        def is_clear():
            box, words = board.getExtents(WINDOW_COORDS), toast.getExtents(WINDOW_COORDS)
            return box.y + box.height <= words.y <= box.y + box.height + 20

        wait_until(lambda: is_clear() or player.clock.advance(0.05), "the toast under the board")


def test_restarts_leave_one_autosave_and_a_win_none():
    with Player(**QUICK) as player:
        player.start("--code", "1000-0000-01KR")
        route = player.route_home()
        for _ in range(3):
            player.walk(route[:2])
            player.keys("ctrl+r")
            player.sees("^0 steps$")
        player.walk(route)
        player.sees("Not One Wrong Turn")
        wait_until(lambda: not player.saves(), "no save")


def test_a_deleted_daily_cannot_come_back_after_scouting():
    with Player(**QUICK) as player:
        player.start()
        home.play_daily(player)
        player.walk(player.route_home()[:2])
        player.keys("ctrl+g")
        with player.clock.held():
            player.press("^Delete$")
            player.sees("^Saved game deleted$")
            player.keys("alt+Left")
            home.play_daily(player)
            player.sees("Medium · Unranked")
            player.sees_no("^Saved game deleted$")


def test_energy_undoes_and_redoes():
    with Player(**QUICK, energy="'tight'", energy_explained="true") as player:
        player.start("--classic")
        route = player.route_home()
        player.walk(route[:2])
        player.keys("z")
        player.sees("^1 step$")
        player.keys("y")
        player.sees("^2 steps$")


def test_tiny_needs_no_reading():
    with Player(**QUICK) as player:
        player.start()
        player.press("^Classic$")
        player.press("^Tiny$")
        board = player.find("^Maze$")
        assert not [text for text in player.texts() if re.search(r"\d:\d\d", text)]
        route = find_route(player.pause()["level"]["maze"], (0, 0))
        player.keys("Escape")
        player.walk(route, maze_widget=board)
        player.focus("^Next Maze$")
        player.keys("Return")
        player.sees("^6 × 6$")
        home.leave_game(player)
        player.sees("^Wardrobe: 1 star$")


def test_lantern_keeps_its_maze_to_itself():
    with Player(lantern="true") as player:
        player.clock.hold()
        player.start("--classic")
        player.wait_for_game()
        player.clock.release()
        player.keys("ctrl+shift+s", "ctrl+shift+e", "ctrl+shift+c", "ctrl+2")
        route = player.route_home()
        assert len(player.windows()) == 1 and player.peek()["ranking"] == "ranked"
        player.walk(route)
        player.sees("^Depth-First Search$")
        player.sees(f"^{len(route)} steps walked$")


tap.main(globals())
