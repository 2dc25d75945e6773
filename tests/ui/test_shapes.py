import re
import subprocess
from pathlib import Path

import cli
import home
import pyatspi
import tap
from player import Player, wait_until, xdotool

FIXTURES = Path(__file__).parent.parent / "fixtures/shapes-v2"
SMALL = {"watch_carving": "false", "grid_size": "'custom'", "custom_width": 6, "custom_height": 5}

# In the order of a hexagon's sides: the keys, and the step from an even row.
SIDES = [("Up+Right", 0, -1), ("Right", 1, 0), ("Down+Right", 0, 1),
         ("Down+Left", -1, 1), ("Left", -1, 0), ("Up+Left", -1, -1)]
SYMBOLS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/"


def find_hexagon_route(maze, start):
    routes, queue = {start: []}, [start]
    for x, y in queue:
        for side, (keys, dx, dy) in enumerate(SIDES):
            cell = x + dx + (y % 2 if dy else 0), y + dy
            if SYMBOLS.index(maze["sides"][y][x]) >> side & 1 and cell not in routes:
                routes[cell] = routes[x, y] + [keys]
                queue.append(cell)
    return routes[tuple(maze["goals"][0])]


def test_a_hexagon_maze_is_won_with_the_arrows():
    with Player(**SMALL) as player:
        player.clock.hold()
        player.start()
        player.press("^Classic$")
        player.press("^Hexagons$")
        player.sees_no("^_?Lantern$")
        player.press("^Play$")
        player.wait_for_game()
        player.keys("space")
        player.sees("^1 hint$")
        player.pause()
        (save,) = wait_until(player.saves, "the autosave")
        assert save["version"] == 2
        player.keys("Escape")
        player.wait_for_game()

        route = find_hexagon_route(save["game"]["level"]["maze"], (0, 0))
        for number, keys in enumerate(route, 1):
            xdotool("key", keys)
            player.sees(f"^{number} steps?$")
            player.let_time_pass_until(f"^{number} steps?$")
            player.clock.advance(0.15)
        player.clock.release()
        player.sees("Not One Wrong Turn")
        player.press("^Watch Replay$")
        player.sees_no("Not One Wrong Turn")
        player.keys("End")
        player.sees(f"\\b{len(route)} steps")
        player.keys("Escape")
        player.sees("Not One Wrong Turn")


def test_a_word_is_remembered_and_played():
    with Player(watch_carving="false") as player:
        player.start()
        player.press("^Classic$")
        player.choose("^_?Outline", "A Word")
        player.fill("^Word$", "Ada")
        player.sees("Pieces are joined")
        player.press("^Play$")
        player.wait_for_game()
        player.keys("space")
        player.sees("^1 hint$")
        home.leave_game(player)
        player.quit()

        player.start("--classic")
        player.wait_for_game()
        player.keys("space")
        player.sees("^1 hint$")
        player.quit()
        first, second = (save["game"]["level"]["maze"] for save in player.saves())
        assert first["cut_out"] and first["width"] > 2 * first["height"]
        assert first["terrain"] == second["terrain"] and first["sides"] != second["sides"]


def test_a_shaped_worksheet_has_its_title():
    with Player() as player:
        player.start()
        player.keys("ctrl+p")
        player.wait_for_dialog("Worksheet")
        player.sees("^Preview of the first page$")
        player.press("^Circle$")
        player.activate_row("^Page _?Layout")
        player.fill("^Title$", "Round & Round")
        player.choose("^Mazes to a Pa_?ge", "2")
        player.sees("^6 pages$")
        player.press("^Save as PDF…$")
        path = player.save_file("Save Worksheet", "class.pdf")
        text = subprocess.check_output(["pdftotext", path, "-"], text=True)
        assert text.count("\f") == 6 and text.count("Round & Round") == 6


