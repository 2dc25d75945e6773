"""The maze files of courses, clubs and generators."""

import csv
import json
import random
import re
import subprocess
from pathlib import Path

import homework
import tap
from cli import FOLDER, output, refusal, run, solve, write

TOP = Path(__file__).resolve().parents[2]
SAMPLES = TOP / "tests/fixtures/ordinary"
SEEDS = 16

HABITS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "other letter case": str.swapcase,
    "title": lambda text: "Größe 3 - our maze, #2\n\n" + text,
    "underlined title": lambda text: "Homework 1\n==========\n" + text,
    "no final newline": lambda text: text.rstrip("\n"),
}


def samples():
    with open(SAMPLES / "expected.tsv") as table:
        rows = [
            (SAMPLES / row["file"], int(row["steps"]))
            for row in csv.DictReader(table, delimiter="\t")
        ]
    assert len(rows) == 29
    return rows


def steps(contents, *options):
    return solve(write("maze", contents), *options)["steps"]


def remark(contents, *options):
    return run("solve", write("maze", contents), *options).stderr.decode()


def lines(text):
    return text.replace("/", "\n") + "\n"


def test_samples():
    for path, expected in samples():
        assert solve(path)["steps"] == solve("-", stdin=path.read_bytes())["steps"] == expected, (
            path
        )


def test_samples_as_people_save_them():
    for path, expected in samples():
        if path.suffix not in (".png", ".jpg", ".maz"):
            for name, habit in HABITS.items():
                # XML and Netpbm fix their letter case.
                if name != "other letter case" or path.suffix not in (".svg", ".pgm"):
                    assert steps(habit(path.read_text("utf-8-sig"))) == expected, (path, name)


