/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lantern/clew-lantern.h"

#include "classic/clew-classic-rules.h"

#include <glib/gi18n.h>

#define SAMPLE_STEPS 9

gboolean
clew_lantern_lights (const ClewLantern *self, ClewCell cell)
{
  for (guint i = 0; i < self->n_lit; i++)
    if (self->lit[i].cell == cell)
      return TRUE;
  return FALSE;
}

static void
remember (ClewLantern *self, ClewCell cell)
{
  const ClewMaze *maze = self->classic.game.maze;

  self->n_seen += self->marks[cell] == CLEW_MARK_UNSEEN;
  self->marks[cell] = CLEW_MARK_NONE;
  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    if (clew_maze_has_neighbour (maze, cell, side) && !clew_maze_is_open (maze, cell, side))
      clew_maze_build_wall (self->map, cell, side);
}

/* A breadth-first search, whose queue is the list of lit cells. */
static void
shine (ClewLantern *self)
{
  const ClewMaze *maze = self->classic.game.maze;

  self->lit[0] = (ClewLitCell){ self->classic.game.mouse.cell, 0 };
  self->n_lit = 1;
  for (guint i = 0; i < self->n_lit; i++)
    {
      const ClewLitCell here = self->lit[i];

      remember (self, here.cell);
      for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS && here.steps < CLEW_LANTERN_REACH;
           side++)
        if (clew_maze_is_open (maze, here.cell, side) &&
            !clew_lantern_lights (self, clew_maze_neighbour (maze, here.cell, side)))
          self->lit[self->n_lit++] =
            (ClewLitCell){ clew_maze_neighbour (maze, here.cell, side), here.steps + 1 };
    }
}

ClewGame *
clew_lantern_new (ClewLevel *level, const ClewClassicTuning *tuning)
{
  ClewLantern *self = clew_classic_alloc (&clew_lantern_mode, level, tuning);
  const ClewMaze *maze = level->maze;

  self->map = clew_maze_new (maze->width, maze->height);
  clew_maze_connect_tiles (self->map);
  self->marks =
    memset (g_malloc (clew_maze_n_cells (maze)), CLEW_MARK_UNSEEN, clew_maze_n_cells (maze));
  shine (self);
  return &self->classic.game;
}

static ClewGame *
lantern_new_rewound (const ClewGame *game)
{
  return clew_lantern_new (clew_game_as_classic (game)->level,
                           &clew_game_as_classic (game)->tuning);
}

static ClewGame *
lantern_new_on_level (ClewLevel *level)
{
  return clew_lantern_new (level, &clew_classic_tuning);
}

static void
lantern_act (ClewGame *game, guint seat, guint kind)
{
  clew_classic_act (game, seat, kind);
  shine (clew_game_as_lantern (game));
}

static gboolean
lantern_is_known (const ClewGame *game, ClewCell cell)
{
  return clew_game_as_lantern (game)->marks[cell] != CLEW_MARK_UNSEEN;
}

static void
lantern_unshare (ClewGame *copy)
{
  ClewLantern *self = clew_game_as_lantern (copy);

  clew_classic_unshare (copy);
  self->map = clew_maze_copy (self->map);
  self->marks = g_memdup2 (self->marks, clew_maze_n_cells (self->map));
}

static void
lantern_clear (ClewGame *game)
{
  clew_maze_unref (clew_game_as_lantern (game)->map);
  g_free (clew_game_as_lantern (game)->marks);
  clew_classic_clear (game);
}

/* Nobody can avoid every wrong turn in the dark, so the stars allow for some. */
static guint
lantern_rate (const ClewScore *score)
{
  const guint over = clew_score_get_steps_over_par (score);

  if (over <= score->par / 2 && score->hints == 0)
    return CLEW_MAX_STARS;
  return over <= 2 * (guint64) score->par ? 2 : 1;
}

static ClewGame *
lantern_new_sample (void)
{
  g_autoptr (ClewLevel) level = clew_level_generate (
    &(ClewRecipe){ .width = 10, .height = 4, .seed = 3 }, CLEW_SEED_EXACT, NULL);
  g_autoptr (GArray) route = clew_level_find_shortest_route (level);

  g_array_set_size (route, SAMPLE_STEPS + 1);
  return clew_classic_follow (lantern_new_on_level (level), route);
}

const ClewMode clew_lantern_mode = {
  .id = "lantern",
  .name = N_ ("Lantern"),
  .actions = CLEW_CLASSIC_ACTIONS,
  .parent = &clew_classic_mode,
  .can_be_retried = TRUE,
  .size = sizeof (ClewLantern),
  .new_rewound = lantern_new_rewound,
  .advance = clew_classic_advance,
  .allows = clew_classic_allows,
  .act = lantern_act,
  .unshare = lantern_unshare,
  .clear = lantern_clear,
  .is_known = lantern_is_known,
  .tables = (const ClewTableKind *const[]){ &clew_lantern_tables, NULL },
  .score = clew_classic_score,
  .rate = lantern_rate,
  .new_on_level = lantern_new_on_level,
  .get_code = clew_classic_get_code,
  .new_sample = lantern_new_sample,
};

ClewLantern *
clew_game_as_lantern (const ClewGame *game)
{
  g_assert (game->mode == &clew_lantern_mode);
  return (ClewLantern *) game;
}
