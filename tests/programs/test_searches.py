"""check, grade and the starters, with right programs, wrong ones and unruly ones."""

import csv
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import tap
from cli import FOLDER, PROGRAM, output, refusal, run, write
from student import TIES

PYTHON = [sys.executable, "-S"]
STUDENT = [*PYTHON, Path(__file__).resolve().with_name("student.py")]
CORRIDOR = write("corridor.txt", "+---+---+---+\n| S       G |\n+---+---+---+\n")
RIGHT_LOG = "visit 0 0\nvisit 1 0\nvisit 2 0\npath 0 0 1 0 2 0\n"


def judge(command, *args, **options):
    result = run(command, "--json", *args, **options)
    report = json.loads(result.stdout)
    assert result.returncode == (0 if report["correct"] else 1), result
    assert report["correct"] == (report["fault"] is None)
    return report


def check_log(log):
    return judge("check", CORRIDOR, "--as", "bfs", "--log", write("log.txt", log))


def check_code(code, *options, maze=CORRIDOR):
    return judge("check", maze, "--as", "bfs", *options, "--", *PYTHON, "-c", code)["fault"]


def test_graph():
    assert output("convert", CORRIDOR, "-", "--format", "graph").splitlines() == [
        "maze 3 1",
        "start 0 0",
        "goal 2 0",
        "move 0 0 1 0 1",
        "move 1 0 2 0 1",
        "move 1 0 0 0 1",
        "move 2 0 1 0 1",
    ]
    unmarked = write("unmarked.txt", "+---+---+\n|       |\n+---+---+\n")
    assert b"\ngoal " in run("convert", unmarked, "-", "--format", "graph").stdout


def test_right_programs_pass():
    for algorithm in "bfs", "dfs", "dfs-again", "dijkstra", "astar", "greedy":
        for ties in TIES if algorithm == "astar" else ("oldest", "scattered"):
            report = judge(
                "grade", "--as", algorithm.split("-")[0], "--", *STUDENT, algorithm, ties
            )
            assert report["correct"] and report["passed"] == report["mazes"], (algorithm, report)
    for heuristic in "euclidean", "squared-euclidean":
        assert judge(
            "grade", "--as", "astar", "--heuristic", heuristic, "--", *STUDENT, "astar", "cell"
        )["correct"]
    assert judge("grade", "--as", "bfs", "--", *STUDENT, "bfs", "cell", "stops-on-sight")["correct"]
    report = judge("grade", "--as", "astar", "--", *STUDENT, "astar", "deepest", "repeats")
    assert report["correct"] and report["wasted"] > 0


def test_each_classic_mistake_is_found():
    for wanted, program, kind, advice in [
        ("bfs", "dfs oldest", "wrong-choice", "stack"),
        ("bfs", "dijkstra oldest", "wrong-choice", "g alone"),
        ("bfs", "bfs oldest backwards", "illegal-path", "backwards"),
        ("bfs", "bfs oldest no-start", "illegal-path", "start itself"),
        ("bfs", "bfs oldest swaps-x-and-y", "undiscovered", "X is the column"),
        ("bfs", "bfs oldest misses-start", "missed-path", "There is a path"),
        ("bfs", "bfs oldest always-a-path", "early-stop", "before it has reached"),
        ("bfs", "bfs oldest first-goal-only", "costly-path", "shortest"),
        ("dfs", "bfs oldest", "wrong-choice", "queue"),
        ("dijkstra", "dijkstra oldest counts-steps", "wrong-choice", "queue"),
        ("dijkstra", "dijkstra oldest stops-on-sight", "early-stop", "seeing the goal"),
        ("dijkstra", "dijkstra oldest pays-to-leave", "wrong-choice", "g = "),
        ("dijkstra", "dijkstra oldest takes-last-parent", "costly-path", "parent"),
        ("dijkstra", "dijkstra oldest highest-first", "wrong-choice", "g = "),
        ("astar", "dijkstra oldest", "wrong-choice", "g alone"),
        ("astar", "greedy oldest", "wrong-choice", "h alone"),
        ("astar", "astar oldest counts-steps", "wrong-choice", "counts steps"),
        ("astar", "astar oldest doubles-h", "wrong-choice", "f = "),
        ("astar", "astar oldest stops-on-sight", "early-stop", "seeing the goal"),
        ("astar", "astar newest keeps-old-parent", "costly-path", "parent"),
        ("greedy", "astar oldest", "wrong-choice", "g + h"),
    ]:
        fault = judge("grade", "--as", wanted, "--", *STUDENT, *program.split())["fault"]
        assert fault and fault["kind"] == kind and advice in fault["message"], (program, fault)


