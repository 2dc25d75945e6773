/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase-bot.h"
#include "chase/clew-cats.h"
#include "clew-game-scene.h"
#include "clew-test.h"

static GBytes *
take_pixels (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_target (cr);

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);

  GBytes *pixels = g_bytes_new (cairo_image_surface_get_data (surface),
                                cairo_image_surface_get_stride (surface) *
                                  cairo_image_surface_get_height (surface));

  cairo_destroy (cr);
  return pixels;
}

static cairo_t *
new_canvas (cairo_format_t format, int size)
{
  cairo_surface_t *surface = cairo_image_surface_create (format, size, size);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

static GBytes *
render (const ClewChase *chase, ClewGameView view, int size)
{
  const ClewViewport viewport = clew_viewport_fit (chase->game.maze, size, size);
  cairo_t *cr = new_canvas (CAIRO_FORMAT_ARGB32, size);

  const ClewScene drawn = clew_scene_of_game (&chase->game, &view);

  clew_scene_draw (&drawn, cr, &viewport, 1, clew_palette_get (FALSE, FALSE));
  return take_pixels (cr);
}

static gboolean
look_alike (const ClewChase *a, ClewGameView a_view, const ClewChase *b, ClewGameView b_view)
{
  g_autoptr (GBytes) a_pixels = render (a, a_view, 360);
  g_autoptr (GBytes) b_pixels = render (b, b_view, 360);

  return g_bytes_equal (a_pixels, b_pixels);
}

static ClewGame *
new_running_game (void)
{
  ClewGame *game = clew_chase_new (1, &clew_chase_tuning);

  clew_game_act (game, CLEW_CHASE_START);
  clew_game_advance (game, 150);
  return game;
}

static void
test_every_state_shows (void)
{
  g_autoptr (ClewGame) game = new_running_game ();
  const ClewChase *plain = clew_game_as_chase (game);
  ClewChase states[] = { *plain, *plain, *plain, *plain, *plain, *plain, *plain };

  states[1].has_key = TRUE;
  states[2].ghost_ticks_left = 300;
  states[3].ghost_ticks_left = 150;
  states[4].distraction_ticks_left = 100;
  states[5].n_chocolates = 1;
  states[6].game.outcome = CLEW_OUTCOME_LOST;

  for (gboolean calm = FALSE; calm <= TRUE; calm++)
    {
      const ClewGameView view = { .motion.calm = calm };

      for (guint i = 0; i < G_N_ELEMENTS (states); i++)
        for (guint j = 0; j < i; j++)
          g_assert_false (look_alike (&states[i], view, &states[j], view));
      g_assert_false (
        look_alike (plain, view, plain, (ClewGameView){ .motion.calm = calm, .aid = TRUE }));
    }
}

static void
test_every_state_of_arcade_shows (void)
{
  g_autoptr (ClewGame) game = clew_arcade_new_sample ();
  const ClewGameView calm = { .motion.calm = TRUE };
  ClewArcade states[7];

  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    states[i] = *clew_game_as_arcade (game);
  states[1].round.crumbs_owed = 0;
  states[2].round.mice[1].safe_ticks_left = 100;
  states[3].round.mice[1].trap_ticks_left = 100;
  states[4].round.cats[0].is_scared = TRUE;
  states[5].round.cats[0].nap_ticks_left = 100;
  states[6].round.feat = (ClewArcadeFeat){ 20, states[6].chase.round_ticks, 100 };

  for (guint i = 0; i < G_N_ELEMENTS (states); i++)
    for (guint j = 0; j < i; j++)
      g_assert_false (look_alike (&states[i].chase, calm, &states[j].chase, calm));
}

static guint32
pixel_at (GBytes *pixels, const ClewViewport *viewport, ClewPoint point)
{
  const guint32 *rows = g_bytes_get_data (pixels, NULL);

  return rows[(int) (viewport->top + point.y * viewport->cell) * viewport->width +
              (int) (viewport->left + point.x * viewport->cell)];
}

static void
test_a_frozen_board_rings_what_matters (void)
{
  g_autoptr (ClewGame) game = new_running_game ();
  const ClewChase *chase = clew_game_as_chase (game);
  const ClewArena *arena = clew_chase_get_arena (chase);
  const ClewCell cells[] = { game->mouse.cell, arena->key, clew_arena_get_exit (arena) };
  const ClewViewport viewport = clew_viewport_fit (game->maze, 720, 720);
  g_autoptr (GBytes) running = render (chase, (ClewGameView){ 0 }, 720);
  g_autoptr (GBytes) frozen = render (chase, (ClewGameView){ .motion.frozen = TRUE }, 720);

  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      ClewPoint on_ring = clew_cell_centre (game->maze, cells[i]);

      on_ring.y += 0.8;
      g_assert_cmphex (pixel_at (frozen, &viewport, on_ring), !=,
                       pixel_at (running, &viewport, on_ring));
    }
}

