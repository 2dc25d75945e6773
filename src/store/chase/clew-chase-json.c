/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A stored run of Chase. See docs/storage.md. */

#include "chase/clew-chase-json.h"

#include "clew-maze-json.h"

/* No faster, or a mouse and a hunter could pass each other between two ticks. No slower, because
 * loading plays every tick: a hunter must soon end a game that claims to go on with no moves. */
#define MIN_STEP_TICKS 4
#define MAX_STEP_TICKS 1000

#define MAX_CELLS (2 * CLEW_ARENA_MAX_SIDE)
#define RULE(member) G_STRUCT_OFFSET (ClewChaseTuning, member)

static const ClewStoredRule RULES[] = {
  { "step_ticks", RULE (step_ticks), MIN_STEP_TICKS, MAX_STEP_TICKS },
  { "dijkstra_ticks", RULE (hunter_ticks[CLEW_HUNTER_DIJKSTRA]), MIN_STEP_TICKS, MAX_STEP_TICKS },
  { "astar_ticks", RULE (hunter_ticks[CLEW_HUNTER_ASTAR]), MIN_STEP_TICKS, MAX_STEP_TICKS },
  { "greedy_ticks", RULE (hunter_ticks[CLEW_HUNTER_GREEDY]), MIN_STEP_TICKS, MAX_STEP_TICKS },
  { "speed_up_ticks", RULE (speed_up_ticks), 0, MAX_STEP_TICKS },
  { "fastest_ticks", RULE (fastest_ticks), MIN_STEP_TICKS, MAX_STEP_TICKS },
  /* Over half a cell, so that a hunter never stands in the mouse's cell without catching it. */
  { "touch_parts", RULE (touch_parts), CLEW_PARTS_PER_CELL / 2 + 1, CLEW_PARTS_PER_CELL },
  { "approach_cells", RULE (approach_cells), 0, MAX_CELLS },
  { "retreat_cells", RULE (retreat_cells), 0, MAX_CELLS },
  { "distraction_percent", RULE (distraction_percent), 0, 100 },
  { "distraction_ticks", RULE (distraction_ticks), 1, CLEW_MAX_RULE_TICKS },
  { "chocolate_ticks", RULE (chocolate_ticks), 1, CLEW_MAX_RULE_TICKS },
  { "max_chocolates", RULE (max_chocolates), 0, CLEW_MAX_CHOCOLATES },
  { "ghost_ticks", RULE (ghost_ticks), 1, CLEW_MAX_RULE_TICKS },
  { NULL },
};

/* In "board", which only a run with other than the usual one has. */
static const ClewStoredRule BOARD_RULES[] = {
  { "width", RULE (plan.width), CLEW_ARENA_MIN_SIDE, CLEW_ARENA_MAX_SIDE },
  { "height", RULE (plan.height), CLEW_ARENA_MIN_SIDE, CLEW_ARENA_MAX_SIDE },
  { "cats", RULE (plan.n_hunters), 1, CLEW_N_HUNTERS },
  { NULL },
};

static const ClewArenaPlan USUAL_BOARD = { CLEW_ARENA_WIDTH, CLEW_ARENA_HEIGHT, CLEW_N_HUNTERS };

void
clew_stored_rules_write (const ClewStoredRule *table, gconstpointer values, JsonObject *rules)
{
  for (const ClewStoredRule *rule = table; rule->key != NULL; rule++)
    json_object_set_int_member (rules, rule->key, G_STRUCT_MEMBER (guint, values, rule->offset));
}

void
clew_stored_rules_read (const ClewStoredRule *table, ClewFields rules, gpointer values)
{
  for (const ClewStoredRule *rule = table; rule->key != NULL; rule++)
    G_STRUCT_MEMBER (guint, values, rule->offset) =
      clew_fields_int (rules, rule->key, rule->min, rule->max);
}

static const char *
hunter_key (ClewHunterId id)
{
  return clew_hunter_get_solver (id)->id;
}

/* As a string, because a JSON number cannot hold 64 bits for every reader. */
static void
set_bits (JsonObject *object, const char *key, guint64 bits)
{
  g_autofree char *text = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", bits);

  json_object_set_string_member (object, key, text);
}

static guint64
read_bits (ClewFields fields, const char *key)
{
  guint64 bits = 0;

  clew_fields_check (
    fields, key,
    g_ascii_string_to_unsigned (clew_fields_string (fields, key), 16, 0, G_MAXUINT64, &bits, NULL));
  return bits;
}

static void
set_cell (JsonObject *object, const char *key, const ClewMaze *maze, ClewCell cell)
{
  json_object_set_member (object, key, clew_cell_to_json (maze, cell));
}

static JsonObject *
arena_to_json (const ClewArena *arena)
{
  JsonObject *object = json_object_new ();

  clew_maze_write_json (arena->maze, clew_json_add_object (object, "maze"));
  set_cell (object, "key", arena->maze, arena->key);
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    set_cell (object, hunter_key (id), arena->maze, arena->lairs[id]);
  return object;
}

static void
write_walker (const ClewWalker *walker, const ClewMaze *maze, JsonObject *object)
{
  set_cell (object, "from", maze, walker->previous);
  set_cell (object, "to", maze, walker->cell);
  json_object_set_int_member (object, "ticks_left", walker->ticks_left);
}

