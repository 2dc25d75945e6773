/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-checker-private.h"
#include "clew-error.h"
#include "clew-recording-private.h"

#include <glib/gi18n.h>

gboolean
clew_checker_knows (const ClewSolver *solver)
{
  const ClewSolverId id = solver - clew_solvers;

  return id == CLEW_SOLVER_BFS || id == CLEW_SOLVER_DFS || id == CLEW_SOLVER_DIJKSTRA ||
         id == CLEW_SOLVER_ASTAR || id == CLEW_SOLVER_GREEDY;
}

const ClewReading *
clew_checker_get_reading (const ClewChecker *checker)
{
  return &checker
            ->readings[checker->readings[CLEW_FORM_DISCOVER_AGAIN].fits ? CLEW_FORM_DISCOVER_AGAIN
                                                                        : CLEW_FORM_DISCOVER_ONCE];
}

ClewCost
clew_checker_key_of (const ClewChecker *checker, const ClewReading *reading, ClewCell cell)
{
  const ClewPlace *place = &reading->places[cell];

  switch (checker->key)
    {
    case CLEW_QUANTITY_DEPTH:
      return place->depth * CLEW_COST_STRAIGHT;
    case CLEW_QUANTITY_H:
      return clew_guide_estimate (&checker->guide, cell);
    case CLEW_QUANTITY_G:
    case CLEW_QUANTITY_F:
      return place->g + clew_guide_estimate (&checker->guide, cell);
    default:
      return (G_MAXUINT32 - place->stamp) * CLEW_COST_STRAIGHT;
    }
}

static void
find_lowest (const ClewChecker *checker, ClewReading *reading)
{
  reading->lowest = CLEW_NO_COST;
  while (reading->lowest == CLEW_NO_COST && !clew_heap_is_empty (reading->heap))
    {
      const ClewCell cell = clew_heap_pop (reading->heap);

      if (!clew_place_is_waiting (&reading->places[cell]))
        continue;
      reading->lowest = clew_checker_key_of (checker, reading, cell);
      clew_heap_push (reading->heap, cell, reading->lowest);
    }
}

static void
reach (ClewChecker *checker, ClewReading *reading, ClewCell cell, ClewCell parent, ClewCost g)
{
  ClewPlace *place = &reading->places[cell];

  if (place->age == 0)
    {
      place->age = ++reading->n_discovered;
      place->first_g = g;
    }
  place->g = g;
  place->parent = parent;
  place->depth = parent != CLEW_NO_CELL ? reading->places[parent].depth + 1 : 0;
  place->stamp = parent != CLEW_NO_CELL ? reading->places[parent].order : 0;
  place->has_fallen = place->order != 0;
  if (place->has_fallen)
    return;

  clew_heap_push (reading->heap, cell, clew_checker_key_of (checker, reading, cell));
  if (checker->recording != NULL)
    clew_recording_dictate_discovery (checker->recording, cell);
}

static void
expand (ClewChecker *checker, ClewForm form, ClewCell cell)
{
  const ClewMaze *maze = checker->maze;
  ClewReading *reading = &checker->readings[form];

  for (ClewMoveSet moves = clew_maze_open_moves (maze, cell, checker->options.diagonal);
       moves != 0;)
    {
      const ClewMove move = clew_moves_take (&moves);
      const ClewCell next = clew_maze_move (maze, cell, move);
      const ClewPlace *place = &reading->places[next];
      const ClewCost g = reading->places[cell].g + clew_maze_move_cost (maze, cell, move, next);

      if (place->age == 0 || (checker->solver->lowest_cost && g < place->g) ||
          (form == CLEW_FORM_DISCOVER_AGAIN && place->order == 0))
        reach (checker, reading, next, cell, g);
    }
}

