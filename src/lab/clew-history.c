/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-history.h"

typedef struct
{
  ClewMaze *maze;
  char *name;
  gboolean is_unsaved;
} Entry;

struct _ClewHistory
{
  GArray *entries;
  guint present;
};

static Entry *
entry_at (const ClewHistory *history, guint index)
{
  return &g_array_index (history->entries, Entry, index);
}

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  clew_maze_unref (entry->maze);
  g_free (entry->name);
}

ClewHistory *
clew_history_new (ClewMaze *maze, const char *name)
{
  ClewHistory *history = g_new0 (ClewHistory, 1);
  const Entry first = { clew_maze_ref (maze), g_strdup (name) };

  history->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (history->entries, clear_entry);
  g_array_append_val (history->entries, first);
  return history;
}

void
clew_history_free (ClewHistory *history)
{
  g_array_unref (history->entries);
  g_free (history);
}

static gboolean
is_too_long (const ClewHistory *history)
{
  guint64 cells = 0;

  for (guint i = 0; i < history->entries->len; i++)
    cells += clew_maze_n_cells (entry_at (history, i)->maze);
  return cells > CLEW_HISTORY_MAX_CELLS || history->entries->len > CLEW_HISTORY_MAX_STEPS + 1;
}

void
clew_history_push (ClewHistory *history, ClewMaze *maze, const char *name)
{
  const Entry entry = { clew_maze_ref (maze), g_strdup (name) };

  g_array_set_size (history->entries, history->present + 1);
  g_array_append_val (history->entries, entry);
  while (history->entries->len > 2 && is_too_long (history))
    g_array_remove_index (history->entries, 0);
  history->present = history->entries->len - 1;
}

void
clew_history_amend (ClewHistory *history, ClewMaze *maze)
{
  Entry *entry = entry_at (history, history->present);
  clew_maze_ref (maze);
  clew_maze_unref (entry->maze);
  entry->maze = maze;
}

ClewMaze *
clew_history_get_maze (const ClewHistory *history)
{
  return entry_at (history, history->present)->maze;
}

const char *
clew_history_get_name (const ClewHistory *history)
{
  return entry_at (history, history->present)->name;
}

gboolean
clew_history_is_unsaved (const ClewHistory *history)
{
  return entry_at (history, history->present)->is_unsaved;
}

void
clew_history_mark_unsaved (ClewHistory *history)
{
  entry_at (history, history->present)->is_unsaved = TRUE;
}

void
clew_history_mark_saved (ClewHistory *history, const ClewMaze *maze)
{
  for (guint i = 0; i < history->entries->len; i++)
    if (clew_maze_equal (entry_at (history, i)->maze, maze))
      entry_at (history, i)->is_unsaved = FALSE;
}

gboolean
clew_history_can_move (const ClewHistory *history, int steps)
{
  const int index = (int) history->present + steps;

  return index >= 0 && index < (int) history->entries->len;
}

void
clew_history_move (ClewHistory *history, int steps)
{
  if (clew_history_can_move (history, steps))
    history->present += steps;
}
