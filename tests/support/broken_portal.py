"""A desktop portal that cannot print, and whose file chooser gives no file. Says when it is up."""

from gi.repository import Gio, GLib

PORTAL = "org.freedesktop.portal"
PATH = "/org/freedesktop/portal/desktop"
INTERFACES = f"""<node>
  <interface name="{PORTAL}.FileChooser">
    <method name="OpenFile">
      <arg type="s"/><arg type="s"/><arg type="a{{sv}}"/><arg type="o" direction="out"/>
    </method>
    <property name="version" type="u" access="read"/>
  </interface>
  <interface name="{PORTAL}.Print">
    <method name="PreparePrint">
      <arg type="s"/><arg type="s"/><arg type="a{{sv}}"/><arg type="a{{sv}}"/><arg type="a{{sv}}"/>
      <arg type="o" direction="out"/>
    </method>
    <property name="version" type="u" access="read"/>
  </interface>
  <interface name="{PORTAL}.Settings">
    <method name="ReadAll"><arg type="as"/><arg type="a{{sa{{sv}}}}" direction="out"/></method>
    <property name="version" type="u" access="read"/>
  </interface>
</node>"""


def answer(bus, sender, path, interface, method, arguments, call):
    if method == "ReadAll":
        call.return_value(GLib.Variant("(a{sa{sv}})", [{}]))
    elif method == "PreparePrint":
        call.return_dbus_error(f"{PORTAL}.Error.Failed", "Out of ink")
    else:
        request = f"{path}/request/{sender[1:].replace('.', '_')}/{arguments[2]['handle_token']}"
        call.return_value(GLib.Variant("(o)", [request]))
        response = GLib.Variant("(ua{sv})", [0, {"uris": GLib.Variant("as", [])}])
        bus.emit_signal(sender, request, f"{PORTAL}.Request", "Response", response)


session = Gio.bus_get_sync(Gio.BusType.SESSION)
for info in Gio.DBusNodeInfo.new_for_xml(INTERFACES).interfaces:
    session.register_object(PATH, info, answer, lambda *_: GLib.Variant("u", 4))
Gio.bus_own_name_on_connection(
    session, f"{PORTAL}.Desktop", 0, lambda *_: print("ready", flush=True)
)
GLib.MainLoop().run()
