"""Runs `clew-cli outwit`."""

import json
import os
from pathlib import Path

import tap
from cli import output, refusal, run, solve, write

FIXTURES = Path(os.environ["G_TEST_SRCDIR"], "fixtures/outwit-v1")
CLIMBER = (FIXTURES / "climber.json").read_text()
FILE_KEYS = ["format", "version", "maze", "cats"]


def answer(*args, **options):
    return json.loads(output("outwit", "--json", *args, **options))


def test_list():
    levels = answer("--list")["levels"]
    chapters = [level["chapter"] for level in levels]
    text = output("outwit", "--list")
    assert chapters == sorted(chapters) and set(chapters) == set(range(1, 8))
    for level in levels:
        assert list(level) == ["id", "chapter", "name", "par"]
        assert f"{level['name']}, par {level['par']}\n" in text
    for level in levels[::9]:
        solved = answer(level["id"])
        assert solved["par"] == len(solved["plan"]) == level["par"]


def test_a_file_comes_back_with_its_plan():
    level = json.loads((FIXTURES / "pair.json").read_text())
    solved = answer(FIXTURES / "pair.json")
    assert list(solved) == FILE_KEYS + ["par", "plan"]
    assert {key: solved[key] for key in FILE_KEYS} == level
    assert answer("-", stdin=json.dumps(solved).encode()) == solved


def test_text():
    assert output("outwit", FIXTURES / "climber.json").splitlines() == [
        "o---o---o---o",
        "|         G |",
        "o   o---o   o",
        "|     S     |",
        "o---o   o   o",
        "|         1 |",
        "o---o---o---o",
        "S is the mouse, G is the cheese, numbers are cats, and colons are mud.",
        "",
        "Cat 1: Hill Climbing",
        "Par: 4",
        "Best plan, with a dot for waiting: WNEE",
    ]


def test_a_level_that_cannot_be_won():
    sharper = write("sharper.json", CLIMBER.replace("hill-climb", "bfs"))
    as_json, as_text = run("outwit", sharper, "--json"), run("outwit", sharper)
    solved = json.loads(as_json.stdout)
    assert (as_json.returncode, solved["par"], solved["plan"]) == (1, None, None)
    assert as_text.returncode == 1 and b"cannot be won" in as_text.stdout


def test_the_daily_is_the_same_everywhere():
    daily = answer("--daily", "2027-01-31", TZ="Pacific/Kiritimati")
    assert daily == answer("--daily", "2027-01-31", TZ="America/Adak", LANGUAGE="de")
    assert daily == answer(write("daily.json", json.dumps(daily)))
    assert daily["maze"] != answer("--daily", "2027-02-01")["maze"]


def test_refusals():
    psychic = write("odd.json", CLIMBER.replace("hill-climb", "psychic"))
    wide = write("wide.json", CLIMBER.replace('"width": 3', '"width": 8000'))
    for args, words in [
        ([], ["--list"]),
        (["--list", "--daily", "2027-01-31"], ["one of these"]),
        (["one", "two"], ["two"]),
        (["nowhere"], ["nowhere", "--list"]),
        (["--daily", "2027-02-30"], ["2027-02-30"]),
        ([FIXTURES], ["outwit-v1"]),
        ([write("cut.json", CLIMBER[:-20])], ["cut.json", "cut short"]),
        ([psychic], ["odd.json", "Cat 1", "“psychic”"]),
        ([wide], ["wide.json", "limit of 16"]),
    ]:
        message = refusal("outwit", *args)
        assert all(word in message for word in words), message


def test_hill_climbing_goes_across_first_and_gives_up_at_a_wall():
    rows = ["o---o---o---o", "| S         |", "o   o   o---o", "|         G |", "o---o---o---o"]
    hook = write("hook.txt", "\n".join(rows))
    stuck = solve(hook, "--solver", "hill-climb")
    assert (stuck["gave_up"], stuck["expanded"], stuck["path"]) == (True, 3, [])
    back = solve(hook, "--solver", "hill-climb", "--from", "2,1", "--to", "0,0")
    assert back["path"] == [[2, 1], [1, 1], [0, 1], [0, 0]]


tap.main(globals())
