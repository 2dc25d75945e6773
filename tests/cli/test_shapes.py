import csv
import heapq
import json
import re
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import tap
from cli import FOLDER, output, refusal, run, solve, write

TESTS = Path(__file__).resolve().parent.parent
STUDENT = TESTS / "programs/student.py"
SIZES = {"hexagon": "9x7", "triangle": "11x6", "circle": "7", "weave": "9x9"}
RINGS = [1, 6, 12, 24, 24, 24, 48]


def generate(shape, *options, name="maze.clew"):
    output("generate", "--shape", shape, "--size", SIZES[shape], "--seed", 4, *options, "-o", name)
    return name


def read_pages(name):
    return subprocess.check_output(["pdftotext", FOLDER / name, "-"], text=True).split("\f")[:-1]


def read_graph(name):
    moves, ends = {}, {}
    graph = output("convert", name, "-", "--format", "graph")
    for word, *numbers in map(str.split, graph.splitlines()):
        x, y, *rest = map(int, numbers)
        if word == "move":
            moves.setdefault((x, y), {})[rest[0], rest[1]] = rest[2]
        else:
            ends[word] = x, y
    return moves, ends["start"], ends["goal"]


def lowest_cost(moves, start, goal):
    heap, done = [(0, start)], set()
    while heap[0][1] != goal:
        cost, cell = heapq.heappop(heap)
        if cell not in done:
            done.add(cell)
            for neighbour, price in moves[cell].items():
                heapq.heappush(heap, (cost + price, neighbour))
    return heap[0][0]


