/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The overlays of a game of Energy. */

#include "classic/clew-classic-art.h"
#include "clew-sprites.h"
#include "energy/clew-advice.h"
#include "energy/clew-orbs.h"

static guint8 *
mark_reach (gconstpointer subject)
{
  const ClewGame *game = subject;
  guint8 *marks = clew_energy_find_reach (clew_game_as_energy (game));

  for (ClewCell cell = 0; cell < clew_maze_n_cells (game->maze); cell++)
    marks[cell] = marks[cell] ? CLEW_MARK_VISITED : CLEW_MARK_NONE;
  return marks;
}

static void
draw_battery (const ClewPainter *painter, gconstpointer subject)
{
  const ClewGame *game = subject;

  if (game->outcome == CLEW_OUTCOME_LOST)
    clew_painter_draw_prop (painter, game->mouse.cell, clew_draw_flat_battery);
}

static const ClewOverlayKind reach_overlay = { .mark_floor = mark_reach };
static const ClewOverlayKind orbs_overlay = { clew_painter_draw_orbs };
static const ClewOverlayKind battery_overlay = { draw_battery };

static void
compose (ClewScene *scene, const ClewGame *game, const ClewGameView *view)
{
  if (view->aid)
    clew_scene_add (scene, &reach_overlay, game);
  clew_scene_add_classic_ground (scene, game, view);
  clew_scene_add (scene, &orbs_overlay, game);
  clew_scene_add_mice (scene, game, view);
  if (view->ghost != NULL)
    clew_scene_add (scene, &battery_overlay, view->ghost);
  clew_scene_add (scene, &battery_overlay, game);
}

const ClewModeArt clew_energy_art = { &clew_energy_mode, compose };
