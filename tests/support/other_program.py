"""Another program on the desktop. It copies what it is given, and lets it be dragged out of its window.

    other_program.py text|picture|file PATH
"""

import sys

import gi

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gio, GLib, GObject, Gtk

kind, path = sys.argv[1:]
if kind == "text":
    value = GObject.Value(str, open(path, newline="").read())
elif kind == "picture":
    value = GObject.Value(Gdk.Texture, Gdk.Texture.new_from_filename(path))
else:
    value = GObject.Value(Gio.File, Gio.File.new_for_path(path))

content = Gdk.ContentProvider.new_for_value(value)
window = Gtk.Window(title="Other", default_width=120, default_height=120, child=Gtk.Label(label="Drag"))
window.get_child().add_controller(Gtk.DragSource(content=content, actions=Gdk.DragAction.COPY))
window.get_clipboard().set_content(content)
window.present()
GLib.MainLoop().run()
