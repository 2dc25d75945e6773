"""Random mazes, written in the ways of courses, clubs and generators, with their shortest routes.

Each writer takes a random.Random and gives the contents of a file and the steps of its route."""

import json
import struct
import subprocess
import zlib

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]


class Maze:
    """As tiles: a cell at each odd x and y, with walls and posts between."""

    def __init__(self, random, size=None, loops=True):
        self.width, self.height = size or (random.randint(4, 12), random.randint(4, 10))
        self.columns, self.rows = 2 * self.width + 1, 2 * self.height + 1
        self.open, active, bushy = {(1, 1)}, [(1, 1)], random.random() < 0.5
        while active:
            x, y = cell = random.choice(active) if bushy else active[-1]
            ways = [(dx, dy) for dx, dy in STEPS if self.is_inside(x + 2 * dx, y + 2 * dy)]
            ways = [(dx, dy) for dx, dy in ways if (x + 2 * dx, y + 2 * dy) not in self.open]
            if not ways:
                active.remove(cell)
                continue
            dx, dy = random.choice(ways)
            self.open |= {(x + dx, y + dy), (x + 2 * dx, y + 2 * dy)}
            active.append((x + 2 * dx, y + 2 * dy))
        for _ in range(random.choice([0, 0, 3]) * loops):
            self.open.add(
                (2 * random.randrange(1, self.width), 2 * random.randrange(self.height) + 1)
            )
        self.cells = [(x, y) for x in range(1, self.columns, 2) for y in range(1, self.rows, 2)]
        self.start, self.goal = random.sample(self.cells, 2)

    def is_inside(self, x, y):
        return 0 < x < self.columns and 0 < y < self.rows

    def open_doors(self, random):
        if random.random() < 0.5:
            self.start = (2 * random.randrange(self.width) + 1, 0)
            self.goal = (2 * random.randrange(self.width) + 1, self.rows - 1)
        else:
            self.start = (0, 2 * random.randrange(self.height) + 1)
            self.goal = (self.columns - 1, 2 * random.randrange(self.height) + 1)
        self.open |= {self.start, self.goal}

    def route(self, goals=None):
        before, queue = {self.start: None}, [self.start]
        for x, y in queue:
            if (x, y) in (goals or [self.goal]):
                route = [(x, y)]
                while before[route[-1]]:
                    route.append(before[route[-1]])
                return route
            for tile in [(x + dx, y + dy) for dx, dy in STEPS]:
                if tile in self.open and tile not in before:
                    before[tile] = (x, y)
                    queue.append(tile)

    def cell_steps(self, goals=None):
        return sum(x % 2 and y % 2 for x, y in self.route(goals)) - 1

    def tiles(self, wall, floor, ends=None, route=None):
        drawn = dict.fromkeys(self.route(), route) if route else {}
        drawn |= dict(zip([self.start, self.goal], ends or []))
        plain = [
            [floor if (x, y) in self.open else wall for x in range(self.columns)]
            for y in range(self.rows)
        ]
        return [
            [drawn.get((x, y), tile) for x, tile in enumerate(row)] for y, row in enumerate(plain)
        ]


def with_doors(random, **options):
    """A maze, and whether its ends must be marked."""
    maze, has_doors = Maze(random, **options), random.random() < 0.4
    if has_doors:
        maze.open_doors(random)
    return maze, not has_doors or random.random() < 0.5


def join(rows, separator=""):
    return "".join(separator.join(row) + "\n" for row in rows)


ENDS = ["SG", "SE", "AB", "sf", "SF", "PG", "ST", "@$", "SD", "MC"]