static void
write_hunter (const ClewHunter *hunter, const ClewMaze *maze, JsonObject *object)
{
  write_walker (&hunter->walker, maze, object);
  set_cell (object, "target", maze, hunter->target);
  json_object_set_int_member (object, "searches", hunter->effort.searches);
  json_object_set_int_member (object, "examined", hunter->effort.examined);
}

/* A stored state must have every one of these members, so a new one needs a new format version. */
static void
write_state (const ClewChase *chase, JsonObject *state)
{
  const ClewMaze *maze = chase->game.maze;

  json_object_set_int_member (state, "round", chase->round);
  json_object_set_boolean_member (state, "waiting", chase->waiting);
  json_object_set_int_member (state, "round_ticks", chase->round_ticks);
  set_bits (state, "random", chase->random.state);
  json_object_set_boolean_member (state, "has_key", chase->has_key);
  json_object_set_int_member (state, "ghost_ticks_left", chase->ghost_ticks_left);
  json_object_set_boolean_member (state, "greedy_is_close", chase->greedy_is_close);
  json_object_set_int_member (state, "distraction_ticks_left", chase->distraction_ticks_left);
  set_cell (state, "decoy", maze, chase->decoy);

  JsonArray *chocolates = clew_json_add_array (state, "chocolates");
  for (guint i = 0; i < chase->n_chocolates; i++)
    json_array_add_element (chocolates, clew_cell_to_json (maze, chase->chocolates[i]));

  write_walker (&chase->game.mouse, maze, clew_json_add_object (state, "mouse"));
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    write_hunter (&chase->hunters[id], maze, clew_json_add_object (state, hunter_key (id)));
}

void
clew_chase_write_json (const ClewGame *game,
                       JsonObject *rules,
                       JsonObject *level,
                       JsonObject *state)
{
  const ClewChase *chase = clew_game_as_chase (game);

  clew_stored_rules_write (RULES, &chase->tuning, rules);
  if (memcmp (&chase->tuning.plan, &USUAL_BOARD, sizeof USUAL_BOARD) != 0)
    clew_stored_rules_write (BOARD_RULES, &chase->tuning, clew_json_add_object (rules, "board"));

  set_bits (level, "seed", chase->seed);
  JsonArray *rounds = clew_json_add_array (level, "rounds");
  for (guint i = 0; i < chase->arenas->len; i++)
    json_array_add_object_element (rounds,
                                   arena_to_json (&g_array_index (chase->arenas, ClewArena, i)));

  write_state (chase, state);
}

static void
read_arena (ClewFields fields, GArray *arenas)
{
  ClewArena arena = { clew_maze_read_json (clew_fields_object (fields, "maze")) };

  if (arena.maze == NULL)
    return;

  arena.key = clew_fields_cell (fields, "key", arena.maze);
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    arena.lairs[id] = clew_fields_cell (fields, hunter_key (id), arena.maze);
  clew_fields_check (fields, "rounds", clew_arena_is_playable (&arena));
  g_array_append_val (arenas, arena);
}

GArray *
clew_chase_read_setup (ClewFields rules, ClewFields level, ClewChaseTuning *tuning, guint64 *seed)
{
  g_autoptr (GArray) arenas = clew_arenas_new ();

  *tuning = (ClewChaseTuning){ .plan = USUAL_BOARD };
  clew_stored_rules_read (RULES, rules, tuning);
  if (clew_fields_has (rules, "board"))
    clew_stored_rules_read (BOARD_RULES, clew_fields_object (rules, "board"), tuning);
  *seed = read_bits (level, "seed");

  for (guint i = 0; i < clew_fields_length (level, "rounds"); i++)
    read_arena (
      clew_fields_from_node (clew_fields_element (level, "rounds", i), "rounds", level.error),
      arenas);

  clew_fields_check (level, "rounds", arenas->len > 0);
  return clew_fields_ok (level) ? g_steal_pointer (&arenas) : NULL;
}

static ClewGame *
read_setup (ClewFields rules, ClewFields level)
{
  ClewChaseTuning tuning;
  guint64 seed;
  g_autoptr (GArray) arenas = clew_chase_read_setup (rules, level, &tuning, &seed);

  return arenas != NULL ? clew_chase_new_in_arenas (seed, &tuning, arenas) : NULL;
}

static void
check_member (JsonObject *replayed, const char *key, JsonNode *value, gpointer state)
{
  const ClewFields *fields = state;

  clew_fields_check (*fields, key,
                     clew_fields_has (*fields, key) &&
                       json_node_equal (value, json_object_get_member (fields->object, key)));
}

void
clew_fields_check_members (ClewFields state, JsonObject *replayed)
{
  json_object_foreach_member (replayed, check_member, &state);
}

void
clew_chase_check_state (ClewFields state, ClewGame *game)
{
  g_autoptr (JsonObject) replayed = json_object_new ();

  write_state (clew_game_as_chase (game), replayed);
  clew_fields_check_members (state, replayed);
}

const ClewModeJson clew_chase_json = { &clew_chase_mode, clew_chase_write_json, read_setup,
                                       clew_chase_check_state };
