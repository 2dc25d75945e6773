"""A player whose program runs under GDB, so that a crash or a warning leaves a backtrace."""

import os
import signal
import subprocess
from pathlib import Path

from player import PROGRAM, Player, wait_until

COMMANDS = [
    "set startup-with-shell off",
    "set disable-randomization off",
    "set print thread-events off",
    "set print inferior-events off",
    "handle SIGTERM SIGPIPE noprint pass",
    "run",
    "python gdb.selected_inferior().pid and gdb.execute('thread apply all backtrace')",
    "quit $_isvoid($_exitcode) ? 1 : $_exitcode",
]


class Debugged:
    """As a Popen: the program has the id and gets the signals, and GDB gives its exit status."""

    def __init__(self, command, environment):
        options = [f"--eval-command={line}" for line in COMMANDS]
        gdb = subprocess.Popen(["gdb", "-nx", "--batch", *options, "--args", *command],
                               env=environment)
        self.poll, self.wait = gdb.poll, gdb.wait
        children = Path(f"/proc/{gdb.pid}/task/{gdb.pid}/children")

        def find_program():
            return [pid for pid in children.read_text().split()
                    if Path(f"/proc/{pid}/exe").samefile(command[0])]

        self.pid = int(wait_until(find_program, "GDB to start the program")[0])

    def terminate(self):
        os.kill(self.pid, signal.SIGTERM)

    def kill(self):
        """A program that still runs may hang, so GDB says where it is before it ends it."""
        if self.poll() is None:
            os.kill(self.pid, signal.SIGABRT)


class DebuggedPlayer(Player):
    def __init__(self, **preferences):
        super().__init__(**preferences)
        # It keeps real time.
        self.environment.pop("LD_PRELOAD", None)

    def spawn(self, arguments):
        return Debugged([PROGRAM, *arguments], self.environment)