def packed(random):
    maze, marked = with_doors(random)
    symbols = [
        "# ",
        "#.",
        "% ",
        "* ",
        "*.",
        "X ",
        "x.",
        "█ ",
        "▓░",
        "W.",
        "10",
        "01",
        "#-",
        "#_",
        "+ ",
        "O ",
        "墙　",
    ]
    wall, floor = random.choice(
        symbols + ["■□", "⬛⬜", "⬜⬛", "🧱🟩", "XO", "Ж.", "#0", "+-", "1 ", ["⬛️", "⬜️"]]
    )
    ends = random.choice(ENDS + ["🐭🧀"] if wall > "z" else ENDS) if marked else None
    route = random.choice([None, None, "o" if wall == "*" else "*"]) if wall != "O" else None
    rows = maze.tiles(wall, floor, ends, route)
    if marked and maze.start in maze.cells and random.random() < 0.25 and floor != " ":
        rows = [row[1:-1] for row in rows[1:-1]]
    if wall < "☀" or wall == "█":
        wide = random.choice(["", "", "doubled", "spaced"])
        if wide == "doubled":
            rows = [
                [tile + (floor if ends and tile in ends else tile) for tile in row] for row in rows
            ]
        if wide == "spaced":
            rows = [" ".join(row) for row in rows]
    size = random.choice(["", "", f"{len(rows)} {len(rows[0])}\n"])
    return size + join(rows), len(maze.route()) - 1


def separated(random):
    maze, marked = with_doors(random)
    separator = random.choice([",", ", ", ";", "\t", " ", "  "])
    symbols = [
        ["1", "0"],
        ["0", "1"],
        ["1.0", "0.0"],
        ["True", "False"],
        ["FALSE", "TRUE"],
        ["#", "."],
        ["-1", "0"],
    ]
    symbols += [
        ["0", "255"],
        ["wall", "path"],
        ["1.000000000000000000e+00", "0.000000000000000000e+00"],
        ["W", "E"],
    ]
    if separator.strip(" "):
        symbols += [["X", ""], ["1", ""], ['"#"', '" "']] + [["1,0", "0,0"]] * (separator == ";")
    wall, floor = random.choice(symbols)
    ends = random.choice(["SG", "AB", "23", ["start", "goal"]]) if marked else None
    rows = maze.tiles(wall, floor, ends)
    if marked and maze.start in maze.cells and random.random() < 0.25:
        rows = [row[1:-1] for row in rows[1:-1]]
    if separator == "," and random.random() < 0.3:
        rows = [["", *map(str, range(len(rows[0])))]] + [
            [str(y), *row] for y, row in enumerate(rows)
        ]
    return join(rows, separator), len(maze.route()) - 1


def listed(random):
    maze, marked = with_doors(random)
    wall, floor, ends = random.choice(
        [(1, 0, [2, 3]), (0, 1, "SE"), ("#", " ", "SG"), (True, False, "AB"), (1.0, 0.0, [2, 9])]
    )
    rows = maze.tiles(wall, floor, ends if marked else None)
    texts = [
        json.dumps(rows),
        json.dumps(rows, indent=2),
        json.dumps({"name": "Mine", "maze": rows}),
        repr(rows),
    ]
    texts += [
        "maze = [\n" + "".join(f"    {row},\n" for row in rows) + "]\n",
        "".join(f"{row}\n" for row in rows),
    ]
    texts += [
        repr(rows).replace("],", "]\n").replace(",", ""),
        f"int maze[][] = {rows};".replace("[", "{").replace("]", "}"),
    ]
    if wall == "#":
        texts += [json.dumps(list(map("".join, rows)), indent=1)] * 3
    return random.choice(texts), len(maze.route()) - 1


def game_layout(random):
    maze = Maze(random)
    pieces = random.sample([cell for cell in maze.cells if cell != maze.start], 9)
    rows = maze.tiles("%", " ", "P ")
    for (x, y), piece in zip(pieces, "....GGo1."):
        rows[y][x] = piece
    return join(rows), len(maze.route(pieces[:4] + pieces[8:])) - 1


BOXES = [" ╵╶└╷│┌├╴┘─┴┐┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", " ║═╚║║╔╠═╝═╩╗╣╦╬", " │─╰││╭├─╯─┴╮┤┬┼"]


