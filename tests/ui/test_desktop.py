"""Keyboard layouts, the keypad, the clipboard, and a desktop whose services fail."""

import contextlib
import ctypes
import os
import subprocess
import sys
from pathlib import Path

import tap
from player import Player, wait_until

SUPPORT = Path(os.environ["G_TEST_SRCDIR"]) / "support"
CLI = Path(os.environ["CLEW_BUILD_DIR"]) / "src/cli/clew-cli"
SPIRAL = """\
o---o---o---o
| S         |
o---o---o   o
| G |       |
o   o   o---o
|       |   |
o---o---o---o
"""
# As X numbers the keys.
NUM_LOCK, CAPS_LOCK, CONTROL, AMERICAN_M = 77, 66, 37, 58
KEYPAD = {"Up": 80, "Right": 85, "Down": 88, "Left": 83}


@contextlib.contextmanager
def running(script, *arguments):
    command = [sys.executable, SUPPORT / script, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline()
            yield
        finally:
            process.terminate()


def strike(*keycodes):
    """Presses the keys together. Unlike xdotool, it leaves the layout and the locks as they are."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    for is_down in True, False:
        for keycode in keycodes:
            xtest.XTestFakeKeyEvent(display, keycode, is_down, ctypes.c_ulong(0))
    x11.XCloseDisplay(display)


@contextlib.contextmanager
def locked(keycode):
    strike(keycode)
    try:
        yield
    finally:
        strike(keycode)


def write(player, name, text):
    (player.home / name).write_text(text)
    return player.home / name


def test_the_keypad_moves_with_num_lock_on():
    with Player(watch_carving="false") as player:
        player.start(write(player, "spiral.txt", SPIRAL))
        player.press("^Play$")
        player.wait_for_game()
        player.keys = strike
        with locked(NUM_LOCK):
            player.walk(["Right", "Right", "Down", "Left", "Down", "Up"], KEYPAD)


def test_keys_are_labelled_from_the_active_layout():
    with Player() as player:
        player.start()
        subprocess.run(["setxkbmap", "us,fr", "-option", "grp:caps_toggle"], check=True)
        try:
            with locked(CAPS_LOCK):
                # A French keyboard has its comma where an American one has M.
                strike(CONTROL, AMERICAN_M)
                player.wait_for_dialog("Preferences")
                wait_until(lambda: "Z" in [w.description for w in player.named("^Move Up$")], "Z")
        finally:
            subprocess.run(["setxkbmap", "us", "-option", ""], check=True)


def test_paste_prefers_the_exact_form():
    with Player() as player:
        picture = player.home / "picture.png"
        subprocess.run([CLI, "export", write(player, "spiral.txt", SPIRAL), picture], check=True)
        player.start()
        for kind, text, outcome in [
            ("text/plain;charset=utf-8", "#####\n#S.G#\n#####\n", "5 × 3 cells"),
            ("text/plain;charset=utf-8", "A maze that I drew", "3 × 3 cells"),
            ("text/uri-list", f"{(player.home / 'spiral.txt').as_uri()}\r\n", "spiral.txt"),
        ]:
            beside = write(player, "beside", text)
            with running("copier.py", f"image/png={picture}", f"{kind}={beside}"):
                # The program learns what is on offer a moment after it was copied.
                def paste():
                    player.keys("ctrl+v")
                    return outcome in player.texts()

                wait_until(paste, outcome)


def test_a_failing_chooser_and_printer_are_reported():
    with running("broken_portal.py"), Player() as player:
        # GTK warns of the portals that are missing.
        player.environment |= {"GDK_DEBUG": "portals", "G_DEBUG": "fatal-criticals"}
        player.start()
        player.keys("ctrl+o")
        player.wait_for_dialog("Could Not Choose a File")
        player.press("^Close$")

        player.sees_no("^Could Not")
        player.wait_for_main_window()
        player.keys("ctrl+p")
        player.wait_for_dialog("Worksheet")
        player.press("^Print…$")
        player.sees("^Could Not Print$")
        player.sees("Out of ink")


def test_the_print_dialog_does_not_hold_up_a_log_out():
    with Player() as player:
        player.environment["GTK_PRINT_BACKENDS"] = "file"
        player.start()
        player.keys("ctrl+p")
        player.wait_for_dialog("Worksheet")
        player.press("^Print…$")
        player.wait_for_dialog("Print")
        player.process.terminate()
        player.wait_for_exit()


tap.main(globals())
