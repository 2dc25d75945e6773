/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Judges answers, and says in a cell's own numbers what is wrong. */

#include "clew-checker-private.h"
#include "clew-narration.h"

#include <glib/gi18n.h>

#define MAX_RIGHT_CELLS_EXPLAINED 3

/* Half a unit in the second decimal place, twice over: a student adds figures that were rounded. */
#define FIGURE_TOLERANCE 0.0101

static guint
next_step (const ClewChecker *checker)
{
  return checker->visits->len + 1;
}

/* As in "3,4 (f = 2 + 5 = 7)". */
static char *
name_with_key (const ClewChecker *checker, ClewCell cell)
{
  g_autofree char *name = clew_format_cell (checker->maze, cell);
  ClewNode node;

  clew_checker_get_node (checker, cell, &node);

  g_autofree char *key = clew_format_key (checker->solver, &checker->options, &node);

  return key != NULL ? g_strdup_printf ("%s (%s)", name, key) : g_steal_pointer (&name);
}

void
clew_checker_reveal (const ClewChecker *checker, ClewFault *fault)
{
  const guint n_right = fault->right->len;
  g_autoptr (GString) cells = g_string_new (NULL);

  for (guint i = 0; i < MIN (n_right, MAX_RIGHT_CELLS_EXPLAINED); i++)
    {
      g_autofree char *name = name_with_key (checker, clew_route_get (fault->right, i));

      g_string_append_printf (cells, "%s%s", i > 0 ? "; " : "", name);
    }
  if (n_right > MAX_RIGHT_CELLS_EXPLAINED)
    g_string_append (cells, "; …");
  if (n_right > 0)
    clew_fault_add (fault,
                    ngettext ("The right cell was %s.", "Any of these was right: %s.", n_right),
                    cells->str);
}

static ClewFault *
refuse_order (const ClewChecker *checker, ClewCell cell, ClewCell right)
{
  g_autofree char *name = clew_format_cell (checker->maze, cell);
  ClewNode node;
  ClewNode best;

  clew_checker_get_node (checker, cell, &node);
  clew_checker_get_node (checker, right, &best);
  if (checker->key == CLEW_N_QUANTITIES)
    {
      g_autofree char *parent = clew_format_cell (checker->maze, node.parent);
      g_autofree char *latest = clew_format_cell (checker->maze, best.parent);

      return clew_fault_new (
        CLEW_FAULT_WRONG_CHOICE, next_step (checker), cell,
        _ (
          "%s was discovered from %s, but %s was visited later and still has a neighbour waiting."),
        name, parent, latest);
    }

  g_autofree char *key = clew_format_key (checker->solver, &checker->options, &node);
  g_autofree char *lowest = clew_format_number (best.figures[checker->key]);

  /* Translators: as in "3,4 has g = 5, but a waiting cell has g = 4." */
  return clew_fault_new (CLEW_FAULT_WRONG_CHOICE, next_step (checker), cell,
                         _ ("%s has %s, but a waiting cell has %s = %s."), name, key,
                         clew_quantity_get_name (checker->key), lowest);
}

ClewFault *
clew_checker_refuse (const ClewChecker *checker, ClewCell cell)
{
  const ClewPlace *place = &clew_checker_get_reading (checker)->places[cell];
  const guint step = next_step (checker);
  g_autoptr (GArray) right = clew_checker_list_right (checker);
  g_autofree char *name = clew_format_cell (checker->maze, cell);
  ClewFault *fault;

  if (place->order != 0)
    fault =
      clew_fault_new (CLEW_FAULT_REPEATED, step, cell, _ ("%s has been visited already."), name);
  else if (step == 1)
    fault = clew_fault_new (CLEW_FAULT_UNDISCOVERED, step, cell,
                            _ ("%s is not the start, which is the first cell to visit."), name);
  else if (place->age == 0)
    fault = clew_fault_new (CLEW_FAULT_UNDISCOVERED, step, cell,
                            _ ("%s is not waiting: no visited cell has a passage to it."), name);
  else
    fault = refuse_order (checker, cell, clew_route_get (right, 0));
  g_array_append_vals (fault->right, right->data, right->len);
  return fault;
}

