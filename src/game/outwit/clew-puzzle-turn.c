/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit/clew-puzzle-turn.h"

static void
move_cat (const ClewPuzzle *puzzle, ClewMinds *minds, guint cat, ClewPuzzleTurn *turn)
{
  const ClewCell mouse = turn->after.mouse;
  ClewCell *cell = &turn->after.cats[cat];
  guint8 *held = &turn->after.held[cat];
  const ClewCatIntent intent = turn->outcome == CLEW_PUZZLE_OPEN && *held < CLEW_CAT_BEATS
                                 ? clew_minds_read (minds, cat, *cell, mouse)
                                 : (ClewCatIntent){ 0 };
  guint n_taken = 0;

  for (guint beat = 0; beat < CLEW_CAT_BEATS; beat++)
    {
      ClewBeatKind kind;

      if (turn->outcome != CLEW_PUZZLE_OPEN)
        {
          kind = CLEW_BEAT_NONE;
        }
      else if (*held > 0)
        {
          kind = CLEW_BEAT_HELD;
          (*held)--;
        }
      else if (n_taken < intent.n_steps)
        {
          kind = CLEW_BEAT_STEP;
          *cell = intent.steps[n_taken++];
          if (*cell == mouse)
            turn->outcome = CLEW_PUZZLE_LOST;
          else if (clew_puzzle_is_mud (puzzle, *cell))
            *held = CLEW_MUD_BEATS;
        }
      else
        {
          kind = intent.end == CLEW_THOUGHT_DOZES ? CLEW_BEAT_DOZE : CLEW_BEAT_STUCK;
        }
      turn->beats[cat][beat] = (ClewBeat){ kind, *cell };
    }
}

gboolean
clew_puzzle_take_turn_with (const ClewPuzzle *puzzle,
                            ClewMinds *minds,
                            const ClewPuzzlePosition *before,
                            ClewDirection move,
                            ClewPuzzleTurn *turn)
{
  if ((move != CLEW_WAIT && !clew_maze_is_open (puzzle->maze, before->mouse, move)) ||
      clew_puzzle_judge (puzzle, before) != CLEW_PUZZLE_OPEN)
    return FALSE;

  turn->after = *before;
  if (move != CLEW_WAIT)
    turn->after.mouse = clew_maze_neighbour (puzzle->maze, before->mouse, move);
  turn->outcome = clew_puzzle_judge (puzzle, &turn->after);
  for (guint cat = 0; cat < puzzle->n_cats; cat++)
    move_cat (puzzle, minds, cat, turn);
  turn->catcher = clew_puzzle_find_catcher (puzzle, &turn->after);
  return TRUE;
}

gboolean
clew_puzzle_take_turn (const ClewPuzzle *puzzle,
                       const ClewPuzzlePosition *before,
                       ClewDirection move,
                       ClewPuzzleTurn *turn)
{
  g_autoptr (ClewMinds) minds = clew_minds_new (puzzle);

  return clew_puzzle_take_turn_with (puzzle, minds, before, move, turn);
}
