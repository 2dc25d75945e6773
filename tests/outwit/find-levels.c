/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds levels for Outwit, and prints them from the most promising down. See docs/rules.md. */

#include "clew-puzzle-file.h"
#include "clew-puzzle-text.h"
#include "outwit/clew-puzzle-finder.h"

#include <stdio.h>

#define USAGE "Usage: find-levels CAT[,CAT...] WIDTHxHEIGHT MIN_PAR-MAX_PAR FIRST_SEED MILLIONS\n"

typedef struct
{
  ClewPuzzle *puzzle;
  ClewPuzzlePlan *plan;
  guint64 seed;
  int merit;
} Candidate;

/* A letter for each turn but the last: what @cat is doing at the end of it. */
static GString *
follow_cat (const ClewPuzzle *puzzle, const char *moves, guint cat)
{
  static const char LETTERS[] = {
    [CLEW_BEAT_STEP] = '>', [CLEW_BEAT_HELD] = ':', [CLEW_BEAT_DOZE] = 'z', [CLEW_BEAT_STUCK] = '|'
  };
  ClewPuzzleTurn turn = { .after = clew_puzzle_get_start (puzzle) };
  GString *story = g_string_new (NULL);

  for (const char *letter = moves; letter[1] != '\0'; letter++)
    {
      const ClewPuzzlePosition before = turn.after;

      clew_puzzle_take_turn (puzzle, &before, clew_move_from_letter (*letter), &turn);
      g_string_append_c (story, LETTERS[turn.beats[cat][CLEW_CAT_BEATS - 1].kind]);
    }
  return story;
}

/* How often a cat that was on its way is stopped, or one that was stopped sets off. */
static guint
count_twists (const ClewPuzzle *puzzle, const char *moves)
{
  guint n_twists = 0;

  for (guint cat = 0; cat < puzzle->n_cats; cat++)
    {
      g_autoptr (GString) story = follow_cat (puzzle, moves, cat);

      for (guint i = 1; i < story->len; i++)
        n_twists += story->str[i] != story->str[i - 1];
    }
  return n_twists;
}

/* Rows and columns that neither the mouse nor a cat ever enters. */
static guint
count_spare_lines (const ClewPuzzle *puzzle, const char *moves)
{
  const ClewMaze *maze = puzzle->maze;
  ClewPuzzleTurn turn = { .after = clew_puzzle_get_start (puzzle) };
  guint columns = 0;
  guint rows = 0;

  for (const char *letter = moves;; letter++)
    {
      const ClewPuzzlePosition now = turn.after;

      for (guint i = 0; i <= puzzle->n_cats; i++)
        {
          const ClewCell cell = i < puzzle->n_cats ? now.cats[i] : now.mouse;

          columns |= 1U << clew_maze_x (maze, cell);
          rows |= 1U << clew_maze_y (maze, cell);
        }
      if (*letter == '\0')
        return maze->width + maze->height - __builtin_popcount (columns) -
               __builtin_popcount (rows);
      clew_puzzle_take_turn (puzzle, &now, clew_move_from_letter (*letter), &turn);
    }
}

static int
rate (const ClewPuzzle *puzzle, const ClewPuzzlePlan *plan)
{
  const ClewPlanShape shape = clew_puzzle_measure_plan (puzzle, plan->moves);
  const guint good =
    shape.n_cells + MIN (shape.n_retreats, plan->par / 3) + count_twists (puzzle, plan->moves);
  const guint bad = 2 * (plan->n_best - 1) + shape.n_waits + 3 * shape.n_shuffles +
                    3 * count_spare_lines (puzzle, plan->moves);

  return 100 * ((int) good - (int) bad) / (int) plan->par;
}

static int
compare_merits (gconstpointer a, gconstpointer b)
{
  return ((const Candidate *) b)->merit - ((const Candidate *) a)->merit;
}

static void
print_candidate (const Candidate *candidate)
{
  g_autoptr (GString) drawing = clew_puzzle_write_text (candidate->puzzle);
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_OBJECT);

  json_node_take_object (root, clew_puzzle_to_document (candidate->puzzle));

  g_autofree char *level = json_to_string (root, FALSE);

  printf ("seed %" G_GUINT64_FORMAT ", merit %d, par %u, best plans %u\nmouse %s\n",
          candidate->seed, candidate->merit, candidate->plan->par, candidate->plan->n_best,
          candidate->plan->moves);
  for (guint cat = 0; cat < candidate->puzzle->n_cats; cat++)
    {
      g_autoptr (GString) story = follow_cat (candidate->puzzle, candidate->plan->moves, cat);

      printf ("cat %u %s\n", cat + 1, story->str);
    }
  printf ("%s%s\n\n", drawing->str, level);
}

static gboolean
read_cats (const char *text, ClewPuzzleWish *wish)
{
  g_auto (GStrv) ids = g_strsplit (text, ",", CLEW_PUZZLE_SURE_CATS);

  for (guint i = 0; ids[i] != NULL; i++)
    for (ClewChapterId id = 0; id < CLEW_CHAPTER_TOGETHER; id++)
      if (g_str_equal (ids[i], clew_chapters[id].id))
        wish->cats[wish->n_cats++] = id;
  return wish->n_cats > 0 && wish->n_cats == g_strv_length (ids);
}

static gboolean
read_pair (const char *text, const char *between, guint max, guint64 pair[2])
{
  g_auto (GStrv) parts = g_strsplit (text, between, 2);

  return g_strv_length (parts) == 2 &&
         g_ascii_string_to_unsigned (parts[0], 10, 2, max, &pair[0], NULL) &&
         g_ascii_string_to_unsigned (parts[1], 10, 2, max, &pair[1], NULL);
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Candidate));
  ClewPuzzleWish wish = { 0 };
  guint64 size[2];
  guint64 pars[2];
  guint64 seed;
  guint64 millions;

  if (argc != 6 || !read_cats (argv[1], &wish) || !read_pair (argv[2], "x", 8, size) ||
      !read_pair (argv[3], "-", G_MAXUINT16, pars) ||
      !g_ascii_string_to_unsigned (argv[4], 10, 0, G_MAXUINT32, &seed, NULL) ||
      !g_ascii_string_to_unsigned (argv[5], 10, 1, 4000, &millions, NULL))
    {
      fputs (USAGE, stderr);
      return 2;
    }

  wish.width = size[0];
  wish.height = size[1];
  wish.min_par = pars[0];
  wish.max_par = pars[1];
  for (guint effort = millions * 1000000; effort > 0; seed++)
    {
      Candidate candidate = { clew_puzzle_find (&wish, seed, &effort, NULL), .seed = seed };

      if (candidate.puzzle == NULL)
        break;
      candidate.plan = clew_puzzle_plan (candidate.puzzle, NULL, NULL, NULL);
      candidate.merit = rate (candidate.puzzle, candidate.plan);
      g_array_append_val (found, candidate);
    }

  g_array_sort (found, compare_merits);
  for (guint i = 0; i < found->len; i++)
    {
      const Candidate *candidate = &g_array_index (found, Candidate, i);

      print_candidate (candidate);
      clew_puzzle_plan_free (candidate->plan);
      clew_puzzle_unref (candidate->puzzle);
    }
  return found->len == 0;
}
