/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit/clew-journey-map.h"

#include "common/clew-maze-picture.h"
#include "common/clew-stars.h"
#include "common/clew-tile-grid.h"
#include "common/clew-tile.h"
#include "common/clew-widgets.h"
#include "outwit/clew-chapter-widgets.h"
#include "outwit/clew-outwit-text.h"

#include <glib/gi18n.h>

#define PORTRAIT_SIZE 64
#define THUMBNAIL_SIZE 96
#define LEVEL_WIDTH 60
#define MAX_LEVELS_IN_ROW 8

struct _ClewJourneyMap
{
  AdwBin parent_instance;
  GtkBox *chapters;
};

G_DEFINE_FINAL_TYPE (ClewJourneyMap, clew_journey_map, ADW_TYPE_BIN)

static GtkWidget *
new_next_tile (const ClewJourneyLevel *level)
{
  g_autoptr (ClewPuzzle) puzzle = clew_journey_level_load (level);
  g_autoptr (ClewGame) game = clew_outwit_new (puzzle, level->par);
  g_autofree char *name = clew_name_level (level);
  GtkWidget *picture = clew_maze_picture_new (THUMBNAIL_SIZE);
  ClewTile *tile = clew_tile_new (GTK_ORIENTATION_HORIZONTAL);

  clew_maze_picture_show_game (CLEW_MAZE_PICTURE (picture), game);
  clew_tile_set_picture (tile, picture);
  clew_tile_set_text (tile, _ ("Play"), name, 0);
  clew_tile_set_action (tile, "win.play-table", clew_journey_level_get_table (level));
  gtk_widget_add_css_class (GTK_WIDGET (tile), "suggested-action");
  return GTK_WIDGET (tile);
}

static GtkWidget *
new_level_button (const ClewJourneyLevel *level, guint stars, gboolean is_next)
{
  g_autofree char *number = g_strdup_printf ("%u", clew_journey_level_get_number (level));
  g_autofree char *name = clew_name_level (level);
  g_autofree char *count = clew_format_stars (stars);
  g_autofree char *label = g_strjoin (_ (", "), name, count, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "tooltip-text", name, NULL);
  ClewStars *row = g_object_new (CLEW_TYPE_STARS, "can-target", FALSE, NULL);

  clew_stars_set (row, stars);
  gtk_box_append (GTK_BOX (box), gtk_label_new (number));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (row));
  gtk_widget_add_css_class (button, "level");
  clew_set_style_class (button, "unwon", stars == 0);
  clew_set_style_class (button, "current", is_next);
  clew_set_accessible_name (button, label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s",
                                    clew_journey_level_get_table (level));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.play-table");
  return button;
}

static GtkWidget *
new_heading (ClewChapterId chapter)
{
  const ClewChapterText *text = &clew_chapter_texts[chapter];
  /* Translators: the number of a chapter, and the name of its cat. */
  g_autofree char *title = g_strdup_printf (_ ("Chapter %u: %s"), chapter + 1, _ (text->name));
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  GtkWidget *name =
    g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0F, "wrap", TRUE, NULL);

  gtk_widget_add_css_class (name, "tile-title");
  gtk_box_append (GTK_BOX (words), name);
  gtk_box_append (GTK_BOX (words), g_object_new (GTK_TYPE_LABEL, "label", _ (text->thinking),
                                                 "xalign", 0.0F, "wrap", TRUE, NULL));
  gtk_box_append (GTK_BOX (heading), clew_chapter_portrait_new (chapter, PORTRAIT_SIZE));
  gtk_box_append (GTK_BOX (heading), words);
  return heading;
}

static GtkWidget *
new_chapter (ClewChapterId chapter, const GArray *scores, const ClewJourneyLevel *next)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 9);
  ClewTileGrid *grid = g_object_new (CLEW_TYPE_TILE_GRID, "column-width", LEVEL_WIDTH,
                                     "max-columns", MAX_LEVELS_IN_ROW, NULL);
  guint n_levels;
  const ClewJourneyLevel *levels = clew_journey_get_chapter (chapter, &n_levels);

  for (guint i = 0; i < n_levels; i++)
    clew_tile_grid_append (grid, new_level_button (&levels[i],
                                                   clew_journey_get_stars (scores, &levels[i]),
                                                   &levels[i] == next));
  gtk_box_append (GTK_BOX (box), new_heading (chapter));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (grid));
  if (clew_journey_knows_chapter (scores, chapter))
    gtk_box_append (GTK_BOX (box), clew_chapter_lesson_new (chapter));
  gtk_widget_add_css_class (box, "card");
  gtk_widget_add_css_class (box, "chapter");
  return box;
}

static gboolean
clew_journey_map_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (CLEW_JOURNEY_MAP (widget)->chapters),
                                 GTK_DIR_TAB_FORWARD);
}

static void
fill (ClewJourneyMap *self, ClewProfile *player)
{
  const GArray *scores = clew_profile_get_scores (player);
  const ClewJourneyLevel *next = clew_journey_find_next (scores);
  const gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  if (had_focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  clew_box_clear (self->chapters);
  if (next != NULL)
    gtk_box_append (self->chapters, new_next_tile (next));
  for (ClewChapterId chapter = 0; chapter < CLEW_N_CHAPTERS; chapter++)
    gtk_box_append (self->chapters, new_chapter (chapter, scores, next));
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
clew_journey_map_class_init (ClewJourneyMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = clew_journey_map_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/outwit/clew-journey-map.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewJourneyMap, chapters);
}

static void
clew_journey_map_init (ClewJourneyMap *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
clew_journey_map_new (ClewStore *store)
{
  ClewProfile *player = clew_store_get_player (store);
  ClewJourneyMap *self = g_object_new (CLEW_TYPE_JOURNEY_MAP, NULL);

  /* At a launch, the scores are still being read. */
  g_signal_connect_object (player, "changed", G_CALLBACK (fill), self, G_CONNECT_SWAPPED);
  fill (self, player);
  return GTK_WIDGET (self);
}
