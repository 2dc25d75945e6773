/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-widgets.h"
#include "compat/clew-access.h"
#include "compat/clew-dialog.h"
#include "lab/clew-lab-text.h"
#include "lab/clew-race-page-private.h"
#include "lab/clew-wrap-box.h"

#include <glib/gi18n.h>

/* Nobody reads figures at the frame rate, and laying them out costs more than the mazes do. */
#define MICROSECONDS_BETWEEN_WORDS 100000

/* A frame that comes later than this is not made up with a jump. */
#define MAX_FRAME_SECONDS 0.25

G_DEFINE_FINAL_TYPE (ClewRacePage, clew_race_page, ADW_TYPE_BIN)

static ClewScene
scene_of_lane (const ClewLab *lab, guint index)
{
  const ClewRace *race = lab->race;
  const ClewRecording *recording = race->lanes[index].recording;
  ClewScene scene = clew_scene_of_maze (
    race->maze, recording != NULL ? clew_recording_get_marks (recording) : NULL);

  scene.heat = lab->show_heat && race->survey != NULL ? race->survey->heat : NULL;
  return scene;
}

static void
update_pictures (ClewRacePage *self)
{
  const ClewLab *lab = self->lab;
  const ClewMarks *carving = lab->carving != NULL ? clew_playback_get_marks (lab->carving) : NULL;

  for (guint i = 0; i < CLEW_MAX_LANES; i++)
    {
      ClewMazeView *view = clew_pane_get_view (clew_pane_grid_get_pane (self->grid, i));
      ClewScene scene = scene_of_lane (lab, i);

      if (lab->selection != CLEW_NO_CELL)
        clew_scene_add_selection (&scene, &lab->selection);
      clew_maze_view_set_scene (view, &scene);
      clew_maze_view_set_drawn_on (view, self->editing);
    }

  const ClewScene carved =
    carving != NULL ? clew_scene_of_maze (carving->maze, carving) : (ClewScene){ .maze = NULL };

  clew_maze_view_set_scene (self->carving_view, &carved);
  clew_pane_grid_fit (self->grid, lab->race);
}

static void
update_lesson (ClewRacePage *self)
{
  const ClewLab *lab = self->lab;

  gtk_widget_set_visible (self->lesson_card, lab->lesson != NULL);
  if (lab->lesson == NULL)
    return;

  gtk_label_set_label (self->question_label, _ (lab->lesson->question));
  gtk_label_set_label (
    self->answer_label,
    lab->answer != NULL ? lab->answer : _ ("Make a guess. The answer comes when the race ends."));
  clew_set_style_class (self->answer_label, "dim-label", lab->answer == NULL);
}

static void
update_carving (ClewRacePage *self)
{
  const ClewRecipe *recipe = &self->lab->recipe;
  const gboolean carving = self->lab->carving != NULL;

  const gboolean swapped = carving != gtk_widget_get_visible (self->carving_box);

  gtk_label_set_label (self->generator_label, _ (clew_generators[recipe->generator].name));
  gtk_label_set_label (self->generator_description_label,
                       _ (clew_generators[recipe->generator].description));
  gtk_widget_set_visible (self->carving_box, carving);
  gtk_widget_set_visible (self->race_box, !carving);
  if (swapped && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      !clew_focus_is_in_popup (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (clew_race_page_get_view (self)));
}

static void
update_words (ClewRacePage *self)
{
  const ClewLab *lab = self->lab;
  const ClewMaze *maze = lab->race->maze;
  const char *name = clew_history_get_name (lab->history);

  self->worded_at = g_get_monotonic_time ();
  clew_label_printf (self->maze_label, "%s · \u2066%d × %d\u2069", name != NULL ? name : _ ("Maze"),
                     maze->width, maze->height);
  if (lab->making != NULL)
    gtk_label_set_label (self->maze_label, "");
  gtk_widget_set_visible (self->edit_bar, self->editing);
  gtk_widget_set_visible (GTK_WIDGET (self->inspector), self->inspecting);

  update_lesson (self);
  update_carving (self);
  for (guint i = 0; i < lab->race->n_lanes; i++)
    clew_pane_update (clew_pane_grid_get_pane (self->grid, i), lab);
  if (self->inspecting)
    clew_inspector_update (self->inspector, lab);
  clew_legend_update (self->legend, lab);
  clew_timeline_update (self->timeline, lab);
  clew_race_page_update_actions (self);
}

static void
advance (ClewRacePage *self, double seconds)
{
  ClewLab *lab = self->lab;
  const gboolean was_racing = lab->playing && lab->making == NULL;

  clew_lab_advance (lab, seconds);
  self->editing &= !clew_race_is_too_large (lab->race);
  update_pictures (self);
  if (was_racing && !lab->playing)
    {
      g_autofree char *result = clew_describe_finish (lab->race);

      clew_announce (GTK_WIDGET (clew_race_page_get_view (self)),
                     lab->answer != NULL ? lab->answer : result);
    }
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  ClewRacePage *self = CLEW_RACE_PAGE (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);

  advance (self, MIN ((double) (now - self->ticked_at) / G_USEC_PER_SEC, MAX_FRAME_SECONDS));
  self->ticked_at = now;

  const gboolean busy = clew_lab_is_busy (self->lab);

  if (!busy || now - self->worded_at >= MICROSECONDS_BETWEEN_WORDS)
    update_words (self);
  if (!busy)
    self->tick_callback = 0;
  return busy;
}

void
clew_race_page_refresh (ClewRacePage *self)
{
  advance (self, 0);
  update_words (self);
  if (self->tick_callback == 0 && clew_lab_is_busy (self->lab))
    {
      self->ticked_at = g_get_monotonic_time ();
      self->tick_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick, NULL, NULL);
    }
}

