/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "energy/clew-placement.h"

#include "clew-distances.h"
#include "energy/clew-planner.h"

enum
{
  MAX_ATTEMPTS = 24,
  /* An orb goes to the loneliest of this many random cells, which spreads them along the route. */
  CELLS_TRIED = 4,
  /* Orbs, depths and gains each start from a minimum and grow by one for so many steps of route. */
  MIN_ORBS = 6,
  STEPS_PER_ORB = 22,
  MIN_DEPTH_LIMIT = 4,
  STEPS_PER_DEPTH = 16,
  MIN_GAIN = 3,
  STEPS_PER_GAIN = 18,
};

typedef struct
{
  guint gift_percent; /* of the orbs; there is always one */
  guint trap_percent;
  /* The starting energy: 0 is just enough with every prize, and 100 just too little with none. */
  guint slack_percent;
  guint detours; /* orbs off the route that the best plan should need */
} Difficulty;

static const Difficulty DIFFICULTIES[CLEW_N_ENERGY_LEVELS] = {
  [CLEW_ENERGY_RELAXED] = { 25, 0, 50, 1 },
  [CLEW_ENERGY_NORMAL] = { 15, 34, 26, 2 },
  [CLEW_ENERGY_TIGHT] = { 10, 45, 6, 3 },
};

typedef enum
{
  GIFT,  /* lies on the route */
  PRIZE, /* gives more than its detour costs */
  TRAP,  /* gives less */
  N_ROLES,
} Role;

typedef struct
{
  ClewLevel *level;
  const Difficulty *difficulty;
  ClewRandom random;
  ClewMaze *paths;
  guint32 *from_start;
  GArray *sites[N_ROLES]; /* of ClewCell */
} Placer;

/* The extra steps of a walk from start to goal that calls at @cell. */
static guint
detour_of (const Placer *placer, ClewCell cell)
{
  return placer->from_start[cell] + placer->level->to_goal[cell] - placer->level->shortest;
}

/* How far along the route the way to @cell turns off. */
static guint
fork_of (const Placer *placer, ClewCell cell)
{
  return placer->from_start[cell] - detour_of (placer, cell) / 2;
}

static GArray *
find_sites (const Placer *placer, guint min_depth, guint max_depth)
{
  GArray *sites = clew_route_new ();

  for (ClewCell cell = 0; cell < clew_maze_n_cells (placer->paths); cell++)
    if (cell != placer->paths->start && placer->from_start[cell] != CLEW_UNREACHABLE &&
        detour_of (placer, cell) >= 2 * min_depth && detour_of (placer, cell) <= 2 * max_depth)
      g_array_append_val (sites, cell);
  return sites;
}

/* Traps lie deep, so that their values can be as tempting as those of prizes. */
static void
survey_sites (Placer *placer)
{
  const guint limit = MIN_DEPTH_LIMIT + placer->level->shortest / STEPS_PER_DEPTH;

  placer->sites[GIFT] = find_sites (placer, 0, 0);
  placer->sites[PRIZE] = find_sites (placer, 1, limit * 2 / 3);
  placer->sites[TRAP] = find_sites (placer, limit / 2, limit);
  for (Role role = PRIZE; role < N_ROLES; role++)
    if (placer->sites[role]->len == 0)
      g_array_append_vals (placer->sites[role], placer->sites[role - 1]->data,
                           placer->sites[role - 1]->len);
}

/* 0 if @cell holds an orb already. */
static guint
loneliness (const Placer *placer, const ClewOrbs *orbs, ClewCell cell)
{
  guint nearest = G_MAXUINT;

  for (guint i = 0; i < orbs->len; i++)
    {
      const ClewCell other = orbs->at[i].cell;
      const guint along = ABS ((int) fork_of (placer, cell) - (int) fork_of (placer, other));

      nearest = MIN (nearest, along + clew_maze_manhattan (placer->paths, cell, other));
    }
  return nearest;
}

