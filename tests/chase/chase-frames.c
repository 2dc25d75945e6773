/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints how long a Chase scene takes to draw in software, with and without X-ray. */

#include "chase-bot.h"
#include "clew-game-scene.h"

#include <time.h>

#define WIDTH 1280
#define HEIGHT 800
#define TICKS_PER_FRAME 5
#define N_SEEDS 3

/* In processor time, so that other work on the machine counts for little. */
static double
time_frame (cairo_t *cr, const ClewGame *game, gboolean xray)
{
  const ClewScene scene = clew_scene_of_game (game, &(ClewGameView){ .aid = xray });
  const ClewViewport viewport = clew_viewport_fit (game->maze, WIDTH, HEIGHT);
  const clock_t start = clock ();

  clew_scene_draw (&scene, cr, &viewport, 1, clew_palette_get (FALSE, FALSE));
  return 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;
}

int
main (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  double plain_ms = 0;
  double xray_ms = 0;
  guint n_frames = 0;

  for (guint seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (ClewGame) game = clew_chase_new (seed, &clew_chase_tuning);
      Bot bot = { BOT_CAREFUL };

      for (; game->outcome == CLEW_OUTCOME_OPEN; n_frames++)
        {
          for (guint i = 0; i < TICKS_PER_FRAME; i++)
            bot_play_tick (&bot, game);
          plain_ms += time_frame (cr, game, FALSE);
          xray_ms += time_frame (cr, game, TRUE);
        }
    }
  g_print ("%u frames of %dx%d: %.2f ms each, and %.2f ms with X-ray\n", n_frames, WIDTH, HEIGHT,
           plain_ms / n_frames, xray_ms / n_frames);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return 0;
}
