"""A student's search, right or wrong: student.py ALGORITHM TIES [MISTAKE]"""

import sys

TIES = {
    "oldest": lambda cell, g, age: age,
    "newest": lambda cell, g, age: -age,
    "cell": lambda cell, g, age: cell,
    "deepest": lambda cell, g, age: (-g, age),
    "scattered": lambda cell, g, age: hash((cell, age)),
}


def read(lines):
    start, goals, moves, guess = None, [], {}, {}
    for word, *numbers in map(str.split, lines):
        cell = int(numbers[0]), int(numbers[1])
        if word == "start":
            start = cell
        elif word == "goal":
            goals.append(cell)
        elif word == "move":
            move = (int(numbers[2]), int(numbers[3])), int(numbers[4])
            moves.setdefault(cell, []).append(move)
        elif word == "guess":
            guess[cell] = float(numbers[2])
    return start, goals, moves, guess


def search(maze, algorithm, ties, mistake, say):
    start, goals, moves, guess = maze
    if mistake == "first-goal-only":
        goals = goals[:1]
    g, depth, parents, stamp = {start: 0}, {start: 0}, {start: None}, {start: 0}
    waiting, visited, age = [(start, 0, 0)], set(), 0
    counts_costs = algorithm in ("dijkstra", "astar")

    def rank(entry):
        cell, cost, age = entry
        h = guess.get(cell, 0) * (2 if mistake == "doubles-h" else 1)
        keys = {"bfs": depth[cell], "dijkstra": cost, "astar": cost + h, "greedy": h}
        key = keys.get(algorithm, -stamp[cell])
        return -key if mistake == "highest-first" else key, TIES[ties](cell, cost, age)

    def route(cell):
        return route(parents[cell]) + [cell] if cell else []

    while waiting:
        entry = min(waiting, key=rank)
        waiting.remove(entry)
        cell = entry[0]
        if cell in visited and mistake != "repeats":
            continue
        say("visit", cell[::-1] if mistake == "swaps-x-and-y" else cell)
        if cell in goals and not (mistake == "misses-start" and cell == start):
            return route(cell)
        visited.add(cell)
        for to, cost in moves.get(cell, []):
            if mistake == "pays-to-leave":
                cost = dict(moves[to])[cell]
            cost = g[cell] + (1 if mistake == "counts-steps" else cost)
            is_cheaper = counts_costs and cost < g.get(to, 0) and mistake != "never-lowers"
            is_again = to not in visited and algorithm == "dfs-again"
            if to not in g or is_cheaper or is_again:
                if to not in g or mistake != "keeps-old-parent":
                    parents[to] = cell
                g[to], depth[to], stamp[to] = cost, depth[cell] + 1, len(visited)
                age += 1
                waiting.append((to, cost, age))
            elif mistake == "takes-last-parent" and to not in visited:
                parents[to] = cell
            if mistake == "stops-on-sight" and to in goals:
                return route(to)
    return [start] if mistake == "always-a-path" else None


if __name__ == "__main__":
    algorithm, ties, mistake = (sys.argv[1:] + [""])[:3]
    path = search(read(sys.stdin), algorithm, ties, mistake, print)
    if path is None:
        print("no-path")
    else:
        print("path length", len(path))
        print("path", {"backwards": path[::-1], "no-start": path[1:]}.get(mistake, path))
