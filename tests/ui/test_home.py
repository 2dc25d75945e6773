import json
import shutil

import home
import tap
from keyring import Keyring
from outwit import LEVELS, open_level, play, solve
from player import Player, wait_until
from profiles import register
from tour import FIXTURES

QUICK = {"watch_carving": "false"}
ASKING = "^Who’s playing\\?$"


def has_focus(player, name):
    wait_until(lambda: name in [node.name for node in player.focused()], f"the focus on {name}")


def test_a_locked_player_is_asked_for_and_not_dropped():
    with Player(**QUICK) as player, Keyring(player.home):
        player.start()
        register(player, "Ada", "correct-horse-91")
        player.quit()

        player.start()
        player.sees(ASKING)
        has_focus(player, "Ada")
        player.keys("Return")
        player.wait_for_dialog("Sign In")
        player.type("correct-horse-91")
        player.sees("^Playing as Ada$")
        home.wait_for(player)
        player.quit()

        player.start()
        player.press("^Guest$")
        home.wait_for(player)
        player.quit()

        player.start()
        has_focus(player, "Guest")
        player.quit()

        player.start("--outwit")
        player.sees("^Chapter 1: Bonk$")


def test_each_card_plays_its_own_game():
    with Player(**QUICK, energy_explained="true") as player:
        player.start()
        player.press("^Energy$")
        player.choose("^Energy", "Tight")
        player.press("^Play$")
        assert player.peek()["table"] == "energy-small-tight"
        home.leave_game(player)
        home.play_classic(player)
        assert player.peek()["table"] == "classic-small"


def test_stars_unlock_a_hat():
    with Player() as player:
        player.start("--outwit")
        for index in 0, 8:
            open_level(player, index)
            play(player, solve(LEVELS[index]["id"])["plan"])
            player.sees("^A Perfect Plan!$")
            if index == 0:
                home.leave_game(player)
                player.press("^Outwit$")
        player.sees("^Unlocked: Party Hat$")
        player.press("^Wear It$")
        wait_until(lambda: "hat='party'" in player.settings.read_text(), "the hat")

        home.leave_game(player)
        player.press("^Wardrobe: 6 stars$")
        player.press("^No Hat$")
        wait_until(lambda: "hat='none'" in player.settings.read_text(), "no hat")


def test_a_beaten_time_offers_the_race():
    with Player() as player:
        shutil.copytree(FIXTURES, player.data)
        scores = [json.loads(path.read_text())
                  for path in player.data.glob("profiles/*/scores.json")]
        document, run = next((d, run) for d in scores for run in d["scores"]
                             if run["table"] == "classic-small")
        slow = run | {"run": "slow", "ticks": 10**6, "finished": "2001-01-01T00:00:00Z"}
        (player.data / "profiles/guest").mkdir()
        (player.data / "profiles/guest/scores.json").write_text(
            json.dumps(document | {"scores": [slow]}))

        player.start()
        player.press("^Guest$")
        player.sees("beat your time in Classic · Small")
        player.press("^Race the Ghost$")
        player.wait_for_game()
        assert player.peek()["ranking"] == "ghost"
        home.leave_game(player)
        player.sees_no("beat your")


tap.main(globals())
