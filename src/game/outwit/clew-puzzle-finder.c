/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit/clew-puzzle-finder.h"

#include "clew-distances.h"
#include "clew-random.h"

#define WALL_PERCENT 25
#define MUD_PERCENT 12
#define MIN_ATTENTION 6
#define MAX_BEST_PLANS 3
#define TURNS_FOR_A_WAIT 6
#define TURNS_FOR_A_SHUFFLE 12
#define TURNS_FOR_A_CHASE 8
#define DASH_TURNS 2

/* What an edit costs, in positions searched, beside the searches themselves. */
#define EDIT_EFFORT 10

/* Edits that may pass with no gain before the board is given up for a fresh one. */
#define PATIENCE 1500

/* How far a board is from the wish is the sum of these, and zero is there. */
enum
{
  FAULT_DULL = 1,      /* for each wait, shuffle or doubling of best plans over, or chase short */
  FAULT_PAR = 2,       /* for each turn too few or too many */
  FAULT_NO_LESSON = 7, /* for each cat whose sharper one can be beaten too */
  FAULT_IDLE_CAT = 7,
  FAULT_HOPELESS = 10000,
};

typedef struct
{
  const ClewPuzzleWish *wish;
  ClewRandom random;
  gboolean has_mud;
  guint *effort; /* that is left */
} Finder;

/* A cat that never stirs is only one more wall. */
static guint
count_chases (const ClewPuzzle *puzzle, const char *moves)
{
  g_autoptr (ClewMinds) minds = clew_minds_new (puzzle);
  ClewPuzzleTurn turn = { .after = clew_puzzle_get_start (puzzle) };
  const gsize n_turns = strlen (moves);
  guint n_chases[CLEW_PUZZLE_MAX_CATS] = { 0 };

  for (gsize i = 0; i + DASH_TURNS < n_turns; i++)
    {
      const ClewPuzzlePosition before = turn.after;

      clew_puzzle_take_turn_with (puzzle, minds, &before, clew_move_from_letter (moves[i]), &turn);
      for (guint cat = 0; cat < puzzle->n_cats; cat++)
        n_chases[cat] += turn.after.cats[cat] != before.cats[cat];
    }
  for (guint cat = 1; cat < puzzle->n_cats; cat++)
    n_chases[0] = MIN (n_chases[0], n_chases[cat]);
  return n_chases[0];
}

ClewPlanShape
clew_puzzle_measure_plan (const ClewPuzzle *puzzle, const char *moves)
{
  g_autofree guint32 *distances = clew_distances_new (puzzle->maze, &puzzle->cheese, 1);
  gboolean is_trodden[CLEW_PUZZLE_MAX_CELLS] = { FALSE };
  ClewPlanShape shape = { .n_cells = 1, .n_chases = count_chases (puzzle, moves) };
  ClewCell cell = puzzle->maze->start;
  ClewCell previous = CLEW_NO_CELL;
  gboolean turned_back = FALSE;

  is_trodden[cell] = TRUE;
  for (const char *letter = moves; *letter != '\0'; letter++)
    {
      const ClewDirection move = clew_move_from_letter (*letter);

      shape.n_waits += move == CLEW_WAIT;
      if (move == CLEW_WAIT)
        continue;

      const ClewCell next = clew_maze_neighbour (puzzle->maze, cell, move);

      shape.n_retreats += distances[next] > distances[cell];
      shape.n_shuffles += turned_back && next == previous;
      shape.n_cells += !is_trodden[next];
      is_trodden[next] = TRUE;
      turned_back = next == previous;
      previous = cell;
      cell = next;
    }
  return shape;
}

static guint
excess (guint value, guint limit)
{
  return value > limit ? value - limit : 0;
}

static ClewPuzzlePlan *
plan (Finder *finder, const ClewPuzzle *puzzle)
{
  ClewPuzzlePlan *best = clew_puzzle_plan (puzzle, NULL, NULL, NULL);

  *finder->effort = excess (*finder->effort, best->n_positions);
  return best;
}

static guint
find_par (Finder *finder, const ClewPuzzle *puzzle)
{
  g_autoptr (ClewPuzzlePlan) best = plan (finder, puzzle);

  return best->par;
}

static guint
find_par_without_cat (Finder *finder, const ClewPuzzle *puzzle, guint cat)
{
  ClewPuzzle others = *puzzle;

  others.cats[cat] = others.cats[--others.n_cats];
  return find_par (finder, &others);
}

static guint
count_dull_spots (const ClewPuzzle *puzzle, const ClewPuzzlePlan *best)
{
  const ClewPlanShape shape = clew_puzzle_measure_plan (puzzle, best->moves);

  return excess (shape.n_waits, best->par / TURNS_FOR_A_WAIT) +
         excess (shape.n_shuffles, best->par / TURNS_FOR_A_SHUFFLE) + (shape.n_retreats == 0) +
         excess (best->par / TURNS_FOR_A_CHASE, shape.n_chases) +
         (best->n_best > MAX_BEST_PLANS ? g_bit_storage (best->n_best / MAX_BEST_PLANS) : 0);
}

