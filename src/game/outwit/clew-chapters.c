/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit/clew-chapters.h"

#include "outwit/clew-puzzle-planner.h"

#define SOLVER(name) (&clew_solvers[CLEW_SOLVER_##name])

const ClewChapter clew_chapters[CLEW_N_CHAPTERS] = {
  [CLEW_CHAPTER_HILL_CLIMB] = { "hill-climb", SOLVER (HILL_CLIMB), SOLVER (BFS) },
  [CLEW_CHAPTER_DFS] = { "dfs", SOLVER (DFS), SOLVER (BFS) },
  [CLEW_CHAPTER_BFS] = { "bfs", SOLVER (BFS), SOLVER (DIJKSTRA), .has_mud = TRUE },
  [CLEW_CHAPTER_GREEDY] = { "greedy", SOLVER (GREEDY), SOLVER (ASTAR) },
  [CLEW_CHAPTER_DIJKSTRA] = { "dijkstra", SOLVER (DIJKSTRA), SOLVER (ASTAR), .has_attention = TRUE,
                              .sharper_has_attention = TRUE },
  [CLEW_CHAPTER_ASTAR] = { "astar", SOLVER (ASTAR), SOLVER (ASTAR), .has_attention = TRUE },
  [CLEW_CHAPTER_TOGETHER] = { "together" },
};

const ClewChapter *
clew_chapter_for_cat (const ClewPuzzleCat *cat)
{
  for (ClewChapterId id = 0; id < CLEW_N_CHAPTERS; id++)
    if (clew_chapters[id].solver == cat->solver &&
        clew_chapters[id].has_attention == (cat->attention != CLEW_FULL_ATTENTION))
      return &clew_chapters[id];
  return NULL;
}

ClewPuzzle *
clew_puzzle_sharpen (const ClewPuzzle *puzzle, guint cat)
{
  const ClewChapter *chapter = clew_chapter_for_cat (&puzzle->cats[cat]);
  ClewPuzzle draft = *puzzle;

  if (chapter == NULL)
    return NULL;

  draft.cats[cat].solver = chapter->sharper;
  if (!chapter->sharper_has_attention)
    draft.cats[cat].attention = CLEW_FULL_ATTENTION;
  return clew_puzzle_new (draft.maze, draft.cats, draft.n_cats, NULL);
}

gboolean
clew_puzzle_teaches (const ClewPuzzle *puzzle, GCancellable *cancellable)
{
  g_autoptr (ClewPuzzlePlan) plan = clew_puzzle_plan (puzzle, NULL, cancellable, NULL);

  if (plan == NULL || plan->moves == NULL || plan->par <= clew_puzzle_count_free_steps (puzzle))
    return FALSE;

  for (guint cat = 0; cat < puzzle->n_cats; cat++)
    {
      g_autoptr (ClewPuzzle) sharper = clew_puzzle_sharpen (puzzle, cat);
      g_autoptr (ClewPuzzlePlan) escape =
        sharper != NULL ? clew_puzzle_plan (sharper, NULL, cancellable, NULL) : NULL;

      if (escape == NULL || escape->moves != NULL)
        return FALSE;
    }
  return TRUE;
}
