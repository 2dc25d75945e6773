/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit/clew-thought.h"

G_STATIC_ASSERT (CLEW_PUZZLE_MAX_CELLS - 1 <= G_MAXUINT8);

struct _ClewMinds
{
  const ClewPuzzle *puzzle;
  ClewWorkspace *workspace;
  ClewCatIntent *intents; /* by cat, its cell and the mouse's; all zero until it is worked out */
};

typedef struct
{
  GArray *cells;
  guint8 is_listed[CLEW_PUZZLE_MAX_CELLS];
} Examined;

static gboolean
list_examined (const ClewEvent *events, guint n_events, gpointer data)
{
  Examined *examined = data;

  for (guint i = 0; i < n_events; i++)
    {
      const ClewCell cell = events[i].cell;

      if ((events[i].kind == CLEW_EVENT_VISIT || events[i].kind == CLEW_EVENT_FILL) &&
          !examined->is_listed[cell])
        {
          examined->is_listed[cell] = TRUE;
          g_array_append_val (examined->cells, cell);
        }
    }
  return TRUE;
}

/* Appends the cells that the search expands to @cells. */
static ClewSolution *
solve_watched (const ClewSolver *solver, const ClewQuery *query, GArray *cells)
{
  Examined examined = { cells };
  ClewTrace trace = { .deliver = list_examined, .user_data = &examined };

  return clew_solve (solver, query, &trace, NULL);
}

static ClewThoughtEnd
conclude (const ClewPuzzleCat *cat, const ClewSolution *solution)
{
  if (cat->attention != CLEW_FULL_ATTENTION && solution->expanded > cat->attention)
    return CLEW_THOUGHT_DOZES;
  return solution->outcome == CLEW_SEARCH_FOUND ? CLEW_THOUGHT_FINDS : CLEW_THOUGHT_GIVES_UP;
}

ClewThought *
clew_thought_new (const ClewPuzzle *puzzle, guint cat, ClewCell from, ClewCell mouse)
{
  g_return_val_if_fail (cat < puzzle->n_cats, NULL);

  const ClewPuzzleCat *thinker = &puzzle->cats[cat];
  const ClewQuery query = { .maze = puzzle->maze, .from = from, .to = mouse };
  GArray *examined = clew_route_new ();
  g_autoptr (ClewSolution) solution = solve_watched (thinker->solver, &query, examined);
  const ClewThought thought = { conclude (thinker, solution), examined, clew_route_new () };

  /* A climber examines only the cells that it walks on. */
  if (clew_puzzle_cat_climbs (thinker))
    g_array_append_vals (thought.route, examined->data, examined->len);
  else if (thought.end == CLEW_THOUGHT_FINDS)
    g_array_append_vals (thought.route, solution->route->data, solution->route->len);
  else
    g_array_append_val (thought.route, from);

  if (thought.end == CLEW_THOUGHT_DOZES)
    g_array_set_size (examined, MIN (examined->len, thinker->attention));
  return g_memdup2 (&thought, sizeof thought);
}

void
clew_thought_free (ClewThought *thought)
{
  g_array_unref (thought->examined);
  g_array_unref (thought->route);
  g_free (thought);
}

ClewMinds *
clew_minds_new (const ClewPuzzle *puzzle)
{
  const gsize n_cells = clew_maze_n_cells (puzzle->maze);
  const ClewMinds minds = { puzzle, clew_workspace_new (puzzle->maze),
                            g_new0 (ClewCatIntent, puzzle->n_cats * n_cells * n_cells) };

  return g_memdup2 (&minds, sizeof minds);
}

void
clew_minds_free (ClewMinds *minds)
{
  clew_workspace_free (minds->workspace);
  g_free (minds->intents);
  g_free (minds);
}

static ClewCatIntent
intend (ClewThoughtEnd end, const GArray *route)
{
  ClewCatIntent intent = { end };

  for (guint i = 1; end != CLEW_THOUGHT_DOZES && i < route->len && i <= CLEW_CAT_BEATS; i++)
    intent.steps[intent.n_steps++] = clew_route_get (route, i);
  return intent;
}

static ClewCatIntent
think (const ClewMinds *minds, const ClewPuzzleCat *cat, ClewCell from, ClewCell mouse)
{
  const ClewQuery query = {
    .maze = minds->puzzle->maze, .from = from, .to = mouse, .workspace = minds->workspace
  };
  g_autoptr (GArray) walk = clew_puzzle_cat_climbs (cat) ? clew_route_new () : NULL;
  g_autoptr (ClewSolution) solution = walk != NULL ? solve_watched (cat->solver, &query, walk)
                                                   : clew_solve (cat->solver, &query, NULL, NULL);

  return intend (conclude (cat, solution), walk != NULL ? walk : solution->route);
}

ClewCatIntent
clew_minds_read (ClewMinds *minds, guint cat, ClewCell from, ClewCell mouse)
{
  const gsize n_cells = clew_maze_n_cells (minds->puzzle->maze);
  ClewCatIntent *intent = &minds->intents[(cat * n_cells + from) * n_cells + mouse];

  /* A cat that has found the mouse has a step to take. */
  if (intent->end == CLEW_THOUGHT_FINDS && intent->n_steps == 0)
    *intent = think (minds, &minds->puzzle->cats[cat], from, mouse);
  return *intent;
}
