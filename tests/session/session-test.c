/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "session-test.h"

#include "clew-game-json.h"

#include "clew-settings.h"

#define STEP_MS 150

static gint64 monotonic_time;
static gint64 real_time;

static gint64
get_monotonic_time (void)
{
  return monotonic_time;
}

static gint64
get_real_time (void)
{
  return real_time;
}

static gboolean
welcomes_motion (void)
{
  return FALSE;
}

void
desk_set_date (const char *date)
{
  g_autofree char *noon = g_strconcat (date, "T12:00:00Z", NULL);
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (noon, NULL);

  real_time = g_date_time_to_unix (time) * G_USEC_PER_SEC;
}

static void
close_session (Desk *desk)
{
  if (desk->session != NULL)
    clew_session_close (desk->session);
  g_clear_object (&desk->session);
}

void
desk_restart (Desk *desk)
{
  close_session (desk);
  test_store_reopen (desk->disk);
  desk->host = (ClewHost){ desk->disk->store, get_monotonic_time, get_real_time, welcomes_motion };
  desk_get_shelf (desk);
  test_store_settle (desk->disk);
  g_assert_cmpstr (desk->disk->problems->str, ==, "");
}

static void
set_up (Desk *desk, gconstpointer data)
{
  g_random_set_seed (1);
  desk_set_date ("2024-05-06");
  desk->disk = test_store_new ();
  desk_restart (desk);
  clew_settings_reset (clew_profile_get_settings (desk_get_player (desk)));
}

static void
tear_down (Desk *desk, gconstpointer data)
{
  close_session (desk);
  test_store_free (desk->disk);
}

void
desk_add_test (const char *path, void (*test) (Desk *desk, gconstpointer data))
{
  g_test_add (path, Desk, NULL, set_up, test, tear_down);
}

const ClewGame *
desk_open (Desk *desk, ClewSession *session)
{
  close_session (desk);
  desk->session = session;
  while (clew_session_get_phase (session) == CLEW_PHASE_BUILDING)
    g_main_context_iteration (NULL, TRUE);
  return clew_session_get_game (session);
}

const ClewGame *
desk_open_table (Desk *desk, const char *id)
{
  close_session (desk);
  return desk_open (desk, clew_session_new_for_table (&desk->host, clew_table_from_id (id)));
}

void
desk_wait (Desk *desk, guint ms)
{
  for (guint i = 0; i < ms / CLEW_TICK_MS; i++)
    {
      monotonic_time += CLEW_TICK_MS * G_TIME_SPAN_MILLISECOND;
      real_time += CLEW_TICK_MS * G_TIME_SPAN_MILLISECOND;
      clew_session_advance (desk->session, monotonic_time);
    }
}

void
desk_tap (Desk *desk, guint seat, ClewDirection direction)
{
  clew_session_press (desk->session, seat, direction);
  clew_session_release (desk->session, seat, direction);
  desk_wait (desk, STEP_MS);
}

void
desk_walk (Desk *desk, guint steps)
{
  const ClewGame *game = clew_session_get_game (desk->session);
  const ClewLevel *level = clew_game_as_classic (game)->level;

  clew_session_resume (desk->session);
  clew_session_dismiss_briefing (desk->session);
  for (guint i = 0; i < steps && game->outcome == CLEW_OUTCOME_OPEN; i++)
    desk_tap (desk, 0, clew_distances_descend (level->to_goal, game->maze, game->mouse.cell));
}

ClewSave *
desk_save_as (Desk *desk, const char *name)
{
  clew_session_interrupt (desk->session);

  g_autoptr (ClewSave) save =
    clew_save_new (name, name, real_time, clew_session_get_game (desk->session));

  clew_shelf_put (desk_get_shelf (desk), save);
  return save;
}

ClewProfile *
desk_get_player (Desk *desk)
{
  return clew_store_get_player (desk->host.store);
}

ClewShelf *
desk_get_shelf (Desk *desk)
{
  return clew_profile_get_shelf (desk_get_player (desk));
}

ClewSave *
desk_get_autosave (Desk *desk, const ClewMode *mode)
{
  return clew_shelf_get_autosave (desk_get_shelf (desk), mode);
}

const GArray *
desk_get_scores (Desk *desk)
{
  return clew_profile_get_scores (desk_get_player (desk));
}

ClewGame *
test_store_and_load (const ClewGame *game)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (GError) error = NULL;

  clew_game_write_json (game, object);

  ClewGame *loaded = clew_game_read_json ((ClewFields){ object, &error });

  g_assert_no_error (error);
  return loaded;
}