static ClewCell
draw_site (Placer *placer, const ClewOrbs *orbs, Role role)
{
  const GArray *sites = placer->sites[role];
  ClewCell best = CLEW_NO_CELL;
  guint best_loneliness = 0;

  for (guint i = 0; i < CELLS_TRIED; i++)
    {
      const ClewCell cell = clew_route_get (sites, clew_random_below (&placer->random, sites->len));
      const guint lonely = loneliness (placer, orbs, cell);

      if (lonely > best_loneliness)
        {
          best = cell;
          best_loneliness = lonely;
        }
    }
  return best;
}

/* From @min_percent to @max_percent of @whole, and at least 1. */
static guint
draw_share (Placer *placer, guint whole, guint min_percent, guint max_percent)
{
  const guint percent =
    min_percent + clew_random_below (&placer->random, max_percent - min_percent + 1);

  return MAX (1, whole * percent / 100);
}

static void
add_orb (Placer *placer, ClewOrbs *orbs, Role role)
{
  const guint gain = MIN_GAIN + placer->level->shortest / STEPS_PER_GAIN;
  const ClewCell cell = draw_site (placer, orbs, role);

  /* A cramped maze makes do with fewer orbs. */
  if (cell == CLEW_NO_CELL)
    return;

  const guint detour = detour_of (placer, cell);
  const guint value = role == TRAP ? draw_share (placer, detour, 45, 80)
                                   : detour + draw_share (placer, gain, 40, 150);

  orbs->at[orbs->len++] = (ClewOrb){ cell, value };
}

static int
compare_along_route (gconstpointer a, gconstpointer b, gpointer data)
{
  const Placer *placer = data;
  const ClewCell first = ((const ClewOrb *) a)->cell;
  const ClewCell second = ((const ClewOrb *) b)->cell;

  if (fork_of (placer, first) != fork_of (placer, second))
    return (int) fork_of (placer, first) - (int) fork_of (placer, second);
  if (detour_of (placer, first) != detour_of (placer, second))
    return (int) detour_of (placer, first) - (int) detour_of (placer, second);
  return (int) first - (int) second;
}

static void
sort_along_route (Placer *placer, ClewOrbs *orbs)
{
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (ClewOrb));

  g_array_append_vals (sorted, orbs->at, orbs->len);
  g_array_sort_with_data (sorted, compare_along_route, placer);
  for (guint i = 0; i < orbs->len; i++)
    orbs->at[i] = g_array_index (sorted, ClewOrb, i);
}

static ClewOrbs
scatter (Placer *placer)
{
  const guint n_orbs = MIN (CLEW_MAX_ORBS, MIN_ORBS + placer->level->shortest / STEPS_PER_ORB);
  const guint n_gifts = MAX (1, n_orbs * placer->difficulty->gift_percent / 100);
  const guint n_traps = n_orbs * placer->difficulty->trap_percent / 100;
  ClewOrbs orbs = { 0 };

  /* The gifts come last, so that they fill the stretches that have no side passages. */
  for (guint i = 0; i < n_orbs; i++)
    add_orb (placer, &orbs, i < n_traps ? TRAP : i < n_orbs - n_gifts ? PRIZE : GIFT);
  sort_along_route (placer, &orbs);
  return orbs;
}

static gboolean
is_trap (const Placer *placer, ClewOrb orb)
{
  return orb.value < detour_of (placer, orb.cell);
}

/* The starting energy that is enough for a walk that fetches the gifts in order, and the prizes too
 * if @with_prizes, until it can go straight to the goal. */
static guint
energy_needed (const Placer *placer, gboolean with_prizes)
{
  const ClewLevel *level = placer->level;
  ClewCell cell = level->maze->start;
  int needed = level->shortest;
  int debt = 0;
  int worst_debt = 0;

  for (guint i = 0; i < level->orbs.len; i++)
    {
      const ClewOrb orb = level->orbs.at[i];

      if (is_trap (placer, orb) || (!with_prizes && detour_of (placer, orb.cell) > 0))
        continue;

      g_autofree guint32 *to_orb = clew_distances_new (placer->paths, &orb.cell, 1);

      debt += (int) to_orb[cell];
      worst_debt = MAX (worst_debt, debt);
      debt -= (int) orb.value;
      cell = orb.cell;
      needed = MIN (needed, MAX (worst_debt, debt + (int) level->to_goal[cell]));
    }
  return needed;
}

