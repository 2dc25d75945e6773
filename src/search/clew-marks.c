/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-marks.h"

#include "clew-moves.h"

ClewMarks *
clew_marks_new (ClewMaze *maze, ClewMark everywhere)
{
  ClewMarks *marks = g_new0 (ClewMarks, 1);

  marks->maze = clew_maze_ref (maze);
  marks->cells = memset (g_malloc (clew_maze_n_cells (maze)), everywhere, clew_maze_n_cells (maze));
  marks->current = CLEW_NO_CELL;
  marks->route = clew_route_new ();
  return marks;
}

void
clew_marks_free (ClewMarks *marks)
{
  clew_maze_unref (marks->maze);
  g_free (marks->cells);
  g_array_unref (marks->route);
  g_free (marks);
}

void
clew_marks_assign (ClewMarks *marks, const ClewMarks *model)
{
  memcpy (marks->cells, model->cells, clew_maze_n_cells (marks->maze));
  marks->current = model->current;
  marks->n_visited = model->n_visited;
  marks->giving_up = model->giving_up;
  g_array_set_size (marks->route, 0);
  g_array_append_vals (marks->route, model->route->data, model->route->len);
}

static gboolean
apply_frame (const ClewEvent *events, guint n_events, gpointer marks)
{
  for (guint i = 0; i < n_events; i++)
    clew_marks_apply (marks, events[i]);
  return TRUE;
}

ClewMarks *
clew_marks_new_searched (ClewMaze *maze, const ClewSolver *solver, const ClewSolverOptions *options)
{
  ClewMarks *marks = clew_marks_new (maze, CLEW_MARK_NONE);
  ClewTrace trace = { .deliver = apply_frame, .user_data = marks };
  const ClewQuery query = { maze, maze->start, CLEW_NO_CELL, *options };
  g_autoptr (ClewSolution) solution = clew_solve (solver, &query, &trace, NULL);

  clew_marks_finish (marks, solution != NULL ? solution->route : NULL);
  marks->giving_up = solution != NULL ? solution->reason : NULL;
  return marks;
}

ClewMarks *
clew_marks_new_solved (ClewMaze *maze, const ClewSolver *solver)
{
  return clew_marks_new_searched (maze, solver, &(ClewSolverOptions){ 0 });
}

static void
visit (ClewMarks *marks, ClewCell cell)
{
  if (marks->cells[cell] < CLEW_MARK_VISITED)
    {
      marks->cells[cell] = CLEW_MARK_VISITED;
      marks->n_visited++;
    }
  marks->current = cell;
}

void
clew_marks_apply (ClewMarks *marks, ClewEvent event)
{
  switch ((ClewEventKind) event.kind)
    {
    case CLEW_EVENT_DISCOVER:
      marks->cells[event.cell] = CLEW_MARK_FRONTIER;
      break;
    case CLEW_EVENT_VISIT:
      visit (marks, event.cell);
      break;
    case CLEW_EVENT_BACKTRACK:
      marks->cells[event.cell] =
        clew_maze_sides (marks->maze, event.cell) != 0 ? CLEW_MARK_ABANDONED : CLEW_MARK_UNCARVED;
      marks->current = clew_maze_move (marks->maze, event.cell, event.direction);
      break;
    case CLEW_EVENT_FILL:
      visit (marks, event.cell);
      marks->cells[event.cell] = CLEW_MARK_ABANDONED;
      break;
    case CLEW_EVENT_CARVE:
    case CLEW_EVENT_TUNNEL:
      (event.kind == CLEW_EVENT_CARVE ? clew_maze_carve : clew_maze_carve_tunnel) (
        marks->maze, event.cell, event.direction);
      visit (marks, event.cell);
      visit (marks, clew_maze_neighbour (marks->maze, event.cell, event.direction));
      break;
    case CLEW_EVENT_BUILD:
      clew_maze_build_wall (marks->maze, event.cell, event.direction);
      marks->current = event.cell;
      break;
    case CLEW_EVENT_WANDER:
      marks->cells[event.cell] = CLEW_MARK_FRONTIER;
      marks->current = event.cell;
      break;
    }
}

void
clew_marks_finish (ClewMarks *marks, const GArray *route)
{
  marks->current = CLEW_NO_CELL;
  if (route == NULL)
    return;

  g_array_append_vals (marks->route, route->data, route->len);
  for (guint i = 0; i < route->len; i++)
    marks->cells[clew_route_get (route, i)] = CLEW_MARK_ROUTE;
}
