/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-widgets.h"
#include "compat/clew-access.h"
#include "lab/clew-lab-text.h"
#include "lab/clew-race-page-private.h"
#include "lab/clew-swatch.h"
#include "play/clew-movement-keys.h"

#include <glib/gi18n.h>

/* How near a press must be to pick up the start or a goal: in cells, and in logical pixels. */
#define MIN_REACH 0.35
#define MIN_REACH_PIXELS 7

static void
on_pointed (ClewRacePage *self, double x, double y)
{
  clew_lab_select (self->lab, x, y);
  clew_race_page_refresh (self);
}

static void
on_stroked (ClewRacePage *self, ClewStrokePhase phase, double x, double y, ClewMazeView *view)
{
  if (phase == CLEW_STROKE_BEGIN)
    clew_lab_press (self->lab, x, y,
                    MAX (MIN_REACH, MIN_REACH_PIXELS / clew_maze_view_get_cell_size (view)));
  else if (phase == CLEW_STROKE_MOVE)
    clew_lab_drag (self->lab, x, y);
  else
    clew_race_page_toast (self, clew_lab_release (self->lab));
  clew_race_page_refresh (self);
}

static gboolean
on_key_in_maze (ClewRacePage *self, guint keyval, guint keycode, GdkModifierType state)
{
  ClewLab *lab = self->lab;
  const ClewDirection direction = clew_direction_for_arrow (keyval);
  const gboolean is_arrow = direction != CLEW_NO_DIRECTION;
  const gboolean uses_tool = is_arrow ? (state & GDK_SHIFT_MASK) != 0
                                      : keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter;

  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  if (self->editing && uses_tool)
    clew_race_page_toast (self, clew_lab_apply (lab, direction));
  else if (is_arrow)
    clew_lab_move_selection (lab, direction);
  else if (keyval == GDK_KEY_Escape && lab->selection != CLEW_NO_CELL)
    lab->selection = CLEW_NO_CELL;
  else
    return GDK_EVENT_PROPAGATE;

  clew_race_page_refresh (self);
  if (lab->selection != CLEW_NO_CELL)
    {
      g_autofree char *description = clew_describe_cell (lab->race->maze, lab->selection);

      clew_maze_view_reveal_focus (clew_race_page_get_view (self));
      clew_announce (GTK_WIDGET (clew_race_page_get_view (self)), description);
    }
  return GDK_EVENT_STOP;
}

static void
add_key (GtkEventController *controller, const char *keys, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_action_parse_detailed_name (detailed_action, &name, &target, NULL);

  GtkShortcut *shortcut =
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (name));

  gtk_shortcut_set_arguments (shortcut, target);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller), shortcut);
}

/* Not the application's accelerators, which would take these keys from buttons and entries. */
static void
add_plain_keys (GtkWidget *widget)
{
  static const struct
  {
    const char *keys;
    const char *action;
  } KEYS[] = {
    { "space", "lab.play" },
    { "comma", "lab.step-back" },
    { "period", "lab.step-forward" },
    { "Home", "lab.rewind" },
    { "End", "lab.skip" },
    { "F5", "lab.run-again" },
    { "minus|KP_Subtract", "lab.change-speed(-1)" },
    { "plus|equal|KP_Add", "lab.change-speed(1)" },
    { "<Control>z", "lab.undo" },
    { "<Control><Shift>z|<Control>y", "lab.redo" },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (KEYS); i++)
    add_key (controller, KEYS[i].keys, KEYS[i].action);
  for (ClewTool tool = 0; tool < CLEW_N_TOOLS; tool++)
    {
      g_autofree char *action = g_strdup_printf ("lab.tool(%u)", tool);

      add_key (controller, gdk_keyval_name (GDK_KEY_1 + tool), action);
    }
  gtk_widget_add_controller (widget, controller);
}

/* A presenter's remote must work wherever the keyboard is, and lists would keep these for paging.
 */
static void
add_remote_keys (GtkWidget *widget)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  add_key (controller, "Page_Up|KP_Page_Up", "lab.step-back");
  add_key (controller, "Page_Down|KP_Page_Down", "lab.step-forward");
  gtk_widget_add_controller (widget, controller);
}

static void
add_tool (ClewRacePage *self, ClewTool tool, const char *name, const char *hint)
{
  GtkWidget *content = clew_swatch_label (clew_swatch_new_for_tool (tool), name);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", content, "tooltip-text", hint,
                                    "focus-on-click", FALSE, NULL);

  g_object_bind_property (self, "narrow", gtk_widget_get_last_child (content), "visible",
                          G_BINDING_INVERT_BOOLEAN);
  clew_set_accessible_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", tool);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "lab.tool");
  gtk_box_append (GTK_BOX (self->tool_box), button);
}

void
clew_race_page_add_input (ClewRacePage *self)
{
  for (guint i = 0; i < CLEW_MAX_LANES; i++)
    {
      ClewMazeView *view = clew_pane_get_view (clew_pane_grid_get_pane (self->grid, i));
      GtkEventController *keys = gtk_event_controller_key_new ();

      g_signal_connect_swapped (view, "pointed", G_CALLBACK (on_pointed), self);
      g_signal_connect_swapped (view, "stroked", G_CALLBACK (on_stroked), self);
      g_signal_connect_swapped (view, "camera-moved", G_CALLBACK (clew_race_page_redraw), self);
      g_signal_connect_data (view, "resize", G_CALLBACK (clew_race_page_redraw), self, NULL,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
      g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_in_maze), self);
      gtk_widget_add_controller (GTK_WIDGET (view), keys);
    }

  /* The scrolled window between the two would keep Home and End for itself. */
  add_plain_keys (self->stage);
  add_plain_keys (GTK_WIDGET (self));
  add_remote_keys (GTK_WIDGET (self));

  add_tool (self, CLEW_TOOL_WALL, C_ ("tool", "Wall"),
            _ ("Wall: drag along the grid, or click the side of a cell"));
  add_tool (self, CLEW_TOOL_ERASE, C_ ("tool", "Erase"),
            _ ("Erase: drag across walls and terrain"));
  add_tool (self, CLEW_TOOL_ROUGH, clew_name_terrain (CLEW_TERRAIN_ROUGH),
            _ ("Rough ground: costs more to cross"));
  add_tool (self, CLEW_TOOL_WATER, clew_name_terrain (CLEW_TERRAIN_WATER),
            _ ("Water: cannot be entered from land"));
  add_tool (self, CLEW_TOOL_SOLID, clew_name_terrain (CLEW_TERRAIN_SOLID),
            _ ("Block: fills a whole cell"));
  add_tool (self, CLEW_TOOL_START, C_ ("maze", "Start"),
            _ ("Start: click a cell, or drag the ball of thread"));
  add_tool (self, CLEW_TOOL_GOAL, C_ ("maze", "Goal"),
            _ ("Goal: click a cell, or drag the cheese"));
}
