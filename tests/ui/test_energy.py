import json

import home
import tap
from player import Player, find_route

KEYS = {"N": "Up", "E": "Right", "S": "Down", "W": "Left"}
TIGHT = {"watch_carving": "false", "energy": "'tight'"}


def test_win_at_par_across_a_restart():
    with Player(**TIGHT) as player:
        player.start("--classic")
        player.sees("Every step costs")
        player.keys("Return")
        level = player.peek()["level"]
        plan = [KEYS[letter] for letter in level["plan"]]
        player.sees(f"^Energy: {level['energy']}$")
        player.walk(plan[:30])
        energy = player.pause()["state"]["energy"]
        player.quit()

        player.start()
        home.continue_game(player)
        player.sees(f"nergy: {energy}$")
        player.walk(plan[30:])
        player.sees("3 of 3 stars")
        (score,) = json.loads((player.data / "profiles/guest/scores.json").read_text())["scores"]
        assert (score["table"], score["steps"], score["par"]) == ("energy-small-tight", len(plan), len(plan))

        player.press("^Leaderboard$")
        player.sees("Energy · Small · Tight")
        player.sees(r"Player: Guest.*Steps: \+0")
        player.press("^Race the Ghost$")
        player.sees(f"^Energy: {level['energy']}$")


def test_shortest_route_runs_dry():
    with Player(**TIGHT, energy_explained="true") as player:
        player.start("--classic")
        level = player.peek()["level"]
        player.keys("space", "r")
        player.sees("^1 hint$")

        orbs = {tuple(orb["position"]): orb["value"] for orb in level["orbs"]}
        route = find_route(level["maze"], (0, 0))
        energy = level["energy"]
        maze_widget = player.wait_for_game()
        while energy > 1 or player.next_cell(maze_widget, route[0]) in orbs:
            player.walk([route.pop(0)], maze_widget=maze_widget)
            energy += orbs.pop(player.position(maze_widget), 0) - 1
        player.sees("^Low energy: 1$")
        player.keys("space")
        player.sees("^Not enough energy left")
        player.keys(route[0])

        player.sees("Out of Energy")
        assert not (player.data / "profiles/guest/scores.json").exists()
        player.press("^Show Me$")
        player.sees("The Best Plan")
        player.keys("End")
        player.sees(f"{level['par']} steps")
        player.keys("Escape")
        player.press("^Try Again$")
        assert player.peek()["level"] == level


def test_too_large_for_energy():
    with Player(**TIGHT, grid_size="'custom'", custom_width=101) as player:
        player.start("--classic")
        player.sees("at most 100 cells")
        home.wait_for(player)


tap.main(globals())
