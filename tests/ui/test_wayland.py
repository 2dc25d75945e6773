"""The window under a Wayland compositor with no screen."""

import contextlib
import os
import re
import subprocess
from pathlib import Path

import tap
from player import Player, wait_until

SOCKET = "wayland-test"
BARE_DESKTOP = """\
[shell]
panel-position=none
background-color=0xff000000
startup-animation=none
"""


@contextlib.contextmanager
def weston(folder):
    config = folder / "weston.ini"
    config.write_text(BARE_DESKTOP)
    # --debug allows screenshots.
    command = ["weston", "--backend=headless-backend.so", "--use-pixman", f"--config={config}",
               "--debug", "--idle-time=0", f"--socket={SOCKET}", "--log=/dev/null"]
    with subprocess.Popen(command) as compositor:
        try:
            wait_until(Path(os.environ["XDG_RUNTIME_DIR"], SOCKET).exists, "Weston")
            yield
        finally:
            compositor.terminate()


def count_colours(folder):
    environment = os.environ | {"WAYLAND_DISPLAY": SOCKET, "XDG_PICTURES_DIR": str(folder)}
    subprocess.run(["weston-screenshooter"], cwd=folder, env=environment, check=True)
    (picture,) = folder.glob("*.png")
    colours = subprocess.check_output(["identify", "-format", "%k", picture])
    picture.unlink()
    return int(colours)


def test_the_window_opens_draws_and_has_its_id():
    with Player(watch_carving="false") as player, weston(player.home):
        assert count_colours(player.home) == 1

        del player.environment["DISPLAY"]
        player.environment |= {
            "GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": SOCKET, "WAYLAND_DEBUG": "client"
        }
        requests = player.home / "requests"
        with requests.open("w") as log:
            player.process = subprocess.Popen(
                [*player.command(), "--classic"], env=player.environment, stderr=log
            )
        player.wait_for_game()
        wait_until(lambda: count_colours(player.home) > 100, "the window to be drawn")
        ids = re.findall(r'xdg_toplevel[@#]\d+\.set_app_id\("(.*)"\)', requests.read_text())
        assert ids[-1] == "io.github.clewgame.Clew", ids
        player.process.terminate()
        player.wait_for_exit()


tap.main(globals())
