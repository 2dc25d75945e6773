"""A real gnome-keyring on the test's private bus."""

import os
import subprocess
import tempfile

from player import wait_until


def is_running():
    question = ["--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.NameHasOwner", "string:org.freedesktop.secrets"]
    return b"true" in subprocess.check_output(["dbus-send", "--session", "--print-reply", *question])


class Keyring:
    def __init__(self, home):
        self.home = home
        self.daemon = None
        self.data = tempfile.mkdtemp(dir=home)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *details):
        self.stop()

    def start(self, unlocked=True):
        """While it is locked, it opens a prompt that nobody answers."""
        command = ["gnome-keyring-daemon", "--foreground", "--components=secrets"] + ["--unlock"] * unlocked
        environment = os.environ | {"XDG_DATA_HOME": self.data, "G_DEBUG": ""}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.daemon = subprocess.Popen(command, stdin=subprocess.PIPE, env=environment, **quiet)
        self.daemon.stdin.write(b"keyring password" * unlocked)
        self.daemon.stdin.close()
        wait_until(is_running, "the keyring")

    def stop(self):
        if self.daemon:
            self.daemon.terminate()
            self.daemon.wait()
            self.daemon = None
            wait_until(lambda: not is_running(), "the keyring to go")

    def reset(self):
        self.stop()
        self.data = tempfile.mkdtemp(dir=self.home)
        self.start()

    def secrets(self):
        command = ["secret-tool", "search", "--all", "xdg:schema", "io.github.clewgame.Clew.Verifier"]
        lines = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
        return [line.removeprefix("secret = ") for line in lines if line.startswith("secret = ")]