/* Stops counting once there are more faults than @enough. */
static guint
count_faults (Finder *finder, const ClewPuzzle *puzzle, guint enough)
{
  const ClewPuzzleWish *wish = finder->wish;
  g_autoptr (ClewPuzzlePlan) best = plan (finder, puzzle);

  if (best->moves == NULL)
    return FAULT_HOPELESS;

  /* A long corridor is no puzzle, so half of the par must be the cats' doing. */
  const guint detour = best->par - clew_puzzle_count_free_steps (puzzle);
  guint faults =
    FAULT_PAR * (excess (wish->min_par, best->par) + excess (best->par, wish->max_par) +
                 excess (MAX (wish->min_par / 2 - 1, 1), detour)) +
    FAULT_DULL * count_dull_spots (puzzle, best);

  for (guint cat = 0; cat < puzzle->n_cats && faults <= enough; cat++)
    {
      g_autoptr (ClewPuzzle) sharper = clew_puzzle_sharpen (puzzle, cat);

      if (find_par (finder, sharper) != CLEW_NO_PAR)
        faults += FAULT_NO_LESSON;
      if (puzzle->n_cats > 1 && faults <= enough &&
          find_par_without_cat (finder, puzzle, cat) == best->par)
        faults += FAULT_IDLE_CAT;
    }
  return faults;
}

static gboolean
is_connected (const ClewMaze *maze)
{
  g_autofree guint32 *distances = clew_distances_new (maze, &maze->start, 1);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (distances[cell] == CLEW_UNREACHABLE)
      return FALSE;
  return TRUE;
}

/* NULL unless every cell can be reached, and each piece has a cell of plain floor to itself. */
static ClewPuzzle *
assemble (ClewMaze *maze, const ClewPuzzleCat *cats, guint n_cats)
{
  ClewCell pieces[CLEW_PUZZLE_MAX_CATS + 2] = { maze->start, clew_route_get (maze->goals, 0) };
  guint n_pieces = 2;

  for (guint i = 0; i < n_cats; i++)
    pieces[n_pieces++] = cats[i].start;
  for (guint i = 0; i < n_pieces; i++)
    {
      if (clew_maze_terrain (maze, pieces[i]) != CLEW_TERRAIN_FLOOR)
        return NULL;
      for (guint j = 0; j < i; j++)
        if (pieces[i] == pieces[j])
          return NULL;
    }
  return is_connected (maze) ? clew_puzzle_new (maze, cats, n_cats, NULL) : NULL;
}

static ClewCell
pick_cell (Finder *finder)
{
  return clew_random_below (&finder->random, finder->wish->width * finder->wish->height);
}

/* Up to about half of the board, or a cat would never notice a mouse that it could not catch. */
static guint
pick_attention (Finder *finder)
{
  return MIN_ATTENTION + pick_cell (finder) / 2;
}

/* May be NULL, as assemble() may. */
static ClewPuzzle *
scatter (Finder *finder)
{
  const ClewPuzzleWish *wish = finder->wish;
  g_autoptr (ClewMaze) maze = clew_maze_new (wish->width, wish->height);
  ClewPuzzleCat cats[CLEW_PUZZLE_MAX_CATS] = { 0 };

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    {
      for (ClewDirection side = CLEW_EAST; side <= CLEW_SOUTH; side++)
        if (clew_maze_has_neighbour (maze, cell, side) &&
            !clew_random_chance (&finder->random, WALL_PERCENT))
          clew_maze_carve (maze, cell, side);
      if (finder->has_mud && clew_random_chance (&finder->random, MUD_PERCENT))
        clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_ROUGH);
    }

  maze->start = pick_cell (finder);
  clew_maze_add_goal (maze, pick_cell (finder));
  for (guint i = 0; i < wish->n_cats; i++)
    {
      const ClewChapter *chapter = &clew_chapters[wish->cats[i]];

      cats[i].solver = chapter->solver;
      cats[i].start = pick_cell (finder);
      cats[i].attention = chapter->has_attention ? pick_attention (finder) : CLEW_FULL_ATTENTION;
    }
  return assemble (maze, cats, wish->n_cats);
}

/* The features of a cell are its walls to the east and south, and this. */
#define MUD CLEW_WEST

static gboolean
has_feature (const ClewMaze *maze, ClewCell cell, ClewDirection feature)
{
  if (feature == MUD)
    return clew_maze_terrain (maze, cell) == CLEW_TERRAIN_ROUGH;
  return clew_maze_has_neighbour (maze, cell, feature) && !clew_maze_is_open (maze, cell, feature);
}

