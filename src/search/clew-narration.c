/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-narration.h"

#include "clew-shape.h"

#include <glib/gi18n.h>
#include <math.h>

#define DASH "–"
#define MAX_CELLS_NAMED 8

char *
clew_format_number (double number)
{
  if (isnan (number))
    return g_strdup (DASH);
  return g_strdup_printf ("%'.*f", fabs (number - round (number)) < 1e-6 ? 0 : 2, number);
}

char *
clew_format_cell (const ClewMaze *maze, ClewCell cell)
{
  if (cell == CLEW_NO_CELL)
    return g_strdup (DASH);
  return g_strdup_printf ("%d,%d", clew_maze_x (maze, cell), clew_maze_y (maze, cell));
}

char *
clew_format_cells (const ClewMaze *maze, const GArray *cells)
{
  const guint n_named = MIN (cells->len, MAX_CELLS_NAMED);
  g_autoptr (GString) first = g_string_new (NULL);

  if (cells->len < 2)
    return clew_format_cell (maze, cells->len == 1 ? clew_route_get (cells, 0) : CLEW_NO_CELL);

  for (guint i = 0; i + 1 < n_named; i++)
    {
      g_autofree char *name = clew_format_cell (maze, clew_route_get (cells, i));

      /* A cell's name has a comma in it already. */
      g_string_append_printf (first, "%s%s", i > 0 ? "; " : "", name);
    }

  const guint n_more = cells->len - n_named + 1;
  g_autofree char *last = n_more == 1
                            ? clew_format_cell (maze, clew_route_get (cells, n_named - 1))
                            : g_strdup_printf (ngettext ("%u more", "%u more", n_more), n_more);

  /* Translators: the end of a list of cells, as in "1,0; 2,0 and 3,0". */
  return g_strdup_printf (C_ ("cells", "%s and %s"), first->str, last);
}

const char *
clew_quantity_get_name (ClewQuantity quantity)
{
  const char *const names[CLEW_N_QUANTITIES] = { C_ ("search", "depth"), "g", "h", "f" };

  return names[quantity];
}

char *
clew_format_key (const ClewSolver *solver, const ClewSolverOptions *options, const ClewNode *node)
{
  const ClewQuantity key = clew_solver_get_key (solver);
  const double weight = clew_solver_options_get_weight (options);

  if (key == CLEW_N_QUANTITIES)
    return NULL;

  g_autofree char *value = clew_format_number (node->figures[key]);
  g_autofree char *g = clew_format_number (node->figures[CLEW_QUANTITY_G]);
  g_autofree char *h = clew_format_number (node->figures[CLEW_QUANTITY_H]);

  if (key != CLEW_QUANTITY_F)
    return g_strdup_printf ("%s = %s", clew_quantity_get_name (key), value);
  if (weight == 1)
    return g_strdup_printf ("f = %s + %s = %s", g, h, value);
  return g_strdup_printf ("f = %s + %g·%s = %s", g, weight, h, value);
}

char *
clew_format_figures (const ClewNode *node, ClewQuantities quantities)
{
  GString *text = g_string_new (NULL);

  for (ClewQuantity quantity = 0; quantity < CLEW_N_QUANTITIES; quantity++)
    if (quantities >> quantity & 1 && !isnan (node->figures[quantity]))
      {
        g_autofree char *figure = clew_format_number (node->figures[quantity]);

        g_string_append_printf (text, "%s%s = %s", text->len > 0 ? "; " : "",
                                clew_quantity_get_name (quantity), figure);
      }
  return g_string_free (text, FALSE);
}

char *
clew_name_entrant (const ClewSolver *solver, const ClewSolverOptions *options, ClewShapeId shape)
{
  const double weight = clew_solver_options_get_weight (options);
  GString *name = g_string_new (_ (solver->name));

  if (solver->uses_heuristic &&
      (options->heuristic != NULL || (weight != 1 && shape != CLEW_N_SHAPES)))
    g_string_append_printf (name, " · %s",
                            _ (clew_solver_options_get_heuristic (options, shape)->name));
  if (solver->uses_heuristic && weight != 1)
    g_string_append_printf (name, " × %g", weight);
  return g_string_free (name, FALSE);
}

