/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit/clew-puzzle.h"

#include "clew-error.h"

#include <glib/gi18n.h>

gboolean
clew_puzzle_check_size (gint64 width, gint64 height, guint n_cats, GError **error)
{
  if (MAX (width, height) > CLEW_PUZZLE_MAX_SIDE)
    g_set_error (error, CLEW_ERROR, CLEW_ERROR_LIMIT,
                 _ ("The board is larger than the limit of %d cells a side."),
                 CLEW_PUZZLE_MAX_SIDE);
  else if (n_cats > CLEW_PUZZLE_MAX_CATS)
    g_set_error (error, CLEW_ERROR, CLEW_ERROR_LIMIT,
                 _ ("There are more cats than the limit of %d."), CLEW_PUZZLE_MAX_CATS);
  else
    return TRUE;
  return FALSE;
}

static gboolean
is_solid (const ClewMaze *maze, ClewCell cell)
{
  return clew_maze_terrain (maze, cell) == CLEW_TERRAIN_SOLID;
}

static gboolean
refuse (GError **error, const char *cause)
{
  g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID, cause);
  return FALSE;
}

static gboolean
check_board (const ClewMaze *maze, GError **error)
{
  if (maze->goals->len != 1)
    return refuse (error, _ ("A level needs exactly one goal, which is the cheese."));
  if (clew_maze_is_goal (maze, maze->start))
    return refuse (error, _ ("The mouse starts on the cheese."));
  if (is_solid (maze, maze->start))
    return refuse (error, _ ("The mouse starts inside a wall."));
  if (is_solid (maze, clew_route_get (maze->goals, 0)))
    return refuse (error, _ ("The cheese is inside a wall."));
  return TRUE;
}

static gboolean
check_cat (const ClewMaze *maze, const ClewPuzzleCat *cat, GError **error)
{
  const ClewQuery query = { .maze = maze, .from = cat->start, .to = maze->start };

  if (cat->start == maze->start)
    return refuse (error, _ ("It starts on the mouse."));
  if (is_solid (maze, cat->start))
    return refuse (error, _ ("It starts inside a wall."));
  if (clew_puzzle_cat_climbs (cat) && cat->attention != CLEW_FULL_ATTENTION)
    /* Translators: leave the words in quotation marks in English. */
    return refuse (error, _ ("A “hill-climb” cat has no “attention”."));
  return clew_solver_check (cat->solver, &query, error);
}

ClewPuzzle *
clew_puzzle_new (ClewMaze *maze, const ClewPuzzleCat *cats, guint n_cats, GError **error)
{
  if (!clew_puzzle_check_size (maze->width, maze->height, n_cats, error) ||
      !check_board (maze, error))
    return NULL;

  for (guint i = 0; i < n_cats; i++)
    if (!check_cat (maze, &cats[i], error))
      {
        /* Translators: a sentence follows, which says what is wrong with that cat. */
        g_prefix_error (error, _ ("Cat %u: "), i + 1);
        return NULL;
      }

  ClewPuzzle *puzzle = g_atomic_rc_box_new0 (ClewPuzzle);

  *puzzle = (ClewPuzzle){ clew_maze_ref (maze), clew_route_get (maze->goals, 0), n_cats };
  for (guint i = 0; i < n_cats; i++)
    puzzle->cats[i] = cats[i];
  return puzzle;
}

ClewPuzzle *
clew_puzzle_ref (ClewPuzzle *puzzle)
{
  return g_atomic_rc_box_acquire (puzzle);
}

static void
puzzle_clear (gpointer data)
{
  ClewPuzzle *puzzle = data;

  clew_maze_unref (puzzle->maze);
}

void
clew_puzzle_unref (ClewPuzzle *puzzle)
{
  g_atomic_rc_box_release_full (puzzle, puzzle_clear);
}

gboolean
clew_puzzle_equal (const ClewPuzzle *a, const ClewPuzzle *b)
{
  if (a->maze->width != b->maze->width || a->maze->height != b->maze->height ||
      a->maze->start != b->maze->start || a->n_cats != b->n_cats)
    return FALSE;

  for (guint i = 0; i < a->n_cats; i++)
    if (a->cats[i].solver != b->cats[i].solver || a->cats[i].attention != b->cats[i].attention ||
        a->cats[i].start != b->cats[i].start)
      return FALSE;
  return clew_maze_equal (a->maze, b->maze);
}

ClewPuzzlePosition
clew_puzzle_get_start (const ClewPuzzle *puzzle)
{
  ClewPuzzlePosition position = { puzzle->maze->start };

  for (guint i = 0; i < puzzle->n_cats; i++)
    position.cats[i] = puzzle->cats[i].start;
  return position;
}

int
clew_puzzle_find_catcher (const ClewPuzzle *puzzle, const ClewPuzzlePosition *position)
{
  for (guint i = 0; i < puzzle->n_cats; i++)
    if (position->cats[i] == position->mouse)
      return i;
  return -1;
}

ClewPuzzleOutcome
clew_puzzle_judge (const ClewPuzzle *puzzle, const ClewPuzzlePosition *position)
{
  if (clew_puzzle_find_catcher (puzzle, position) >= 0)
    return CLEW_PUZZLE_LOST;
  return position->mouse == puzzle->cheese ? CLEW_PUZZLE_WON : CLEW_PUZZLE_OPEN;
}
