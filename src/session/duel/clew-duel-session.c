/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "duel/clew-duel-session.h"

#include "clew-session-private.h"
#include "duel/clew-duel-tally.h"

#include <glib/gi18n.h>

/* Blue and orange, which people who confuse red and green can tell apart. */
static const guint DEFAULT_COLOURS[CLEW_MAX_SEATS] = { 0, 4 };

/* As the "duel-handicap" setting numbers them. */
enum
{
  HEAD_START_1 = 1,
  SLOWER_1 = HEAD_START_1 + CLEW_MAX_SEATS,
};

const char *const clew_duel_seat_keys[CLEW_MAX_SEATS] = { "duel-seat-1", "duel-seat-2" };

static ClewDuelist
find_duelist (ClewStore *store, guint seat)
{
  GSettings *settings = clew_profile_get_settings (clew_store_get_player (store));
  g_autofree char *id = g_settings_get_string (settings, clew_duel_seat_keys[seat]);
  const guint handicap = g_settings_get_enum (settings, "duel-handicap");
  ClewProfile *profile = clew_store_find (store, id);
  ClewDuelist who = { NULL, DEFAULT_COLOURS[seat], clew_explorer_find_solver (id),
                      handicap == HEAD_START_1 + seat, handicap == SLOWER_1 + seat };

  if (profile != NULL && !clew_profile_is_guest (profile))
    {
      who.name = g_intern_string (clew_profile_get_name (profile));
      who.colour = clew_profile_get_account (profile)->colour;
    }
  return who;
}

static ClewGame *
new_game (ClewStore *store, ClewLevel *own_level)
{
  GSettings *settings = clew_profile_get_settings (clew_store_get_player (store));
  ClewDuelSetup setup = { { find_duelist (store, 0), find_duelist (store, 1) },
                          g_random_int (),
                          own_level != NULL ? CLEW_SHAPE_SQUARE
                                            : g_settings_get_enum (settings, "duel-shape"),
                          own_level };
  ClewDuelist *seats = setup.seats;

  /* The two must be told apart. Whoever has no name of their own gives way. */
  if (seats[0].name == seats[1].name)
    seats[1].name = NULL;
  if (seats[0].colour == seats[1].colour)
    seats[seats[0].name != NULL].colour = DEFAULT_COLOURS[seats[0].colour == DEFAULT_COLOURS[0]];
  return clew_duel_new (&setup);
}

static ClewSession *
new_preferred (const ClewHost *host)
{
  return clew_session_new_from_game (host, new_game (host->store, NULL));
}

static ClewGame *
new_on_maze (ClewStore *store, ClewMaze *maze, GError **error)
{
  g_autoptr (ClewLevel) level =
    clew_duel_check_maze (maze, error) ? clew_level_new (maze, NULL, error) : NULL;

  return level != NULL ? new_game (store, level) : NULL;
}

void
clew_duel_session_even_out (ClewSession *session, guint seat, guint action)
{
  if (session->phase == CLEW_PHASE_BRIEFING &&
      clew_game_act_for (session->match->game, seat, action))
    clew_session_autosave (session);
}

char *
clew_format_tally (const char *first, const char *second, const guint wins[CLEW_MAX_SEATS])
{
  /* Translators: the score between two players: "Ada against Ben, 2 : 1". */
  return g_strdup_printf (_ ("%s against %s, %u : %u"), first, second, wins[0], wins[1]);
}

static char *
conclude (ClewSession *session)
{
  const ClewDuel *duel = clew_game_as_duel (session->match->game);
  guint wins[CLEW_MAX_SEATS];

  clew_duel_tally_add (duel, wins);

  g_autofree char *tally = clew_format_tally (clew_duelist_get_name (&duel->seats[0].who, 0),
                                              clew_duelist_get_name (&duel->seats[1].who, 1), wins);

  /* Translators: %s is the score between two players. */
  return g_strdup_printf (_ ("All duels: %s"), tally);
}

static ClewShow *
new_show (const ClewGame *game, const char *id)
{
  return g_str_equal (id, CLEW_SHOW_REPLAY)
           ? clew_show_new_replay (game, NULL, _ (game->mode->name), "")
           : NULL;
}

const ClewModeSession clew_duel_session = {
  .mode = &clew_duel_mode,
  .new_preferred = new_preferred,
  .new_on_maze = new_on_maze,
  .conclude = conclude,
  .new_show = new_show,
};
