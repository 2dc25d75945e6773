"""Exported pages are rendered by other programs, and read back as mazes."""

import json
import re
import subprocess

import tap
from cli import FOLDER, output, run, solve


def tool(*command):
    return subprocess.check_output(command, cwd=FOLDER, text=True)


def walls(name):
    result = run("convert", name, "-", "--format", "clew")
    assert result.returncode == 0, result
    return json.loads(result.stdout)["sides"]


def test_every_kind_of_page_shows_the_maze():
    for seed, size in enumerate(["5x4", "15x15", "12x30", "40x25", "2x2", "3x2", "3x3"]):
        output("generate", "--size", size, "--loops", 5 * seed % 20, "--seed", seed, "--output", "maze.clew")
        for extension in "png", "SVG", "pdf":
            output("export", "maze.clew", f"maze.{extension}")
        tool("rsvg-convert", "maze.SVG", "--output", "from-svg.png")
        tool("pdftoppm", "-png", "-singlefile", "maze.pdf", "from-pdf")
        for picture in "maze.png", "from-svg.png", "from-pdf.png":
            assert walls(picture) == walls("maze.clew"), (size, picture)


def test_solution_and_search_are_drawn():
    output("generate", "--size", "15x15", "--loops", 10, "--seed", 1, "--output", "maze.clew")
    drawings = set()
    for options in [], ["--solution"], ["--search", "bfs"], ["--search", "dfs"]:
        output("export", "maze.clew", "maze.svg", *options)
        output("export", "maze.clew", "maze.png", *options)
        drawings.add(tool("rsvg-convert", "maze.svg", "--format", "svg"))
        assert solve("maze.png")["path"] == solve("maze.clew")["path"]
    assert len(drawings) == 4


def test_worksheet():
    output("worksheet", "--size", "15x15", "--mazes", 7, "--seed", 3, "--paper", "letter", "--output", "class.pdf")
    questions, answers = tool("pdftotext", "class.pdf", "-").split("Answer Key", 1)
    codes = [set(re.findall(r"\w{4}-\w{4}-\w{4}", text)) for text in (questions, answers)]
    assert len(codes[0]) == 7 and codes[0] == codes[1]
    assert "612 x 792" in tool("pdfinfo", "class.pdf")

    output("worksheet", "--size", "15x15", "--no-answers", "--output", "class.pdf")
    assert "Answer Key" not in tool("pdftotext", "class.pdf", "-")


tap.main(globals())
