/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-workspace.h"

struct _ClewWorkspace
{
  const ClewMaze *maze;
  ClewMaze *owned_maze;
  gboolean has_rough_ground;
  guint8 *notes;
  ClewFootprints *footprints;
  gboolean has_footprints; /* of the last query */
  ClewCost *costs[CLEW_N_ENDS];
  ClewCell *queues[CLEW_N_ENDS];
  ClewHeap *heaps[CLEW_N_ENDS];
  ClewJumpTable *jump_table;
};

static gboolean
has_rough_ground (const ClewMaze *maze)
{
  guint8 found = FALSE;

  /* With no way out of the loop, the compiler looks at many cells at once. */
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    found |= clew_maze_terrain (maze, cell) == CLEW_TERRAIN_ROUGH;
  return found;
}

gboolean
clew_query_has_rough_ground (const ClewQuery *query)
{
  return query->workspace != NULL ? query->workspace->has_rough_ground
                                  : has_rough_ground (query->maze);
}

ClewWorkspace *
clew_workspace_new_unowned (const ClewMaze *maze)
{
  ClewWorkspace *workspace = g_new0 (ClewWorkspace, 1);

  workspace->maze = maze;
  return workspace;
}

ClewWorkspace *
clew_workspace_new (ClewMaze *maze)
{
  ClewWorkspace *workspace = clew_workspace_new_unowned (maze);

  workspace->owned_maze = clew_maze_ref (maze);
  workspace->has_rough_ground = has_rough_ground (maze);
  return workspace;
}

void
clew_workspace_free (ClewWorkspace *workspace)
{
  for (ClewEnd end = 0; end < CLEW_N_ENDS; end++)
    {
      g_free (workspace->costs[end]);
      g_free (workspace->queues[end]);
      g_clear_pointer (&workspace->heaps[end], clew_heap_free);
    }
  g_clear_pointer (&workspace->jump_table, clew_jump_table_free);
  g_clear_pointer (&workspace->owned_maze, clew_maze_unref);
  g_free (workspace->footprints);
  g_free (workspace->notes);
  g_free (workspace);
}

const ClewMaze *
clew_workspace_get_maze (const ClewWorkspace *workspace)
{
  return workspace->maze;
}

guint8 *
clew_workspace_take_notes (ClewWorkspace *workspace)
{
  const gsize n_cells = clew_maze_n_cells (workspace->maze);
  /* Room to look at the neighbours of the first and last rows. */
  const gsize margin = workspace->maze->width + 1;
  const ClewFootprints *footprints = workspace->has_footprints ? workspace->footprints : NULL;

  if (workspace->notes == NULL)
    workspace->notes = g_new0 (guint8, n_cells + 2 * margin);
  else if (footprints == NULL || footprints->length > CLEW_MAX_FOOTPRINTS)
    memset (workspace->notes + margin, 0, n_cells);
  else
    for (gsize i = 0; i < footprints->length; i++)
      workspace->notes[margin + footprints->cells[i]] = 0;
  workspace->has_footprints = FALSE;
  return workspace->notes + margin;
}

ClewFootprints *
clew_workspace_take_footprints (ClewWorkspace *workspace)
{
  if (workspace->footprints == NULL)
    workspace->footprints = g_new (ClewFootprints, 1);
  workspace->has_footprints = TRUE;
  workspace->footprints->length = 0;
  return workspace->footprints;
}

ClewCost *
clew_workspace_take_costs (ClewWorkspace *workspace, ClewEnd end)
{
  if (workspace->costs[end] == NULL)
    workspace->costs[end] = g_new (ClewCost, clew_maze_n_cells (workspace->maze));
  return workspace->costs[end];
}

ClewCellQueue
clew_workspace_take_queue (ClewWorkspace *workspace, ClewEnd end)
{
  if (workspace->queues[end] == NULL)
    workspace->queues[end] = g_new (ClewCell, clew_maze_n_cells (workspace->maze));
  return clew_cell_queue_in (workspace->queues[end]);
}

ClewHeap *
clew_workspace_take_heap (ClewWorkspace *workspace, ClewEnd end)
{
  if (workspace->heaps[end] == NULL)
    workspace->heaps[end] = clew_heap_new ();
  clew_heap_clear (workspace->heaps[end]);
  return workspace->heaps[end];
}

const ClewJumpTable *
clew_workspace_get_jump_table (ClewWorkspace *workspace)
{
  if (workspace->jump_table == NULL)
    workspace->jump_table = clew_jump_table_new (workspace->maze);
  return workspace->jump_table;
}