/* Never less than one of the two walks needs, so the level can always be won. */
static guint
choose_energy (const Placer *placer)
{
  const guint direct = energy_needed (placer, FALSE);
  const guint thorough = energy_needed (placer, TRUE);

  if (thorough >= direct)
    return direct;
  return thorough + (direct - 1 - thorough) * placer->difficulty->slack_percent / 100;
}

/* How good a puzzle an attempt is. Each grade includes those before it. */
enum
{
  GRADE_USELESS,
  GRADE_WINNABLE,
  GRADE_NEEDS_DETOUR,
  GRADE_HAS_TRAP, /* and one more for each detour, up to the number wanted */
};

static guint
grade (const Placer *placer)
{
  const ClewLevel *level = placer->level;
  ClewEnergyState end = clew_level_get_start (level);
  gboolean has_trap = placer->difficulty->trap_percent == 0;
  guint detours = 0;

  if (level->energy >= level->shortest)
    return GRADE_USELESS;
  if (level->par == level->shortest)
    return GRADE_WINNABLE;

  /* A poor orb that the best plan picks up on its way to a rich one is no trap. */
  clew_energy_walk (&end, level->maze, &level->orbs, level->plan);
  for (guint i = 0; i < level->orbs.len; i++)
    if (clew_orb_set_has (end.taken, i))
      detours += detour_of (placer, level->orbs.at[i].cell) > 0;
    else
      has_trap |= is_trap (placer, level->orbs.at[i]);

  return has_trap ? GRADE_HAS_TRAP + MIN (detours, placer->difficulty->detours)
                  : GRADE_NEEDS_DETOUR;
}

static void
furnish (Placer *placer, const ClewOrbs *orbs)
{
  ClewLevel *level = placer->level;

  level->orbs = *orbs;
  level->energy = choose_energy (placer);
  g_clear_pointer (&level->plan, g_array_unref);
  level->plan = clew_plan_find (level, clew_level_get_start (level), NULL);
  level->par = level->plan->len - 1;
}

/* Returns the grade of the attempt that it leaves in the level. */
static guint
furnish_best (Placer *placer)
{
  /* Should every attempt be useless, one unit on the route still makes a level. */
  ClewOrbs best = { { { clew_route_get (placer->sites[GIFT], 0), 1 } }, 1 };
  guint best_grade = GRADE_USELESS;

  for (guint attempt = 0; attempt < MAX_ATTEMPTS; attempt++)
    {
      const ClewOrbs orbs = scatter (placer);

      furnish (placer, &orbs);

      const guint earned = grade (placer);

      if (earned == GRADE_HAS_TRAP + placer->difficulty->detours)
        return earned;
      if (earned > best_grade)
        {
          best = orbs;
          best_grade = earned;
        }
    }
  furnish (placer, &best);
  return best_grade;
}

gboolean
clew_place_orbs (ClewLevel *level, const ClewRecipe *recipe)
{
  g_autoptr (ClewMaze) paths = clew_maze_new_without_goals (level->maze);
  g_autofree guint32 *from_start = clew_distances_new (paths, &paths->start, 1);
  Placer placer = {
    .level = level,
    .difficulty = &DIFFICULTIES[recipe->energy],
    /* Seeds have 32 bits, so this is never the sequence that carved a maze. */
    .random = { (guint64) recipe->energy << 32 | recipe->seed },
    .paths = paths,
    .from_start = from_start,
  };

  level->energy_level = recipe->energy;
  survey_sites (&placer);

  const guint earned = furnish_best (&placer);

  for (Role role = 0; role < N_ROLES; role++)
    g_array_unref (placer.sites[role]);
  return earned >= GRADE_HAS_TRAP;
}
