"""Writing a file harms neither the input, nor what was there, nor anything beside it."""

import os
import resource
import signal
import subprocess

import tap
from cli import FOLDER, PROGRAM, output, refusal, run, write

GENERATE = ("generate", "--size", "4x3", "--seed", "1")
MAZE = output(*GENERATE)


def shell(script):
    """Runs a script in which clew is the program, and returns its exit status."""
    command = ["sh", "-c", 'clew() { "$0" "$@"; }; ' + script, PROGRAM]
    return subprocess.run(command, cwd=FOLDER, stderr=subprocess.DEVNULL).returncode


def test_the_input_is_never_the_output():
    output(*GENERATE, "--output", "k.png")
    original = (FOLDER / "k.png").read_bytes()
    assert shell("ln -s k.png soft.png && ln k.png hard.png && ln -s . here") == 0
    for command in "convert", "export":
        for name in "k.png", "./k.png", FOLDER / "k.png", "soft.png", "hard.png", "here/k.png":
            assert "is being read" in refusal(command, "k.png", name), name
        assert "“k.png”" in refusal(command, "soft.png", "k.png")
    for script in [
        "convert - k.png <k.png",
        "convert /dev/stdin k.png <k.png",
        "convert k.png - >>k.png",
        "convert k.png /dev/stdout >>k.png",
        "convert k.png /dev/fd/3 3>>k.png",
        "solve k.png >>k.png",
    ]:
        assert shell(f"clew {script}") == 2, script
    assert (FOLDER / "k.png").read_bytes() == original


def test_a_scenario_is_not_written_onto_its_files():
    texts = {"a.map": "type octile\nheight 1\nwidth 2\nmap\n..\n",
             "a.scen": "version 1\n0 a.map 2 1 0 0 1 0 1\n"}
    for name, text in texts.items():
        write(name, text)
    assert shell("clew scenario a.scen >>report") == 0
    for name, text in texts.items():
        assert shell(f"clew scenario a.scen >>{name}") == 2
        assert (FOLDER / name).read_text() == text


def test_a_descriptor_is_appended_to():
    (FOLDER / "out.txt").symlink_to("/dev/stdout")
    for target in ["/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/5 5>>log", "out.txt >>log",
                   "/dev/stdout | cat >>log"]:
        write("log", "earlier\n")
        assert shell(f"clew {' '.join(GENERATE)} --format posts --output {target}") == 0, target
        assert (FOLDER / "log").read_text() == "earlier\n" + MAZE, target
    assert output(*GENERATE, "--output", "/dev/stdout") == MAZE
    assert run("worksheet", "--size", "4x3", "--output", "/dev/stdout").stdout.startswith(b"%PDF")


def test_links_are_written_through():
    assert shell("mkdir links && ln -s links/second first.txt && ln -s ../target links/second") == 0
    for _ in "dangling", "leading to a file":
        output(*GENERATE, "--output", "first.txt")
        assert (FOLDER / "target").read_text() == MAZE
        write("target", "old")

    assert shell("ln -s nowhere/a lost.txt && ln -s loop.txt loop.txt") == 0
    assert "folder does not exist" in refusal(*GENERATE, "--output", "lost.txt")
    assert "symbolic links" in refusal(*GENERATE, "--output", "loop.txt")
    assert all((FOLDER / name).is_symlink()
               for name in ["first.txt", "links/second", "lost.txt", "loop.txt"])


def test_the_mode_is_kept():
    file = FOLDER / "mode.txt"

    def mode_after(umask):
        assert shell(f"umask {umask}; clew {' '.join(GENERATE)} --output mode.txt") == 0
        assert file.read_text() == MAZE
        return file.stat().st_mode & 0o777

    assert mode_after("027") == 0o640
    for mode in 0o664, 0o600, 0o777:
        for umask in "022", "077":
            file.write_text("old")
            file.chmod(mode)
            assert mode_after(umask) == mode


def test_the_longest_names():
    for name in "a" * 250 + ".txt", "a" * 251 + ".txt", "ü" * 125 + ".txt":
        for _ in "new", "again":
            output(*GENERATE, "--output", name)
            assert (FOLDER / name).read_text() == MAZE
    assert "too long" in refusal(*GENERATE, "--output", "a" * 252 + ".txt")


def fill_the_disk():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))


def test_a_full_disk_leaves_everything_as_it_was():
    write("old.txt", "old")
    before = sorted(os.listdir(FOLDER))
    for name in "old.txt", "new.txt":
        command = [PROGRAM, *GENERATE, "--output", name]
        result = subprocess.run(command, cwd=FOLDER, capture_output=True, text=True,
                                preexec_fn=fill_the_disk)
        assert result.returncode == 2 and f"“{name}”" in result.stderr, result
    assert (FOLDER / "old.txt").read_text() == "old"
    assert sorted(os.listdir(FOLDER)) == before


def test_lost_output_is_an_error_told_once():
    with open("/dev/full", "wb") as full:
        for arguments in (["--help"], ["--version"], ["solve", "--help"], GENERATE,
                          [*GENERATE, "--output", "/dev/stdout"]):
            result = run(*arguments, stdout=full)
            assert (result.returncode, result.stderr.count(b"Could not write")) == (2, 1), result


tap.main(globals())
