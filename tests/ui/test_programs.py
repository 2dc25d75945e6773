"""A student's program and a micromouse, in the Lab's window."""

from pathlib import Path

import tap
from player import Player, wait_until

PROGRAMS = Path(__file__).resolve().parent.parent / "programs"
LOOP = """\
o---o---o---o
|           |
o   o   o   o
|   | G |   |
o   o---o   o
| S         |
o---o---o---o
"""
LOG = "visit 0 2\nmy queue <b>&</b>\nvisit 0 1\nvisit {}\n"


def open_loop(player):
    (player.home / "loop.txt").write_text(LOOP)
    player.start("--lab", player.home / "loop.txt")
    player.sees("^loop.txt")


def ask_for_program(player):
    player.press("Breadth-First Search$")
    player.activate_item("My Program…")
    player.wait_for_dialog("My Program")


def test_a_wrong_program_races_to_its_fault():
    with Player() as player:
        open_loop(player)
        program = player.home / "search.py"
        program.write_text(f"print({LOG.format('0 0')!r})")
        ask_for_program(player)
        player.press("^Choose a Program$")
        player.choose_file("Choose a Program", program)
        player.sees(f"^It runs in {player.home},")
        player.press("^_?Run$")
        player.sees("^Wrong at step 3$")

        player.keys("Home", "period")
        player.sees("» my queue <b>&</b>$")
        player.sees_no("^Wrong at step")
        player.keys("space")
        player.sees(r"0,0 has depth = 2, but .* The right cell was 1,2 .* as a stack does")
        player.sees("^Step 3 of")

        student = (PROGRAMS / "student.py").read_text()
        program.write_text(student.replace("sys.argv[1:]", '["bfs", "newest"]'))
        player.keys("F5")
        player.sees("^search.py as Breadth-First Search: .* Every step was right")

        player.keys("ctrl+e", "Down", "shift+Right")
        player.sees("^Press F5 to check search.py on this maze")


def test_a_log_takes_a_pane():
    with Player() as player:
        open_loop(player)
        (player.home / "run.log").write_text(LOG.format("1 2") + "no-path\n")
        ask_for_program(player)
        player.press("^_?Run$")
        player.sees("^Give a command")
        player.press("^Open a _?Log")
        player.choose_file("Open a Log", player.home / "run.log")
        player.sees("^run.log as Breadth.* too soon to say")


def test_a_micromouse_is_watched_and_rewound():
    with Player() as player:
        open_loop(player)
        source = (PROGRAMS / "mouse.py").read_text()
        lie = '    if here == (0, 2):\n        print("setWall 0 2 e")\n    sides = [(heading'
        (player.home / "mouse.py").write_text(source.replace("    sides = [(heading", lie))
        player.keys("F10")
        player.activate_item("Run a Micromouse…")
        player.wait_for_dialog("Micromouse")
        player.fill("^Command$", f"python3 '{player.home}/mouse.py'")
        player.press("^_?Run$")
        player.sees("At step 2 the mouse says “setWall 0 2 e”")
        player.sees("^Step 2 of 6$")
        player.keys("comma")
        player.sees("^The mouse is at 0,1,")
        player.sees_no("setWall")
        player.keys("space")
        player.sees("^Step 2 of 6$")
        player.keys("End")
        player.sees("^It reached the goal after 4 cells. Cells: 4. Turns: 2. Crashes: 0. Score: 11")

        # Closing the dialog ends a mouse that hangs.
        pid = player.home / "pid"
        player.fill("^Command$", f"sh -c 'echo $$ > {pid}; exec sleep 600'")
        player.keys("F5")
        player.sees("^Running…$")
        process = Path("/proc") / wait_until(lambda: pid.exists() and pid.read_text().strip(), "it")
        player.keys("Escape")
        wait_until(lambda: not process.exists(), "the mouse to be ended")


tap.main(globals())