def test_random_mazes_in_random_styles():
    for writer in homework.WRITERS:
        for seed in range(SEEDS // 4 if writer is homework.svg else SEEDS):
            contents, expected = writer(random.Random(seed))
            assert steps(contents) == expected, (writer, seed)


def test_small_and_odd_ones():
    cases = {
        "#####B#/##### #/####  #/#### ##/     ##/A######": 10,
        "##    #/## ## #/#B #  #/# ## ##/     ##/A######": 4,
        "#S#####/# #####//##### #/#####G#": 8,
        "#####/#S  #//### #/#G  #/#####": 6,
        " #A#/ # #/   #/ ###/   B": 9,
        "%%%%%%%/%    P%/% %%% %/%  %  %/%%   %%/%. %%%%/%%%%%%%": 8,
        "%%%%%/%.P %/%%%%%": 1,
        "＃＃＃＃/＃ＳＧ＃/＃＃＃＃": 1,
        "SFFF/FHFH/FFFH/HFFG": 6,
        "S 0 0 0/1 1 1 0/0 0 0 0/G 1 1 1": 9,
        "1 0 0 0/1 1 0 1/0 1 0 0/1 1 1 1": 6,
        "# test/######/#S   #/#### #/#G   #/######": 8,
        "▄ ▄▄▄/█ ▄ █/█▄█ █": 6,
        '{"maze": ["#####", "#   #", "### #", "#   #", "#####"], "start": [1,1], "end": [3,1]}': 6,
        "5 5/1 2/3 2/11111/10001/11101/10001/11111": 4,
        "[][][][][]/[]S     []/[][][]  []/[]G     []/[][][][][]": 6,
        "🧱🧱🧱🧱🧱/🧱🐭    🧱/🧱🧱🧱  🧱/🧱🧀    🧱/🧱🧱🧱🧱🧱": 6,
        "My maze,,,,,/,,,,,/,X,X,X,X,X/,X,S,,,X/,X,X,X,,X/,X,G,,,X/,X,X,X,X,X": 6,
        "S\t\t\t/X\tX\tX\t/\t\t\t/\tX\tX\tX/\t\t\tG": 13,
        "#####/#>>v#/###v#/#<<<#/#####": 6,
        "+------+/| Maze |/+------+/#####/#S..#/###.#/#G..#/#####": 6,
        "+ - + - +/| S     |/+ - +   +/| G     |/+ - + - +": 3,
        "*--*--*/|A    |/*--*  */|B    |/*--*--*": 3,
        "+--+--+/S     |/+--+  +/E     |/+--+--+": 3,
        "+--+--+//+--+  +/|     |/+--+--+": 1,
        "   +--+/|     |/+--+  +/|      /+--+--+": 2,
        " _____/|S  | |/| |_  |/|___|E|": 4,
    }
    for text, expected in cases.items():
        assert steps(lines(text)) == expected, text


def test_labels_settle_the_order_of_coordinates():
    # Both orders name floor, so only the labels can tell.
    rows = ["#######", "#     #", "# ### #", "#     #", "# ### #", "#     #", "#######"]
    files = [
        json.dumps({"maze": rows, "start": {"x": 2, "y": 1}, "end": {"x": 5, "y": 3}}, indent=2),
        json.dumps({"start": {"y": 1, "x": 2}, "goal": {"x": 5, "y": 3}, "maze": rows}),
        json.dumps({"maze": rows, "start": {"row": 1, "col": 2}, "end": {"column": 5, "row": 3}}),
        "\n".join([*rows, "", "Start: X=2, Y=1", "Exit: X=5, Y=3"]),
    ]
    for text in files:
        path = json.loads(run("solve", write("maze", text), "--json").stdout)["path"]
        assert (path[0], path[-1]) == ([2, 1], [5, 3]), text


# Its ends are in no corner, so that no guess finds them.
WINDING = [
    "111111111111111",
    "101S00100000001",
    "101011101110111",
    "101000000010001",
    "101111111111101",
    "100010000000101",
    "111010111110101",
    "101000100000101",
    "101111101111101",
    "10000000000G001",
    "111111111111111",
]
WINDING_STEPS = 24


def winding(symbols, separator=""):
    """With these symbols for wall, floor, start and goal."""
    table = str.maketrans("10SG", symbols)
    return "".join(separator.join(row.translate(table)) + "\n" for row in WINDING)


def winding_picture(route):
    colours = {"1": "0 0 0", "0": "255 255 255", "S": "0 160 0", "G": "130 0 0", "*": route}
    tiles = [list(row) for row in WINDING]
    for x, y in solve(write("maze", winding("#.SG")))["path"][1:-1]:
        tiles[y][x] = "*"
    pixels = "\n".join(colours[tile] for row in tiles for tile in row)
    return homework.magick(f"P3 15 11 255\n{pixels}\n".encode(), "-scale", "1200%", "ppm:-")


def test_a_dark_route_is_no_wall():
    for grey in 44, 60, 70, 128:
        assert steps(winding_picture(f"{grey} {grey} {grey}")) == WINDING_STEPS, grey


def test_oblong_tiles():
    picture = winding_picture("255 255 255")
    for size in "200%x100%", "100%x200%", "150%x100%", "100%x300%", "125%x100%":
        for method in "-scale", "-resize":
            stretched = homework.magick(picture, method, size, "png:-")
            assert steps(stretched) == WINDING_STEPS, (method, size)


def test_oblong_cells_between_thin_walls():
    def widen(items):
        return [item for i, item in enumerate(items) for _ in range(20 if i % 2 else 2)]

    rows = [" ".join(widen(row)) for row in widen(winding("1000").split())]
    picture = f"P1 156 112\n{lines('/'.join(rows))}".encode()
    for size in "200%x100%", "100%x200%":
        stretched = homework.magick(picture, "-scale", size, "png:-")
        assert steps(stretched, "--from", "1,0", "--to", "5,4") == WINDING_STEPS // 2, size


def resized(maze, wall, passage, margin, method, percent):
    def widen(items):
        return [item for i, item in enumerate(items) for _ in range(passage if i % 2 else wall)]

    rows = ["".join(widen(row)) for row in widen(maze.tiles("1", "0"))]
    picture = f"P1 {len(rows[0])} {len(rows)}\n{lines('/'.join(rows))}".encode()
    options = f"-bordercolor white -border {margin} {method} {percent}% png:-"
    return homework.magick(picture, *options.split())


def test_resized_pictures():
    for seed in range(60):
        choose = random.Random(seed)
        maze = homework.Maze(choose)
        maze.open_doors(choose)
        side = choose.choice([3, 4, 5, 10])
        method = choose.choice(["-resize", "-scale", "-sample", "-filter Triangle -resize"])
        percent = choose.randint(400, 1200) // side
        picture = resized(maze, side, side, choose.choice([0, 5, 20]), method, percent)
        assert steps(picture) == len(maze.route()) - 1, seed


def test_resized_walls_half_as_thick_as_passages():
    maze = homework.Maze(random.Random(2), size=(20, 15), loops=False)
    maze.open_doors(random.Random(2))
    for percent in range(42, 70, 4):
        assert steps(resized(maze, 5, 10, 20, "-resize", percent)) == maze.cell_steps(), percent


def test_a_bold_title_is_no_wall():
    for size in 18, 22, 30:
        page = "-bordercolor white -border 90 -gravity north -font DejaVu-Sans-Bold -pointsize"
        title = [str(size), "-annotate", "+0+20", "Maze of the week", "png:-"]
        titled = homework.magick(winding_picture("255 255 255"), *page.split(), *title)
        assert steps(titled) == WINDING_STEPS, size


def test_an_exported_picture_runs_from_the_yarn_to_the_cheese():
    output("generate", "--size", "8x6", "--seed", 1, "--output", "own.clew")
    output("export", "own.clew", "own.png")
    saved_again = homework.magick((FOLDER / "own.png").read_bytes(), "-strip", "png:-")
    assert solve(write("again.png", saved_again))["path"] == solve("own.clew")["path"]


def test_a_picture_shrunk_too_far_is_never_misread():
    for seed in range(40):
        choose = random.Random(seed)
        maze = homework.Maze(choose, loops=False)
        maze.open_doors(choose)
        wall, passage = choose.choice([(3, 3), (1, 9)])
        picture = resized(maze, wall, passage, 5, "-resize", choose.randint(36, 70))
        result = run("solve", write("maze", picture), "--json")
        expected = len(maze.route()) - 1 if wall == passage else maze.cell_steps()
        assert result.returncode == 2 or json.loads(result.stdout)["steps"] == expected, seed


def test_a_stretch_of_a_painted_route_is_no_maze():
    contents, expected = homework.picture(random.Random(1036))
    assert steps(contents) == expected


def test_walls_that_could_be_a_margin_are_a_guess():
    contents, expected = homework.picture(random.Random(5108))
    assert "darker colour" in remark(contents)
    assert steps(contents, "--wall", "light") == expected


def test_walls_in_a_blur_are_doubted():
    maze = homework.Maze(random.Random(1), loops=False)
    maze.open_doors(random.Random(1))
    assert remark(resized(maze, 8, 8, 0, "-resize", 130)) == ""
    maze.open.remove(maze.route()[4])
    assert remark(resized(maze, 8, 8, 0, "-sample", 200)) == ""
    assert "blurred" in remark(resized(maze, 8, 8, 0, "-resize", 130))


def test_a_narrow_margin_is_no_wall():
    options = "-bordercolor white -border 9 -resize 60% png:-".split()
    assert steps(homework.magick(winding_picture("0 0 140"), *options)) == WINDING_STEPS


def test_specks_in_a_rough_jpeg():
    for route, quality in ("255 255 255", "35"), ("0 0 140", "60"):
        options = "-bordercolor white -border 9 -resize 137% -quality".split()
        rough = homework.magick(winding_picture(route), *options, quality, "jpg:-")
        assert steps(rough) == WINDING_STEPS, route


def test_only_the_passages_are_drawn():
    for floor in "#█o":
        text = winding(f" {floor}SE")
        for saved in text, re.sub(" +\n", "\n", text):
            assert steps(saved) == WINDING_STEPS, saved
            assert "“ ” for the wall" in remark(saved)


def test_stated_ends():
    grid = winding("1000", " ")
    rows = [[int(tile) for tile in row.split()] for row in grid.splitlines()]
    files = [
        json.dumps({"maze": rows, "start_pos": [1, 3], "goal_pos": [9, 11]}),
        json.dumps({"startX": 3, "startY": 1, "endX": 11, "endY": 9, "maze": rows}),
        "start_row = 1\nstart_col = 3\nend_row = 9\nend_col = 11\n" + grid,
        "start_x, start_y = 3, 1\nend_x, end_y = 11, 9\n" + grid,
        "Starting point is (1, 3)\nExit at (9, 11)\n" + grid,
        grid + "start: 2,4\nend: 10,12\n",
        "11 15\n1 3\n9 11\n" + grid,
        "15 11\n3 1 11 9\n" + grid,
        winding("#.S.") + "goal: 9, 11\n",
    ]
    for text in files:
        path = solve(write("maze", text))["path"]
        assert (path[0], path[-1]) == ([3, 1], [11, 9]), text
    assert "counted from 1" in remark(grid + "start: 2,4\nend: 10,12\n")

    alone = json.dumps({"maze": rows, "start": [1, 3]})
    assert solve(write("maze", alone))["path"][0] == [3, 1]
    assert "No goal is marked" in remark(alone)

    outside = grid + "start: 1,3\nend: 40,40\n"
    assert "does not fit" in refusal("solve", write("maze", outside))
    assert steps(outside, "--to", "11,9") == WINDING_STEPS


def test_more_ways_to_write_rows():
    spaced = winding("1023", " ")
    files = [
        "maze = [" + spaced.replace("\n", ";\n") + "];\n",
        "M = [" + "; ".join(winding("1023", ",").split()) + "]",
        winding("10SG", "|"),
        "".join(f"| {row} |\n" for row in winding("10SG", " | ").splitlines()),
        lines("###############/# homework 3  #/###############/") + winding("# SG"),
    ]
    for text in files:
        assert steps(text) == WINDING_STEPS, text


def test_a_table_with_names_is_no_maze():
    # This refusal, unlike a doubt about the wall, holds in the window too.
    for table in (
        "name,w1,w2,w3,w4/ann,1,0,1,1/bob,0,0,1,1/cy,1,1,1,0/dee,1,0,0,1",
        "1 0 1 1 ann/0 0 1 1 bob/1 1 1 0 cy/1 0 0 1 dee",
    ):
        assert "not a maze" in refusal("solve", write("maze", lines(table))), table


def test_posts_outweigh_what_a_symbol_usually_means():
    maze = "WWWWWWW/WSooooW/WWWWWoW/WoooooW/WoWWWWW/WooooGW/WWWWWWW"
    for wall, floor in ".#", "░█", "-0":
        text = lines(maze.replace("W", wall).replace("o", floor))
        assert steps(text) == 16, text
        assert f"“{wall}” for the wall" in remark(text)
    in_a_margin = "........./.###S###./.#.....#./.#.#####./.#.....#./.#G#####./........."
    assert remark(lines(in_a_margin)) == ""


def test_a_tab_in_place_of_spaces_is_refused():
    text = lines("#########/#S\t\t#/####### #/#\t\t#/# #######/#\t   G#/#########")
    assert steps(text.expandtabs(4)) == 22
    assert re.search("Line 2: .*0009.*column 3", refusal("solve", write("maze", text)))


def test_guesses_are_told():
    cases = {
        lines("...../.#.../....."): "chose 0,0 and 4,2",
        lines("%%%%%%/%. P.%/%%%%%%"): "nearest",
        (SAMPLES / "matrix-zero-walls.csv").read_bytes(): "“0” for the wall",
        (SAMPLES / "route-drawn-in.txt").read_bytes(): "“*” for a route",
        (SAMPLES / "double-blocks.txt").read_bytes(): "2 columns",
        (SAMPLES / "contest.maz").read_bytes(): "micromouse",
        (SAMPLES / "coloured-tiles.png").read_bytes(): "two marks",
    }
    for contents, words in cases.items():
        assert words in remark(contents), words


def test_the_user_settles_a_doubt():
    stripes = lines("0,1,0,1/0,1,0,1/0,1,0,1")
    assert re.search("“1” or “0”.*--wall", refusal("solve", write("maze", stripes)))
    assert steps(stripes, "--wall", "1", "--from", "0,0", "--to", "0,2") == 2
    assert remark(stripes, "--wall", "0.0", "--from", "1,0", "--to", "1,2") == ""
    assert "“7”" in refusal("solve", "maze", "--wall", "7")
    assert (
        output(
            "convert",
            "maze",
            "-",
            "--format",
            "blocks",
            "--wall",
            "0",
            "--from",
            "1,0",
            "--to",
            "1,2",
        )[:4]
        == "#S#."
    )

    assert "--wall" in refusal("solve", write("maze", lines("00000/11110/00000/01111/00000")))

    woods = lines("#######/#S.T..#/#..T.T#/#....G#/#######")
    assert re.search("Line 2: “T”.*--wall", refusal("solve", write("maze", woods)))
    assert steps(woods, "--wall", "#", "--wall", "T", "--to", "4,1") == 7
    assert steps(woods, "--wall", "#", "--to", "4,1") == 3
    assert steps(lines("#####/#S.S#/#.G.#/#####"), "--from", "3,2") == 1
    assert "“dark” or “light”" in refusal("solve", SAMPLES / "plain.pgm", "--wall", "#")


def test_other_files_are_no_maze():
    dice = random.Random(1)
    figures = [[f"{dice.gauss(20, 5):.1f}" for _ in range(6)] for _ in range(30)]
    grades = [[str(dice.randint(1, 5)) for _ in range(8)] for _ in range(30)]
    others = [
        homework.join(table, separator) for table in (figures, grades) for separator in ", \t"
    ]
    others += [json.dumps(grades), lines("┌───┬───┐/│ a │ b │/├───┼───┤/│ 1 │ 2 │/└───┴───┘")]
    others += [
        subprocess.check_output(["convert", name, "png:-"])
        for name in ["rose:", "logo:", "granite:"]
    ]
    names = [
        "COPYING",
        "NEWS",
        "README.md",
        "meson.build",
        "src/maze/clew-maze.c",
        "build-aux/fuzz",
        "src/ui/style.css",
    ]
    for contents in others + [(TOP / name).read_bytes() for name in names]:
        assert "“maze”" in refusal("solve", write("maze", contents)), contents[:80]


def test_damage_is_named():
    table, matrix = (SAMPLES / "contest.num").read_text(), (SAMPLES / "matrix.csv").read_text()
    cases = [
        (table[: table.index("15 0 ")], "cut off"),
        (table.replace("3 3 ", "3 4 ", 1), "listed twice"),
        (table.replace("0 0 0 0 1 1", "0 0 1 0 1 1", 1), "disagree"),
        (table + "9000 0 1 1 1 1\n", "Line 257: .*8,?192"),
        (table + "8000 8000 1 1 1 1\n", "cut off"),
        (lines("┌───┬───┐/│ A │ B │/│   ╵   │/└───────┘"), "Line 2: “A”"),
        ("NaN" + matrix[1:], "Line 1: “NaN”"),
        (matrix[1:], "Line 1: “ ”"),
        ((SAMPLES / "cell-table.csv").read_text().replace(",0,", ",?,", 1), "Line 2: A cell"),
        ("#S G" + "#" * 8000 + "\n" + "# #\n" * 8000, "differ too much"),
        ("_" * 16001 + "\n" + "|_" * 8000 + "|\n" + "|_|\n" * 8000, "differ too much"),
        (matrix[:-9], "Line 11: .*cut short"),
        (matrix[: 30 * 8], "cut off|--wall"),
        ((SAMPLES / "matrix.json").read_text()[:300], "cut short"),
        ("1,0," * 4200 + "1\n" + "0,1," * 4200 + "1\n", "8,?192"),
        ("[" + "[1, 0, 1], " * 8193 + "]", "8,?192"),
        ('<svg xmlns="http://www.w3.org/2000/svg" width="90000" height="90000"/>', "large"),
        ("P1 90000 90000\n0 1", "large"),
    ]
    for contents, cause in cases:
        assert re.search(cause, refusal("solve", write("maze", contents))), cause


def test_a_photo_is_turned_the_right_way_up():
    upright = solve(SAMPLES / "coloured-dots.jpg")["path"]
    turned = homework.magick(
        (SAMPLES / "coloured-dots.jpg").read_bytes(), "-rotate", "-90", "jpg:-"
    )
    exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0"
    tagged = turned[:2] + b"\xff\xe1" + (len(exif) + 2).to_bytes(2, "big") + exif + turned[2:]
    assert solve(write("maze", turned))["path"] != upright == solve(write("maze", tagged))["path"]


def test_pictures_that_are_written_as_text():
    picture = FOLDER / "source.png"
    output("generate", "--size", "9x7", "--seed", "5", "--output", picture)
    ends = "--from", "1,1", "--to", "17,13"
    expected = steps(homework.magick(picture.read_bytes(), "-strip", "bmp:-"), *ends)
    for kind in "xpm", "xbm":
        text = homework.magick(picture.read_bytes(), "-strip", f"{kind}:-").decode()
        assert steps(text, *ends) == expected, kind
        for name in HABITS.keys() - {"other letter case"}:
            assert steps(HABITS[name](text), *ends) == expected, (kind, name)
        assert "cut off" in refusal("solve", write("maze", text[: len(text) * 2 // 3])), kind
        too_wide = re.sub(r'(width |")19', r"\g<1>40000", text)
        assert "limit" in refusal("solve", write("maze", too_wide)), kind


def test_writing():
    for name in "contest.maz", "contest.num":
        run("convert", SAMPLES / "contest-unmarked.txt", name)
        assert (FOLDER / name).read_bytes() == (SAMPLES / name).read_bytes()
    run("convert", SAMPLES / "digits-with-size.txt", "matrix.csv")
    spaced = (SAMPLES / "digits-with-size.txt").read_text().split("\n", 1)[1]
    assert (FOLDER / "matrix.csv").read_text() == spaced.replace(" ", ",").replace("E", "G")
    assert "16 × 16" in refusal("convert", "matrix.csv", "small.maz")


tap.main(globals())
