/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-mouse-page.h"

#include "clew-micromouse-art.h"
#include "clew-mouse-show.h"
#include "common/clew-maze-view.h"
#include "common/clew-widgets.h"
#include "compat/clew-dialog.h"
#include "lab/clew-command-bar.h"
#include "lab/clew-timeline.h"

#include <glib/gi18n.h>

/* A frame that comes later than this is not made up with a jump. */
#define MAX_FRAME_SECONDS 0.25

struct _ClewMousePage
{
  AdwBin parent_instance;
  ClewMaze *maze; /* with the ends that it has in the Lab */
  ClewMouseShow *show;
  ClewMousePicture picture;
  GSimpleActionGroup *actions;
  guint tick_callback;
  gint64 ticked_at;

  ClewCommandBar *command_bar;
  GtkCheckButton *contest_button;
  ClewMazeView *view;
  GtkLabel *status_label;
  ClewTimeline *timeline;
};

G_DEFINE_FINAL_TYPE (ClewMousePage, clew_mouse_page, ADW_TYPE_BIN)

static int
find_speed (const ClewMouseShow *show)
{
  int index = 0;

  while (clew_lab_speeds[index] < show->speed)
    index++;
  return index;
}

static void
update (ClewMousePage *self, double seconds)
{
  const ClewMouseShow *show = self->show;

  clew_mouse_show_advance (self->show, seconds);
  self->picture =
    (ClewMousePicture){ show->maze, show->frame, clew_mouse_show_get_wrong_wall (show) };

  const ClewScene scene = clew_scene_of_micromouse (&self->picture);
  g_autofree char *status = clew_mouse_show_tell (show);

  clew_maze_view_set_scene (self->view, &scene);
  clew_timeline_show (self->timeline, show->step, show->length, show->playing, show->speed);
  gtk_widget_set_sensitive (GTK_WIDGET (self->timeline), show->frame != NULL);
  g_simple_action_set_state (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), "speed")),
    g_variant_new_int32 (find_speed (show)));
  if (!show->playing && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      !g_str_equal (status, gtk_label_get_label (self->status_label)))
    clew_announce (GTK_WIDGET (self->view), status);
  gtk_label_set_label (self->status_label, status);
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  ClewMousePage *self = CLEW_MOUSE_PAGE (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);

  update (self, MIN ((double) (now - self->ticked_at) / G_USEC_PER_SEC, MAX_FRAME_SECONDS));
  self->ticked_at = now;
  if (!clew_mouse_show_is_busy (self->show))
    self->tick_callback = 0;
  return self->tick_callback != 0;
}

/* Must follow every change to the show, because the view borrows from it. */
static void
refresh (ClewMousePage *self)
{
  update (self, 0);
  if (self->tick_callback == 0 && clew_mouse_show_is_busy (self->show))
    {
      self->ticked_at = g_get_monotonic_time ();
      self->tick_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick, NULL, NULL);
    }
}

static void
on_run (ClewMousePage *self, ClewHomework *homework)
{
  clew_mouse_show_run (self->show, homework);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  refresh (self);
  g_signal_emit_by_name (self, "homework-chosen", homework);
}

static void
arrange (ClewMousePage *self)
{
  const ClewEnds moved =
    gtk_check_button_get_active (self->contest_button) ? CLEW_END_START | CLEW_END_GOAL : 0;
  g_autoptr (ClewMaze) maze =
    clew_micromouse_arrange (&(ClewMazeFile){ .maze = self->maze, .chosen = moved });

  clew_mouse_show_set_maze (self->show, maze);
  refresh (self);
}

