/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-mode-json.h"
#include "clew-puzzle-file.h"
#include "outwit/clew-outwit.h"

static void
write_outwit (const ClewGame *game, JsonObject *rules, JsonObject *level, JsonObject *state)
{
  const ClewOutwit *outwit = clew_game_as_outwit (game);

  json_object_set_int_member (rules, "beat_ticks", CLEW_OUTWIT_BEAT_TICKS);
  clew_puzzle_write_json (outwit->puzzle, level);
  json_object_set_int_member (level, "par", outwit->par);
  json_object_set_int_member (state, "moves", outwit->n_moves);
  json_object_set_int_member (state, "hints", outwit->hints);
  json_object_set_int_member (state, "ideas", outwit->knows_idea);
}

static ClewGame *
read_setup (ClewFields rules, ClewFields level)
{
  clew_fields_int (rules, "beat_ticks", CLEW_OUTWIT_BEAT_TICKS, CLEW_OUTWIT_BEAT_TICKS);

  const guint par = clew_fields_int (level, "par", 1, CLEW_PUZZLE_MAX_POSITIONS);
  g_autoptr (ClewPuzzle) puzzle = clew_puzzle_read_json (level);

  return puzzle != NULL ? clew_outwit_new (puzzle, par) : NULL;
}

static void
read_state (ClewFields state, ClewGame *game)
{
  ClewOutwit *outwit = clew_game_as_outwit (game);

  clew_fields_int (state, "moves", outwit->n_moves, outwit->n_moves);
  clew_fields_int (state, "hints", outwit->hints, outwit->hints);

  /* The log says when hints were taken, but not what they told. */
  outwit->knows_idea = clew_fields_int (state, "ideas", 0, outwit->hints > 0) > 0;
}

const ClewModeJson clew_outwit_json = { &clew_outwit_mode, write_outwit, read_setup, read_state };