def posts(random):
    maze, marked = with_doors(random)
    box = random.choice([None, random.choice(BOXES)])
    post, width, height = (
        random.choice("++o"),
        random.choice([1, 2, 3, 3, 5]),
        random.choice([1, 1, 1, 2]),
    )
    route = random.choice([None, None, "*", "."])
    if box == BOXES[0] and not marked:
        height, route = random.choice([0, 1]), None
    rows = []
    for y, tiles in enumerate(
        maze.tiles("#", " ", random.choice(["SG", "SE", "AB"]) if marked else None, route)
    ):
        rows.append([])
        for x, tile in enumerate(tiles):
            if x % 2 == 0 and y % 2 == 0:
                near = [(x + dx, y + dy) for dx, dy in STEPS]
                walls = [
                    0 <= u < maze.columns and 0 <= v < maze.rows and (u, v) not in maze.open
                    for u, v in near
                ]
                tile = box[sum(wall << side for side, wall in enumerate(walls))] if box else post
            elif tile == "#":
                tile = (box[10] if box else "-") * width if x % 2 else box[5] if box else "|"
            rows[-1].append(tile.center(width if x % 2 else 1))
        if y % 2:
            bare = [tile if tile in "|│┃║" else " " * len(tile) for tile in rows[-1]]
            rows[-1:] = [rows[-1], bare][:height]
    return join(rows), maze.cell_steps()


def underscores(random):
    maze, width = Maze(random), random.choice([1, 2])
    maze.open_doors(random)
    filler = random.choice(" _")
    tiles = maze.tiles(True, False)
    rows = [
        [
            ("_" if tiles[0][x] else " ") * width
            if x % 2
            else filler
            if 0 < x < maze.columns - 1
            else " "
            for x in range(maze.columns)
        ]
    ]
    for y in range(1, maze.rows, 2):
        floors = [("_" if wall else " ") * width for wall in tiles[y + 1]]
        rows.append(
            [floors[x] if x % 2 else "|" if tiles[y][x] else filler for x in range(maze.columns)]
        )
    return join(rows), maze.cell_steps()


def wall_table(random):
    kind = random.choice(["num", "maz", "pyamaze"])
    maze = Maze(random, (16, 16) if kind == "maz" else None)
    walls = {
        (x // 2, y // 2): [int((x + dx, y + dy) not in maze.open) for dx, dy in STEPS]
        for x, y in maze.cells
    }
    if kind == "pyamaze":
        maze.start, maze.goal = maze.cells[0], maze.cells[-1]
        lines = [
            f'"({y + 1}, {x + 1})",{1 - e},{1 - w},{1 - n},{1 - s}\n'
            for (x, y), (n, e, s, w) in walls.items()
        ]
        return "  cell  ,E,W,N,S\n" + "".join(lines), maze.cell_steps()

    maze.start = (1, maze.rows - 2)
    steps = maze.cell_steps(
        [(x, y) for x, y in maze.cells if abs(x - maze.width) < 2 and abs(y - maze.height) < 2]
    )
    if kind == "maz":
        columns = [walls[x, 15 - y] for x in range(16) for y in range(16)]
        return bytes(sum(wall << side for side, wall in enumerate(cell)) for cell in columns), steps
    lines = [
        [str(number) for number in [x, maze.height - 1 - y, *sides]]
        for (x, y), sides in walls.items()
    ]
    random.shuffle(lines)
    return join(lines, " "), steps


def png(rows):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 2, 0, 0, 0))
    pixels = b"".join(b"\0" + bytes.fromhex("".join(row)) for row in rows)
    return (
        b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND", b"")
    )


def magick(picture, *options):
    return subprocess.run(
        ["convert", "-", *options], input=picture, capture_output=True, check=True
    ).stdout


PAGES = [
    ("000000", "ffffff"),
    ("ffffff", "000000"),
    ("aaaaaa", "ffffff"),
    ("203070", "fff8e0"),
    ("440154", "fde725"),
]
PAGES += [("00ffff", "101020"), ("5a3a1a", "e0d0a0")]
MARKS = [("00c800", "dc0000"), ("2e8b57", "8b0000"), ("1040d0", "d02020")]


