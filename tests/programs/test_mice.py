"""clew-cli mouse, against replies worked out from the source of mms."""

import csv
import json
import sys

import tap
from cli import output, refusal, run, write

PYTHON = [sys.executable, "-S"]

# It marks no ends, so the mouse starts at the bottom left and the goal is the centre.
MAZE = write(
    "maze.txt",
    "+---+---+---+\n"
    "|           |\n"
    "+   +   +   +\n"
    "|   |   |   |\n"
    "+   +---+   +\n"
    "|   |       |\n"
    "+---+---+---+\n",
)


def runs(*args):
    result = run("mouse", "--json", *args)
    assert result.returncode in (0, 1), result
    return json.loads(result.stdout)["runs"]


def converse(dialogue):
    """Each part is a command, and after "=" the reply that it should get."""
    parts = [part.strip().partition("=") for part in dialogue.split(";")]
    code = (
        f"for command, _, reply in {parts}:\n"
        "    print(command)\n"
        "    assert not reply or (got := input()) == reply, (command, got)"
    )
    (result,) = runs(MAZE, "--", *PYTHON, "-c", code)
    assert result["outcome"] == "exited", result
    return [result[key] for key in ("cells_to_goal", "cells", "turns", "crashes", "score")]


def test_sensing():
    assert converse(
        "mazeWidth=3; mazeHeight=3; wallFront=false; wallRight=true; wallBack=true; wallLeft=true;"
        "wallFrontRight=true; wallFront 4=false; wallFront 5=true; wallFront x=false;"
        "wasReset=false; hello; turnLeft 2; getStat nothing; setColor 9 9 G;"
        "setText 0 0 a b; clearAllText;"
        "getStat best-run-turns=-1; getStat score=2000"
    ) == [None, 0, 0, 0, 2000]


def test_a_long_move_goes_as_far_as_it_can_and_counts_in_full():
    assert converse(
        "moveForward 0=crash; moveForward 3=crash; getStat total-distance=6;"
        "getStat total-effective-distance=4; moveForward=crash; getStat total-distance=6;"
        "turnRight=ack; moveForward=ack; turnRight90=ack; moveForward=ack; getStat score=11"
    ) == [4, 4, 2, 3, 11]


def test_diagonals_and_resets():
    assert converse(
        "turnLeft=ack; turnRight=ack; moveForward=ack; ackReset=ack; moveForwardHalf 3=ack;"
        "getStat current-run-effective-distance=17.5; wallRight=true; wallFrontRight=false;"
        "wallFrontRight 2=true; turnRight45=ack; moveForwardHalf=ack; turnRight=ack;"
        "moveForwardHalf=ack; turnRight45=ack; moveForwardHalf=ack;"
        "getStat best-run-distance=6; getStat best-run-turns=3"
    ) == [5, 5, 5, 0, 26.25]


def test_mice_that_never_stop_get_their_figures():
    (spinning,) = runs(MAZE, "--timeout", 300, "--", *PYTHON, "-c", "while True: print('turnLeft')")
    assert (spinning["outcome"], spinning["turns"]) == ("move-limit", 10000)
    (deaf,) = runs(
        MAZE, "--timeout", 300, "--", *PYTHON, "-c", "while True: print('wallLeft\\n' * 999)"
    )
    assert deaf["outcome"] == "flood" and "does not read" in deaf["message"]
    (waiting,) = runs(MAZE, "--timeout", 2, "--", "sh", "-c", "echo moveForward; read a; read b")
    assert (waiting["outcome"], waiting["cells"]) == ("timeout", 1)
    (unflushed,) = runs(MAZE, "--", "printf", "setWall 0 0 e\\r\\nsetWall 0 0 n\\r\\nmoveForward")
    assert unflushed["cells"] == 1 and "setWall 0 0 n" in unflushed["message"]
    (failed,) = runs(MAZE, "--", *PYTHON, "-c", "1 / 0")
    assert failed["outcome"] == "failed" and "ZeroDivisionError" in failed["message"]


def test_output_and_status():
    marked = write("=marked.txt", "+---+---+\n| G   S |\n+---+---+\n")
    moves = ["--", "printf", "turnLeft\\nmoveForward\\n"]
    (row,) = csv.DictReader(output("mouse", marked, "--csv", *moves).splitlines())
    assert (row["maze"], row["cells_to_goal"], row["score"]) == ("'=marked.txt", "1", "2.3")
    assert run("mouse", marked, MAZE, *moves).returncode == 1
    assert "missing.txt" in refusal("mouse", MAZE, "missing.txt", *moves)
    assert "no-such-mouse" in refusal("mouse", MAZE, "--", "./no-such-mouse")


tap.main(globals())
