/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Nothing that Lantern shows, says or does depends on a wall that has not been seen: a twin of the
 * maze, which differs only in the dark, must look, sound and steer the same. Needs no display. */

#include "classic/clew-classic.h"
#include "clew-distances.h"
#include "clew-game-scene.h"
#include "clew-pointing.h"
#include "clew-random.h"
#include "clew-replay.h"
#include "lantern/clew-lantern.h"
#include "play/clew-mode-screens.h"
#include "play/clew-speech.h"

#define SIZE 260

/* Worked out from the walk alone. */
static guint8 *
find_seen (const ClewGame *game)
{
  const ClewMaze *maze = game->maze;
  g_autoptr (ClewMarks) walk = clew_classic_mark_walk (game);
  g_autoptr (GArray) roots = clew_route_new ();
  guint8 *seen = g_new0 (guint8, clew_maze_n_cells (maze));

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (walk->cells[cell] != CLEW_MARK_NONE)
      g_array_append_val (roots, cell);

  g_autofree guint32 *steps =
    clew_distances_new (maze, (ClewCell *) (gpointer) roots->data, roots->len);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    seen[cell] = steps[cell] <= CLEW_LANTERN_REACH;
  return seen;
}

static ClewGame *
new_twin (const ClewGame *game, const guint8 *seen)
{
  g_autoptr (ClewMaze) maze = clew_maze_copy (game->maze);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
      if (!seen[cell] && clew_maze_has_neighbour (maze, cell, side) &&
          !seen[clew_maze_neighbour (maze, cell, side)])
        clew_maze_carve (maze, cell, side);
  g_assert_false (clew_maze_equal (maze, game->maze));

  g_autoptr (ClewLevel) level = clew_level_new (maze, NULL, NULL);
  g_autoptr (ClewGame) start = clew_lantern_new (level, &clew_classic_tuning);
  g_autoptr (ClewReplay) replay = clew_replay_new (start, game->log);

  g_assert_true (clew_replay_seek (replay, game->ticks));
  return g_steal_pointer (&replay->game);
}

static void
add_pixels (GString *all, const ClewGame *game, double cell, gboolean dark)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIZE, SIZE);
  cairo_t *cr = cairo_create (surface);
  const ClewScene scene = clew_scene_of_game (game, &(ClewGameView){ .aid = TRUE });
  const ClewViewport viewport = { SIZE, SIZE, cell, 4, 4 };

  clew_scene_draw (&scene, cr, &viewport, 1, clew_palette_get (dark, FALSE));
  clew_scene_draw_minimap (&scene, cr, &viewport, 1, clew_palette_get (dark, FALSE));
  cairo_surface_flush (surface);

  g_autofree char *sum =
    g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (surface),
                                 (gsize) SIZE * cairo_image_surface_get_stride (surface));

  g_string_append (all, sum);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

static char *
observe (const ClewGame *game)
{
  g_autofree char *surroundings = clew_describe_surroundings (game, game->mouse.cell);
  g_autofree char *progress = clew_describe_progress (game);
  GString *all = g_string_new (surroundings);

  g_string_append (all, progress);
  clew_mode_get_screens (game->mode)->speak (game, all);
  add_pixels (all, game, 20, FALSE);
  add_pixels (all, game, 6, TRUE);
  for (ClewCell cell = 0; cell < clew_maze_n_cells (game->maze); cell++)
    g_string_append_printf (all, "%d", clew_pointing_find_way (game, &game->mouse, cell));
  return g_string_free (all, FALSE);
}

static void
test_the_dark_gives_nothing_away (void)
{
  ClewRandom random = { 3 };

  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (ClewLevel) level = clew_level_generate (
        &(ClewRecipe){ .width = 12, .height = 12, .loop_percent = seed % 4 * 10, .seed = seed },
        CLEW_SEED_EXACT, NULL);
      g_autoptr (ClewGame) game = clew_lantern_new (level, &clew_classic_tuning);

      for (guint i = 0; i < 2 * seed; i++)
        {
          clew_game_act (game, clew_random_below (&random, CLEW_N_DIRECTIONS));
          clew_game_advance (game, 7);
        }

      g_autofree guint8 *seen = find_seen (game);
      g_autoptr (ClewGame) twin = new_twin (game, seen);
      g_autofree char *own = observe (game);
      g_autofree char *twins = observe (twin);
      g_autoptr (GArray) hint = clew_classic_find_hint (clew_game_as_classic (game));

      g_assert_cmpstr (own, ==, twins);
      for (ClewCell cell = 0; cell < clew_maze_n_cells (game->maze); cell++)
        g_assert_cmpint (clew_game_is_known (game, cell), ==, seen[cell]);
      for (guint i = 0; i < hint->len; i++)
        g_assert_true (seen[clew_route_get (hint, i)]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lantern/no-leaks", test_the_dark_gives_nothing_away);
  return g_test_run ();
}