ClewMazeView *
clew_race_page_get_view (ClewRacePage *self)
{
  if (self->lab->carving != NULL)
    return self->carving_view;
  return clew_pane_get_view (clew_pane_grid_get_pane (self->grid, self->lab->focus));
}

void
clew_race_page_present (ClewRacePage *self)
{
  clew_race_page_refresh (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", "race");
}

GActionGroup *
clew_race_page_get_actions (ClewRacePage *self)
{
  return G_ACTION_GROUP (self->actions);
}

void
clew_race_page_set_maze (ClewRacePage *self, ClewMaze *maze, const char *name)
{
  clew_lab_set_maze (self->lab, maze, name);
  clew_race_page_present (self);
}

void
clew_race_page_generate (ClewRacePage *self, const ClewRecipe *recipe, gboolean watch)
{
  clew_lab_generate (self->lab, recipe, watch);
  clew_race_page_present (self);
  clew_maze_view_reset_camera (self->carving_view);
}

ClewMaze *
clew_race_page_get_maze (ClewRacePage *self)
{
  return self->lab->race->maze;
}

gboolean
clew_race_page_has_unsaved_edits (ClewRacePage *self)
{
  return self->lab->has_unsaved_edits;
}

void
clew_race_page_mark_saved (ClewRacePage *self)
{
  self->lab->has_unsaved_edits = FALSE;
}

ClewScene
clew_race_page_get_scene (ClewRacePage *self)
{
  return scene_of_lane (self->lab, self->lab->focus);
}

void
clew_race_page_set_narrow (ClewRacePage *self, gboolean narrow)
{
  GtkWidget *const contents[] = { self->new_content, self->edit_content, self->add_content };

  for (guint i = 0; i < G_N_ELEMENTS (contents); i++)
    gtk_widget_set_visible (contents[i], !narrow);
  for (ClewTool tool = 0; tool < CLEW_N_TOOLS; tool++)
    gtk_widget_set_visible (self->tool_labels[tool], !narrow);
  gtk_widget_set_visible (self->zoom_box, !narrow);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->race_box),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_box_set_homogeneous (GTK_BOX (self->race_box), narrow);
  clew_set_style_class (self, "narrow", narrow);
  self->inspecting = !narrow;
  clew_race_page_refresh (self);
}

static gboolean
clew_race_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (clew_race_page_get_view (CLEW_RACE_PAGE (widget))));
}

static void
clew_race_page_dispose (GObject *object)
{
  ClewRacePage *self = CLEW_RACE_PAGE (object);

  /* The views go first, because they borrow from the ClewLab. */
  G_OBJECT_CLASS (clew_race_page_parent_class)->dispose (object);
  g_clear_object (&self->actions);
  g_clear_pointer (&self->lab, clew_lab_free);
}

static void
clew_race_page_class_init (ClewRacePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_race_page_dispose;
  widget_class->grab_focus = clew_race_page_grab_focus;

  g_type_ensure (CLEW_TYPE_INSPECTOR);
  g_type_ensure (CLEW_TYPE_LEGEND);
  g_type_ensure (CLEW_TYPE_MAZE_VIEW);
  g_type_ensure (CLEW_TYPE_PANE_GRID);
  g_type_ensure (CLEW_TYPE_TIMELINE);
  g_type_ensure (CLEW_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-race-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, new_content);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, edit_content);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, add_content);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, maze_label);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, zoom_box);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, edit_bar);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, tool_box);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, race_box);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, stage);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, lesson_card);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, question_label);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, answer_label);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, grid);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, legend);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, inspector);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, carving_box);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, generator_label);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, generator_description_label);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, carving_view);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, timeline);
}

static void
clew_race_page_init (ClewRacePage *self)
{
  self->lab = clew_lab_new (g_random_int_range (1, CLEW_LAB_MAX_RANDOM_SEED));
  self->inspecting = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  clew_race_page_add_actions (self);
  clew_race_page_add_input (self);
  clew_race_page_refresh (self);
}