/* Bit N of @forms stands for form N. */
static void
begin (ClewChecker *checker, guint forms)
{
  g_array_set_size (checker->visits, 0);
  checker->n_visited = checker->n_wasted = 0;
  checker->goal = CLEW_NO_CELL;
  checker->rests_at_goal = FALSE;
  for (ClewForm form = 0; form < CLEW_N_FORMS; form++)
    {
      ClewReading *reading = &checker->readings[form];

      g_clear_pointer (&reading->places, g_free);
      g_clear_pointer (&reading->heap, clew_heap_free);
      *reading = (ClewReading){ .fits = forms >> form & 1 };
      if (!reading->fits)
        continue;
      reading->places = g_new0 (ClewPlace, clew_maze_n_cells (checker->maze));
      reading->heap = clew_heap_new ();
      reach (checker, reading, checker->maze->start, CLEW_NO_CELL, 0);
      find_lowest (checker, reading);
    }
}

static guint
forms_of (const ClewSolver *solver)
{
  return 1U << CLEW_FORM_DISCOVER_ONCE | (solver->frontier == CLEW_FRONTIER_STACK)
                                           << CLEW_FORM_DISCOVER_AGAIN;
}

static ClewChecker *
new_unbegun (ClewMaze *maze, const ClewSolver *solver, const ClewSolverOptions *options)
{
  ClewChecker *checker = g_new (ClewChecker, 1);

  *checker = (ClewChecker){
    .maze = clew_maze_ref (maze),
    .solver = solver,
    .options = *options,
    .key = clew_solver_get_key (solver),
    .visits = clew_route_new (),
    .outcome = CLEW_SEARCH_STOPPED,
    .route = clew_route_new (),
  };
  if (solver->uses_heuristic)
    clew_guide_init (&checker->guide, maze, CLEW_NO_CELL, options);
  return checker;
}

ClewChecker *
clew_checker_new (ClewMaze *maze,
                  const ClewSolver *solver,
                  const ClewSolverOptions *options,
                  GError **error)
{
  ClewQuery query = clew_query_for_maze (maze);

  if (options != NULL)
    query.options = *options;
  if (!clew_checker_knows (solver))
    {
      /* Translators: %s is the name of an algorithm. */
      g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                   _ ("Clew has no rule by which to check %s."), _ (solver->name));
      return NULL;
    }
  if (!clew_recording_check_size (maze, error) || !clew_solver_check (solver, &query, error))
    return NULL;

  ClewChecker *checker = new_unbegun (maze, solver, &query.options);

  begin (checker, forms_of (solver));
  return checker;
}

/* A scribe has no scribe of its own. */
static void
free_alone (ClewChecker *checker)
{
  begin (checker, 0);
  clew_guide_clear (&checker->guide);
  clew_maze_unref (checker->maze);
  g_array_unref (checker->visits);
  g_array_unref (checker->route);
  g_free (checker);
}

static void
drop_scribe (ClewChecker *checker)
{
  if (checker->scribe != NULL)
    clew_recording_free (checker->scribe->recording);
  g_clear_pointer (&checker->scribe, free_alone);
}

void
clew_checker_free (ClewChecker *checker)
{
  drop_scribe (checker);
  free_alone (checker);
}

static gboolean
is_right_in (const ClewChecker *checker, const ClewReading *reading, ClewCell cell)
{
  if (!reading->fits ||
      !(clew_place_is_waiting (&reading->places[cell]) || reading->places[cell].has_fallen))
    return FALSE;
  return reading->lowest == CLEW_NO_COST ||
         clew_checker_key_of (checker, reading, cell) <= reading->lowest + CLEW_COST_TOLERANCE;
}

gboolean
clew_checker_is_right (const ClewChecker *checker, ClewCell cell)
{
  return is_right_in (checker, &checker->readings[CLEW_FORM_DISCOVER_ONCE], cell) ||
         is_right_in (checker, &checker->readings[CLEW_FORM_DISCOVER_AGAIN], cell);
}

