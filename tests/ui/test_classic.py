import re
import subprocess

import cli
import home
import tap
from player import Player, find_route, neighbours, wait_until, xdotool

QUICK = {"watch_carving": "false"}
TINY = QUICK | {"grid_size": "'custom'", "custom_width": 6, "custom_height": 5}


def test_play_to_the_goal():
    with Player() as player:
        player.start()
        with player.clock.held():
            home.play_classic(player)
            player.sees("Press any key to skip")
            player.keys("x")
            player.wait_for_game()
        route = player.route_home()
        assert 65 <= len(route) <= 67

        player.keys("space")
        player.sees("^1 hint$")
        assert f"Hint: {route[0].lower()}." in player.find("^Maze$").description
        player.walk(route)
        player.sees("Not One Wrong Turn")
        player.sees(rf"Shortest: {len(route)}\b")
        player.sees("With 5 s for hints")
        player.sees(f"^{len(route) + 1} cells visited")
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
        home.continue_game(player)
        player.sees("^4 steps$")
        after = player.peek()
        assert after["state"].pop("ticks") >= before["state"].pop("ticks") > 0
        assert after == before
        player.walk(route[4:])
        player.sees("Not One Wrong Turn")


def test_pause_stops_the_clock_and_hides_the_maze():
    with Player(**TINY) as player:
        player.clock.hold()
        player.start("--classic")
        player.walk(player.route_home()[:2])
        paused = player.pause()
        player.sees_no("^Maze$")
        player.keys("w", "a", "s", "d")
        player.clock.advance(1)
        player.quit()
        assert player.saves()[-1]["game"] == paused


def test_watch_every_solver():
    listed = cli.output("list").split("Solvers:\n")[1].split("\n\n")[0]
    solvers = re.findall(r"^  (\S+) +(.*?)\. ", listed, re.M)
    assert len(solvers) == len(listed.splitlines()) > 3

    with Player(**TINY) as player:
        player.clock.hold()
        maze_file = player.home / "maze.txt"
        cli.output("generate", "--size", "6x5", "--seed", 1, "--output", maze_file)
        player.start(maze_file)
        player.press("^Play$")
        steps = len(player.route_home())
        for place, (solver, name) in enumerate(solvers):
            if place < 3:
                player.keys(f"ctrl+{place + 1}")
            else:
                player.press("^Watch$")
                player.activate_item(name)
            player.sees("20 ms a step")
            player.sees_no("^How This Maze Was Carved$")
            player.sees(f"^{re.escape(name)}$")

            # In a perfect maze there is one route, though a solver may give up without it.
            answer = cli.solve(maze_file, "--solver", solver)
            ending = f" · route of {steps} steps$" if answer["found"] else "(?! · route)"
            player.clock.advance(60)
            player.sees(f"^{answer['expanded']} cells? visited{ending}")
            player.keys("Escape")
            player.wait_for_game()


def test_watch_from_the_menu_with_the_pointer():
    with Player(**TINY) as player:
        player.start("--classic")
        player.wait_for_game()
        player.press("^Watch$")
        player.activate_item("Depth-First Search")
        player.sees("cells visited")


def test_unranking_asks_first_and_then_goes_on():
    def ranking():
        return [save["game"]["ranking"] for save in player.saves()][-1:]

    with Player(**QUICK) as player:
        player.start()
        for key, result, reason in [
            ("ctrl+2", "cells? visited", "watched"),
            ("ctrl+shift+c", "^Copied ", "taken-out"),
            ("ctrl+r", "^0 steps$", "restart"),
        ]:
            player.keys("ctrl+n")
            player.sees("^0 steps$")
            player.walk(player.route_home()[:2])
            player.keys(key)
            player.answer("Go On Unranked?", "^Cancel$")
            player.sees("^Paused$")
            wait_until(lambda: ranking() == ["ranked"], "a ranked save")

            player.keys("Escape")
            player.wait_for_game()
            player.keys(key)
            player.go_on_unranked()
            player.sees(result)
            player.sees("Small · Unranked")
            if reason == "restart":
                wait_until(lambda: len(player.saves()) == 2, "the restart to replace the autosave")
                player.press("^Undo$")
                player.sees("^2 steps$")
            wait_until(lambda: ranking() == [reason], f"a save that says {reason}")


def test_space_hints_after_a_menu():
    with Player(**TINY) as player:
        player.start("--classic")
        player.wait_for_game()
        player.keys("F10")
        player.sees("About Clew")
        player.keys("Escape")
        player.sees_no("About Clew")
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
        player.clock.hold()
        player.start("--classic")
        player.sees("Press any key to skip")
        player.keys("ctrl+l")
        player.sees("^Paused$")


def test_holding_space_to_skip_buys_no_hint():
    with Player() as player:
        player.clock.hold()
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
        home.play_classic(player)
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
        wait_until(lambda: player.saves()[-1]["game"]["state"]["steps"] == 2 or player.clock.advance(1), "the timed save")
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
        player.keys("ctrl+shift+c")
        player.go_on_unranked()
        player.keys(*["ctrl+shift+c"] * 30)
        player.sees("^Copied ")
        player.clock.let_toasts_expire()
        player.keys("ctrl+shift+c")
        player.sees_no("^Copied ")


def test_escape_dismisses_a_toast_at_any_moment():
    with Player() as player:
        player.start()
        player.clock.let_toasts_expire()
        xdotool("key", "--delay", 100, *["ctrl+v", "Escape"] * 10)
        player.sees_no("^Copy a maze")
        player.clock.let_toasts_expire(False)
        player.keys("ctrl+v")
        player.sees("^Copy a maze")


tap.main(globals())
