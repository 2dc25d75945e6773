"""The program's time, in a test's hands. clock.c is the other end.

The clock of games and shows runs until it is held. Toasts stay, and the keyring is waited for,
until a test says otherwise.
"""

import contextlib
import mmap
import time

HELD_AT, LEAD, TOASTS_EXPIRE, KEYRING_IS_LATE = FIELDS = range(4)


def real_time():
    return time.monotonic_ns() // 1000


class Clock:
    def __init__(self, path):
        path.write_bytes(bytes(8 * len(FIELDS)))
        with path.open("r+b") as file:
            self.controls = memoryview(mmap.mmap(file.fileno(), 0)).cast("q")

    def hold(self):
        if not self.controls[HELD_AT]:
            self.controls[HELD_AT] = real_time() + self.controls[LEAD]

    def release(self):
        self.controls[LEAD] = max(self.controls[LEAD], self.controls[HELD_AT] - real_time())
        self.controls[HELD_AT] = 0

    @contextlib.contextmanager
    def held(self):
        was_running = not self.controls[HELD_AT]
        self.hold()
        yield
        if was_running:
            self.release()

    def advance(self, seconds):
        """A game takes only so much of a leap: see CLEW_MAX_GAP_MS."""
        self.controls[HELD_AT if self.controls[HELD_AT] else LEAD] += round(seconds * 1e6)

    def let_toasts_expire(self, expire=True):
        """Applies to those that are shown from now on."""
        self.controls[TOASTS_EXPIRE] = expire

    def run_out_on_keyring(self):
        self.controls[KEYRING_IS_LATE] = True
