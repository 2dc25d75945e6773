"""Reads the names of all of a program's widgets at once.

pyatspi waits for each answer before it asks again, four to six times a widget, and a program
that is drawing answers once a frame. Here each question goes out as soon as it can.
"""

import functools

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
ANSWER_MS = 120_000
NAME = GLib.Variant("(ss)", (ACCESSIBLE, "Name"))


class Node:
    def __init__(self, path, parent=None, place=0):
        self.path, self.parent, self.place = path, parent, place
        self.window = None
        self.name = ""
        self.states = 0
        self.children = []

    def __iter__(self):
        """This node and all inside it, in reading order."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += node.children[::-1]

    def has_state(self, state):
        return bool(self.states >> int(state) & 1)

    def widget(self):
        """The same widget in pyatspi, which can act on it. Raises GLib.Error if it has moved."""
        if self.parent is None:
            return self.window
        widget = self.parent.widget().get_child_at_index(self.place)
        # GTK 4.8 leaves a stack's pages out of its list of children, but not out of this call.
        if widget is not None and widget.path != self.path:
            widget = widget.get_child_at_index(0)
        if widget is None or widget.path != self.path:
            raise GLib.Error("the screen has changed")
        return widget


@functools.cache
def accessibility_bus():
    (address,) = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1
    )
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION
    )


def read(window, with_states=False):
    """The tree of a pyatspi window. Raises GLib.Error if a widget goes away meanwhile."""
    if (app := window.app) is None:
        raise GLib.Error("The window has gone.")
    bus, owner = accessibility_bus(), app.bus_name
    unanswered, errors = 0, []

    def ask(node, take, interface, method, arguments=None):
        nonlocal unanswered
        unanswered += 1
        bus.call(owner, node.path, interface, method, arguments, None, 0, ANSWER_MS, None,
                 on_answer, (node, take))

    def on_answer(bus, result, question):
        nonlocal unanswered
        unanswered -= 1
        node, take = question
        try:
            take(node, bus.call_finish(result).get_child_value(0))
        except GLib.Error as error:
            errors.append(error)

    def take_name(node, answer):
        node.name = answer.get_variant().get_string()

    def take_states(node, answer):
        node.states = answer.get_child_value(0).get_uint32()

    def take_children(node, answer):
        for place in range(answer.n_children()):
            path = answer.get_child_value(place).get_child_value(1).get_string()
            node.children.append(visit(Node(path, node, place)))

    def visit(node):
        ask(node, take_children, ACCESSIBLE, "GetChildren")
        ask(node, take_name, "org.freedesktop.DBus.Properties", "Get", NAME)
        if with_states:
            ask(node, take_states, ACCESSIBLE, "GetState")
        return node

    root = visit(Node(window.path))
    root.window = window
    while unanswered:
        GLib.MainContext.default().iteration(True)
    if errors:
        raise errors[0]
    return root
