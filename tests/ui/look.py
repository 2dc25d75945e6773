"""Takes a screenshot of every screen. Run by build-aux/screenshots: look.py FOLDER LOOK..."""

import gettext
import subprocess
import sys
import time
from pathlib import Path

from player import PROGRAM, Player, xdotool
from tour import Tour, make_narrow

folder, *looks = sys.argv[1:]

for look in looks:
    traits = set(look.split("-"))
    language = next(iter(traits & {"de", "es", "ar"}), "en")
    words = gettext.translation("clew", Path(PROGRAM).parent / "../share/locale", [language], fallback=True)

    with Player(watch_carving="false") as player:
        player.use_font(f"Cantarell {14 if 'large' in traits else 11}")
        player.use_locale({"de": "de_DE", "es": "es_ES", "ar": "ar_EG", "en": "en_US"}[language])
        player.environment["ADW_DEBUG_COLOR_SCHEME"] = "prefer-dark" if "dark" in traits else "default"
        player.environment["ADW_DEBUG_HIGH_CONTRAST"] = str(int("contrast" in traits))

        for number, name in enumerate(Tour(player, words.gettext).screens()):
            if "narrow" in traits and not name.endswith("-menu") and (width := make_narrow(player)) > 360:
                print(f"{look}: {name} is {width} pixels wide")
            time.sleep(0.5)
            grey = ["-colorspace", "Gray"] * ("grey" in traits)
            path = f"{folder}/{look}-{number:02}-{name}.png"
            subprocess.run(["import", "-screen", "-window", xdotool("getactivewindow"), *grey, path], check=True)