def test_print_takes_the_maze_in_sight():
    with Player() as player:
        player.environment["GTK_PRINT_BACKENDS"] = "file"
        printed = player.home / "printed.pdf"
        settings = player.home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir()
        settings.write_text(f"[Settings]\ngtk-print-preview-command=mv %f {printed}\n")
        player.start(FIXTURES / "heart.clew")
        player.sees("^heart.clew$")

        def print_page():
            printed.unlink(missing_ok=True)
            player.wait_for_main_window()
            player.keys("ctrl+p")
            player.answer("Print", "^Preview$")
            render = ["pdftoppm", "-r", "30", "-gray", printed]
            return wait_until(lambda: subprocess.run(render, capture_output=True).stdout, "a page")

        # A worksheet would have new mazes each time.
        first = print_page()
        assert first.count(b"P5\n") == 1 and len(set(first)) > 20
        assert print_page() == first


def test_a_stored_set_up_opens():
    with Player() as player:
        player.start(FIXTURES / "set-up.clew")
        player.sees("^Triangles$")
        player.sees("^Timeline$")
        player.keys("End")
        player.sees("^16$")


def test_a_circle_is_raced_in_the_lab():
    with Player() as player:
        path = player.home / "round.clew"
        cli.output("generate", "--shape", "circle", "--size", 4, "--loops", 30, "--seed", 1,
                   "-o", path)
        player.start("--lab", str(path))
        player.sees("4 rings")
        player.keys("End")
        player.sees(f"^{cli.solve(path)['cost']}$")


def test_a_comparison_of_circles_has_rings_and_no_diagonals():
    with Player() as player:
        player.start("--lab")
        player.sees("^Timeline$")
        player.keys("alt+3")
        player.toggle("^Diagonal")
        player.press("^Circle$")
        player.fill("^Rings$", "8")
        player.press("^Run$")
        player.sees("^100 mazes · Circle · 8 rings$")
        player.sees("^best route in 100 of 100$")


def test_your_turn_keeps_to_the_shape_in_the_lab():
    with Player() as player:
        path = player.home / "round.clew"
        cli.output("generate", "--shape", "circle", "--size", 5, "--seed", 1, "-o", path)
        player.start("--lab", str(path))
        player.sees("5 rings")
        player.keys("alt+4", "Return")
        player.sees("^Visit 0,4, the start")
        player.press("^Fresh Maze$")
        player.sees_no("^Visit 0,4")
        player.keys("Return")
        player.sees("^Visit 0,3, the start")


def test_the_legend_has_no_block_for_what_is_cut_away():
    with Player() as player:
        path = player.home / "heart.clew"
        cli.output(*"generate --mask heart --size 12x12 --rough 20 --seed 1 -o".split(), path)
        player.start("--lab", str(path))
        player.sees(r"^Rough \(costs 3\)$")
        assert "Block" not in player.texts()


def is_usable(player, button):
    nodes = [node for node in player.nodes(with_states=True) if re.search(button, node.name)]
    found = next(node for node in nodes if "button" in node.widget().getRoleName())
    return found.has_state(pyatspi.STATE_SENSITIVE)


def test_an_outline_that_cannot_be_played_says_so_beforehand():
    with Player(**SMALL | {"custom_width": 9}, outline="'heart'") as player:
        player.start()
        player.press("^Classic$")
        player.sees("^The outline leaves too little")
        player.sees("^Choose another outline or size$")
        assert not is_usable(player, r"^_?Play\b")
        player.choose("^_?Size", "Small")
        player.sees_no("^The outline leaves too little")
        player.press("^Play$")
        player.wait_for_game()


def test_a_refused_word_prints_no_plain_mazes():
    with Player() as player:
        player.start()
        player.keys("ctrl+p")
        player.wait_for_dialog("Worksheet")
        player.choose("^_?Outline", "A Word")
        player.fill("^Word$", "Maximiliane-Charlotte")
        player.sees("^The word can have at most")
        assert not is_usable(player, "^_?Print…")


def test_watch_offers_jump_points_only_on_squares():
    for shape in ["square", "weave"]:
        with Player(**SMALL, shape=f"'{shape}'") as player:
            player.start("--classic")
            player.wait_for_game()
            player.press("^Watch")
            player.sees("^Wall Follower$")
            assert ("Jump Point Search" in player.texts()) == (shape == "square")
            # GTK 4.8 complains if the window goes while its menu is open.
            player.keys("Escape")
            player.sees_no("^Wall Follower$")


tap.main(globals())