def test_never_lowering_is_found_under_every_tie_rule():
    for ties in TIES:
        student = ["--as", "astar", "--", *STUDENT, "astar", ties, "never-lowers"]
        fault = judge("grade", "--save-maze", "failed.clew", *student)["fault"]
        assert fault and fault["maze"]["width"] * fault["maze"]["height"] <= 9, ties
        assert fault["kind"] != "wrong-choice" or "never lowers" in fault["message"]
        assert json.loads((FOLDER / "failed.clew").read_text()) == fault["maze"]
        assert judge("check", "failed.clew", *student)["fault"] == fault


def test_logs_as_people_write_them():
    for log in [
        RIGHT_LOG.strip(),
        "\ufeff" + RIGHT_LOG.replace("\n", "\r\n\r\n").upper(),
        "My search\nvisit (0, 0)\ndiscover 1 0 0 0 1\n\tvisit [1,0]\n"
        "path length 2\npath [(0, 0), (1, 0), (2, 0)]\n",
        RIGHT_LOG.encode() + b"\xff\x00\n",
    ]:
        assert check_log(log)["correct"], log
    assert judge("check", CORRIDOR, "--as", "dfs", "--log", "-", stdin=RIGHT_LOG.encode())[
        "correct"
    ]
    for log, expected in [
        ("", ["no-answer", 1, None]),
        ("visit 0 0\nvisit 2 0\n", ["undiscovered", 2, [2, 0]]),
        ("visit 0 99999999999999999999\n", ["undiscovered", 1, None]),
        ("visit 0 0\nno-path\n", ["early-stop", 2, None]),
    ]:
        assert [check_log(log)["fault"][key] for key in ("kind", "step", "cell")] == expected
    assert (
        "“visit 0.0 0.0” was ignored" in check_log("visit 0.0 0.0\nvisit 1 0")["fault"]["message"]
    )
    assert "“path 0;0” was ignored" in check_log("visit 0 0\npath 0;0")["fault"]["message"]


def test_bad_input_is_not_the_students_fault():
    for arguments, cause in [
        (["--as", "bfs", "--", "./no-such-program"], "no-such-program"),
        (["--as", "bfs", "--log", "no-such-log"], "no-such-log"),
        (["--as", "bfs", "--log", write("wide.txt", RIGHT_LOG.encode("utf-16"))], "UTF-16"),
        (["--as", "bfs", "--log", "log.txt", "--", "true"], "either"),
        (["--as", "jps", "--", "true"], "--as takes"),
        (["--as", "bfs", "--timeout", "nan", "--", "true"], "--timeout takes"),
        (["--as", "bfs", "--"], "command"),
        (["--", "true"], "--as"),
    ]:
        assert cause in refusal("check", CORRIDOR, *arguments), arguments


def test_unruly_programs():
    for code, kind, words in [
        ("print('visit 0 0'); 1 / 0", "crash", "ZeroDivisionError"),
        ("import os; os.write(1, b'visit 2 0'); os.kill(os.getpid(), 9)", "crash", "crashed"),
        ("import os; os.write(2, b'\\xff\\x1b[2J' * 99999); os._exit(3)", "crash", "status 3"),
        ("while True: print('x' * 99999)", "bad-output", "printed more than"),
        ("while True: print('x' * 99999, end='')", "bad-output", "a line of more than"),
        ("while True: print('visit 0 0\\n' * 9999)", "timeout", "over and over"),
        ("import time; print('visit 1 0'); time.sleep(600)", "undiscovered", "not the start"),
    ]:
        fault = check_code(code, "--timeout", 300)
        assert fault["kind"] == kind and words in fault["message"], (code, fault)
        assert len(fault["message"]) < 2000 and "\x1b" not in fault["message"]

    # Its input is more than a pipe holds.
    output("generate", "--size", "100x100", "--seed", 1, "--output", "large.clew")
    assert check_code("pass", maze="large.clew")["kind"] == "no-answer"
    hang = "import os, time; os.close(0); os.close(1); time.sleep(600)"
    assert check_code(hang, "--timeout", 0.3, maze="large.clew")["kind"] == "timeout"


def test_a_search_in_circles_is_named_however_it_ends():
    circles = "print('visit 0 0\\nvisit 1 0\\n' * 99, flush=True)\n"
    for ending, kind, words in [
        ("def go(): go()\ngo()", "crash", "RecursionError"),
        ("while True: print('x' * 99999)", "bad-output", "printed more than"),
    ]:
        fault = check_code(circles + ending, "--timeout", 300)
        assert fault["kind"] == kind and words in fault["message"], fault
        assert "over and over" in fault["message"], fault
    assert "over and over" not in check_code("print('visit 0 0\\n' * 2); 1 / 0")["message"]


def wait_until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(") ")[-1].startswith("Z")
    except OSError:
        return True