static void
toggle_feature (ClewMaze *maze, ClewCell cell, ClewDirection feature)
{
  const gboolean is_there = has_feature (maze, cell, feature);

  if (feature == MUD)
    clew_maze_set_terrain (maze, cell, is_there ? CLEW_TERRAIN_FLOOR : CLEW_TERRAIN_ROUGH);
  else if (is_there)
    clew_maze_carve (maze, cell, feature);
  else
    clew_maze_build_wall (maze, cell, feature);
}

/* May be NULL, as assemble() may. */
static ClewPuzzle *
edit (Finder *finder, const ClewPuzzle *puzzle)
{
  g_autoptr (ClewMaze) maze = clew_maze_copy (puzzle->maze);
  ClewPuzzle draft = *puzzle;
  const ClewCell cell = pick_cell (finder);
  const guint kind = clew_random_below (&finder->random, 16);
  ClewPuzzleCat *cat = &draft.cats[clew_random_below (&finder->random, draft.n_cats)];

  if (kind < 2)
    {
      maze->start = cell;
    }
  else if (kind < 4)
    {
      clew_maze_clear_goals (maze);
      clew_maze_add_goal (maze, cell);
    }
  else if (kind < 6)
    {
      cat->start = cell;
    }
  else if (kind == 6 && cat->attention != CLEW_FULL_ATTENTION)
    {
      cat->attention = pick_attention (finder);
    }
  else
    {
      const ClewDirection side = kind % 2 == 0 ? CLEW_EAST : CLEW_SOUTH;
      const ClewDirection feature = finder->has_mud && kind >= 13 ? MUD : side;

      /* Without a bias the board would fill up with things that do nothing. */
      if (!has_feature (maze, cell, feature) && clew_random_chance (&finder->random, 50))
        return NULL;
      toggle_feature (maze, cell, feature);
    }

  draft.maze = maze;
  return clew_puzzle_equal (&draft, puzzle) ? NULL : assemble (maze, draft.cats, draft.n_cats);
}

/* Takes away walls and mud until none can go without changing the par. */
static void
tidy (Finder *finder, ClewPuzzle **puzzle)
{
  const guint par = find_par (finder, *puzzle);
  const guint n_cells = clew_maze_n_cells ((*puzzle)->maze);
  ClewCell cell = pick_cell (finder);

  for (guint n_left = n_cells; n_left > 0; n_left--, cell = (cell + 1) % n_cells)
    for (ClewDirection feature = CLEW_EAST; feature <= MUD; feature++)
      {
        if (!has_feature ((*puzzle)->maze, cell, feature))
          continue;

        g_autoptr (ClewMaze) maze = clew_maze_copy ((*puzzle)->maze);

        toggle_feature (maze, cell, feature);

        g_autoptr (ClewPuzzle) barer =
          clew_puzzle_new (maze, (*puzzle)->cats, (*puzzle)->n_cats, NULL);

        if (find_par (finder, barer) == par)
          {
            clew_puzzle_unref (*puzzle);
            *puzzle = g_steal_pointer (&barer);
            n_left = n_cells + 1;
          }
      }
}

ClewPuzzle *
clew_puzzle_find (const ClewPuzzleWish *wish,
                  guint64 seed,
                  guint *effort,
                  GCancellable *cancellable)
{
  g_return_val_if_fail (wish->width * wish->height <= CLEW_PUZZLE_SURE_CELLS, NULL);
  g_return_val_if_fail (wish->n_cats >= 1 && wish->n_cats <= CLEW_PUZZLE_SURE_CATS, NULL);

  Finder finder = { wish, { seed }, .effort = effort };
  g_autoptr (ClewPuzzle) puzzle = NULL;
  guint faults = G_MAXUINT;
  guint fewest_faults = G_MAXUINT;
  guint n_fruitless = 0;

  for (guint i = 0; i < wish->n_cats; i++)
    finder.has_mud |= clew_chapters[wish->cats[i]].has_mud;

  while (*effort > 0 && !g_cancellable_is_cancelled (cancellable))
    {
      g_autoptr (ClewPuzzle) next = puzzle != NULL ? edit (&finder, puzzle) : scatter (&finder);

      *effort = excess (*effort, EDIT_EFFORT);
      if (next == NULL)
        continue;

      guint next_faults = count_faults (&finder, next, faults);

      if (next_faults == 0)
        {
          tidy (&finder, &next);
          faults = next_faults = count_faults (&finder, next, G_MAXUINT);
          if (faults == 0)
            return g_steal_pointer (&next);
        }
      if (next_faults <= faults)
        {
          g_clear_pointer (&puzzle, clew_puzzle_unref);
          puzzle = g_steal_pointer (&next);
          faults = next_faults;
        }

      n_fruitless = faults < fewest_faults ? 0 : n_fruitless + 1;
      fewest_faults = MIN (fewest_faults, faults);
      if (n_fruitless > PATIENCE)
        {
          g_clear_pointer (&puzzle, clew_puzzle_unref);
          faults = fewest_faults = G_MAXUINT;
        }
    }
  return NULL;
}
