/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-show.h"

#include <glib/gi18n.h>
#include <math.h>

#define OPENING_SECONDS 3.0
#define MIN_OPENING_SPEED 50
#define OVERTIME_GAIN 10 /* a second */

static ClewShow *
new_show (const char *title, const char *description, ClewPlayback *playback)
{
  const ClewShow show = { .title = g_strdup (title),
                          .description = g_strdup (description),
                          .playback = playback };

  return g_memdup2 (&show, sizeof show);
}

static ClewShow *
new_carving (const ClewLevel *level)
{
  ClewRecipe recipe;

  if (!clew_level_get_recipe (level, &recipe))
    return NULL;

  const ClewGenerator *generator = &clew_generators[recipe.generator];
  return new_show (_ (generator->name), _ (generator->description),
                   clew_playback_new_carving (&recipe));
}

ClewShow *
clew_show_new (const ClewLevel *level, const char *id)
{
  const ClewSolver *solver = clew_solver_find (id);

  if (solver != NULL)
    return new_show (_ (solver->name), _ (solver->description),
                     clew_playback_new_search (level->maze, solver));
  return g_str_equal (id, CLEW_SHOW_CARVING) ? new_carving (level) : NULL;
}

ClewShow *
clew_show_new_opening (const ClewLevel *level)
{
  ClewShow *show = new_carving (level);

  /* The backtracker enters each cell once and leaves it once. */
  if (show != NULL)
    show->own_speed =
      MAX (MIN_OPENING_SPEED, 2 * clew_maze_n_cells (level->maze) / OPENING_SECONDS);
  return show;
}

ClewShow *
clew_show_new_replay (const ClewGame *game,
                      const ClewGame *rival,
                      const char *title,
                      const char *description)
{
  ClewShow *show = new_show (title, description, NULL);

  show->replay = clew_replay_new (game, game->log);
  show->rival = rival != NULL ? clew_replay_new (rival, rival->log) : NULL;
  show->length = game->ticks;
  return show;
}

void
clew_show_free (ClewShow *show)
{
  g_clear_pointer (&show->playback, clew_playback_free);
  g_clear_pointer (&show->replay, clew_replay_free);
  g_clear_pointer (&show->rival, clew_replay_free);
  g_free (show->title);
  g_free (show->description);
  g_free (show);
}

void
clew_show_seek (ClewShow *show, double ticks)
{
  if (show->replay == NULL)
    return;

  show->position = CLAMP (ticks, show->first, show->length);
  clew_replay_seek (show->replay, (guint32) show->position);
  if (show->rival != NULL)
    clew_replay_seek (show->rival, (guint32) show->position);
}

static void
advance_playback (ClewShow *show, double seconds, double steps_per_second)
{
  if (show->own_speed == 0)
    {
      clew_playback_advance (show->playback, seconds * steps_per_second);
      return;
    }

  /* Generators that wander take many more steps, so an opening that runs late speeds up. */
  show->position += seconds;
  if (show->position > OPENING_SECONDS)
    show->own_speed *= pow (OVERTIME_GAIN, seconds);
  clew_playback_advance (show->playback, seconds * show->own_speed);
}

void
clew_show_advance (ClewShow *show, gint64 elapsed_us, double steps_per_second)
{
  const double seconds = (double) elapsed_us / G_USEC_PER_SEC;

  if (show->paused || elapsed_us <= 0)
    return;

  if (show->replay != NULL)
    clew_show_seek (show, show->position + seconds * CLEW_TICKS_PER_SECOND);
  else
    advance_playback (show, seconds, steps_per_second);
}

void
clew_show_skip (ClewShow *show)
{
  show->paused = FALSE;
  show->own_speed = INFINITY;
  clew_show_seek (show, show->length);
}

gboolean
clew_show_is_finished (const ClewShow *show)
{
  return show->replay != NULL ? show->position >= show->length
                              : clew_playback_is_finished (show->playback);
}

gboolean
clew_show_is_moving (const ClewShow *show)
{
  return !show->paused && !clew_show_is_finished (show);
}

const ClewMarks *
clew_show_get_marks (const ClewShow *show)
{
  return show->playback != NULL ? clew_playback_get_marks (show->playback) : NULL;
}
