/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "arcade/clew-arcade-cats.h"

#include "chase/clew-chase-rules.h"
#include "clew-distances.h"

/* A scared cat takes at least this many of a mouse's steps over one of its own. */
#define SCARED_LAG 3

gboolean
clew_arcade_is_hunting (const ClewArcade *self, ClewHunterId id)
{
  return !self->round.cats[id].is_scared && self->round.cats[id].nap_ticks_left == 0;
}

void
clew_arcade_send_home (ClewArcade *self, ClewHunterId id)
{
  ClewChase *chase = &self->chase;

  chase->hunters[id].walker =
    clew_walker_at (chase->game.maze, clew_chase_get_arena (chase)->lairs[id]);
  self->round.cats[id] = (ClewArcadeCat){ .nap_ticks_left = self->tuning.nap_ticks };
}

/* The nearest mouse that can be caught, or CLEW_NO_CELL. */
static ClewCell
find_prey (const ClewArcade *self, ClewCell from)
{
  const ClewGame *game = &self->chase.game;
  ClewCell prey = CLEW_NO_CELL;

  for (guint seat = 0; seat < game->n_seats; seat++)
    {
      const ClewArcadeMouse *mouse = &self->round.mice[seat];
      const ClewCell cell = clew_walker_get_nearest_cell (&game->mice[seat]);

      if (mouse->safe_ticks_left == 0 && mouse->trap_ticks_left == 0 && cell != from &&
          (prey == CLEW_NO_CELL || clew_maze_manhattan (game->maze, from, cell) <
                                     clew_maze_manhattan (game->maze, from, prey)))
        prey = cell;
    }
  return prey;
}

/* Of the other cells that it can reach before any mouse, the farthest from them. A cat that is
 * cornered takes a step anyway. */
static ClewCell
find_refuge (const ClewGame *game, ClewCell from)
{
  const ClewMaze *maze = game->maze;
  ClewCell mice[CLEW_MAX_SEATS];

  for (guint seat = 0; seat < game->n_seats; seat++)
    mice[seat] = clew_walker_get_nearest_cell (&game->mice[seat]);

  g_autofree guint32 *by_mouse = clew_distances_new (maze, mice, game->n_seats);
  g_autofree guint32 *by_cat = clew_distances_new (maze, &from, 1);
  ClewCell refuge = clew_maze_neighbour (maze, from, clew_walker_at (maze, from).heading);
  guint32 safety = 0;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (cell != from && by_cat[cell] < by_mouse[cell] && by_mouse[cell] > safety)
      {
        refuge = cell;
        safety = by_mouse[cell];
      }
  return refuge;
}

static void
steer_cat (ClewArcade *self, ClewHunter *hunter)
{
  ClewChase *chase = &self->chase;
  const gboolean is_scared = self->round.cats[hunter->id].is_scared;
  const ClewCell prey = is_scared ? CLEW_NO_CELL : find_prey (self, hunter->walker.cell);
  const guint ticks = clew_chase_tuning_get_hunter_ticks (&chase->tuning, hunter->id, chase->round);

  if (prey != CLEW_NO_CELL && hunter->id == CLEW_HUNTER_GREEDY)
    clew_chase_tempt_greedy (chase, prey);

  /* With nobody to catch it backs off too, or a safe mouse would be boxed in. */
  clew_chase_send_hunter (chase, hunter,
                          prey != CLEW_NO_CELL ? clew_chase_choose_target (chase, hunter, prey)
                                               : find_refuge (&chase->game, hunter->walker.cell),
                          is_scared ? MAX (ticks, SCARED_LAG * chase->tuning.step_ticks) : ticks);
}

void
clew_arcade_steer_cats (ClewArcade *self)
{
  for (ClewHunterId id = 0; id < self->chase.tuning.plan.n_hunters; id++)
    if (self->round.cats[id].nap_ticks_left == 0 && self->chase.hunters[id].walker.ticks_left == 0)
      steer_cat (self, &self->chase.hunters[id]);
}