/* Every mark of the X-ray is yellow, pink or orange. */
static void
test_the_key_lies_on_blue (void)
{
  g_autoptr (ClewGame) game = new_running_game ();
  const ClewChase *chase = clew_game_as_chase (game);
  const ClewViewport viewport = clew_viewport_fit (game->maze, 720, 720);
  g_autoptr (GBytes) pixels = render (chase, (ClewGameView){ .aid = TRUE }, 720);
  ClewPoint beside = clew_cell_centre (game->maze, clew_chase_get_arena (chase)->key);

  beside.x -= 0.16;
  beside.y -= 0.28;

  const guint32 colour = pixel_at (pixels, &viewport, beside);

  g_assert_cmpuint (colour & 0xff, >, 2 * (colour >> 16 & 0xff));
}

static void
test_calm_is_still (void)
{
  g_autoptr (ClewGame) game = new_running_game ();
  ClewChase now = *clew_game_as_chase (game);

  for (now.has_key = FALSE; now.has_key <= TRUE; now.has_key++)
    {
      ClewChase later = now;

      later.round_ticks += 20;
      g_assert_false (look_alike (&now, (ClewGameView){ 0 }, &later, (ClewGameView){ 0 }));
      g_assert_true (look_alike (&now, (ClewGameView){ .motion.calm = TRUE }, &later,
                                 (ClewGameView){ .motion.calm = TRUE }));
    }
}

static void
test_silhouettes_differ (void)
{
  const int size = 32;
  g_autoptr (GPtrArray) shadows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    {
      cairo_t *cr = new_canvas (CAIRO_FORMAT_A8, size);

      cairo_scale (cr, size / 1.3, size / 1.3);
      cairo_translate (cr, 0.65, 0.7);
      clew_draw_cat (cr, clew_palette_get (FALSE, FALSE), &clew_hunter_looks[id],
                     (ClewCatPose){ 0 });
      g_ptr_array_add (shadows, take_pixels (cr));
    }

  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    {
      const guint8 *a = g_bytes_get_data (shadows->pdata[id], NULL);
      const guint8 *b = g_bytes_get_data (shadows->pdata[(id + 1) % CLEW_N_HUNTERS], NULL);
      guint either = 0;
      guint only_one = 0;

      for (int i = 0; i < size * size; i++)
        {
          either += MAX (a[i], b[i]);
          only_one += ABS (a[i] - b[i]);
        }
      g_assert_cmpuint (10 * only_one, >, either);
    }
}

/* Cairo stops drawing for good after one bad matrix or dash, which take_pixels() would report. */
static void
test_whole_run_at_any_size (void)
{
  static const int sizes[] = { 8, 64, 200 };
  g_autoptr (ClewGame) game = clew_chase_new (3, &clew_chase_tuning);
  Bot bot = { BOT_CAREFUL };

  for (guint frame = 0; game->outcome == CLEW_OUTCOME_OPEN; frame++)
    {
      for (guint i = 0; i < 53; i++)
        bot_play_tick (&bot, game);
      g_bytes_unref (render (clew_game_as_chase (game),
                             (ClewGameView){ .aid = TRUE, .motion.finale = 1 },
                             sizes[frame % G_N_ELEMENTS (sizes)]));
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/chase/art/every-state-shows", test_every_state_shows);
  g_test_add_func ("/chase/art/every-state-of-arcade-shows", test_every_state_of_arcade_shows);
  g_test_add_func ("/chase/art/frozen", test_a_frozen_board_rings_what_matters);
  g_test_add_func ("/chase/art/key", test_the_key_lies_on_blue);
  g_test_add_func ("/chase/art/calm-is-still", test_calm_is_still);
  g_test_add_func ("/chase/art/silhouettes-differ", test_silhouettes_differ);
  g_test_add_func ("/chase/art/whole-run-at-any-size", test_whole_run_at_any_size);
  return g_test_run ();
}
