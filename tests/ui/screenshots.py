"""Run by build-aux/screenshots."""

import subprocess
import sys
import time

from player import Player, xdotool


def shoot(name):
    time.sleep(0.7)
    window = xdotool("getactivewindow")
    subprocess.run(["import", "-window", window, "-strip", f"{sys.argv[1]}/{name}.png"], check=True)


with Player(watch_carving="false") as player:
    gtk_settings = player.home / ".config/gtk-4.0/settings.ini"
    gtk_settings.parent.mkdir()
    gtk_settings.write_text("[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n")

    player.start("--classic")
    player.walk(player.route_home()[:34])
    player.keys("space")
    shoot("classic")