/* The timeline's actions, which hide those of the Lab behind the dialog. */
static void
on_action (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ClewMousePage *self = page;
  ClewMouseShow *show = self->show;
  const char *name = g_action_get_name (G_ACTION (action));

  if (g_str_equal (name, "play"))
    clew_mouse_show_set_playing (show, !show->playing);
  else if (g_str_equal (name, "speed"))
    show->speed =
      clew_lab_speeds[CLAMP (g_variant_get_int32 (parameter), 0, CLEW_LAB_N_SPEEDS - 1)];
  else if (g_str_equal (name, "run-again"))
    clew_command_bar_run (self->command_bar);
  else if (g_str_equal (name, "seek"))
    clew_mouse_show_seek (show, g_variant_get_uint32 (parameter));
  else if (g_str_equal (name, "step-back"))
    clew_mouse_show_seek (show, MAX (show->step, 1) - 1);
  else if (g_str_equal (name, "step-forward"))
    clew_mouse_show_seek (show, show->step + 1);
  else
    clew_mouse_show_seek (show, g_str_equal (name, "skip") ? show->length : 0);
  refresh (self);
}

static void
clew_mouse_page_finalize (GObject *object)
{
  ClewMousePage *self = CLEW_MOUSE_PAGE (object);

  clew_mouse_show_free (self->show);
  clew_maze_unref (self->maze);
  g_object_unref (self->actions);
  G_OBJECT_CLASS (clew_mouse_page_parent_class)->finalize (object);
}

/* The program must not outlive the dialog, whoever still holds the page. */
static void
clew_mouse_page_unrealize (GtkWidget *widget)
{
  ClewMousePage *self = CLEW_MOUSE_PAGE (widget);

  clew_maze_view_set_scene (self->view, NULL);
  clew_mouse_show_set_maze (self->show, self->show->maze);
  GTK_WIDGET_CLASS (clew_mouse_page_parent_class)->unrealize (widget);
}

static void
clew_mouse_page_class_init (ClewMousePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = clew_mouse_page_finalize;
  widget_class->unrealize = clew_mouse_page_unrealize;
  g_type_ensure (CLEW_TYPE_COMMAND_BAR);
  g_type_ensure (CLEW_TYPE_MAZE_VIEW);
  g_type_ensure (CLEW_TYPE_TIMELINE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-mouse-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewMousePage, command_bar);
  gtk_widget_class_bind_template_child (widget_class, ClewMousePage, contest_button);
  gtk_widget_class_bind_template_child (widget_class, ClewMousePage, view);
  gtk_widget_class_bind_template_child (widget_class, ClewMousePage, status_label);
  gtk_widget_class_bind_template_child (widget_class, ClewMousePage, timeline);
  gtk_widget_class_bind_template_callback (widget_class, on_run);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_space, 0, "lab.play", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_comma, 0, "lab.step-back", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_period, 0, "lab.step-forward", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Home, 0, "lab.rewind", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_End, 0, "lab.skip", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F5, 0, "lab.run-again", NULL);
  g_signal_new ("homework-chosen", CLEW_TYPE_MOUSE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
clew_mouse_page_init (ClewMousePage *self)
{
  static const GActionEntry ACTIONS[] = {
    { "play", on_action },         { "speed", on_action, "i", "0" },
    { "run-again", on_action },    { "seek", on_action, "u" },
    { "rewind", on_action },       { "step-back", on_action },
    { "step-forward", on_action }, { "skip", on_action },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), ACTIONS, G_N_ELEMENTS (ACTIONS),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "lab", G_ACTION_GROUP (self->actions));
  clew_timeline_hide_breakpoints (self->timeline);
}

ClewMousePage *
clew_mouse_page_present (GtkWidget *parent, ClewMaze *maze, const ClewHomework *last)
{
  ClewMousePage *self = g_object_new (CLEW_TYPE_MOUSE_PAGE, NULL);

  self->maze = clew_maze_ref (maze);
  self->show = clew_mouse_show_new (maze);

  /* A mouse takes for granted that it starts there. */
  gtk_check_button_set_active (self->contest_button,
                               maze->start != clew_maze_cell (maze, 0, maze->height - 1));
  g_signal_connect_swapped (self->contest_button, "toggled", G_CALLBACK (arrange), self);
  arrange (self);
  clew_command_bar_offer (self->command_bar, last);
  clew_dialog_present (parent, _ ("Micromouse"), GTK_WIDGET (self), 720, 760);
  gtk_widget_grab_focus (GTK_WIDGET (self->command_bar));
  return self;
}
