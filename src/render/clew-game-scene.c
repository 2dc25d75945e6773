/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-game-scene.h"

#include "clew-painter.h"
#include "clew-sprites.h"

#define GHOST_ALPHA 0.6
#define MIN_CONFETTI 45 /* logical pixels */

static void
draw_mice (const ClewPainter *painter, gconstpointer subject)
{
  const ClewGame *game = subject;

  for (guint seat = 0; seat < game->n_seats; seat++)
    clew_painter_draw_mouse (painter, game, seat, 1);
}

static void
draw_ghost (const ClewPainter *painter, gconstpointer game)
{
  clew_painter_draw_mouse (painter, game, 0, GHOST_ALPHA);
}

static void
draw_confetti (const ClewPainter *painter, gconstpointer subject)
{
  const ClewScene *scene = painter->scene;
  const double size = MAX (1, MIN_CONFETTI * painter->scale / painter->viewport->cell);

  if (scene->motion.finale > 0 && clew_painter_begin_sprite (painter, scene->focus, size))
    {
      clew_draw_confetti (painter->cr, scene->motion.finale);
      cairo_restore (painter->cr);
    }
}

static const ClewOverlayKind mice_overlay = { draw_mice };
static const ClewOverlayKind ghost_overlay = { draw_ghost };
static const ClewOverlayKind confetti_overlay = { draw_confetti };

void
clew_scene_add_mice (ClewScene *scene, const ClewGame *game, const ClewGameView *view)
{
  if (view->ghost != NULL)
    clew_scene_add (scene, &ghost_overlay, view->ghost);
  clew_scene_add (scene, &mice_overlay, game);
}

ClewScene
clew_scene_of_game (const ClewGame *game, const ClewGameView *view)
{
  const ClewModeArt *const *art = clew_mode_arts;
  ClewScene scene = {
    .motion = view->motion,
    .framing = CLEW_FRAMING_FOLLOW,
    .focus = clew_walker_position (&game->mouse, game->maze, view->motion.tick_fraction),
    .maze = game->maze,
    .marks = view->marks,
  };

  while ((*art)->mode != game->mode)
    art++;
  if (view->marks != NULL)
    clew_scene_add (&scene, &clew_route_overlay, view->marks);
  (*art)->compose (&scene, game, view);
  if (game->outcome == CLEW_OUTCOME_WON)
    clew_scene_add (&scene, &confetti_overlay, NULL);
  return scene;
}
