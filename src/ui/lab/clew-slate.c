/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-slate.h"

static void
show_scene (const ClewSlate *slate, ClewMazeView *view, ClewScene scene)
{
  scene.heat = slate->heat;
  if (slate->selection != NULL && *slate->selection != CLEW_NO_CELL)
    clew_scene_add_selection (&scene, slate->selection);
  clew_maze_view_set_scene (view, &scene);
}

void
clew_slate_show (ClewSlate *slate, ClewMazeView *view, const ClewRecording *recording)
{
  ClewScene plain = clew_scene_of_maze (
    slate->board.maze, recording != NULL ? clew_recording_get_marks (recording) : NULL);

  /* The view fits its camera to this scene, and only then knows how large the cells are. */
  clew_slate_clear (slate);
  if (!slate->is_plain)
    plain.margin = clew_scene_of_board (&slate->board).margin;
  show_scene (slate, view, plain);

  /* A snapshot copies every mark, which a race on a large maze cannot afford at each frame. */
  const gboolean has_verdicts = slate->board.wrong != NULL;

  if (!has_verdicts &&
      (slate->is_plain || 2 * clew_maze_view_get_cell_size (view) < CLEW_MIN_CELL_FOR_NUMBERS))
    return;

  const ClewScope scope = clew_maze_view_get_scope (view, slate->board.maze);

  if (recording != NULL)
    slate->board.snapshot = slate->snapshot = clew_snapshot_new (recording, &scope);

  ClewScene board = clew_scene_of_board (&slate->board);

  board.has_numbers = !slate->is_plain;
  board.margin = plain.margin;
  show_scene (slate, view, board);
}

void
clew_slate_clear (ClewSlate *slate)
{
  g_clear_pointer (&slate->snapshot, clew_snapshot_unref);
  slate->board.snapshot = NULL;
}
