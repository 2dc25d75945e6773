"""A user's journey through the installed Flatpak. Run by build-aux/test-flatpak: journey.py BUNDLE."""

import configparser
import json
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

from keyring import Keyring
from modes import Modes
from player import Player, active_window, wait_until, xdotool
from profiles import finish_a_game, open_menu, register, sign_in

APP_ID = "io.github.clewgame.Clew"
PASSWORD = "correct-horse-91"
HOME = Path.home()
LAUNCHER = Path(os.environ["FLATPAK_USER_DIR"]) / f"exports/share/applications/{APP_ID}.desktop"


class SandboxedPlayer(Player):
    """The program is known by its name, since its process id differs inside the sandbox."""

    def __init__(self):
        super().__init__()
        self.home = HOME
        self.data = HOME / f".var/app/{APP_ID}/data/clew"
        self.environment = os.environ | {"G_DEBUG": "fatal-criticals"}

    def command(self, section="Desktop Entry"):
        launcher = configparser.ConfigParser(interpolation=None)
        launcher.read(LAUNCHER)
        return [word for word in shlex.split(launcher[section]["Exec"]) if word[0] not in "%@"]

    def has_focus(self):
        assert self.process.poll() is None, "the program has ended"
        return active_window("getwindowname") != ""

    def owns(self, application):
        return application.name.lower() in ("clew", APP_ID.lower())

    def choose_file(self, title, path):
        """The chooser is the portal's, and so in another program."""
        wait_until(lambda: active_window("getwindowname") == title, f"the file chooser {title}")
        # It drops keys that come while it is changing.
        for key in "ctrl+l", "ctrl+a":
            time.sleep(0.5)
            self.keys(key)
        xdotool("type", "--delay", 10, "--", path)

        # The chooser takes Enter only once it has looked at what was typed.
        def probe():
            self.keys("Return")
            time.sleep(1)
            return active_window("getwindowname") != title

        time.sleep(0.5)
        wait_until(probe, "the file chooser to close")


def flatpak(*arguments, stdin=None):
    return subprocess.check_output(["flatpak", *arguments], input=stdin, text=True)


def show_documents_where_the_portal_names_them():
    """The portal names files under the desktop's runtime folder, which here is not the usual /run/user/UID."""
    runtime = Path(os.environ["XDG_RUNTIME_DIR"])
    inside = runtime / f".flatpak/{APP_ID}/tmp" / runtime.relative_to("/tmp")
    inside.mkdir(parents=True, exist_ok=True)
    (inside / "doc").symlink_to("/run/flatpak/doc")


def passed(what):
    print(f"ok: {what}", flush=True)


with SandboxedPlayer() as player, Keyring(HOME) as keyring:
    permissions = flatpak("info", "--user", "--show-permissions", APP_ID)
    assert not any(word in permissions for word in ["network", "filesystems", "Bus Policy"]), permissions
    cli = ["run", "--command=clew-cli", APP_ID]
    drawing = flatpak(*cli, "generate", "--size", "7x5")
    assert json.loads(flatpak(*cli, "solve", "-", "--json", stdin=drawing))["found"]
    passed("few permissions, and clew-cli")

    player.start()
    register(player, "Ada", PASSWORD)
    finish_a_game(player)
    register(player, "Ben")
    finish_a_game(player)
    player.quit()
    assert list((HOME / f".var/app/{APP_ID}/data/keyrings").iterdir()) and keyring.secrets() == []
    passed("a password, kept through the Secret portal")

    flatpak("uninstall", "--user", "--noninteractive", APP_ID)
    assert not LAUNCHER.exists()
    flatpak("install", "--user", "--noninteractive", "--no-deps", "--bundle", sys.argv[1])
    player.start()
    player.sees("^Playing as Ben$")
    sign_in(player, "Ada", "wrong")
    player.sees("not right")
    player.type(PASSWORD)
    player.sees("^Playing as Ada$")
    open_menu(player, "^Ben$")
    player.sees("^Playing as Ben$")
    passed("reinstalling from the bundle, signing in and switching")

    subprocess.run(player.command("Desktop Action leaderboard"), check=True)
    player.wait_for_dialog("Leaderboard")
    player.sees("Player: Ada")
    player.sees("Player: Ben")
    player.keys("ctrl+w")
    passed("the leaderboard, from a second launch")

    show_documents_where_the_portal_names_them()
    (HOME / "outside.txt").write_text(drawing)
    player.wait_for_main_window()
    player.keys("ctrl+o")
    player.choose_file("Open a Maze", HOME / "outside.txt")
    player.sees("^7 × 5 cells$")
    player.wait_for_main_window()
    player.keys("ctrl+shift+e")
    player.press("^Export…$")
    picture = player.save_file("Save Picture", "outside.png")
    assert wait_until(picture.read_bytes, "the picture").startswith(b"\x89PNG")
    player.quit()
    passed("opening and exporting through the portal")

    Modes(player, ["flatpak", *cli]).play_all()
