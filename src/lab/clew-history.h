/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Lab's maze, with those before and after it, for undo and redo.
 *
 * Workers may be reading the present maze, so every change is made to a copy. */

#pragma once

#include "clew-maze.h"

/* The oldest mazes are forgotten beyond either limit, but one step can always be undone. */
#define CLEW_HISTORY_MAX_STEPS 200
#define CLEW_HISTORY_MAX_CELLS (64 << 20)

typedef struct _ClewHistory ClewHistory;

/* Both take a reference to @maze and a copy of @name. */
ClewHistory *clew_history_new (ClewMaze *maze, const char *name);
void clew_history_push (ClewHistory *history, ClewMaze *maze, const char *name);
void clew_history_free (ClewHistory *history);

/* Replaces the present maze without making a step of it. */
void clew_history_amend (ClewHistory *history, ClewMaze *maze);

ClewMaze *clew_history_get_maze (const ClewHistory *history);
const char *clew_history_get_name (const ClewHistory *history);

/* Whether the present maze has edits that no file holds. */
gboolean clew_history_is_unsaved (const ClewHistory *history);
void clew_history_mark_unsaved (ClewHistory *history);

/* A file holds all of @maze, which later edits may have left behind. */
void clew_history_mark_saved (ClewHistory *history, const ClewMaze *maze);

/* @steps is -1 to undo and 1 to redo. */
gboolean clew_history_can_move (const ClewHistory *history, int steps);
void clew_history_move (ClewHistory *history, int steps);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewHistory, clew_history_free)
