"""Every mode of an installed program. Run by build-aux/test-release."""

from pathlib import Path

from modes import Modes
from player import PROGRAM, Player

with Player() as player:
    Modes(player, [Path(PROGRAM).with_name("clew-cli")]).play_all()
