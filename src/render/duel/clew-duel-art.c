/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The scene of Duel. Each mouse has a colour, and also a number and a thread of its own pattern. */

#include "clew-drawing.h"
#include "clew-game-scene.h"
#include "clew-lettering.h"
#include "clew-painter.h"
#include "clew-sprites.h"
#include "duel/clew-duel.h"

/* In cells. */
#define THREAD_WIDTH 0.12
#define THREAD_SHIFT 0.08

/* In the order of the avatars' colours. */
static const ClewColour COLOURS[] = { 0x1c71d8, 0x147d8a, 0x1f8249, 0xb88700,
                                      0xc64600, 0xc01c28, 0xc93384, 0x813d9c };

static ClewColour
colour_of (const ClewPainter *painter, const ClewDuel *duel, guint seat)
{
  return clew_colour_mix (COLOURS[duel->seats[seat].who.colour], 0xffffff,
                          clew_palette_is_dark (painter->palette) ? 70 : 0);
}

static ClewPoint
locate (const ClewPainter *painter, const ClewGame *game, guint seat)
{
  return clew_walker_position (&game->mice[seat], game->maze, painter->scene->motion.tick_fraction);
}

static void
draw_threads (const ClewPainter *painter, gconstpointer game)
{
  const ClewDuel *duel = clew_game_as_duel (game);
  cairo_t *cr = painter->cr;

  for (guint seat = 0; seat < CLEW_MAX_SEATS; seat++)
    {
      const GArray *thread = duel->seats[seat].thread;
      const double shift = seat == 0 ? -THREAD_SHIFT : THREAD_SHIFT;

      cairo_save (cr);
      cairo_translate (cr, shift, shift);
      cairo_set_dash (cr, (const double[]){ 0.12, 0.21 }, 2 * seat, 0);
      clew_painter_draw_trail (
        painter, thread, clew_thread_count_laid (thread, &duel->game.mice[seat]),
        locate (painter, game, seat), colour_of (painter, duel, seat), THREAD_WIDTH);
      cairo_restore (cr);
    }
}

static void
draw_cheese (const ClewPainter *painter, gconstpointer subject)
{
  const ClewMaze *maze = subject;

  for (guint i = 0; i < maze->goals->len; i++)
    clew_painter_draw_prop (painter, clew_route_get (maze->goals, i), clew_draw_cheese);
}

static void
draw_badges (const ClewPainter *painter, gconstpointer game)
{
  static const char *const NUMBERS[CLEW_MAX_SEATS] = { "1", "2" };
  g_autoptr (PangoLayout) layout = clew_lettering_new ();
  cairo_t *cr = painter->cr;

  for (guint seat = 0; seat < CLEW_MAX_SEATS; seat++)
    if (clew_painter_begin_sprite (painter, locate (painter, game, seat), painter->sprite_size))
      {
        cairo_translate (cr, seat == 0 ? -0.27 : 0.27, -0.33);
        clew_ellipse (cr, 0, 0, 0.27, 0.27);
        clew_fill_outlined (cr, COLOURS[clew_game_as_duel (game)->seats[seat].who.colour],
                            painter->palette);
        clew_lettering_trace (cr, layout, NUMBERS[seat], 0.3, 0.3);
        clew_fill (cr, 0xffffff);
        cairo_restore (cr);
      }
}

static void
draw_countdown (const ClewPainter *painter, gconstpointer game)
{
  const ClewDuel *duel = clew_game_as_duel (game);
  const ClewPoint size = clew_maze_measure (duel->game.maze);
  g_autofree char *seconds = g_strdup_printf ("%u", clew_duel_count_seconds (duel));
  g_autoptr (PangoLayout) layout = clew_lettering_new ();
  cairo_t *cr = painter->cr;

  if (!clew_painter_begin_sprite (painter, (ClewPoint){ size.x / 2, size.y / 4 },
                                  MIN (size.x, size.y) / 3))
    return;

  clew_ellipse (cr, 0, 0, 0.5, 0.5);
  clew_set_colour (cr, painter->palette->ink, 0.85);
  cairo_fill (cr);
  clew_lettering_trace (cr, layout, seconds, 0.6, 0.6);
  clew_fill (cr, painter->palette->marks[CLEW_MARK_NONE]);
  cairo_restore (cr);
}

static const ClewOverlayKind threads_overlay = { draw_threads };
static const ClewOverlayKind cheese_overlay = { draw_cheese };
static const ClewOverlayKind badges_overlay = { draw_badges };
static const ClewOverlayKind countdown_overlay = { draw_countdown };

static void
compose (ClewScene *scene, const ClewGame *game, const ClewGameView *view)
{
  const ClewDuel *duel = clew_game_as_duel (game);

  scene->framing = CLEW_FRAMING_WHOLE;
  if (duel->round_is_over)
    scene->focus = clew_cell_centre (game->maze, game->mice[duel->winner == 1].cell);
  clew_scene_add (scene, &threads_overlay, game);
  clew_scene_add (scene, &cheese_overlay, game->maze);
  clew_scene_add_mice (scene, game, view);
  clew_scene_add (scene, &badges_overlay, game);
  if (duel->countdown_ticks > 0)
    clew_scene_add (scene, &countdown_overlay, game);
}

const ClewModeArt clew_duel_art = { &clew_duel_mode, compose };
