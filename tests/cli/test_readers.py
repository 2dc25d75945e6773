"""Files as people save them, and files that are no maze."""

import json
import re
import struct
import zlib

import tap
from cli import FOLDER, output, refusal, run, solve, write

POSTS = """\
o---o---o---o
| S     |   |
o---o   o   o
|         G |
o---o---o---o
"""
BLOCKS = "#######\n#S..#.#\n###.#.#\n#....G#\n#######\n"
MAP = "type octile\nheight 3\nwidth 4\nmap\n..@.\nT.@W\nG..S\n"
SCENARIO = "version 1\n0\tstale/a.map\t4\t3\t0\t0\t3\t2\t5\n0 a.map 4 3 0 1 1 1 1\n0 a.map 4 3 0 0 3 1 0\n"

HABITS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "no final newline": lambda text: text.rstrip(),
    "trailing spaces": lambda text: text.replace("\n", "  \t\n"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n"),
    "indentation": lambda text: "".join("    " + line for line in text.splitlines(True)),
    "title": lambda text: "Größe 3 - our maze, #2\n\n" + text,
    "lower case": str.lower,
}


def messy_versions(text):
    yield from ((name, habit(text)) for name, habit in HABITS.items())
    for name in ["lower case", "indentation", "title", "trailing spaces", "CRLF", "byte-order mark"]:
        text = HABITS[name](text)
    yield "all at once", text


def read(name):
    return json.loads(output("convert", name, "-", "--format", "clew"))


def test_clean_files():
    for text in POSTS, POSTS.replace("o", "+"):
        assert solve(write("clean", text))["path"] == [[0, 0], [1, 0], [1, 1], [2, 1]]
    for text in BLOCKS, BLOCKS.replace("G", "E").replace(".", " "):
        assert solve(write("clean", text))["path"] == [[1, 1], [2, 1], [3, 1], [3, 2], [3, 3], [4, 3], [5, 3]]
    assert read(write("clean", MAP))["terrain"] == ["..#.", "#.#~", "...."]


def test_messy_files_give_the_clean_result():
    for text in POSTS, BLOCKS, MAP:
        clean = read(write("clean", text))
        for habit, messy in messy_versions(text):
            assert read(write("Лабиринт ü.TXT", messy)) == clean, habit

    document = output("convert", write("clean", POSTS), "-", "--format", "clew")
    for habit in HABITS.keys() - {"title"}:
        assert read(write("messy.CLEW", HABITS[habit](document))) == json.loads(document), habit


def test_decorated_titles():
    titles = {
        POSTS: ["+--------+\n| Maze 1 |\n+--------+\n", "{draft}\n", "Maze 1\n======\n"],
        BLOCKS: ["Maze 1\n######\n", "#\n# Maze 1\n#\n", "##########\n# Maze 1 #\n##########\n", "{draft}\n"],
    }
    for text, decorations in titles.items():
        for title in decorations:
            assert read(write("titled", title + text)) == read(write("clean", text)), title
    write("a.map", MAP)
    assert json.loads(output("scenario", write("a.scen", "Version 2 of my tests\n" + SCENARIO), "--json"))["matches"] == 2


def test_scenarios():
    write("a.map", MAP)
    for habit, text in [("clean", SCENARIO), *messy_versions(SCENARIO)]:
        report = json.loads(output("scenario", write("a.scen", text), "--json"))
        assert (report["matches"], report["mismatches"], report["skipped"]) == (2, 0, 1), habit

    result = run("scenario", write("a.scen", SCENARIO.replace("\t5\n", "\t4.41\n")), "--json")
    assert result.returncode == 1
    assert json.loads(result.stdout)["mismatched_rows"] == [{"line": 2, "expected": 4.41, "cost": 5}]
    assert "Line 4" in refusal("scenario", write("a.scen", SCENARIO[:-5]))
    assert "b.map" in refusal("scenario", write("a.scen", SCENARIO.replace("a.map", "b.map")))


def test_a_scenario_that_checks_nothing_is_bad_input():
    write("a.map", MAP)
    for text in "version 1\n0 a.map 4 3 0 1 1 1 1\n0 a.map 4 3 0 0 2 0 2\n", "version 1\n":
        for options in [], ["--json"]:
            assert "“a.scen”" in refusal("scenario", write("a.scen", text), *options)


def test_hex_digits_may_be_capitals():
    for shape in "square", "triangle", "weave":
        maze = json.loads(output("generate", "--shape", shape, "--size", "8x8", "--seed", "1", "--format", "clew"))
        capitals = maze | {"sides": [row.upper() for row in maze["sides"]]}
        assert capitals != maze == read(write("script.clew", json.dumps(capitals))), shape


def test_whole_numbers_may_have_a_point():
    maze = read(write("clean", POSTS))
    for spell in "{}.0", "{}.000", "{}e0", "{}.0E+00":
        text = re.sub(r"(?<=[ \[])\d+", lambda number: spell.format(number[0]), json.dumps(maze))
        assert read(write("script.clew", text)) == maze, spell
    for wrong in 0.5, 2.5, 1e300, -1.0, "2", True:
        changes = {"version": wrong, "height": wrong, "start": [wrong, 0], "goals": [[0, 0], [wrong, 1]]}
        for key, value in changes.items():
            assert f"“{key}”" in refusal("solve", write("script.clew", json.dumps(maze | {key: value}))), (key, wrong)


