"""The real program on a disk that is full, or that holds many bad files."""

import json
import resource
import subprocess

import tap
from player import PROGRAM, Player
from scores import write_scores


class CrampedPlayer(Player):
    def command(self):
        # With the signal ignored, a write past the limit fails as it would on a full disk.
        return ["sh", "-c", 'trap "" XFSZ; exec "$0" "$@"', *super().command()]

    def limit_files(self, n_bytes):
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (n_bytes, resource.RLIM_INFINITY))


def test_a_win_on_a_full_disk_is_written_at_log_out():
    with CrampedPlayer(watch_carving="false") as player:
        player.start("--classic")
        route = player.route_home()
        player.walk(route[:-1])
        player.limit_files(100)
        player.walk(route[-1:])
        player.sees("first result")
        player.sees("Could not update")
        scores = player.data / "profiles/guest/scores.json"
        assert not scores.exists()

        player.limit_files(resource.RLIM_INFINITY)
        player.process.terminate()
        player.wait_for_exit()
        (score,) = json.loads(scores.read_text())["scores"]
        assert score["steps"] == len(route)
        assert len(list(player.data.glob("profiles/guest/replays/*.json"))) == 1


def test_a_leaderboard_that_does_not_fit_leaves_no_file():
    with CrampedPlayer() as player:
        write_scores(player.data, range(1000, 1500))
        folder = player.home / "exports"
        folder.mkdir()
        player.start("--leaderboard")
        player.toggle("^All Runs$")
        player.sees("of 500$")
        # Enough for GTK's own files.
        player.limit_files(8192)
        player.press("^Export as CSV$")
        player.choose_file("Export Table", folder / "table.csv")
        player.sees("^Could Not Save$")
        player.sees("File too large")
        assert list(folder.iterdir()) == []


def test_a_thousand_bad_saves_make_one_notice():
    with Player() as player:
        folder = player.data / "profiles/guest/saves"
        folder.mkdir(parents=True)
        for number in range(1000):
            (folder / f"{number}.json").write_text("{")
        player.start()
        assert len(player.sees("999 more problems")) < 500
        player.keys("ctrl+g")
        player.sees("No Saved Games")
        assert sum(text.count("Could not read") for text in player.texts()) == 1
        assert [path.read_text() for path in folder.iterdir()] == ["{"] * 1000


def test_lost_help_is_an_error():
    with open("/dev/full", "wb") as full:
        for option in "--help", "--version":
            result = subprocess.run([PROGRAM, option], stdout=full, stderr=subprocess.DEVNULL)
            assert result.returncode == 2


tap.main(globals())
