/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The chapters of Outwit: each one's cat, and the sharper cat that lacks its weakness. */

#pragma once

#include "outwit/clew-puzzle.h"

typedef enum
{
  CLEW_CHAPTER_HILL_CLIMB,
  CLEW_CHAPTER_DFS,
  CLEW_CHAPTER_BFS,
  CLEW_CHAPTER_GREEDY,
  CLEW_CHAPTER_DIJKSTRA,
  CLEW_CHAPTER_ASTAR,
  CLEW_CHAPTER_TOGETHER, /* two or three cats of the chapters before it */
  CLEW_N_CHAPTERS,
} ClewChapterId;

typedef struct
{
  const char *id;
  const ClewSolver *solver; /* NULL in the last chapter, as is the next */
  const ClewSolver *sharper;
  gboolean has_mud;
  gboolean has_attention;
  gboolean sharper_has_attention; /* the same as the cat that it replaces */
} ClewChapter;

extern const ClewChapter clew_chapters[CLEW_N_CHAPTERS];

/* The chapter that is about @cat, or NULL: a level file may have cats of other kinds. */
const ClewChapter *clew_chapter_for_cat (const ClewPuzzleCat *cat);

/* @puzzle with the sharper cat in place of cat number @cat; NULL if that has no chapter. */
ClewPuzzle *clew_puzzle_sharpen (const ClewPuzzle *puzzle, guint cat);

/* Whether the par is more than with no cats, and sharpening any one cat makes it hopeless. This
 * blocks, and is FALSE where the planner fails. */
gboolean clew_puzzle_teaches (const ClewPuzzle *puzzle, GCancellable *cancellable);
