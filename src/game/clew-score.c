/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-score.h"

static gboolean
has_result (const ClewGame *game)
{
  return game->mode->earns_score != NULL ? game->mode->earns_score (game)
                                         : game->outcome == CLEW_OUTCOME_WON;
}

G_LOCK_DEFINE_STATIC (run_ids);

const char *
clew_intern_run (const char *run_id)
{
  static GStringChunk *run_ids;

  if (run_id == NULL)
    return NULL;

  G_LOCK (run_ids);
  if (run_ids == NULL)
    run_ids = g_string_chunk_new (4096);

  const char *interned = g_string_chunk_insert_const (run_ids, run_id);

  G_UNLOCK (run_ids);
  return interned;
}

gboolean
clew_game_earns_score (const ClewGame *game)
{
  return game->ranking == CLEW_RANKED && has_result (game);
}

guint
clew_game_get_stars (const ClewGame *game)
{
  const ClewScore score = clew_score_from_game (game, 0);

  return game->mode->rate != NULL && has_result (game) ? game->mode->rate (&score) : 0;
}

ClewScore
clew_score_from_game (const ClewGame *game, gint64 time)
{
  ClewScore score = { clew_intern_run (game->run_id), g_intern_string (game->table), time,
                      game->ticks, game->steps };

  score.is_open = game->outcome == CLEW_OUTCOME_OPEN;
  if (game->mode->score != NULL)
    game->mode->score (game, &score);
  return score;
}

/* The figure's place, or else the first free one, or else CLEW_MAX_FIGURES. */
static guint
find_figure (const ClewScore *score, const char *name)
{
  guint i = 0;

  while (i < CLEW_MAX_FIGURES && score->figures[i].name != NULL &&
         !g_str_equal (score->figures[i].name, name))
    i++;
  return i;
}

guint
clew_score_get_figure (const ClewScore *score, const char *name)
{
  const guint i = find_figure (score, name);

  return i < CLEW_MAX_FIGURES ? score->figures[i].value : 0;
}

void
clew_score_set_figure (ClewScore *score, const char *name, guint value)
{
  const guint i = find_figure (score, name);

  if (i < CLEW_MAX_FIGURES)
    score->figures[i] = (ClewFigure){ name, value };
}

guint
clew_score_get_steps_over_par (const ClewScore *score)
{
  return score->steps - MIN (score->par, score->steps);
}

int
clew_score_compare_time (const ClewScore *a, const ClewScore *b)
{
  return CLEW_COMPARE (a->ticks, b->ticks);
}

int
clew_score_compare_plan (const ClewScore *a, const ClewScore *b)
{
  int order = CLEW_COMPARE (a->hints > 0, b->hints > 0);

  if (order == 0)
    order = CLEW_COMPARE (clew_score_get_steps_over_par (a), clew_score_get_steps_over_par (b));
  return order != 0 ? order : clew_score_compare_time (a, b);
}

guint
clew_score_rate (const ClewScore *score, guint slack)
{
  const guint over = clew_score_get_steps_over_par (score);

  if (over == 0 && score->hints == 0)
    return CLEW_MAX_STARS;
  return over <= slack ? 2 : 1;
}
