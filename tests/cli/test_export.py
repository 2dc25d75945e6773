"""Exported pages are rendered by other programs, and read back as mazes."""

import json
import re
import subprocess

import tap
from cli import FOLDER, output, run, solve, write

SMALL_PAGE = '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="200"><image href="small.png"/></svg>'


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


def ink_of(page):
    """The share of the page that is not white, once librsvg or Poppler has drawn it without a complaint."""
    if page.endswith(".svg"):
        tool("rsvg-convert", page, "--width", "200", "--height", "200", "--output", "small.png")
        tool("rsvg-convert", write("small.svg", SMALL_PAGE), "--format", "pdf", "--output", "small.pdf")
        page = "small.pdf"
    command = ["pdftoppm", "-gray", "-scale-to", "200", page]
    result = subprocess.run(command, cwd=FOLDER, capture_output=True, check=True)
    assert result.stderr == b""
    pixels = result.stdout.split(b"\n", 3)[3]
    return sum(pixel < 240 for pixel in pixels) / len(pixels)


def test_large_pages_open():
    # The most that is drawn as outlines, and the least that is drawn as images.
    for size, pages in ("1024x1024", ["large.svg"]), ("1025x1024", ["large.svg", "large.pdf"]):
        output("generate", "--size", size, "--rough", 30, "--seed", 1, "--output", "large.clew")
        for page in pages:
            output("export", "large.clew", page, "--solution")
            assert ink_of(page) > 0.4, (size, page)


def test_the_longest_maze_opens_at_its_own_size():
    output("generate", "--size", "8192x2", "--output", "long.clew")
    output("export", "long.clew", "long.svg")
    tool("rsvg-convert", "long.svg", "--output", "long.png")


def test_a_maze_full_of_goals_opens():
    output("export", write("goals.txt", "S" + "G" * 398 + "#\n" + ("G" * 399 + "#\n") * 399), "goals.svg")
    assert ink_of("goals.svg") > 0.4


def test_svg_is_measured_in_points():
    output("generate", "--size", "8x3", "--output", "maze.clew")
    output("export", "maze.clew", "maze.svg")
    assert 'width="180pt" height="90pt"' in (FOLDER / "maze.svg").read_text()


def test_worksheet():
    output("worksheet", "--size", "15x15", "--mazes", 7, "--seed", 3, "--paper", "letter", "--output", "class.pdf")
    questions, answers = tool("pdftotext", "class.pdf", "-").split("Answer Key", 1)
    codes = [set(re.findall(r"\w{4}-\w{4}-\w{4}", text)) for text in (questions, answers)]
    assert len(codes[0]) == 7 and codes[0] == codes[1]
    assert "612 x 792" in tool("pdfinfo", "class.pdf")

    output("worksheet", "--size", "15x15", "--no-answers", "--output", "class.pdf")
    assert "Answer Key" not in tool("pdftotext", "class.pdf", "-")


tap.main(globals())
