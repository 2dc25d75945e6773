"""Playing without sight, with keys of one's own, and on a desktop of one's own."""

import re

import home
import tap
from player import MOVES, Player, active_window, wait_until, xdotool
from profiles import open_menu
from tour import Tour, make_narrow

QUICK = {"watch_carving": "false"}
BACK = {"Up": "Down", "Down": "Up", "Left": "Right", "Right": "Left"}
CONTROLS = re.compile("button|check|combo|entry|password|slider|switch|progress|level bar|menu item")


def find_unnamed(player):
    # GTK 4.8 makes up a name from the widget's class.
    return [
        (widget.getRoleName(), widget.name, widget.parent.name, widget.parent.parent.name)
        for widget in player.widgets()
        if re.match("(Gtk|Adw|Clew)[A-Z]|$", widget.name) and CONTROLS.search(widget.getRoleName())
    ]


def test_every_screen_names_its_controls_and_fits_a_phone():
    faults = []
    with Player(**QUICK) as player:
        player.use_font("Cantarell 11")
        for screen in Tour(player).screens():
            faults += [(screen, fault) for fault in wait_until(lambda: [find_unnamed(player)], "the widgets")[0]]
            # Resizing would close a menu.
            if not screen.endswith("-menu") and (width := make_narrow(player)) > 360:
                faults.append((screen, width))
    assert not faults, "\n".join(map(str, faults))


def test_classic_by_ear():
    """Knows only what a screen reader is told."""
    with Player(**QUICK, grid_size="'custom'", custom_width=6, custom_height=5) as player:
        player.start("--classic")
        maze = player.wait_for_game()
        assert "Cheese: 5 cells right, 4 cells down." in maze.description

        seen, trail = set(), []
        while (here := player.position(maze)) != (5, 4):
            seen.add(here)
            ways = re.search(r"Open: (.*?)\.", maze.description)[1].title().split(", ")
            fresh = [way for way in ways if (here[0] + MOVES[way][0], here[1] + MOVES[way][1]) not in seen]
            trail += fresh[:1]
            player.walk([fresh[0] if fresh else BACK[trail.pop()]], maze_widget=maze)
        assert re.match("(Cheese Found|Not One Wrong Turn)!\n.*\n\\d+ steps", player.focus("New Maze").description)


def test_a_game_after_the_last_one_was_read_out():
    with Player(**QUICK) as player:
        player.start("--classic")
        player.wait_for_game()
        home.leave_game(player)
        player.texts()
        player.keys("ctrl+n")
        player.walk(player.route_home()[:2])


def test_rebinding_the_movement_keys():
    keys = {"Up": "i", "Left": "j", "Down": "k", "Right": "l"}
    with Player(**QUICK) as player:
        player.start()
        player.keys("ctrl+comma")
        player.wait_for_dialog("Preferences")
        for move, key in keys.items():
            player.press(f"Move {move}")
            player.sees("Press the new key")
            player.keys("space")
            player.sees("another job")
            player.keys(key)
            player.sees_no("another job")
        player.keys("Escape")
        player.wait_for_main_window()

        player.keys("ctrl+n")
        player.walk(player.route_home()[:25], keys)
        player.keys("ctrl+question")
        player.sees("your own keys")
        assert "Move, as in Vi" not in player.texts()


def test_each_window_remembers_its_size():
    sizes = {(): (700, 850), ("--lab",): (800, 650), ("--leaderboard",): (500, 550)}
    with Player() as player:
        for arguments, size in sizes.items():
            player.start(*arguments)
            xdotool("getactivewindow", "windowsize", *size)
            wait_until(lambda: re.search(f"height={size[1] // 100}\\d\\d", player.settings.read_text()), "the setting")
            player.keys("ctrl+q")
            player.wait_for_exit()
        for arguments, size in sizes.items():
            player.start(*arguments)
            wait_until(lambda: "%dx%d" % size in active_window("getwindowgeometry"), f"the size {size}")
            for expected in "1400x900", "%dx%d" % size:
                player.keys("F11")
                wait_until(lambda: expected in active_window("getwindowgeometry"), f"the size {expected}")
            player.keys("F1")
            player.wait_for_dialog("How to Play")
            player.kill()


def test_names_that_the_current_gtk_would_drop():
    with Player() as player:
        player.start()
        home.focus_chase(player)
        open_menu(player, "^New Profile")
        player.sees("^Avatar colour$")


def test_how_to_play_is_read_aloud():
    with Player() as player:
        player.start()
        player.keys("F1")
        player.wait_for_dialog("How to Play")
        said = player.focus("^How to Play$").description
        titles = "Outwit", "Classic", "Energy", "Chase", "Duel", "Lantern", "Tiny", "Arcade", "Shapes", "The Lab"
        assert re.fullmatch("".join(rf"{title}\n.+\n" for title in titles), said, re.S), said
        assert "Classic\nLead the mouse" in said and said.endswith("F11 presents.\n"), said


def test_a_save_is_the_same_with_a_decimal_comma():
    games = []
    for locale in "en_US", "de_DE":
        with Player(**QUICK) as player:
            player.use_locale(locale)
            player.environment["LANGUAGE"] = "en"
            player.start("--code", "1030-0001-ZA5X")
            player.press("^Play$")
            games.append(player.peek() | {"run": "each has its own id"})
    assert games[0] == games[1]


tap.main(globals())
