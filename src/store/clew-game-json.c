/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-game-json.h"

#include "clew-maze-json.h"
#include "clew-mode-json.h"
#include "clew-replay.h"

#define MAX_ID_LENGTH 64

/* In a log, between the ticks and the letter of any seat but the first. */
#define SEAT_SIGN '@'

/* Indexed by the enums. These words are stored, so they never change. */
const char *const clew_ranking_ids[CLEW_N_RANKINGS + 1] = { "ranked",  "custom",  "code",
                                                            "restart", "watched", "ghost",
                                                            "own",     "rewound", "taken-out" };
static const char *const OUTCOMES[] = { "open", "won", "lost", NULL };

const char *
clew_fields_id (ClewFields fields, const char *key)
{
  const char *id = clew_fields_string (fields, key);
  const gsize length = strspn (id, G_CSET_a_2_z G_CSET_DIGITS "-");

  clew_fields_check (fields, key, length > 0 && length <= MAX_ID_LENGTH && id[length] == '\0');
  return id;
}

static void
write_log (const ClewGame *game, JsonObject *object)
{
  const GArray *log = game->log;
  g_autoptr (GString) text = g_string_new (NULL);
  guint32 tick = 0;

  for (guint i = 0; i < log->len; i++)
    {
      const ClewAction action = g_array_index (log, ClewAction, i);

      g_string_append_printf (text, "%u", action.tick - tick);
      if (action.seat > 0)
        g_string_append_printf (text, "%c%u", SEAT_SIGN, action.seat);
      g_string_append_c (text, game->mode->actions[action.kind]);
      tick = action.tick;
    }
  json_object_set_string_member (object, "log", text->str);
}

static GArray *
read_log (ClewFields fields, const ClewMode *mode)
{
  GArray *log = g_array_new (FALSE, FALSE, sizeof (ClewAction));
  const char *text = clew_fields_string (fields, "log");
  guint64 tick = 0;

  while (*text != '\0')
    {
      char *end;
      const guint64 wait = g_ascii_strtoull (text, &end, 10);
      const gboolean names_seat = end[0] == SEAT_SIGN && g_ascii_isdigit (end[1]);
      const guint seat = names_seat ? g_ascii_digit_value (end[1]) : 0;

      end += names_seat ? 2 : 0;

      const char *letter = *end != '\0' ? strchr (mode->actions, *end) : NULL;

      if (!clew_fields_check (fields, "log",
                              g_ascii_isdigit (*text) && letter != NULL &&
                                wait <= CLEW_MAX_TICKS - tick))
        break;

      tick += wait;
      const ClewAction action = { tick, letter - mode->actions, seat };
      g_array_append_val (log, action);
      text = end + 1;
    }
  return log;
}

/* NULL if there is no such mode. */
static const ClewModeJson *
find_json (const char *mode_id)
{
  const ClewModeJson *const *json = clew_mode_jsons;

  while (*json != NULL && !g_str_equal ((*json)->mode->id, mode_id))
    json++;
  return *json;
}

void
clew_game_write_json (const ClewGame *game, JsonObject *object)
{
  json_object_set_string_member (object, "mode", game->mode->id);
  json_object_set_string_member (object, "run", game->run_id);
  json_object_set_string_member (object, "table", game->table);
  json_object_set_string_member (object, "ranking", clew_ranking_ids[game->ranking]);

  JsonObject *rules = clew_json_add_object (object, "rules");
  JsonObject *state = clew_json_add_object (object, "state");

  json_object_set_string_member (state, "outcome", OUTCOMES[game->outcome]);
  json_object_set_int_member (state, "ticks", game->ticks);
  json_object_set_int_member (state, "steps", game->steps);
  json_object_set_member (state, "position", clew_cell_to_json (game->maze, game->mouse.cell));
  write_log (game, object);
  find_json (game->mode->id)->write (game, rules, clew_json_add_object (object, "level"), state);
}

static ClewGame *
read_setup (ClewFields fields)
{
  const ClewModeJson *json = find_json (clew_fields_string (fields, "mode"));

  if (!clew_fields_check (fields, "mode", json != NULL) || json == NULL)
    return NULL;

  const char *run_id = clew_fields_id (fields, "run");
  const ClewRanking ranking = clew_fields_choice (fields, "ranking", clew_ranking_ids);
  const char *table = ranking == CLEW_RANKED || clew_fields_has (fields, "table")
                        ? clew_fields_id (fields, "table")
                        : NULL;
  const ClewFields rules = clew_fields_object (fields, "rules");
  g_autoptr (ClewGame) game = json->read_setup (rules, clew_fields_object (fields, "level"));

  if (!clew_fields_check (fields, "mode", game != NULL))
    return NULL;

  clew_game_set_run (game, run_id, table, ranking);
  return g_steal_pointer (&game);
}

ClewGame *
clew_game_read_json (ClewFields fields)
{
  g_autoptr (ClewGame) setup = read_setup (fields);

  if (setup == NULL)
    return NULL;

  g_autoptr (GArray) log = read_log (fields, setup->mode);
  const ClewFields state = clew_fields_object (fields, "state");
  const guint32 ticks = clew_fields_int (state, "ticks", 0, CLEW_MAX_TICKS);

  if (!clew_fields_ok (fields))
    return NULL;

  g_autoptr (ClewReplay) replay = clew_replay_new (setup, log);
  clew_fields_check (fields, "log", clew_replay_seek (replay, ticks) && replay->next == log->len);

  const ClewGame *game = replay->game;
  clew_fields_check (state, "ticks", game->ticks == ticks);
  clew_fields_check (state, "outcome",
                     clew_fields_choice (state, "outcome", OUTCOMES) == game->outcome);
  clew_fields_check (state, "position",
                     clew_fields_cell (state, "position", game->maze) == game->mouse.cell);
  clew_fields_int (state, "steps", game->steps, game->steps);
  find_json (game->mode->id)->read_state (state, replay->game);

  return clew_fields_ok (fields) ? g_steal_pointer (&replay->game) : NULL;
}
