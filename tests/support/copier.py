"""Copies several files' contents at once, as a spreadsheet or a browser does, and says when it has.

    copier.py TYPE=PATH...
"""

import sys
from pathlib import Path

import gi


def main():
    gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
    from gi.repository import Gdk, GLib, Gtk

    offers = [argument.rsplit("=", 1) for argument in sys.argv[1:]]
    parts = [
        Gdk.ContentProvider.new_for_bytes(kind, GLib.Bytes(Path(path).read_bytes()))
        for kind, path in offers
    ]
    window = Gtk.Window()
    window.get_clipboard().set_content(Gdk.ContentProvider.new_union(parts))
    window.get_display().sync()
    print("copied", flush=True)
    GLib.MainLoop().run()


main()
