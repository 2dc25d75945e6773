#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes Clew's sounds. Each path given names one, such as build/key.wav."""

import math
import struct
import sys
import wave
from pathlib import Path
from typing import NamedTuple

RATE = 22050
PEAK = 0.4  # of full scale
ATTACK = 0.006  # seconds; anything quicker clicks
# Seconds. A clip that does not fill the 0.2 s buffer of GStreamer's PulseAudio sink can upset the
# sink's clock, and is then never heard again.
MIN_LENGTH = 0.3

# The strength of each harmonic.
BELL = (1, 0.35, 0, 0.12)
FLUTE = (1, 0.12)
MEOW = (0.7, 1, 0.6, 0.3, 0.15)


class Note(NamedTuple):
    start: float  # seconds
    length: float
    pitches: tuple[int, ...]  # MIDI numbers, which the note glides through
    timbre: tuple[float, ...]


def arpeggio(pitches: list[int], gap: float, ring: float, timbre: tuple[float, ...]) -> list[Note]:
    return [Note(i * gap, ring, (pitch,), timbre) for i, pitch in enumerate(pitches)]


SOUNDS = {
    "key": arpeggio([84, 88, 91, 96], 0.05, 0.3, BELL),
    "chocolate": [Note(0, 0.35, (62, 69, 81), FLUTE), Note(0.12, 0.35, (69, 76, 88), FLUTE)],
    "ghost-ending": [Note(0, 0.18, (81, 76), FLUTE), Note(0.14, 0.3, (74, 62), FLUTE)],
    "catch": [Note(0, 0.7, (69, 77, 76, 71, 64), MEOW)],
    "win": arpeggio([72, 76, 79, 84], 0.09, 0.3, BELL) + [Note(0.36, 0.5, (88,), BELL)],
    "crumb": [Note(0, 0.08, (79, 84), FLUTE)],
    "bell": arpeggio([93, 89, 93, 89], 0.11, 0.4, BELL),
    "orb": arpeggio([81, 88], 0.06, 0.18, FLUTE),
    "goal": arpeggio([67, 72, 76, 79], 0.1, 0.3, BELL)
    + [Note(0.45, 0.7, (pitch,), BELL) for pitch in (76, 79, 84)],
}


def frequency(pitches: tuple[int, ...], progress: float) -> float:
    index, between = divmod(progress * (len(pitches) - 1), 1)
    before, after = pitches[int(index)], pitches[min(int(index) + 1, len(pitches) - 1)]
    return 440 * 2 ** ((before + (after - before) * between - 69) / 12)


def add_note(samples: list[float], note: Note) -> None:
    first, count = int(note.start * RATE), int(note.length * RATE)
    phase = 0.0
    for i in range(count):
        phase += math.tau * frequency(note.pitches, i / count) / RATE
        loudness = min(1, i / (ATTACK * RATE)) * (1 - i / count) ** 2
        tone = sum(strength * math.sin(n * phase) for n, strength in enumerate(note.timbre, 1))
        samples[first + i] += loudness * tone


def write_sound(path: Path) -> None:
    notes = SOUNDS[path.stem]
    length = max(MIN_LENGTH, *(note.start + note.length for note in notes))
    samples = [0.0] * (int(length * RATE) + 1)
    for note in notes:
        add_note(samples, note)

    gain = PEAK * 32767 / max(map(abs, samples))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"{len(samples)}h", *(round(s * gain) for s in samples)))


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        write_sound(Path(argument))