const char *
clew_solver_name_frontier (const ClewSolver *solver, ClewEnd end)
{
  static const char *const NAMES[][CLEW_N_ENDS] = {
    [CLEW_FRONTIER_STACK] = { N_ ("Stack") },
    [CLEW_FRONTIER_QUEUE] = { N_ ("Queue"), N_ ("The Goal’s Queue") },
    [CLEW_FRONTIER_HEAP] = { N_ ("Heap"), N_ ("The Goal’s Heap") },
  };
  const char *name =
    end == CLEW_FROM_START || solver->from_both_ends ? NAMES[solver->frontier][end] : NULL;

  return name != NULL ? _ (name) : NULL;
}

static const char *
name_move_order (ClewShapeId shape, const ClewSolverOptions *options)
{
  return options->diagonal
           ? _ ("up, right, down, left, and then the diagonals clockwise from up and right")
           : _ (clew_shapes[shape]->side_order);
}

char *
clew_solver_tell_tie_rule (const ClewSolver *solver,
                           const ClewSolverOptions *options,
                           ClewShapeId shape)
{
  const ClewQuantity key = clew_solver_get_key (solver);
  const gboolean is_circle = shape == CLEW_SHAPE_CIRCLE;

  if (key == CLEW_QUANTITY_F)
    return g_strdup (
      is_circle ? _ ("Ties go to the lower h, then the inner ring, then the lower place.")
                : _ ("Ties go to the lower h, and then to the first cell in reading order."));
  if (key == CLEW_QUANTITY_G)
    return g_strdup (is_circle ? _ ("Ties go to the inner ring, and then to the lower place.")
                               : _ ("Ties go to the first cell in reading order."));
  if (key != CLEW_N_QUANTITIES)
    /* Translators: %s is like "up, right, down, left". */
    return g_strdup_printf (
      _ ("Ties go to the cell that has waited longest. Neighbours join in the order %s."),
      name_move_order (shape, options));
  if (solver->frontier != CLEW_FRONTIER_STACK)
    return NULL;
  return g_strdup_printf (_ ("Neighbours are tried in the order %s."),
                          name_move_order (shape, options));
}