ClewFault *
clew_checker_check_figure (const ClewChecker *checker,
                           ClewCell cell,
                           ClewQuantity quantity,
                           double value)
{
  ClewNode node;
  ClewNode parent = { .figures = { 0 } };
  const gboolean is_discovered = clew_checker_get_node (checker, cell, &node);

  g_return_val_if_fail (is_discovered && !isnan (node.figures[quantity]), NULL);
  if (fabs (value - node.figures[quantity]) <= FIGURE_TOLERANCE)
    return NULL;
  if (node.parent != CLEW_NO_CELL)
    clew_checker_get_node (checker, node.parent, &parent);

  const ClewHeuristic *heuristic =
    clew_solver_options_get_heuristic (&checker->options, checker->maze->shape);
  g_autofree char *name = clew_format_cell (checker->maze, cell);
  g_autofree char *from = clew_format_cell (checker->maze, node.parent);
  g_autofree char *given = clew_format_number (value);
  g_autofree char *before = clew_format_number (parent.figures[quantity]);
  g_autofree char *move = clew_format_number (node.figures[quantity] - parent.figures[quantity]);
  /* Translators: as in "The g of 3,4 is not 7." */
  ClewFault *fault =
    clew_fault_new (CLEW_FAULT_WRONG_FIGURE, next_step (checker), cell,
                    _ ("The %s of %s is not %s."), clew_quantity_get_name (quantity), name, given);

  if (quantity == CLEW_QUANTITY_H)
    clew_fault_add (fault, _ ("%s heuristic: %s"), _ (heuristic->name), _ (heuristic->description));
  else if (quantity == CLEW_QUANTITY_F)
    clew_fault_add (fault, _ ("Add its g to its h, with the weight if there is one."));
  else if (node.parent == CLEW_NO_CELL)
    clew_fault_add (fault, _ ("It is the start, so no move has been made."));
  else
    /* Translators: as in "Its parent 2,4 has g = 3, and the move from there adds 1." */
    clew_fault_add (fault, _ ("Its parent %s has %s = %s, and the move from there adds %s."), from,
                    clew_quantity_get_name (quantity), before, move);
  return fault;
}

ClewFault *
clew_checker_check_parent (const ClewChecker *checker, ClewCell cell, ClewCell parent)
{
  const ClewPlace *place = &clew_checker_get_reading (checker)->places[cell];

  if (parent == place->parent)
    return NULL;

  g_autofree char *name = clew_format_cell (checker->maze, cell);
  g_autofree char *given = clew_format_cell (checker->maze, parent);
  ClewFault *fault = clew_fault_new (
    CLEW_FAULT_WRONG_PARENT, next_step (checker), parent,
    _ ("%s is not the parent of %s. Follow the arrow to the cell from which it was reached."),
    given, name);

  g_array_append_val (fault->right, place->parent);
  return fault;
}

/* A goal that has been seen is enough, unless a cheaper way to it may still turn up. */
static gboolean
may_stop (const ClewChecker *checker, ClewCell *seen)
{
  const ClewPlace *places = clew_checker_get_reading (checker)->places;

  for (guint i = 0; i < checker->maze->goals->len; i++)
    {
      const ClewCell goal = clew_route_get (checker->maze->goals, i);

      if (places[goal].age == 0)
        continue;
      *seen = goal;
      if (places[goal].order != 0 || !checker->solver->lowest_cost ||
          clew_checker_is_right (checker, goal))
        return TRUE;
    }
  return FALSE;
}

static ClewFault *
stop_early (const ClewChecker *checker, ClewCell cell, const char *message)
{
  ClewFault *fault =
    clew_fault_new (CLEW_FAULT_EARLY_STOP, next_step (checker), cell, "%s", message);
  g_autoptr (GArray) right = clew_checker_list_right (checker);

  g_array_append_vals (fault->right, right->data, right->len);
  return fault;
}

static ClewFault *
judge_no_path (const ClewChecker *checker)
{
  g_autofree char *goal = clew_format_cell (checker->maze, checker->goal);

  if (checker->goal != CLEW_NO_CELL)
    return clew_fault_new (CLEW_FAULT_MISSED_PATH, next_step (checker), checker->goal,
                           _ ("There is a path: the goal %s has been visited."), goal);
  if (clew_checker_get_reading (checker)->lowest != CLEW_NO_COST)
    return stop_early (checker, CLEW_NO_CELL,
                       _ ("It is too soon to say that there is no path: cells are still waiting."));
  return NULL;
}

static gboolean
is_move (const ClewChecker *checker, ClewCell from, ClewCell to)
{
  for (ClewMoveSet moves = clew_maze_open_moves (checker->maze, from, checker->options.diagonal);
       moves != 0;)
    if (clew_maze_move (checker->maze, from, clew_moves_take (&moves)) == to)
      return TRUE;
  return FALSE;
}