static void
spread (ClewChecker *checker, ClewCell cell, gboolean expands)
{
  for (ClewForm form = 0; form < CLEW_N_FORMS; form++)
    if (checker->readings[form].fits)
      {
        if (expands)
          expand (checker, form, cell);
        find_lowest (checker, &checker->readings[form]);
      }
}

static void
accept_visit (ClewChecker *checker, ClewCell cell)
{
  const gboolean is_new = clew_checker_get_reading (checker)->places[cell].order == 0;
  const gboolean is_first_goal =
    checker->goal == CLEW_NO_CELL && clew_maze_is_goal (checker->maze, cell);

  checker->n_visited += is_new;
  checker->n_wasted += checker->goal != CLEW_NO_CELL;
  for (ClewForm form = 0; form < CLEW_N_FORMS; form++)
    {
      ClewReading *reading = &checker->readings[form];

      reading->fits = is_right_in (checker, reading, cell);
      if (!reading->fits)
        continue;
      reading->places[cell].has_fallen = FALSE;
      if (is_new)
        reading->places[cell].order = checker->n_visited;
    }
  if (is_first_goal)
    checker->goal = cell;
  if (checker->recording != NULL)
    clew_recording_dictate_visit (checker->recording, cell,
                                  clew_checker_get_reading (checker)->places[cell].parent);

  /* Most searches end at the goal, and so never look beyond it. */
  checker->rests_at_goal = is_first_goal;
  spread (checker, cell, !is_first_goal);
}

ClewFault *
clew_checker_visit (ClewChecker *checker, ClewCell cell)
{
  g_return_val_if_fail (cell < clew_maze_n_cells (checker->maze), NULL);

  if (checker->rests_at_goal)
    spread (checker, checker->goal, TRUE);
  checker->rests_at_goal = FALSE;

  if (clew_checker_is_right (checker, cell))
    {
      accept_visit (checker, cell);
    }
  else if (clew_checker_get_reading (checker)->places[cell].order != 0)
    {
      checker->n_wasted++;
      if (checker->recording != NULL)
        clew_recording_dictate_visit (checker->recording, cell, CLEW_NO_CELL);
    }
  else
    {
      return clew_checker_refuse (checker, cell);
    }
  g_array_append_val (checker->visits, cell);
  return NULL;
}

ClewFault *
clew_checker_pick (ClewChecker *checker, ClewCell cell)
{
  if (clew_checker_get_reading (checker)->places[cell].order != 0)
    return clew_checker_refuse (checker, cell);
  return clew_checker_visit (checker, cell);
}

/* Goes on from the visits that it has. */
static void
replay (ClewChecker *checker, const GArray *visits, guint n_visits)
{
  for (guint i = checker->visits->len; i < n_visits; i++)
    {
      g_autoptr (ClewFault) fault = clew_checker_visit (checker, clew_route_get (visits, i));

      g_assert (fault == NULL);
    }
}

gboolean
clew_checker_undo (ClewChecker *checker)
{
  drop_scribe (checker);
  if (checker->outcome != CLEW_SEARCH_STOPPED)
    {
      checker->outcome = CLEW_SEARCH_STOPPED;
      g_array_set_size (checker->route, 0);
      return TRUE;
    }
  if (checker->visits->len == 0)
    return FALSE;

  g_autoptr (GArray) visits = g_array_copy (checker->visits);

  begin (checker, forms_of (checker->solver));
  replay (checker, visits, visits->len - 1);
  return TRUE;
}

static int
compare_choices (gconstpointer first, gconstpointer second, gpointer data)
{
  const ClewChecker *checker = data;
  const ClewReading *reading = clew_checker_get_reading (checker);
  const ClewCell cells[] = { *(const ClewCell *) first, *(const ClewCell *) second };
  ClewRank ranks[G_N_ELEMENTS (cells)];

  for (guint i = 0; i < G_N_ELEMENTS (cells); i++)
    {
      const ClewPlace *place = &reading->places[cells[i]];
      const ClewCost key = clew_checker_key_of (checker, reading, cells[i]);

      ranks[i] = checker->solver->lowest_cost
                   ? clew_rank_by_total (place->g, key - place->g, cells[i])
                   : clew_rank (key, place->age, cells[i]);
    }
  return clew_rank_is_before (ranks[1], ranks[0]) - clew_rank_is_before (ranks[0], ranks[1]);
}

