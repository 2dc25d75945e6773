/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The scene of Lantern: the map so far, dim but for where the light falls. */

#include "classic/clew-classic-art.h"
#include "clew-painter.h"
#include "lantern/clew-lantern.h"

#define GLOW 0xffd66b
#define DUSK 0.36

static guint8 *
mark_unseen (gconstpointer game)
{
  const ClewLantern *lantern = clew_game_as_lantern (game);

  return g_memdup2 (lantern->marks, clew_maze_n_cells (lantern->map));
}

static void
trace_cell (cairo_t *cr, const ClewMaze *maze, ClewCell cell)
{
  cairo_rectangle (cr, clew_maze_x (maze, cell), clew_maze_y (maze, cell), 1, 1);
}

static void
draw_light (const ClewPainter *painter, gconstpointer game)
{
  const ClewLantern *lantern = clew_game_as_lantern (game);
  const ClewPalette *palette = painter->palette;
  cairo_t *cr = painter->cr;

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, 0, 0, lantern->map->width, lantern->map->height);
  for (guint i = 0; i < lantern->n_lit; i++)
    trace_cell (cr, lantern->map, lantern->lit[i].cell);
  clew_set_colour (cr, palette->marks[CLEW_MARK_UNSEEN],
                   clew_palette_is_dark (palette) ? DUSK / 2 : DUSK);
  cairo_fill (cr);

  for (guint i = 0; i < lantern->n_lit; i++)
    {
      trace_cell (cr, lantern->map, lantern->lit[i].cell);
      clew_set_colour (cr, GLOW, 0.42 - 0.08 * lantern->lit[i].steps);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

static const ClewOverlayKind darkness_overlay = { draw_light, .mark_floor = mark_unseen };

static void
compose (ClewScene *scene, const ClewGame *game, const ClewGameView *view)
{
  const ClewLantern *lantern = clew_game_as_lantern (game);
  ClewGameView lit = *view;

  /* Here the thread is no option: it is how one finds the way back. */
  lit.thread = TRUE;
  if (clew_game_hides_maze (game))
    {
      scene->maze = lantern->map;
      clew_scene_add (scene, &darkness_overlay, game);
      if (view->ghost != NULL && !(clew_lantern_lights (lantern, view->ghost->mouse.cell) &&
                                   clew_lantern_lights (lantern, view->ghost->mouse.previous)))
        lit.ghost = NULL;
    }
  clew_scene_add_classic_ground (scene, game, &lit);
  clew_scene_add_mice (scene, game, &lit);
}

const ClewModeArt clew_lantern_art = { &clew_lantern_mode, compose };
