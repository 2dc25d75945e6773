/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit/clew-preview.h"

#include "outwit/clew-chapters.h"

ClewPreview *
clew_preview_new (const ClewPuzzle *puzzle, ClewPuzzlePosition position, ClewCell cell)
{
  ClewPreview *self = g_new0 (ClewPreview, 1);

  position.mouse = cell;
  self->puzzle = puzzle;
  self->before = position;
  if (!clew_puzzle_take_turn (puzzle, &position, CLEW_WAIT, &self->turn))
    self->turn = (ClewPuzzleTurn){ position, clew_puzzle_judge (puzzle, &position),
                                   clew_puzzle_find_catcher (puzzle, &position) };

  for (guint cat = 0; cat < puzzle->n_cats; cat++)
    if (self->turn.beats[cat][0].kind != CLEW_BEAT_NONE && position.held[cat] < CLEW_CAT_BEATS)
      self->thoughts[cat] = clew_thought_new (puzzle, cat, position.cats[cat], cell);
  return self;
}

ClewPreview *
clew_preview_new_of_catch (const ClewOutwit *outwit)
{
  ClewPreview *self =
    clew_preview_new (outwit->puzzle, clew_outwit_get_position_at (outwit, outwit->n_moves - 1),
                      outwit->game.mouse.cell);

  for (int cat = 0; cat < CLEW_PUZZLE_MAX_CATS; cat++)
    if (cat != self->turn.catcher)
      g_clear_pointer (&self->thoughts[cat], clew_thought_free);
  return self;
}

void
clew_preview_free (ClewPreview *self)
{
  for (guint cat = 0; cat < CLEW_PUZZLE_MAX_CATS; cat++)
    g_clear_pointer (&self->thoughts[cat], clew_thought_free);
  g_free (self);
}

/* 0 if the two cats would go the same way, and otherwise the more, the more there is to see. */
static guint
rate_difference (const ClewPuzzle *puzzle, const ClewPuzzle *sharper, ClewCell from, ClewCell to)
{
  g_autoptr (ClewThought) own = clew_thought_new (puzzle, 0, from, to);
  g_autoptr (ClewThought) other = clew_thought_new (sharper, 0, from, to);
  const guint n_cells = clew_maze_n_cells (puzzle->maze);

  if (own->route->len != other->route->len)
    return n_cells * ABS ((int) own->route->len - (int) other->route->len) + other->route->len;
  return memcmp (own->route->data, other->route->data, own->route->len * sizeof (ClewCell)) != 0;
}

ClewMaze *
clew_puzzle_new_example (const ClewPuzzle *puzzle)
{
  g_autoptr (ClewPuzzle) sharper = clew_puzzle_sharpen (puzzle, 0);
  g_autoptr (ClewPuzzlePlan) plan =
    sharper != NULL && puzzle->n_cats == 1 ? clew_puzzle_plan (puzzle, NULL, NULL, NULL) : NULL;
  ClewPuzzleTurn turn = { clew_puzzle_get_start (puzzle) };
  ClewMaze *maze = clew_maze_copy (puzzle->maze);
  ClewCell goal = turn.after.mouse;
  guint best = 0;

  maze->start = turn.after.cats[0];
  for (guint i = 0; plan != NULL && plan->moves != NULL && i + 1 < plan->par; i++)
    {
      const ClewPuzzlePosition before = turn.after;

      clew_puzzle_take_turn (puzzle, &before, clew_move_from_letter (plan->moves[i]), &turn);

      const guint rating = rate_difference (puzzle, sharper, before.cats[0], turn.after.mouse);

      if (rating > best)
        {
          best = rating;
          maze->start = before.cats[0];
          goal = turn.after.mouse;
        }
    }
  clew_maze_clear_goals (maze);
  clew_maze_add_goal (maze, goal);
  return maze;
}