def test_the_limit_on_values():
    maze = read(write("clean", POSTS))
    assert read(write("notes.clew", json.dumps(maze | {"notes": [0] * 499_000}))) == maze
    many = [[0, 0]] * 167_000
    for document in many, {"rows": many}, maze | {"notes": many}, maze | {"notes": {"goals": many}}:
        assert "limit of 500000 values" in refusal("solve", write("big.json", json.dumps(document)))
    for document in {"text": "a" * 2_000_000}, {"goals": many}:
        assert "not a maze" in refusal("solve", write("big.json", json.dumps(document)))


def test_goals_do_not_count_toward_the_limit():
    text = "S" + "G" * 418 + "#\n" + ("G" * 419 + "#\n") * 419
    for name in "goals.clew", "goals.png":
        output("convert", write("goals.txt", text), name)
        assert output("convert", name, "-", "--format", "blocks") == text


def test_a_fault_after_the_goals_has_its_line():
    document = output("convert", write("clean", POSTS), "-", "--format", "clew")
    line = document[: document.index('"sides"')].count("\n") + 1
    assert f"Line {line}:" in refusal("solve", write("bad.clew", document.replace('"sides"', "'sides'")))


def test_a_file_that_would_be_refused_is_not_written():
    # As tiles, it is twice as wide.
    for name in "wide.map", "wide.png":
        assert "at most 4095" in refusal("generate", "--size", "5000x2", "--output", name)
        assert not (FOLDER / name).exists()


def test_missing_ends_are_chosen_and_told():
    result = run("solve", write("bare.txt", POSTS.replace("S", " ").replace("G", " ")))
    assert result.returncode == 0 and b"start" in result.stderr and b"goal" in result.stderr
    assert "S" not in output("convert", "bare.txt", "-")


def png_header(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes(99))) + chunk(b"IEND", b"")


def test_bad_files_are_refused_with_line_and_cause():
    output("generate", "--size", "30x30", "--output", "whole.png")
    picture = (FOLDER / "whole.png").read_bytes()
    document = output("convert", write("clean", POSTS), "-", "--format", "clew")
    cases = [
        ("", "empty"),
        ("\n \r\n", "empty"),
        ("\nDear diary,\ntoday I got lost.\n", "Line 2: This is not a maze"),
        (bytes(range(256)), "neither a picture nor text"),
        (POSTS[:-6], "Line 5"),
        (POSTS[:56], "Line 4: .*cut off"),
        (POSTS.replace("G", "?"), "Line 4"),
        (POSTS.replace("G", "S"), "Line 4: .*start"),
        ("+----+----+\n| 12 | 34 |\n+----+----+\n", "Line 1: .*no drawing"),
        (BLOCKS[:-4], "Line 5"),
        (BLOCKS[2:], "Line 2"),
        (re.sub(r'"\w{3}"\s*]', '"xyz"]', document), "Row 2 of “sides”"),
        (document + document, "Line \\d+: .*not JSON"),
        (document + "7", "Line \\d+: .*not JSON"),
        (MAP[:-5], "Line 6: .*cut off"),
        (MAP.replace("octile", "octile-corner"), "Line 1: .*octile-corner"),
        (MAP.replace("3", "8000").replace("4", "8000"), "Line 5"),
        (MAP.replace("3", "99999999999999999999"), "Line 2: .*8,?192"),
        ("o" + "---o" * 8193 + "\n", "Line 1: .*8,?192"),
        ("#S.G#\n" + "#...#\n" * 8192, "8,?192"),
        ("[" * 100000, "Line 1: .*nested"),
        (document[:60], "Line 4: .*cut short"),
        (document.replace('"version" : 1', '"version" : 3'), "newer version"),
        (document.replace('"height" : 2', '"height" : 8000'), "sides"),
        (picture[: len(picture) // 2], "picture"),
        (png_header(30000, 30000), "large"),
    ]
    for contents, cause in cases:
        message = refusal("solve", write("bad file.txt", contents))
        assert "“bad file.txt”" in message and re.search(cause, message), (cause, message)


def test_a_huge_file_is_not_read():
    with open(FOLDER / "huge.txt", "wb") as sparse:
        sparse.truncate(1 << 40)
    assert "large" in refusal("solve", "huge.txt")


def test_a_failed_conversion_keeps_the_old_file():
    refusal("convert", write("bad", "nonsense"), write("kept.txt", POSTS))
    assert (FOLDER / "kept.txt").read_text() == POSTS
    assert "folder does not exist" in refusal("convert", "kept.txt", "nowhere/a.txt")


def test_losses_are_told():
    output("generate", "--size", "6x6", "--rough", 40, "--seed", 1, "--output", "rough.clew")
    assert b"terrain" in run("convert", "rough.clew", "rough.TXT").stderr
    assert b"goals" in run("convert", "rough.clew", "rough.map").stderr
    output("convert", "rough.clew", "rough.png")
    assert read("rough.png") == read("rough.clew")


tap.main(globals())