G_GNUC_PRINTF (2, 3)
static void
say (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static void
tell_outcome (GString *text, const ClewSnapshot *snapshot)
{
  g_autofree char *cost = clew_format_number (snapshot->moment.cost);
  const guint steps = snapshot->marks->route->len - 1;

  if (snapshot->outcome == CLEW_SEARCH_FOUND)
    say (text,
         ngettext ("The route has %u step and costs %s.", "The route has %u steps and costs %s.",
                   steps),
         steps, cost);
  else if (snapshot->outcome == CLEW_SEARCH_GAVE_UP)
    say (text, "%s", _ (snapshot->solver->giving_up));
  else if (snapshot->outcome == CLEW_SEARCH_NO_PATH)
    say (text, _ ("Nothing is left to try, so there is no route."));
  else
    say (text, _ ("The search stops here."));
}

static void
tell_choice (GString *text, const ClewSnapshot *snapshot)
{
  const ClewMaze *maze = snapshot->maze;
  g_autofree char *cell = clew_format_cell (maze, snapshot->taken.cell);
  g_autofree char *parent = clew_format_cell (maze, snapshot->taken.parent);
  g_autofree char *key = clew_format_key (snapshot->solver, &snapshot->options, &snapshot->taken);

  /* Translators: in these sentences about a step of a search, each %s is a cell, such as "3,4",
   * or a figure, such as "g = 5". */
  if (snapshot->deeds & CLEW_DEED_FILL)
    say (text, _ ("Fill %s, which is a dead end."), cell);
  else if (snapshot->deeds & CLEW_DEED_BACK_UP)
    say (text, _ ("Nothing new lies beyond %s, so back up to %s."), cell, parent);
  else if (snapshot->deeds & CLEW_DEED_REVISIT)
    say (text, _ ("Visit %s again."), cell);
  else if (key != NULL)
    say (text, _ ("Take %s: its %s is the lowest."), cell, key);
  else if (snapshot->taken.parent == CLEW_NO_CELL)
    say (text, _ ("Visit %s, the start."), cell);
  else
    say (text, _ ("Visit %s, a new neighbour of %s."), cell, parent);
}

static void
tell_tie (GString *text, const ClewSnapshot *snapshot)
{
  const ClewQuantity key = clew_solver_get_key (snapshot->solver);
  const ClewShapeId shape = snapshot->maze->shape;
  g_autofree char *tied = clew_format_cells (snapshot->maze, snapshot->tied);

  if (!snapshot->follows_tie_rule)
    say (text, _ ("It ties with %s."), tied);
  else if (key == CLEW_QUANTITY_F && shape == CLEW_SHAPE_CIRCLE)
    say (text, _ ("It ties with %s; the lower h wins, then the inner ring, then the lower place."),
         tied);
  else if (key == CLEW_QUANTITY_G && shape == CLEW_SHAPE_CIRCLE)
    say (text, _ ("It ties with %s; the inner ring wins, and then the lower place."), tied);
  else if (key == CLEW_QUANTITY_F)
    say (text, _ ("It ties with %s; the lower h wins, and then reading order."), tied);
  else if (key == CLEW_QUANTITY_G)
    say (text, _ ("It ties with %s, and comes first in reading order."), tied);
  else if (key != CLEW_N_QUANTITIES)
    say (text, _ ("It ties with %s, and has waited longest."), tied);
  else
    say (text, _ ("It ties with %s, and comes first in the order %s."), tied,
         name_move_order (shape, &snapshot->options));
}

static void
tell_changes (GString *text, const ClewSnapshot *snapshot)
{
  const ClewMaze *maze = snapshot->maze;
  g_autoptr (GArray) cells = clew_snapshot_list_changes (snapshot, FALSE);
  g_autofree char *added = clew_format_cells (maze, cells);

  if (snapshot->deeds & CLEW_DEED_BEGIN)
    {
      g_autofree char *start = clew_format_cell (maze, maze->start);

      say (text, _ ("Begin with %s."), cells->len > 0 ? added : start);
    }
  else if (cells->len > 0)
    {
      say (text, _ ("Add %s."), added);
    }

  for (guint i = 0; i < snapshot->lowered->len; i++)
    {
      const ClewLowering *lowering = &g_array_index (snapshot->lowered, ClewLowering, i);
      g_autofree char *cell = clew_format_cell (maze, lowering->node.cell);
      g_autofree char *parent = clew_format_cell (maze, lowering->node.parent);
      g_autofree char *old_g = clew_format_number (lowering->old_g);
      g_autofree char *new_g = clew_format_number (lowering->node.figures[CLEW_QUANTITY_G]);

      say (text, _ ("The g of %s falls from %s to %s, by way of %s."), cell, old_g, new_g, parent);
    }
}

char *
clew_snapshot_tell (const ClewSnapshot *snapshot)
{
  const ClewNode *taken = &snapshot->taken;
  const gboolean is_unchanged = snapshot->added->len + snapshot->lowered->len == 0;
  GString *text = g_string_new (NULL);

  if (snapshot->moment.is_last)
    tell_outcome (text, snapshot);
  if (taken->cell != CLEW_NO_CELL)
    tell_choice (text, snapshot);
  if (snapshot->tied->len > 0)
    tell_tie (text, snapshot);

  if (snapshot->deeds & CLEW_DEED_VISIT && taken->end == CLEW_FROM_START &&
      clew_maze_is_goal (snapshot->maze, taken->cell))
    say (text, _ ("It is the goal."));
  else if (is_unchanged && snapshot->deeds & CLEW_DEED_VISIT && snapshot->quantities != 0)
    say (text, _ ("It adds nothing."));
  tell_changes (text, snapshot);
  return g_string_free (text, FALSE);
}

char *
clew_snapshot_name_changes (const ClewSnapshot *snapshot, gboolean lowered)
{
  g_autoptr (GArray) cells = clew_snapshot_list_changes (snapshot, lowered);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < cells->len; i++)
    {
      g_autofree char *name = clew_format_cell (snapshot->maze, clew_route_get (cells, i));

      g_string_append_printf (text, "%s%s", i > 0 ? "; " : "", name);
      if (lowered)
        {
          g_autofree char *g = clew_format_number (
            g_array_index (snapshot->lowered, ClewLowering, i).node.figures[CLEW_QUANTITY_G]);

          g_string_append_printf (text, " (g = %s)", g);
        }
    }
  return g_string_free (cells->len > 0 ? text : g_string_append (text, DASH), FALSE);
}
