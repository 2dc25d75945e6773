import re
import subprocess
import time

import tap
from player import Player, find_route, neighbours, wait_until, xdotool

QUICK = {"watch_carving": "false"}
TINY = QUICK | {"grid_size": "'custom'", "custom_width": 6, "custom_height": 5}


def test_play_to_the_goal():
    with Player() as player:
        player.start()
        player.press("^Play$")
        player.sees("Press any key to skip")
        player.keys("x")
        route = player.route_home()
        assert 65 <= len(route) <= 67

        player.keys("space")
        player.sees("^1 hint$")
        assert f"Hint: {route[0].lower()}." in player.find("^Maze$").description
        player.walk(route)
        player.sees("Not One Wrong Turn")
        player.sees(rf"Shortest: {len(route)}\b")
        player.sees("With 5 s for hints")
        player.sees(f"^{len(route) + 1} cells explored")
        wait_until(lambda: not player.saves(), "the autosave to go")


def test_quit_and_continue():
    with Player(**TINY) as player:
        player.start("--classic")
        route = player.route_home()
        player.walk(route[:4])
        player.keys("space")
        player.sees("^1 hint$")
        player.quit()
        (before,) = (save["game"] for save in player.saves())
        assert before["state"]["thread"] == "".join({"Up": "N", "Right": "E", "Down": "S", "Left": "W"}[key] for key in route[:4])

        player.start()
        player.press("^Continue$")
        player.sees("^4 steps$")
        after = player.peek()
        assert after["state"].pop("ticks") >= before["state"].pop("ticks") > 0
        assert after == before
        player.walk(route[4:])
        player.sees("Not One Wrong Turn")


def test_pause_stops_the_clock_and_hides_the_maze():
    with Player(**TINY) as player:
        player.start("--classic")
        player.walk(player.route_home()[:2])
        paused = player.pause()
        player.sees_no("^Maze$")
        player.keys("w", "a", "s", "d")
        time.sleep(1)
        player.quit()
        assert player.saves()[-1]["game"] == paused


def test_watch_every_solver():
    with Player(**TINY) as player:
        player.start("--classic")
        steps = len(player.route_home())
        for key, name in enumerate(["Depth-First Search", "Breadth-First Search", r"A\* Search"], 1):
            player.keys(f"ctrl+{key}")
            player.sees(name)
            player.sees("20 ms a step")
            player.sees(f"route of {steps} steps")
            player.keys("Escape")
            player.wait_for_game()


def test_watch_from_the_menu_with_the_pointer():
    with Player(**TINY) as player:
        player.start("--classic")
        player.wait_for_game()
        player.press("^Watch$")
        player.sees("Breadth-First Search")
        time.sleep(0.3)
        player.keys("Return")
        player.sees("cells visited")


def test_space_hints_after_a_menu():
    with Player(**TINY) as player:
        player.start("--classic")
        player.wait_for_game()
        player.keys("F10")
        player.sees("Copy Maze Code")
        player.keys("Escape")
        player.sees_no("Copy Maze Code")
        player.wait_for_main_window()
        player.keys("space")
        player.sees("^1 hint$")


def test_custom_game_with_another_generator():
    with Player(**TINY | {"watch_carving": "true", "custom_generator": "'binary-tree'"}) as player:
        player.start("--classic")
        top_row = player.peek()["level"]["maze"]["sides"][0]
        assert all(int(sides, 16) & 2 for sides in top_row[:-1])
        player.press("^Watch$")
        player.activate_item("How This Maze Was Carved")
        player.sees("^Binary Tree$")


def test_losing_the_focus_pauses():
    with Player() as player:
        player.start("--classic")
        player.sees("Press any key to skip")
        player.keys("ctrl+l")
        player.sees("^Paused$")


def test_holding_space_to_skip_buys_no_hint():
    with Player() as player:
        player.start("--classic")
        player.sees("Press any key to skip")
        xdotool("keydown", "space", "sleep", 1.2, "keyup", "space")
        assert player.peek()["state"]["hints"] == 0


