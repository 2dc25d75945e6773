"""Listens to Clew through a PulseAudio server of its own, whose only sink is a null one."""

import array
import contextlib
import os
import subprocess
import wave
from pathlib import Path

import tap
from player import Player, wait_until

PLAY_SOUND = f"{os.environ['CLEW_BUILD_DIR']}/tests/ui/play-sound"
RATE = 8000
# Of 32767.
AUDIBLE = 1000
SINK_BUFFER_SECONDS = 0.2


@contextlib.contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield
        finally:
            process.kill()


class Ear:
    def __init__(self, recording):
        self.recording = recording

    def now(self):
        return self.recording.stat().st_size // 2

    def peak_since(self, moment):
        data = self.recording.read_bytes()
        samples = array.array("h", data[:len(data) // 2 * 2])
        return max(map(abs, samples[moment:]), default=0)

    def listen_for(self, seconds):
        end = self.now() + seconds * RATE
        wait_until(lambda: self.now() > end, "the recording")

    def wait_for_silence(self):
        wait_until(lambda: self.now() > RATE, "the recording")
        wait_until(lambda: self.peak_since(self.now() - RATE // 2) == 0, "silence")
        return self.now()


@contextlib.contextmanager
def listening(player):
    socket, recording = player.home / "pulse.socket", player.home / "heard.raw"
    player.environment["PULSE_SERVER"] = f"unix:{socket}"
    server = [
        "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--log-level=error",
        "--disable-shm", "-L", "module-null-sink sink_name=null norewinds=1",
        "-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1",
    ]
    recorder = [
        "parec", "--device=null.monitor", "--format=s16le", "--channels=1", f"--rate={RATE}",
        "--latency-msec=50",
    ]

    with running(server, env=player.environment), recording.open("wb") as file:
        wait_until(socket.exists, "the sound server")
        with running(recorder, env=player.environment, stdout=file):
            yield Ear(recording)


def test_each_sound_fills_the_buffer_of_the_sink():
    paths = list(Path(os.environ["CLEW_BUILD_DIR"], "src/ui").rglob("*.wav"))
    assert paths
    for path in paths:
        with wave.open(str(path)) as sound:
            assert sound.getnframes() / sound.getframerate() > SINK_BUFFER_SECONDS, path.name


def test_each_sound_is_heard():
    names = sorted(set(subprocess.check_output([PLAY_SOUND], text=True).split()))
    assert len(names) >= 9, names

    with Player() as player, listening(player) as ear:
        for name in names:
            moment = ear.wait_for_silence()
            with running([PLAY_SOUND, name], env=player.environment):
                wait_until(lambda: ear.peak_since(moment) > AUDIBLE, f"the sound {name}")


def test_a_catch_is_heard_unless_muted():
    def get_caught(press_mute):
        moment = ear.wait_for_silence()
        player.press("^Start$")
        if press_mute:
            player.press("^Mute$")
            wait_until(lambda: "sound=false" in player.settings.read_text(), "the preference")
        player.sees("^Move to begin$")
        player.keys("Up")
        player.sees("^Caught by")
        return moment

    with Player() as player, listening(player) as ear:
        player.start("--chase")
        moment = get_caught(press_mute=False)
        wait_until(lambda: ear.peak_since(moment) > AUDIBLE, "the catch")

        player.press("^Play Again$")
        moment = get_caught(press_mute=True)
        ear.listen_for(1)
        assert ear.peak_since(moment) == 0
        player.quit()


tap.main(globals())
