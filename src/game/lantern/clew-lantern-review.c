/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lantern/clew-lantern.h"

#include <glib/gi18n.h>

static char *
count_walked (guint steps)
{
  return g_strdup_printf (ngettext ("%'u step walked", "%'u steps walked", steps), steps);
}

ClewReview *
clew_lantern_review (const ClewGame *game)
{
  ClewReview *review = g_new0 (ClewReview, 1);
  const ClewSolver *dfs = &clew_solvers[CLEW_SOLVER_DFS];
  ClewMarks *marks = clew_marks_new_solved (game->maze, dfs);

  /* It steps into each cell once, and back out of those that are not on its route. */
  const guint steps = 2 * (marks->n_visited - 1) - (marks->route->len - 1);

  review->panels[0] =
    (ClewPanel){ clew_classic_mark_walk (game), NULL, count_walked (game->steps) };
  review->panels[1] = (ClewPanel){ marks, _ (dfs->name), count_walked (steps) };
  return review;
}