def picture(random):
    maze, marked = with_doors(random)
    (ink, page), marks = random.choice(PAGES), random.choice(MARKS)
    style = random.choice(["thin", "thin", "tiles", "tiles", "ruled"])
    passage = random.choice([14, 20, 27] if style != "tiles" else [1, 6, 11, 16])
    wall = random.choice([2, 3, 4]) if style == "thin" else passage
    has_dots = passage > 11 and random.random() < 0.5
    margin = (
        random.choice([0, 9, 24])
        if style != "tiles" or page > "a"
        else random.choice([0, 3 * passage])
    )
    route = (
        random.choice([None, None, "ff8cf0"]) if style != "thin" or not marked or has_dots else None
    )
    tiles = maze.tiles(ink, page, marks if marked else None, route)
    if style == "thin" and marked and maze.start not in maze.cells:
        tiles = maze.tiles(ink, page, None, route)

    def spread(count):
        return [
            (index, offset)
            for index in range(count)
            for offset in range(passage if index % 2 else wall)
        ]

    def colour(x, across, y, down):
        tile = tiles[y][x]
        if style == "ruled" and 0 in (across, down):
            return "808080" if ink != "aaaaaa" else "000000"
        if (
            has_dots
            and tile in marks
            and (across - passage / 2) ** 2 + (down - passage / 2) ** 2 > passage**2 / 10
        ):
            return page
        return tile

    rows = [
        [page] * margin + [colour(*x, *y) for x in spread(maze.columns)] + [page] * margin
        for y in spread(maze.rows)
    ]
    blank = [[page] * len(rows[0])] * margin
    contents = png(blank + rows + blank)
    if passage > 6 and style != "ruled" and random.random() < 0.4:
        contents = magick(contents, "-quality", str(random.choice([75, 90])), "jpg:-")
    return contents, maze.cell_steps() if style == "thin" else len(maze.route()) - 1


def netpbm(random):
    maze = Maze(random)
    maze.open_doors(random)
    kind, top, wall, floor = random.choice(
        [("P1", "", "1", "0"), ("P2", "255\n", "0", "255"), ("P2", "1\n", "1", "0")]
    )
    header = f"{kind}\n# A maze\n{maze.columns} {maze.rows}\n{top}"
    contents = header + join(maze.tiles(wall, floor), random.choice([" ", " " * (kind != "P1")]))
    if random.random() < 0.4:
        contents = magick(contents.encode(), "pbm:-" if kind == "P1" else "pgm:-")
    return contents, len(maze.route()) - 1


def svg(random):
    maze, unit = with_doors(random)[0], random.choice([0.5, 8, 15])
    walls = [
        (x, y)
        for x in range(maze.columns)
        for y in range(maze.rows)
        if (x + y) % 2 and (x, y) not in maze.open
    ]
    ends = [[unit * at for at in (x - x % 2, y - y % 2, x + x % 2, y + y % 2)] for x, y in walls]
    ink, page = random.choice(
        [("black", "none"), ("#fff", "#123"), ("navy", "ivory"), ("white", "none")]
    )
    box = [-unit, -unit, unit * (maze.columns + 1), unit * (maze.rows + 1)]
    text = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}">\n'.format(*box)
    text += '<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>\n'.format(*box, page)
    path = " ".join("M{},{} L{},{}".format(*line) for line in ends)
    text += f'<path d="{path}" stroke="{ink}" stroke-width="{unit / random.choice([4, 10])}"/>\n'
    for (x, y), fill in zip([maze.start, maze.goal] * (maze.start in maze.cells), ["green", "red"]):
        text += f'<circle cx="{x * unit}" cy="{y * unit}" r="{unit / 2}" fill="{fill}"/>\n'
    return random.choice(
        ["", '<?xml version="1.0"?>\n<!-- A maze -->\n']
    ) + text + "</svg>\n", maze.cell_steps()


WRITERS = [
    packed,
    separated,
    listed,
    game_layout,
    posts,
    underscores,
    wall_table,
    picture,
    netpbm,
    svg,
]
