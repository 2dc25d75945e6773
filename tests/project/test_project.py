"""The build and what it installs."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import tap

BUILD = Path(os.environ["CLEW_BUILD_DIR"])
SOURCE = Path(os.environ["G_TEST_SRCDIR"]).parent
APP_ID = "io.github.clewgame.Clew"


def can_include(layer, header):
    commands = json.loads((BUILD / "compile_commands.json").read_text())
    command = next(entry["command"] for entry in commands if f"/src/{layer}/" in entry["file"])
    flags = [word for word in shlex.split(command) if word.startswith("-I")]
    source = f"#include <{header}>".encode()
    return subprocess.run(["cc", "-E", *flags, "-"], input=source, cwd=BUILD, capture_output=True).returncode == 0


def test_layers_see_only_what_they_may():
    rules = {
        "maze": (["gio/gio.h"], ["clew-solver.h", "cairo.h", "json-glib/json-glib.h"]),
        "search": (["clew-maze.h"], ["clew-game.h", "cairo.h"]),
        "game": (["clew-solver.h"], ["clew-scene.h", "clew-json.h", "gtk/gtk.h"]),
        "programs": (["clew-checker.h", "clew-json.h"], ["clew-game.h", "cairo.h"]),
        "lab": (["clew-recording.h"], ["clew-game.h", "cairo.h", "gtk/gtk.h"]),
        "render": (["clew-game.h", "cairo.h"], ["clew-store.h", "gtk/gtk.h"]),
        "formats": (["json-glib/json-glib.h"], ["clew-solver.h", "gtk/gtk.h"]),
        "journey": (["outwit/clew-puzzle.h", "clew-json.h"], ["clew-store.h", "cairo.h", "gtk/gtk.h"]),
        "store": (["clew-game.h", "clew-json.h"], ["clew-scene.h", "gtk/gtk.h"]),
        "session": (["clew-store.h"], ["clew-scene.h", "gtk/gtk.h"]),
        "cli": (["clew-game.h"], ["clew-store.h", "gtk/gtk.h"]),
    }
    for layer, (allowed, forbidden) in rules.items():
        for header in allowed + forbidden:
            assert can_include(layer, header) == (header in allowed), (layer, header)


def test_only_compat_may_silence_deprecations():
    for path in (SOURCE / "src").rglob("*.[ch]"):
        if re.search("IGNORE_DEPRECATIONS|DISABLE_DEPRECATION|Wdeprecated", path.read_text()):
            assert path.parent == SOURCE / "src/ui/compat", path


def test_a_name_that_selects_no_test_fails():
    for names, status in (["test_schema"], 0), (["test_shema"], 2), (["test_schema", "test_shema"], 2):
        assert subprocess.run([sys.executable, __file__, *names], capture_output=True).returncode == status


def test_the_manuals_links_lead_somewhere():
    for page in SOURCE / "README.md", *(SOURCE / "docs").glob("*.md"):
        for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / name if name else page
            assert target.exists(), (page, name)
            if anchor:
                headings = re.findall(r"^#+ (.+)", target.read_text().lower(), re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings], (page, anchor)


def test_desktop_file():
    assert subprocess.check_output(["desktop-file-validate", BUILD / f"data/{APP_ID}.desktop"]) == b""


def test_metainfo():
    command = ["appstreamcli", "validate", "--no-net", "--no-color", BUILD / f"data/{APP_ID}.metainfo.xml"]
    report = subprocess.run(command, capture_output=True, text=True).stdout
    faults = [line for line in report.splitlines() if line.startswith(("E:", "W:"))]
    assert "Validation" in report
    # Clew has no homepage to name.
    assert [line for line in faults if "url-homepage-missing" not in line] == []
    developer = ElementTree.parse(command[-1]).find("developer")
    assert APP_ID.startswith(developer.get("id")) and developer.findtext("name")


def test_schema():
    subprocess.run(["glib-compile-schemas", "--strict", "--dry-run", BUILD / "data"], check=True)


def test_mime_type():
    with tempfile.TemporaryDirectory() as folder:
        packages = Path(folder, "mime/packages")
        packages.mkdir(parents=True)
        shutil.copy(BUILD / f"data/{APP_ID}.xml", packages)
        environment = os.environ | {"XDG_DATA_HOME": folder}
        subprocess.run(["update-mime-database", packages.parent], env=environment, check=True)
        maze = Path(folder, "maze.clew")
        subprocess.run([BUILD / "src/cli/clew-cli", "generate", "--size", "3x3", "--output", maze], check=True)
        assert b"application/x-clew-maze" in subprocess.check_output(["gio", "info", maze], env=environment)
    assert "application/x-clew-maze;" in (BUILD / f"data/{APP_ID}.desktop").read_text()


def test_every_file_with_text_is_listed_for_translators():
    listed = set((SOURCE / "po/POTFILES.in").read_text().split())
    for path in (SOURCE / "src").rglob("*.[cu]*"):
        if re.search(r"\b(N?C?_|ngettext) \(|translatable=", path.read_text()):
            assert str(path.relative_to(SOURCE)) in listed, path
    assert all((SOURCE / name).exists() for name in listed)


def test_the_template_has_every_string():
    with tempfile.NamedTemporaryFile(suffix=".pot") as fresh:
        keywords = [f"--keyword={word}" for word in ("_", "N_", "C_:1c,2", "NC_:1c,2")]
        command = ["xgettext", "--from-code=UTF-8", "--files-from=po/POTFILES.in", "--output", fresh.name]
        subprocess.run(command + keywords, cwd=SOURCE, check=True)
        subprocess.run(["msgcmp", "--use-untranslated", SOURCE / "po/clew.pot", fresh.name], check=True)


def test_translations_are_whole():
    for language in "de", "es":
        catalogue = SOURCE / f"po/{language}.po"
        subprocess.run(["msgfmt", "--check-format", "--check-accelerators=_", "--output=/dev/null", catalogue], check=True)
        subprocess.run(["msgcmp", catalogue, SOURCE / "po/clew.pot"], check=True)
        for entry in subprocess.check_output(["msgcat", "--no-wrap", catalogue], text=True).split("\n\n"):
            source, translation = entry.split("msgid ")[1].split("msgstr", 1)
            assert source.count("{name}") == translation.count("{name}"), entry


tap.main(globals())