def neighbours_by_design(shape, x, y):
    if shape == "hexagon":
        slanting = {(x + y % 2 - left, y + dy) for left in (0, 1) for dy in (-1, 1)}
        return {(x - 1, y), (x + 1, y)} | slanting
    if shape == "triangle":
        return {(x - 1, y), (x + 1, y), (x, y + (1 if (x + y) % 2 == 0 else -1))}
    if y == 0:
        return {(place, 1) for place in range(6)}
    found = {((x - 1) % RINGS[y], y), ((x + 1) % RINGS[y], y)}
    found.add((x * RINGS[y - 1] // RINGS[y], y - 1))
    ratio = RINGS[y + 1] // RINGS[y] if y + 1 < len(RINGS) else 0
    return found | {(x * ratio + i, y + 1) for i in range(ratio)}


def test_an_open_floor_has_the_neighbours_of_its_shape():
    for shape, n_cells in [("hexagon", 63), ("triangle", 66), ("circle", sum(RINGS))]:
        moves, start, goal = read_graph(generate(shape, "--loops", 100))
        assert len(moves) == n_cells
        for cell, found in moves.items():
            assert set(found) == neighbours_by_design(shape, *cell) & set(moves), (shape, cell)
    assert (start[1], goal) == (6, (0, 0))


def test_routes_are_cheapest_in_the_listed_moves():
    for shape in SIZES:
        moves, start, goal = read_graph(generate(shape, "--loops", 30, "--rough", 30))
        for solver in ["astar", "bidirectional-astar", "dijkstra"]:
            answer = solve("maze.clew", "--solver", solver)
            path = list(map(tuple, answer["path"]))
            assert (path[0], path[-1]) == (start, goal)
            assert answer["cost"] == sum(moves[a][b] for a, b in zip(path, path[1:]))
            assert answer["cost"] == lowest_cost(moves, start, goal)
        steps = json.loads(output("trace", "maze.clew", "--solver", "astar", "--json"))["steps"]
        assert steps[-1]["g"] == answer["cost"]


def test_a_tunnel_costs_one_more():
    moves = read_graph(generate("weave"))[0]
    costs = {(abs(a[0] - b[0]) + abs(a[1] - b[1]), cost)
             for a in moves for b, cost in moves[a].items()}
    assert costs == {(1, 1), (2, 2)}


def test_a_student_is_checked_in_every_shape():
    for shape in SIZES:
        generate(shape, "--loops", 30, "--rough", 20)
        student = ["--", sys.executable, STUDENT]
        for algorithm in ["bfs", "dfs", "dijkstra", "astar", "greedy"]:
            result = run("check", "maze.clew", "--as", algorithm, *student, algorithm, "newest")
            assert result.returncode == 0, (shape, algorithm)
        assert run("check", "maze.clew", "--as", "bfs", *student, "dfs", "newest").returncode == 1


def test_a_log_made_from_convert_passes():
    for shape in SIZES:
        graph = output("convert", generate(shape, "--loops", 40), "-", "--format", "graph")
        student = [sys.executable, STUDENT, "astar", "newest"]
        write("log.txt", subprocess.check_output(student, input=graph, text=True))
        assert run("check", "maze.clew", "--as", "astar", "--log", "log.txt").returncode == 0, shape


def test_what_belongs_to_squares_says_why():
    for shape, size in SIZES.items():
        generate(shape)
        for generator in ["eller", "sidewinder", "binary-tree", "division"]:
            told = refusal("generate", "--shape", shape, "--size", size, "--generator", generator)
            assert "rectangle of squares" in told
        assert "squares" in refusal("solve", "maze.clew", "--solver", "jps")
        assert "squares" in refusal("solve", "maze.clew", "--diagonal")
        assert "squares" in refusal("mouse", "maze.clew", "--", "true")
        for name in ["a.txt", "a.map", "a.png", "a.csv", "a.num", "a.maz"]:
            assert ".clew" in refusal("convert", "maze.clew", name)
            assert not (FOLDER / name).exists()
    assert "rings" in refusal("generate", "--shape", "circle", "--size", "5x5")
    assert "ring 1 has" in refusal("solve", generate("circle"), "--from", "7,1")


def test_only_shapes_and_outlines_take_version_2():
    def version(*options):
        text = output("generate", "--size", "9x9", "--format", "clew", *options)
        return json.loads(text)["version"]

    assert version() == version("--shape", "square") == 1
    assert version("--shape", "weave") == version("--mask", "cat") == 2


def test_every_export_opens():
    for shape in SIZES:
        generate(shape, "--rough", 20)
        for name in ["a.png", "a.svg", "a.pdf"]:
            output("export", "maze.clew", name, "--search", "astar")
        assert read_graph("a.png") == read_graph("maze.clew")
        output("export", "maze.clew", "slides.pdf", "--search", "astar", "--numbers",
               "--steps", "1-2")
        assert len(read_pages("slides.pdf")) == 2


def test_an_exercise_states_the_rules_of_its_shape():
    for shape, solver, rule in [
        ("hexagon", "bfs", "order up right, right, down right, down left, left, up left."),
        ("circle", "dfs", "order outward, clockwise, inward, counterclockwise."),
        ("circle", "dijkstra", "Ties go to the inner ring"),
        ("weave", "astar", "A tunnel is one move, and costs 1 more."),
    ]:
        size = 3 if shape == "circle" else "5x4"
        output("generate", "--shape", shape, "--size", size, "--seed", 1, "-o", "small.clew")
        output("export", "small.clew", "exam.pdf", "--search", solver, "--exercise")
        text = " ".join(read_pages("exam.pdf")[0].split())
        assert rule in text and ("its place and then its ring" in text) == (shape == "circle")


def picture(name, rows):
    header = f"P5 {len(rows[0])} {len(rows)} 255\n".encode()
    return write(name, header + bytes(0 if dot == "#" else 255 for row in rows for dot in row))


def test_a_picture_keeps_its_dark_part():
    rows = ["####....", "####....", "##......", "########", "########", "......##"]
    output("generate", "--size", "8x6", "--mask", picture("shape.pgm", rows), "-o", "maze.clew")
    dark = {(x, y) for y in range(6) for x in range(8) if rows[y][x] == "#"}
    assert set(read_graph("maze.clew")[0]) == dark


def test_a_word_is_joined_and_says_so():
    result = run("generate", "--size", "40x14", "--mask-text", "ADA", "-o", "maze.clew")
    assert result.returncode == 0 and b"joined the outline" in result.stderr
    moves = read_graph("maze.clew")[0]
    assert sum(map(len, moves.values())) == 2 * (len(moves) - 1) and 100 < len(moves) < 480
    assert solve("maze.clew")["found"]


def test_a_mask_that_leaves_too_little():
    def complaint(*options):
        return refusal("generate", "--size", "8x8", *options)

    assert "white.pgm" in complaint("--mask", picture("white.pgm", ["." * 8] * 8))
    assert "too little" in complaint("--mask", picture("dot.pgm", ["##......"] * 2 + ["." * 8] * 6))
    assert "not a picture" in complaint("--mask", write("notes.txt", "hello"))
    assert "no letters" in complaint("--mask-text", "  ")
    assert "clew-cli list" in complaint("--mask", "banana")
    size = complaint("--mask-text", "Josephine").split("A size of ")[1].split()[0]
    assert run("generate", "--size", size, "--mask-text", "Josephine").returncode == 0
    assert "too little" in refusal("generate", "--size", "3x3", "--mask", "star")


def test_a_worksheet_is_as_the_teacher_chose():
    title = "<b>Class 3</b> & 100%s"
    output("worksheet", "--shape", "circle", "--size", 10, "--mazes", 5, "--per-page", 2,
           "--rising", "--title", title, "-o", "a.pdf")
    pages = read_pages("a.pdf")
    kinds = [("Answer Key" in page, "Date:" in page, title in page) for page in pages]
    assert kinds == [(False, True, True)] * 3 + [(True, False, True)] * 3
    output("worksheet", "--size", "9x9", "--no-name-line", "-o", "a.pdf")
    assert "Name" not in "".join(read_pages("a.pdf"))


def test_compare_takes_a_shape():
    result = json.loads(output("compare", "--shape", "hexagon", "--size", "9x9", "--loops", 40,
                               "--mazes", 20, "--solvers", "astar", "--json"))
    (row,) = result["solvers"]
    assert (result["shape"], row["heuristic"], row["best"]) == ("hexagon", "steps", 20)


def test_stored_mazes_stay_as_they_are():
    folder = TESTS / "fixtures/shapes-v2"
    for line in (folder / "expected.tsv").read_text().splitlines()[1:]:
        name, options, cost, _ = line.split("\t")
        assert solve(folder / name)["cost"] == int(cost) == lowest_cost(*read_graph(folder / name))
        made = output("generate", *options.split(), "--format", "clew")
        assert made == (folder / name).read_text()


def test_a_shape_goes_through_a_pipe_whole():
    shapes = [["--shape", shape, "--size", size] for shape, size in SIZES.items()]
    for options in [*shapes, ["--size", "9x9", "--mask", "cat"]]:
        output("generate", *options, "--seed", 4, "-o", "maze.clew")
        whole = (FOLDER / "maze.clew").read_text()
        assert output("generate", *options, "--seed", 4) == whole
        assert output("convert", "maze.clew", "-") == whole
    assert ".clew" in refusal("generate", "--shape", "weave", "--size", "5x5", "--format", "posts")
    assert output("generate", "--size", "5x5", "--mask", "none").startswith("o---o")


def png(name, side, colour_at):
    def chunk(kind, data):
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    rows = ("00" + "".join(colour_at(x, y) for x in range(side)) for y in range(side))
    pixels = zlib.compress(bytes.fromhex("".join(rows)))
    header = struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    return write(name, b"\x89PNG\r\n\x1a\n" + chunks)


def test_clip_art_fills_the_maze():
    def cells(paper, body, eye):
        # A letter L with an eye, in a corner of a wide margin.
        def colour_at(x, y):
            if 25 <= x < 29 and 35 <= y < 39:
                return eye
            return body if 20 <= x < 100 and 30 <= y < 110 and (x < 60 or y >= 70) else paper

        art = png("art.png", 240, colour_at)
        output("generate", "--size", "8x8", "--mask", art, "-o", "maze.clew")
        return set(read_graph("maze.clew")[0])

    black, white, yellow, clear = "000000ff", "ffffffff", "ffd020ff", "00000000"
    letter = {(x, y) for x in range(8) for y in range(8) if x < 4 or y >= 4}
    assert cells(white, black, black) == letter
    assert cells(white, yellow, black) == letter
    assert cells(clear, yellow, black) == letter
    assert cells(clear, white, white) == letter


def test_a_comparison_names_its_shape_and_outline():
    options = "compare --shape hexagon --size 9x9 --mask star --mazes 2 --solvers bfs".split()
    (row,) = csv.DictReader(output(*options, "--csv").splitlines())
    assert (row["shape"], row["outline"]) == ("hexagon", "star")
    assert json.loads(output(*options, "--json"))["outline"] == "star"


def test_an_outline_fills_its_picture():
    bar = ["--shape", "circle", "--size", 30, "--mask", picture("bar.pgm", ["#" * 40] * 10)]
    output("generate", *bar, "-o", "maze.clew")
    output("export", "maze.clew", "bar.png")
    width, height = struct.unpack(">II", (FOLDER / "bar.png").read_bytes()[16:24])
    assert width > 3 * height and read_graph("bar.png") == read_graph("maze.clew")
    output("worksheet", *bar, "--mazes", 3, "--no-answers", "-o", "a.pdf")
    assert subprocess.check_output(["pdftotext", FOLDER / "a.pdf", "-"]).count(b"\f") == 1


def test_captions_keep_apart():
    output(*"worksheet --size 9x9 --rough 10 --seed 1 --mazes 12 --per-page 12 -o a.pdf".split())
    command = ["pdftotext", "-bbox", "-l", "1", FOLDER / "a.pdf", "-"]
    page = subprocess.check_output(command, text=True)
    found = re.findall(r'xMin="(.*?)".*xMax="(.*?)".*>(.*)</word', page)
    words = [(float(left), float(right), word) for left, right, word in found]
    ten, eleven = (next(word for word in words if word[2] == number) for number in ["10.", "11."])
    code = words[words.index(ten) + 1]
    assert "-" in code[2] and eleven[0] - code[1] > 20


tap.main(globals())