GArray *
clew_checker_list_right (const ClewChecker *checker)
{
  const ClewPlace *places = clew_checker_get_reading (checker)->places;
  GArray *cells = clew_route_new ();

  for (ClewCell cell = 0; cell < clew_maze_n_cells (checker->maze); cell++)
    if (clew_place_is_waiting (&places[cell]) && clew_checker_is_right (checker, cell))
      g_array_append_val (cells, cell);
  g_array_sort_with_data (cells, compare_choices, (gpointer) checker);
  return cells;
}

gboolean
clew_checker_get_node (const ClewChecker *checker, ClewCell cell, ClewNode *node)
{
  const ClewPlace *place = &clew_checker_get_reading (checker)->places[cell];
  const ClewCost h = clew_guide_estimate (&checker->guide, cell);
  const double weight = clew_solver_options_get_weight (&checker->options);

  *node = (ClewNode){
    cell,
    place->parent,
    CLEW_FROM_START,
    place->order,
    { place->depth, clew_cost_to_number (place->g), clew_cost_to_number (h) / weight,
      clew_cost_to_number (place->g + h) },
  };
  clew_node_keep (node, clew_solver_get_quantities (checker->solver));
  return place->age != 0;
}

ClewCell
clew_checker_get_goal (const ClewChecker *checker)
{
  return checker->goal;
}

const GArray *
clew_checker_get_visits (const ClewChecker *checker)
{
  return checker->visits;
}

guint
clew_checker_count_waste (const ClewChecker *checker)
{
  return checker->n_wasted;
}

gboolean
clew_checker_has_waiting (const ClewChecker *checker)
{
  return clew_checker_get_reading (checker)->lowest != CLEW_NO_COST;
}

static ClewForm
get_form (const ClewChecker *checker)
{
  return clew_checker_get_reading (checker) - checker->readings;
}

/* A second checker, which dictates. Only now is it known which form the search kept to. */
static ClewChecker *
new_scribe (const ClewChecker *checker)
{
  ClewChecker *scribe = new_unbegun (checker->maze, checker->solver, &checker->options);

  scribe->recording =
    clew_recording_new_dictated (checker->maze, checker->solver, &checker->options);
  begin (scribe, 1U << get_form (checker));
  return scribe;
}

static ClewRecording *
catch_up (ClewChecker *scribe, const ClewChecker *checker)
{
  replay (scribe, checker->visits, checker->visits->len);
  clew_recording_dictate_end (scribe->recording, checker->outcome, checker->route);
  return scribe->recording;
}

ClewRecording *
clew_checker_record (const ClewChecker *checker)
{
  ClewChecker *scribe = new_scribe (checker);
  ClewRecording *recording = catch_up (scribe, checker);

  clew_checker_free (scribe);
  return recording;
}

ClewRecording *
clew_checker_follow (ClewChecker *checker)
{
  if (checker->scribe != NULL && get_form (checker->scribe) != get_form (checker))
    drop_scribe (checker);
  if (checker->scribe == NULL)
    checker->scribe = new_scribe (checker);
  return catch_up (checker->scribe, checker);
}

ClewSnapshot *
clew_checker_take_snapshot (const ClewChecker *checker)
{
  g_autoptr (ClewRecording) recording = clew_checker_record (checker);

  clew_recording_seek (recording, checker->visits->len + (checker->outcome != CLEW_SEARCH_STOPPED));
  return clew_snapshot_new (recording, NULL);
}
