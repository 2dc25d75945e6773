/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "toy-mode.h"

#include "clew-maze-json.h"
#include "clew-session-private.h"
#include "clew-test.h"

#define STEP_TICKS 10

typedef struct
{
  ClewGame game;
  guint claps;
} Toy;

static ClewGame *
new_toy (ClewMaze *maze)
{
  ClewGame *game = clew_game_alloc (&toy_mode);

  game->maze = clew_maze_ref (maze);
  game->n_seats = 2;
  game->mice[0] = game->mice[1] = clew_walker_at (maze, maze->start);
  return game;
}

static ClewGame *
new_rewound (const ClewGame *game)
{
  return new_toy (game->maze);
}

static void
advance (ClewGame *game, guint ticks)
{
  guint n_home = 0;

  game->ticks += ticks;
  for (ClewWalker *mouse = game->mice; mouse < game->mice + game->n_seats; mouse++)
    {
      mouse->ticks_left -= MIN (ticks, mouse->ticks_left);
      n_home += mouse->ticks_left == 0 && clew_maze_is_goal (game->maze, mouse->cell);
    }
  if (n_home == game->n_seats)
    game->outcome = CLEW_OUTCOME_WON;
}

static gboolean
allows (const ClewGame *game, guint seat, guint kind)
{
  return kind == TOY_CLAP || (game->mice[seat].ticks_left == 0 &&
                              clew_maze_is_open (game->maze, game->mice[seat].cell, kind));
}

static void
act (ClewGame *game, guint seat, guint kind)
{
  if (kind != TOY_CLAP)
    {
      clew_walker_step (&game->mice[seat], game->maze, kind, STEP_TICKS);
      return;
    }
  ((Toy *) game)->claps++;
  game->news |= TOY_NEWS_CLAPPED;
}

static void
count_claps (const ClewGame *game, ClewScore *score)
{
  clew_score_set_figure (score, "claps", ((const Toy *) game)->claps);
}

static guint
get_claps (const ClewScore *score)
{
  return clew_score_get_figure (score, "claps");
}

static int
most_claps (const ClewScore *a, const ClewScore *b)
{
  return CLEW_COMPARE (get_claps (b), get_claps (a));
}

static char *
spell_variant (guint variant)
{
  return g_strdup ("corridor");
}

static const ClewTableKind toy_tables = {
  .mode = &toy_mode,
  .name = "Toy",
  .prefix = "toy-",
  .n_variants = 1,
  .spell_variant = spell_variant,
  .name_variant = spell_variant,
  .compare = most_claps,
  .get_tally = get_claps,
};

const ClewMode toy_mode = {
  .id = "toy",
  .name = "Toy",
  .actions = CLEW_STEP_LETTERS "C",
  .size = sizeof (Toy),
  .new_rewound = new_rewound,
  .advance = advance,
  .allows = allows,
  .act = act,
  .tables = (const ClewTableKind *const[]){ &toy_tables, NULL },
  .figures = { "claps" },
  .score = count_claps,
};

static void
write_toy (const ClewGame *game, JsonObject *rules, JsonObject *level, JsonObject *state)
{
  clew_maze_write_json (game->maze, level);
  json_object_set_int_member (state, "claps", ((const Toy *) game)->claps);
}

static ClewGame *
read_setup (ClewFields rules, ClewFields level)
{
  g_autoptr (ClewMaze) maze = clew_maze_read_json (level);

  return maze != NULL ? new_toy (maze) : NULL;
}

static void
read_state (ClewFields state, ClewGame *game)
{
  clew_fields_int (state, "claps", ((Toy *) game)->claps, ((Toy *) game)->claps);
}

const ClewModeJson toy_json = { &toy_mode, write_toy, read_setup, read_state };

static ClewSession *
new_preferred (const ClewHost *host)
{
  g_autoptr (ClewMaze) maze = test_maze_from_drawing ("o---o---o---o---o\n"
                                                      "| S           G |\n"
                                                      "o---o---o---o---o\n");
  ClewSession *session = clew_session_new (host, &toy_mode, "toy-corridor", CLEW_RANKED);

  clew_session_begin (session, new_toy (maze), NULL);
  return session;
}

static void
clap (ClewSession *session)
{
  clew_game_act_for (session->match->game, 1, TOY_CLAP);
}

const ClewModeSession toy_session = { &toy_mode, new_preferred, .hint = clap };

const ClewModeArt toy_art = { &toy_mode, clew_scene_add_mice };