def test_new_maze_in_the_middle_of_a_long_search():
    with Player(**QUICK, grid_size="'custom'", custom_width=1000, custom_height=1000) as player:
        player.start("--classic")
        player.wait_for_game()
        player.keys("ctrl+2")
        player.sees("cells visited")
        player.keys("ctrl+e")
        player.wait_for_dialog("Enter a Maze Code")
        player.type("1000-0000-0000")
        player.sees("has a mistake")
        player.keys("ctrl+a")
        player.type("1000-0001-zaj5")
        player.sees("Small · Unranked")
        player.wait_for_main_window()
        player.walk(player.route_home()[:3])


def test_letter_keys_by_position():
    # Key codes of W, D, S, A and of K, L, J, H.
    clusters = [dict(zip(["Up", "Right", "Down", "Left"], codes)) for codes in ([25, 40, 39, 38], [45, 46, 44, 43])]
    with Player(**QUICK) as player:
        player.start("--classic")
        route = player.route_home()
        try:
            for i, layout in enumerate(["ru", "fr"]):
                subprocess.run(["setxkbmap", layout], check=True)
                player.keys("Caps_Lock")
                player.walk(route[8 * i : 8 * i + 8], clusters[i])
        finally:
            subprocess.run(["setxkbmap", "us"], check=True)


def test_swipe_runs_to_the_junction_in_a_narrow_window():
    with Player(**QUICK) as player:
        player.start("--classic")
        game = player.peek()
        maze = game["level"]["maze"]
        window = xdotool("getactivewindow")
        xdotool("windowsize", "--sync", window, 360, 600)
        assert int(re.search(r"Geometry: (\d+)x", xdotool("getwindowgeometry", window))[1]) <= 370

        key, cell = next(neighbours(maze, (0, 0)))
        dx, dy = cell
        passed = [(0, 0)]
        while len(ways := [to for _, to in neighbours(maze, cell) if to != passed[-1]]) == 1 and cell != (14, 14):
            passed.append(cell)
            cell = ways[0]

        maze_widget = player.wait_for_game()
        xdotool("mousemove", "--window", window, 150, 300, "mousedown", 1)
        xdotool("mousemove_relative", 60 * dx, 60 * dy, "sleep", 0.1, "mouseup", 1)
        wait_until(lambda: player.position(maze_widget) == cell, "the end of the corridor")


def test_damaged_save_is_named_and_kept():
    with Player(**TINY) as player:
        damaged = player.data / "profiles/guest/saves/broken.json"
        damaged.parent.mkdir(parents=True)
        damaged.write_text('{"format": "clew-save", "vers')
        player.start()
        player.sees("broken.json.*cut short")
        assert damaged.with_suffix(".json.kept-1").read_text() == '{"format": "clew-save", "vers'
        player.press("^Play$")
        player.wait_for_game()


def test_two_launches_differ_and_the_timer_saves():
    with Player(**QUICK) as player:
        player.start("--classic")
        first = player.peek()
        player.quit()
        player.start("--classic")
        second = player.peek()
        assert first["level"]["maze"] != second["level"]["maze"]

        player.walk(find_route(second["level"]["maze"], (0, 0))[:2])
        wait_until(lambda: player.saves()[-1]["game"]["state"]["steps"] == 2, "the timed save")
        player.kill()


def test_dialogs_open_and_pause_the_game():
    with Player(**TINY) as player:
        player.start("--classic")
        player.wait_for_game()
        for keys, title, text in [
            ("ctrl+comma", "Preferences", "Run to Junction"),
            ("ctrl+question", "Keyboard Shortcuts", "Move, your own keys"),
        ]:
            player.keys(keys)
            player.wait_for_dialog(title)
            player.sees(text)
            player.sees("^Paused$")
            player.keys("Escape")
            player.sees_no(text)
            player.wait_for_main_window()


def test_toasts_in_quick_succession():
    with Player(watch_carving="false") as player:
        player.start("--classic")
        player.wait_for_game()
        player.keys(*["ctrl+shift+c"] * 30)
        player.sees("^Copied ")
        player.sees_no("^Copied ")


def test_escape_dismisses_a_toast_at_any_moment():
    with Player() as player:
        player.start()
        xdotool("key", "--delay", 100, *["ctrl+v", "Escape"] * 10)
        player.sees_no("^Copy a maze")
        player.keys("ctrl+v")
        player.sees("^Copy a maze")


tap.main(globals())
