import home
import tap
from player import Player, neighbours

LETTERS = {"Up": "w", "Right": "d", "Down": "s", "Left": "a"}


def positions(game):
    return tuple(tuple(mouse["position"]) for mouse in game["state"]["arcade"]["mice"])


def test_two_mice_play_resume_and_get_caught():
    with Player() as player:
        player.clock.hold()
        player.start()
        home.focus_chase(player)
        player.keys("Return")
        player.activate_row("^Two Mice$")
        player.press("^Start$")
        player.sees("^Move to begin$")
        player.sees("^3 lives$")

        game = player.pause()
        maze = game["level"]["rounds"][0]["maze"]
        (first, second), cells = zip(*(next(neighbours(maze, cell)) for cell in positions(game)))
        player.keys("Escape")
        player.sees("^Move to begin$")
        player.keys(LETTERS[first], second)
        player.sees(r"^Eat \d+ crumbs$")
        paused = player.pause()
        assert positions(paused) == cells
        player.quit()

        player.start()
        home.continue_game(player)
        player.sees("^Move to begin$")
        assert player.pause() == paused
        player.keys("Escape", "Up")
        player.clock.release()
        player.sees(r"^Free mouse \d!$|^2 lives$|^1 life$|^Caught by")
        player.keys("ctrl+n")
        player.sees("^Two Mice$")
        player.sees("Meet the Cats")


tap.main(globals())
