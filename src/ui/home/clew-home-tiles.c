/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "home/clew-home-tiles.h"

#include "clew-sequel.h"
#include "clew-streak.h"
#include "common/clew-maze-picture.h"
#include "common/clew-tile.h"
#include "common/clew-widgets.h"
#include "play/clew-mode-screens.h"
#include "saves/clew-save-row.h"

#include <glib/gi18n.h>

#define CARD_PICTURE_HEIGHT 84
#define CONTINUE_PICTURE_SIZE 96

/* Lives as long as its tile. */
typedef struct
{
  ClewTile *tile;
  ClewProfile *player;
  gconstpointer subject;
} Follower;

static void
follower_free (gpointer data, GObject *tile)
{
  g_autofree Follower *follower = data;

  g_signal_handlers_disconnect_by_data (follower->player, follower);
  g_signal_handlers_disconnect_by_data (
    clew_shelf_get_saves (clew_profile_get_shelf (follower->player)), follower);
  g_object_unref (follower->player);
}

static Follower *
follow (ClewTile *tile,
        ClewProfile *player,
        gconstpointer subject,
        void (*update) (const Follower *))
{
  Follower *follower =
    g_memdup2 (&(Follower){ tile, g_object_ref (player), subject }, sizeof (Follower));

  g_object_weak_ref (G_OBJECT (tile), follower_free, follower);
  g_signal_connect_swapped (player, "changed", G_CALLBACK (update), follower);
  update (follower);
  return follower;
}

/* A @width of 0 takes what there is. */
static GtkWidget *
new_picture (int width, int height)
{
  return g_object_new (CLEW_TYPE_MAZE_PICTURE, "content-width", width, "content-height", height,
                       NULL);
}

static GtkWidget *
new_picture_of (const ClewGame *game, int width, int height)
{
  GtkWidget *picture = new_picture (width, height);

  clew_maze_picture_show_game (CLEW_MAZE_PICTURE (picture), game);
  return picture;
}

static void
offer_save (ClewTile *tile, ClewSave *save)
{
  g_autofree char *progress = clew_describe_save (save);
  g_autofree char *note = g_strjoin (" · ", clew_name_save (save), progress, NULL);

  clew_tile_set_picture (tile, clew_save_picture_new (save, CONTINUE_PICTURE_SIZE));
  clew_tile_set_text (tile, _ ("Continue"), note, 0);
  clew_tile_set_action (tile, "win.resume-save", clew_save_get_id (save));
}

static void
offer_new_game (ClewTile *tile, ClewProfile *player, ClewSequel sequel)
{
  const ClewModeScreens *screens =
    sequel.mode != NULL ? clew_mode_get_screens (sequel.mode) : clew_modes_screens[0];
  g_autoptr (ClewGame) sample = screens->mode->new_sample ();
  g_autofree char *next = NULL;

  if (sequel.table.kind != NULL)
    next = clew_table_name_variant (sequel.table);
  else if (sequel.mode != NULL && screens->describe_next != NULL)
    next = screens->describe_next (clew_profile_get_scores (player));

  g_autofree char *note =
    g_strjoin (" · ", _ (screens->mode->name), next != NULL ? next : _ (screens->blurb), NULL);

  clew_tile_set_picture (
    tile, new_picture_of (sample, 3 * CONTINUE_PICTURE_SIZE / 2, CONTINUE_PICTURE_SIZE));
  /* Translators: a verb, to play a game. */
  clew_tile_set_text (tile, sequel.mode != NULL ? _ ("Continue") : _ ("Play"), note, 0);
  if (sequel.table.kind != NULL)
    clew_tile_set_action (tile, "win.play-table", clew_table_get_id (sequel.table));
  else
    clew_tile_set_action (tile, "win.play-mode", screens->mode->id);
}

static void
update_continue (const Follower *follower)
{
  const ClewSequel sequel = clew_sequel_find (follower->player, g_get_real_time ());

  if (sequel.save != NULL)
    offer_save (follower->tile, sequel.save);
  else
    offer_new_game (follower->tile, follower->player, sequel);
}

GtkWidget *
clew_continue_tile_new (ClewProfile *player)
{
  ClewTile *tile = clew_tile_new (GTK_ORIENTATION_HORIZONTAL);

  gtk_widget_add_css_class (GTK_WIDGET (tile), "suggested-action");
  g_signal_connect_swapped (clew_shelf_get_saves (clew_profile_get_shelf (player)), "items-changed",
                            G_CALLBACK (update_continue),
                            follow (tile, player, NULL, update_continue));
  return GTK_WIDGET (tile);
}

static void
update_mode (const Follower *follower)
{
  const ClewModeScreens *screens = clew_mode_get_screens (follower->subject);
  const GArray *scores = clew_profile_get_scores (follower->player);
  g_autofree char *record = screens->describe_record (scores);

  clew_tile_set_text (follower->tile, _ (screens->mode->name),
                      record != NULL ? record : _ (screens->blurb),
                      clew_count_stars (scores, screens->mode));
}

GtkWidget *
clew_mode_tile_new (ClewProfile *player, const ClewMode *mode)
{
  ClewTile *tile = clew_tile_new (GTK_ORIENTATION_VERTICAL);
  g_autoptr (ClewGame) sample = mode->new_sample ();

  clew_tile_set_picture (tile, new_picture_of (sample, 0, CARD_PICTURE_HEIGHT));
  clew_tile_set_action (tile, "win.open-mode", mode->id);
  follow (tile, player, mode, update_mode);
  return GTK_WIDGET (tile);
}

GtkWidget *
clew_lab_tile_new (void)
{
  ClewTile *tile = clew_tile_new (GTK_ORIENTATION_VERTICAL);
  GtkWidget *picture = new_picture (0, CARD_PICTURE_HEIGHT);
  g_autoptr (ClewMaze) maze = clew_recipe_build (
    &(ClewRecipe){ .width = 10, .height = 4, .loop_percent = 20, .seed = 4 }, NULL);

  clew_maze_picture_take_marks (CLEW_MAZE_PICTURE (picture),
                                clew_marks_new_solved (maze, &clew_solvers[CLEW_SOLVER_ASTAR]));
  clew_tile_set_picture (tile, picture);
  clew_tile_set_text (tile, _ ("The Lab"), _ ("Race, rewind and measure the algorithms"), 0);
  clew_tile_set_action (tile, "app.lab", NULL);
  return GTK_WIDGET (tile);
}

static void
update_day (const Follower *follower)
{
  const ClewTable today = { follower->subject, clew_day_of (g_get_real_time ()) };
  const gboolean solved = clew_streak_has_day (follower->player, today);
  const guint streak = clew_streak_count (follower->player, today);
  g_autofree char *days =
    streak > 0 ? g_strdup_printf (ngettext ("%u day in a row", "%u days in a row", streak), streak)
               : NULL;
  g_autofree char *note =
    g_strjoin (" · ", solved ? _ ("Solved today") : _ (today.kind->blurb), days, NULL);

  clew_tile_set_picture (
    follower->tile,
    clew_decoration_new (solved ? "object-select-symbolic" : "x-office-calendar-symbolic"));
  clew_tile_set_text (follower->tile, _ (today.kind->name), note, 0);
  clew_tile_set_action (follower->tile, "win.play-table", clew_table_get_id (today));
}

GtkWidget *
clew_day_tile_new (ClewProfile *player, const ClewTableKind *kind)
{
  return GTK_WIDGET (
    follow (clew_tile_new (GTK_ORIENTATION_HORIZONTAL), player, kind, update_day)->tile);
}