static ClewFault *
judge_walk (const ClewChecker *checker, const GArray *path)
{
  const ClewMaze *maze = checker->maze;
  const guint step = next_step (checker);

  if (path->len == 0)
    return clew_fault_new (CLEW_FAULT_ILLEGAL_PATH, step, CLEW_NO_CELL,
                           _ ("The path has no cells."));

  const ClewCell first = clew_route_get (path, 0);
  const ClewCell last = clew_route_get (path, path->len - 1);
  g_autofree char *start = clew_format_cell (maze, maze->start);
  g_autofree char *begins = clew_format_cell (maze, first);
  g_autofree char *ends = clew_format_cell (maze, last);

  if (first != maze->start && last == maze->start)
    return clew_fault_new (CLEW_FAULT_ILLEGAL_PATH, step, first,
                           _ ("The path runs backwards. It must begin at the start, %s."), start);
  if (first != maze->start)
    return clew_fault_new (CLEW_FAULT_ILLEGAL_PATH, step, first,
                           _ ("The path begins at %s. It must begin with the start itself, %s."),
                           begins, start);
  for (guint i = 1; i < path->len; i++)
    if (!is_move (checker, clew_route_get (path, i - 1), clew_route_get (path, i)))
      {
        g_autofree char *from = clew_format_cell (maze, clew_route_get (path, i - 1));
        g_autofree char *to = clew_format_cell (maze, clew_route_get (path, i));

        return clew_fault_new (CLEW_FAULT_ILLEGAL_PATH, step, clew_route_get (path, i),
                               _ ("The path goes from %s to %s, and no passage joins them."), from,
                               to);
      }
  if (!clew_maze_is_goal (maze, last))
    return clew_fault_new (CLEW_FAULT_ILLEGAL_PATH, step, last,
                           _ ("The path ends at %s, which is not a goal."), ends);
  return NULL;
}

/* The visits were right, so the goals' own figures say what the best is. */
static ClewFault *
judge_cost (const ClewChecker *checker, const GArray *path)
{
  const ClewMaze *maze = checker->maze;
  const ClewQuery query = { maze, maze->start, CLEW_NO_CELL, checker->options };
  const gboolean by_steps = checker->key == CLEW_QUANTITY_DEPTH;
  const double paid =
    by_steps ? path->len - 1 : clew_route_cost (maze, path, checker->options.diagonal);
  double best = INFINITY;
  ClewNode goal;

  if (!by_steps && !clew_solver_guarantees_best (checker->solver, &query, NULL))
    return NULL;
  for (guint i = 0; i < maze->goals->len; i++)
    if (clew_checker_get_node (checker, clew_route_get (maze->goals, i), &goal))
      best = MIN (best, goal.figures[by_steps ? CLEW_QUANTITY_DEPTH : CLEW_QUANTITY_G]);
  if (paid <= best + 2 * clew_cost_to_number (CLEW_COST_TOLERANCE))
    return NULL;

  g_autofree char *given = clew_format_number (paid);
  g_autofree char *lowest = clew_format_number (best);

  return clew_fault_new (CLEW_FAULT_COSTLY_PATH, next_step (checker),
                         clew_route_get (path, path->len - 1),
                         by_steps ? _ ("The path’s length is %s, and the shortest is %s.")
                                  : _ ("The path costs %s, and the cheapest costs %s."),
                         given, lowest);
}

static ClewFault *
judge_path (const ClewChecker *checker, const GArray *path)
{
  ClewCell seen = CLEW_NO_CELL;

  if (!may_stop (checker, &seen))
    return stop_early (
      checker, seen,
      seen == CLEW_NO_CELL
        ? _ ("The search ends before it has reached a goal.")
        : _ (
            "The search ends on seeing the goal. A cheaper way to it may still turn up, so stop only when the goal is taken from the heap."));

  ClewFault *fault = judge_walk (checker, path);

  return fault != NULL ? fault : judge_cost (checker, path);
}

ClewFault *
clew_checker_finish (ClewChecker *checker, const GArray *path)
{
  ClewFault *fault = path != NULL ? judge_path (checker, path) : judge_no_path (checker);

  if (fault != NULL)
    return fault;

  checker->outcome = path != NULL ? CLEW_SEARCH_FOUND : CLEW_SEARCH_NO_PATH;
  g_array_set_size (checker->route, 0);
  if (path != NULL)
    g_array_append_vals (checker->route, path->data, path->len);
  return NULL;
}
