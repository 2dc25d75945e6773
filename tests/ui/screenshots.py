"""Run by build-aux/screenshots."""

import re
import subprocess
import sys
import time

from outwit import LEVELS, open_level, play, solve
from player import Player, xdotool


def shoot(name):
    time.sleep(0.7)
    window = xdotool("getactivewindow")
    small = ["-strip", "+dither", "-colors", "128"]
    subprocess.run(["import", "-window", window, *small, f"PNG8:{sys.argv[1]}/{name}.png"], check=True)


with Player(watch_carving="false") as player:
    player.use_font("Cantarell 11")
    player.start("--outwit")
    open_level(player, 10)
    play(player, solve(LEVELS[10]["id"])["plan"][:2])
    player.keys("shift+space")
    shoot("outwit")
    player.quit()

    player.start()
    player.press("^Classic$")
    player.press("^Circle$")
    shoot("shapes")
    player.press("^Play$")
    player.wait_for_game()
    player.keys("space")
    shoot("classic")
    player.quit()

    player.start("--chase")
    player.press("^Start$")
    player.sees("^Move to begin$")
    player.keys("x", "Left", "Up")
    shoot("chase")
    player.quit()

    player.start("--lab")
    player.sees("^Step 0 of [1-9]")
    player.keys("Tab", "Tab", "Tab", "Tab", "Down", *["period"] * 90)
    player.sees("^Step 90 of")
    shoot("lab")
    player.keys("alt+4")
    player.press("^_?Fresh Maze$")
    player.sees("^Pick the start")
    for _ in range(6):
        player.keys("alt+s")
        x, y = map(int, re.search(r"(\d),(\d)", player.sees(r"^(Pick|Any of these is right:) \d")).groups())
        player.keys(*["Left"] * 5, *["Up"] * 3, *["Right"] * x, *["Down"] * y, "Return")
        player.sees("^Take ")
    player.keys("alt+s")
    shoot("turn")