def test_children_end_with_the_program():
    child = FOLDER / "child"
    script = "sleep 600 & echo $! > new; mv new child; "
    assert judge(
        "check", CORRIDOR, "--as", "bfs", "--", "sh", "-c", f"{script}printf '{RIGHT_LOG}'"
    )["correct"]
    wait_until(lambda: has_ended(int(child.read_text())))

    child.unlink()
    command = [
        PROGRAM,
        "grade",
        "--as",
        "bfs",
        "--timeout",
        "600",
        "--",
        "sh",
        "-c",
        script + "wait",
    ]
    with subprocess.Popen(command, cwd=FOLDER) as clew:
        wait_until(child.exists)
        clew.terminate()
    assert clew.returncode == -signal.SIGTERM
    wait_until(lambda: has_ended(int(child.read_text())))


def test_no_shell_reads_the_command():
    assert check_code("import sys; sys.exit('$HOME; *')")["message"].endswith("\n$HOME; *")


def test_a_folder_makes_one_csv():
    os.symlink(sys.executable, FOLDER / "=python")
    reports = [
        run("grade", "--as", "bfs", "--csv", "--", *command, PATH=str(FOLDER)).stdout.decode()
        for command in ([*STUDENT, "bfs", "oldest"], ["=python", "-c", 'print("a,b"); 1 / 0'])
    ]
    assert [report.count("\n") for report in reports] == [2, 2]
    right, wrong = csv.DictReader(reports[0].splitlines() + reports[1].splitlines()[1:])
    assert (right["correct"], right["message"], wrong["correct"]) == ("true", "", "false")
    assert wrong["program"].startswith("'=python") and wrong["message"].endswith("by zero")


def test_the_guide_takes_a_starter_to_a_pass():
    starter = output("starter", "python")
    grade = ["grade", "--as", "bfs", "--", *PYTHON, "search.py"]
    write("search.py", starter)
    assert "Print “visit X Y”" in judge(*grade)["fault"]["message"]

    guide = (Path(os.environ["G_TEST_SRCDIR"]).parent / "docs/teaching.md").read_text()
    body = guide.split("```python\n")[1].split("```")[0]
    write("search.py", starter.replace("    return None\n", body.split("\n", 1)[1]))
    assert judge(*grade)["correct"]
    write(
        "search.py",
        starter.replace("    return None\n", body.split("\n", 1)[1].replace("pop(0)", "pop()")),
    )
    assert "as a stack does" in judge(*grade)["fault"]["message"]


def test_the_c_starter_reads_the_maze():
    body = """
      int *queue = calloc (n_cells, sizeof (int)), *from = calloc (n_cells, sizeof (int)), n = 1;
      queue[0] = start, from[start] = -1;
      for (int i = 0; i < n; i++) {
        int cell = queue[i], length = 0;
        visit (cell);
        if (cells[cell].is_goal) {
          for (int at = cell; at >= 0; at = from[at] - 1) length++;
          for (int at = cell, j = length; at >= 0; at = from[at] - 1) path[--j] = at;
          return length;
        }
        for (int j = 0; j < cells[cell].n_moves; j++)
          if (from[cells[cell].neighbours[j]] == 0)
            from[queue[n++] = cells[cell].neighbours[j]] = cell + 1;
      }
      return 0;
    """
    write("search.c", output("starter", "c").replace("  visit (start);\n", body))
    subprocess.run(["cc", "search.c", "-o", "search"], cwd=FOLDER, check=True)
    assert judge("grade", "--as", "bfs", "--", "./search")["correct"]
    assert "python or c" in refusal("starter", "cobol")


def test_the_starters_guess_where_the_graph_does_not():
    python = "    print(*(guess[x, 0] for x in range(4)))\n"
    write("guess.py", output("starter", "python").replace("    return None\n", python))
    c = 'for (int i = 0; i < n_cells; i++) printf ("%g ", cells[i].guess); puts ("");'
    write("guess.c", output("starter", "c").replace("  visit (start);\n", c))
    subprocess.run(["cc", "guess.c", "-o", "guess"], cwd=FOLDER, check=True)

    maze = write("two.txt", "+---+---+---+---+\n| G   S       G |\n+---+---+---+---+\n")
    graph = output("convert", maze, "-", "--format", "graph")
    given = "".join(f"guess {x} 0 7\n" for x in range(4))
    for command in [*PYTHON, "guess.py"], ["./guess"]:
        for text, expected in (graph, [0, 1, 1, 0]), (graph + given, [7] * 4):
            printed = subprocess.check_output(command, input=text, text=True, cwd=FOLDER)
            assert [float(h) for h in printed.splitlines()[0].split()] == expected, command


tap.main(globals())
