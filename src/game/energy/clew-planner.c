/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Held and Karp's search over (orbs fetched, last orb).
 *
 * The energy left is what there was, plus the orbs fetched, less the steps. So of two walks that
 * fetch the same orbs and end on the same one, the shorter is better in every way.
 *
 * A leg may pass over an orb that the search has not counted. That only brings its energy sooner,
 * and energy has no cap, so the plan still wins. No shorter one is missed, since the order in
 * which any real walk meets its orbs is among the orders tried. */

#include "energy/clew-planner.h"

#include "clew-distances.h"

#define NO_WALK G_MAXUINT32

/* Where a walk has got to. With nothing fetched it is at the origin, and @last means nothing. */
typedef struct
{
  ClewOrbSet fetched;
  guint last;
} Stop;

typedef struct
{
  const ClewLevel *level;
  ClewEnergyState origin;
  ClewOrbs orbs; /* those that are left, and can be walked to */
  ClewMaze *paths;
  guint32 *to_orb[CLEW_MAX_ORBS];
  guint32
    *steps;  /* the fewest to each Stop; 0 for none, which is safe as no two orbs share a cell */
  Stop best; /* from which the best plan so far heads for the goal */
  guint32 best_steps;
} Planner;

static void
planner_clear (Planner *planner)
{
  for (guint i = 0; i < planner->orbs.len; i++)
    g_free (planner->to_orb[i]);
  g_free (planner->steps);
  clew_maze_unref (planner->paths);
}

static void
survey_orbs (Planner *planner)
{
  const ClewOrbs *all = &planner->level->orbs;

  for (guint i = 0; i < all->len; i++)
    {
      const ClewOrb orb = all->at[i];

      if (clew_orb_set_has (planner->origin.taken, i))
        continue;
      if (orb.cell == planner->origin.cell)
        {
          planner->origin.energy += orb.value;
          continue;
        }

      g_autofree guint32 *distances = clew_distances_new (planner->paths, &orb.cell, 1);

      if (distances[planner->origin.cell] != CLEW_UNREACHABLE)
        {
          planner->to_orb[planner->orbs.len] = g_steal_pointer (&distances);
          planner->orbs.at[planner->orbs.len++] = orb;
        }
    }
}

static guint32 *
steps_to (const Planner *planner, Stop stop)
{
  return &planner->steps[stop.fetched * CLEW_MAX_ORBS + stop.last];
}

static ClewCell
cell_of (const Planner *planner, Stop stop)
{
  return stop.fetched == 0 ? planner->origin.cell : planner->orbs.at[stop.last].cell;
}

/* The steps that a walk may take in all, once it has @fetched these orbs. */
static guint
budget_with (const Planner *planner, ClewOrbSet fetched)
{
  guint budget = planner->origin.energy;

  for (guint i = 0; i < planner->orbs.len; i++)
    if (clew_orb_set_has (fetched, i))
      budget += planner->orbs.at[i].value;
  return budget;
}

static void
go_on_from (Planner *planner, Stop stop)
{
  const ClewCell cell = cell_of (planner, stop);
  const guint32 steps = *steps_to (planner, stop);
  const guint32 straight_home = steps + planner->level->to_goal[cell];

  if (straight_home >= planner->best_steps)
    return;

  const guint budget = budget_with (planner, stop.fetched);

  if (straight_home <= budget)
    {
      planner->best = stop;
      planner->best_steps = straight_home;
      return;
    }

  for (guint orb = 0; orb < planner->orbs.len; orb++)
    {
      const guint32 arrival = steps + planner->to_orb[orb][cell];

      if (clew_orb_set_has (stop.fetched, orb) || arrival > budget)
        continue;

      guint32 *known = steps_to (planner, (Stop){ stop.fetched | 1U << orb, orb });

      if (*known == 0 || arrival < *known)
        *known = arrival;
    }
}

/* Counting upwards meets every set after all of its subsets. */
static gboolean
search (Planner *planner, GCancellable *cancellable)
{
  const ClewOrbSet n_sets = 1U << planner->orbs.len;

  planner->steps = g_new0 (guint32, n_sets * CLEW_MAX_ORBS);
  go_on_from (planner, (Stop){ 0, 0 });
  for (ClewOrbSet fetched = 1; fetched < n_sets; fetched++)
    {
      if (g_cancellable_is_cancelled (cancellable))
        return FALSE;
      for (Stop stop = { fetched, 0 }; stop.last < planner->orbs.len; stop.last++)
        if (*steps_to (planner, stop) != 0)
          go_on_from (planner, stop);
    }
  return planner->best_steps != NO_WALK;
}

static Stop
stop_before (const Planner *planner, Stop stop)
{
  Stop before = { stop.fetched & ~(1U << stop.last), 0 };

  for (; before.fetched != 0; before.last++)
    {
      const guint32 steps = *steps_to (planner, before);

      if (steps != 0 && steps + planner->to_orb[stop.last][cell_of (planner, before)] ==
                          *steps_to (planner, stop))
        break;
    }
  return before;
}

static GArray *
trace_best (const Planner *planner)
{
  GArray *route = clew_route_new ();
  guint order[CLEW_MAX_ORBS];
  guint n_legs = 0;

  for (Stop stop = planner->best; stop.fetched != 0; stop = stop_before (planner, stop))
    order[n_legs++] = stop.last;

  g_array_append_val (route, planner->origin.cell);
  for (; n_legs > 0; n_legs--)
    clew_distances_extend_route (planner->to_orb[order[n_legs - 1]], planner->paths,
                                 clew_route_get (route, route->len - 1), route);
  clew_distances_extend_route (planner->level->to_goal, planner->level->maze,
                               cell_of (planner, planner->best), route);
  return route;
}

GArray *
clew_plan_find (const ClewLevel *level, ClewEnergyState from, GCancellable *cancellable)
{
  if (level->to_goal[from.cell] == CLEW_UNREACHABLE)
    return NULL;

  Planner planner = {
    .level = level,
    .origin = from,
    .paths = clew_maze_new_without_goals (level->maze),
    .best_steps = NO_WALK,
  };

  survey_orbs (&planner);

  GArray *route = search (&planner, cancellable) ? trace_best (&planner) : NULL;

  planner_clear (&planner);
  return route;
}
