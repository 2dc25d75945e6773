/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase-stage.h"

#include "clew-test.h"

#define SLEEPY_TICKS (10 * CLEW_TICKS_PER_SECOND)

ClewChaseTuning
stage_sleepy_tuning (void)
{
  ClewChaseTuning tuning = clew_chase_tuning;

  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    tuning.hunter_ticks[id] = SLEEPY_TICKS;
  return tuning;
}

/* Takes the arena's maze. */
static ClewGame *
new_in_arena (guint64 seed, const ClewChaseTuning *tuning, ClewArena arena)
{
  g_autoptr (GArray) arenas = g_array_append_val (clew_arenas_new (), arena);

  g_assert_true (clew_arena_is_playable (&arena));
  return clew_chase_new_in_arenas (seed, tuning, arenas);
}

static ClewCell
find_letter (const char *drawing, const ClewMaze *maze, char letter)
{
  const int line_length = 4 * maze->width + 2;
  const int offset = (int) (strchr (drawing, letter) - drawing);

  return clew_maze_cell (maze, offset % line_length / 4, offset / line_length / 2);
}

ClewChase *
stage_new (const char *drawing, const ClewChaseTuning *tuning)
{
  g_autofree char *bare = g_strdelimit (g_strdup (drawing), "K123", ' ');
  ClewArena arena = { test_maze_from_drawing (bare) };

  arena.key = find_letter (drawing, arena.maze, 'K');
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    arena.lairs[id] = find_letter (drawing, arena.maze, (char) ('1' + id));
  return clew_game_as_chase (new_in_arena (1, tuning, arena));
}

ClewArcade *
stage_new_arcade (const char *drawing, const ClewChaseTuning *pace, ClewTeam team)
{
  g_autoptr (ClewChase) model = stage_new (drawing, pace);
  ClewArcadeTuning tuning = clew_arcade_tunings[team];

  tuning.crumbs = tuning.bells = 0;
  return clew_game_as_arcade (clew_arcade_new_in_arenas (1, pace, &tuning, model->arenas));
}

void
stage_add_treat (ClewArcade *arcade, ClewCell cell, ClewTreat treat)
{
  arcade->round.treats[cell] = treat;
  arcade->round.crumbs_left += treat == CLEW_TREAT_CRUMB;
  arcade->round.crumbs_owed += treat == CLEW_TREAT_CRUMB;
}

void
stage_free (ClewChase *chase)
{
  clew_game_free (&chase->game);
}

void
stage_walk (ClewChase *chase, const char *letters)
{
  static const char compass[] = "NESW";

  clew_game_act (&chase->game, CLEW_CHASE_START);
  for (const char *letter = letters; *letter != '\0'; letter++)
    {
      g_assert_true (clew_game_act (&chase->game, strchr (compass, *letter) - compass));
      clew_game_advance (&chase->game, chase->game.mouse.ticks_left);
    }
}

ClewGame *
stage_new_scripted (guint64 seed)
{
  const ClewCell last = CLEW_ARENA_WIDTH * CLEW_ARENA_HEIGHT - 1;
  ClewMaze *maze = clew_maze_new (CLEW_ARENA_WIDTH, CLEW_ARENA_HEIGHT);
  ClewChaseTuning tuning = stage_sleepy_tuning ();

  clew_generators[CLEW_GENERATOR_BACKTRACKER].carve (maze, &(ClewRandom){ seed }, NULL);
  for (ClewCell cell = 0; cell < CLEW_ARENA_WIDTH - 1; cell++)
    clew_maze_carve (maze, cell, CLEW_EAST);
  clew_maze_add_goal (maze, CLEW_ARENA_WIDTH - 1);

  tuning.speed_up_ticks = SLEEPY_TICKS;
  return new_in_arena (seed, &tuning,
                       (ClewArena){ maze, CLEW_ARENA_WIDTH / 2, { last, last - 1, last - 2 } });
}
