/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The list of goals in the text of a maze file, read in place.
 *
 * It is the only part of a maze that can have millions of values, and the JSON parser spends
 * hundreds of bytes on each. */

#pragma once

#include "clew-maze.h"

/* What a look over the text finds. */
typedef struct
{
  const char *goals; /* at its opening bracket; NULL unless it is a list of pairs of numbers */
  const char *goals_end;
  gsize n_other_values;
} ClewGoalList;

ClewGoalList clew_goal_list_find (GBytes *text);

/* @text with the list emptied, and every line where it was. */
GBytes *clew_goal_list_cut (const ClewGoalList *list, GBytes *text);

/* FALSE if one is not a cell of @maze. */
gboolean clew_goal_list_add_to (const ClewGoalList *list, ClewMaze *maze);
