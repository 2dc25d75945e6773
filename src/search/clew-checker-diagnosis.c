/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Guesses at the mistake behind a wrong visit, by asking which other rule the visits have kept to.
 */

#include "clew-checker-private.h"

#include <glib/gi18n.h>

/* Past this many visits times cells, only the wrong visit itself is looked at. */
#define MAX_WORK 2000000

/* If more than this many fit, the pattern shows nothing. */
#define MAX_SUSPECTS 3

typedef enum
{
  RULE_NEVER_LOWERS,
  RULE_STEPS_AND_GUESS,
  RULE_COST,
  RULE_GUESS,
  RULE_COST_AND_GUESS,
  RULE_QUEUE,
  RULE_STACK,
  RULE_HIGHEST,
  N_RULES,
} Rule;

#define BFS (1U << CLEW_SOLVER_BFS)
#define DFS (1U << CLEW_SOLVER_DFS)
#define DIJKSTRA (1U << CLEW_SOLVER_DIJKSTRA)
#define ASTAR (1U << CLEW_SOLVER_ASTAR)
#define GREEDY (1U << CLEW_SOLVER_GREEDY)

static const struct
{
  guint solvers;
  const char *advice;
} RULES[N_RULES] = {
  [RULE_NEVER_LOWERS] = { ASTAR,
                          N_ (
                            "Perhaps it never lowers the g of a waiting cell when a cheaper way to it turns up.") },
  [RULE_STEPS_AND_GUESS] = { ASTAR,
                             N_ ("Perhaps its g counts steps, and not the cost of each move.") },
  [RULE_COST] = { BFS | ASTAR | GREEDY,
                  N_ ("Perhaps it orders cells by g alone, as Dijkstra’s algorithm does.") },
  [RULE_GUESS] = { ASTAR, N_ ("Perhaps it orders cells by h alone, as greedy search does.") },
  [RULE_COST_AND_GUESS] = { GREEDY, N_ ("Perhaps it orders cells by g + h, as A* does.") },
  [RULE_QUEUE] = { DFS | DIJKSTRA | ASTAR | GREEDY,
                   N_ (
                     "Perhaps it takes the cell that is fewest steps from the start, as a plain queue does.") },
  [RULE_STACK] = { BFS | DIJKSTRA | ASTAR | GREEDY,
                   N_ ("Perhaps it takes the newest cell, as a stack does.") },
  [RULE_HIGHEST] = { DIJKSTRA | ASTAR | GREEDY, N_ ("Perhaps its heap gives the highest first.") },
};

static ClewCost
key_under (const ClewChecker *checker, Rule rule, ClewCell cell)
{
  const ClewReading *reading = clew_checker_get_reading (checker);
  const ClewPlace *place = &reading->places[cell];
  const ClewCost h = clew_guide_estimate (&checker->guide, cell);
  const ClewCost steps = place->depth * CLEW_COST_STRAIGHT;
  const ClewCost keys[N_RULES] = {
    [RULE_NEVER_LOWERS] = place->first_g + h,
    [RULE_STEPS_AND_GUESS] = steps + h,
    [RULE_COST] = place->g,
    [RULE_GUESS] = h,
    [RULE_COST_AND_GUESS] = place->g + h,
    [RULE_QUEUE] = steps,
    [RULE_STACK] = (G_MAXUINT32 - place->stamp) * CLEW_COST_STRAIGHT,
    [RULE_HIGHEST] = CLEW_NO_COST / 2 - clew_checker_key_of (checker, reading, cell),
  };

  return keys[rule];
}

/* Of @rules, a set of bits, those under which @cell could come next. */
static guint
keep_fitting (const ClewChecker *checker, guint rules, ClewCell cell)
{
  const ClewPlace *places = clew_checker_get_reading (checker)->places;

  for (ClewCell rival = 0; places[cell].order == 0 && rival < clew_maze_n_cells (checker->maze);
       rival++)
    for (Rule rule = 0; clew_place_is_waiting (&places[rival]) && rule < N_RULES; rule++)
      if (key_under (checker, rule, rival) + CLEW_COST_TOLERANCE < key_under (checker, rule, cell))
        rules &= ~(1U << rule);
  return rules;
}

static void
diagnose_order (const ClewChecker *checker, ClewFault *fault)
{
  const GArray *visits = checker->visits;
  guint rules = 0;

  for (Rule rule = 0; rule < N_RULES; rule++)
    rules |= (RULES[rule].solvers >> (checker->solver - clew_solvers) & 1) << rule;
  rules = keep_fitting (checker, rules, fault->cell);

  if ((guint64) visits->len * clew_maze_n_cells (checker->maze) <= MAX_WORK)
    {
      g_autoptr (ClewChecker) again =
        clew_checker_new (checker->maze, checker->solver, &checker->options, NULL);

      for (guint i = 0; i < visits->len; i++)
        {
          rules = keep_fitting (again, rules, clew_route_get (visits, i));

          g_autoptr (ClewFault) none = clew_checker_visit (again, clew_route_get (visits, i));

          g_assert (none == NULL);
        }
    }

  /* It is the rarest, and in a small maze often fits by chance. */
  if (__builtin_popcount (rules) > MAX_SUSPECTS)
    rules &= ~(1U << RULE_HIGHEST);

  const int n_suspects = __builtin_popcount (rules);

  if (n_suspects > 1 && n_suspects <= MAX_SUSPECTS)
    clew_fault_add (fault,
                    _ ("The visits so far fit several mistakes, and the cause may be another."));
  for (Rule rule = 0; n_suspects <= MAX_SUSPECTS && rule < N_RULES; rule++)
    if (rules >> rule & 1)
      clew_fault_add (fault, "%s", _ (RULES[rule].advice));
}

void
clew_checker_diagnose (const ClewChecker *checker, ClewFault *fault)
{
  const ClewMaze *maze = checker->maze;

  if (fault->kind == CLEW_FAULT_WRONG_CHOICE)
    diagnose_order (checker, fault);
  if (fault->kind == CLEW_FAULT_COSTLY_PATH)
    clew_fault_add (
      fault, _ ("Perhaps a cell’s parent changes when it should not, or stays when its g falls."));
  if (fault->kind != CLEW_FAULT_UNDISCOVERED)
    return;

  const int x = clew_maze_x (maze, fault->cell);
  const int y = clew_maze_y (maze, fault->cell);

  if (y < maze->width && x < maze->height &&
      clew_checker_is_right (checker, clew_maze_cell (maze, y, x)))
    clew_fault_add (fault, _ ("Perhaps X and Y are the wrong way round."));
}
