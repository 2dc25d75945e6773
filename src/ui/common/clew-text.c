/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-text.h"

#include "chase/clew-chase-text.h"
#include "clew-classic.h"

#include <glib/gi18n.h>

char *
clew_format_clock (guint64 ticks)
{
  const guint seconds = ticks / CLEW_TICKS_PER_SECOND;

  if (seconds >= 3600)
    return g_strdup_printf ("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
  return g_strdup_printf ("%u:%02u", seconds / 60, seconds % 60);
}

char *
clew_format_time (guint64 ticks)
{
  g_autofree char *clock = clew_format_clock (ticks);

  /* Translators: minutes and seconds, your decimal separator, and hundredths of a second. */
  return g_strdup_printf (C_ ("time", "%s.%02u"), clock, (guint) (ticks % CLEW_TICKS_PER_SECOND));
}

char *
clew_format_steps (guint steps)
{
  return g_strdup_printf (ngettext ("%'u step", "%'u steps", steps), steps);
}

static char *
format_local (gint64 time, const char *format)
{
  g_autoptr (GDateTime) local = g_date_time_new_from_unix_local (time / G_USEC_PER_SEC);

  return g_date_time_format (local, format);
}

char *
clew_format_date (gint64 time)
{
  const gboolean recent = g_get_real_time () - time < 300 * G_TIME_SPAN_DAY;

  /* Translators: formats for g_date_time_format(), as short as they can be: "25 Dec", "Dec 2026".
   */
  return format_local (time, recent ? _ ("%-d %b") : _ ("%b %Y"));
}

char *
clew_format_moment (gint64 time)
{
  /* Translators: a format for g_date_time_format(): "25 Dec 2026, 14:05". */
  return format_local (time, _ ("%-d %b %Y, %H:%M"));
}

const char *
clew_name_game (const ClewGame *game)
{
  static const char *const names[CLEW_N_MODES] = {
    [CLEW_MODE_CLASSIC] = N_ ("Classic"),
    [CLEW_MODE_ENERGY] = N_ ("Energy"),
    [CLEW_MODE_CHASE] = N_ ("Chase"),
  };

  return clew_table_is_daily (game->table) ? _ ("Daily Maze") : _ (names[game->mode]);
}

const char *
clew_name_table_kind (ClewTableKind kind)
{
  static const char *const names[] = { [CLEW_TABLE_CLASSIC] = N_ ("Classic"),
                                       [CLEW_TABLE_ENERGY] = N_ ("Energy"),
                                       [CLEW_TABLE_CHASE] = N_ ("Chase"),
                                       [CLEW_TABLE_DAILY] = N_ ("Daily Maze"),
                                       [CLEW_TABLE_UNKNOWN] = N_ ("Other") };

  return _ (names[kind]);
}

const char *
clew_name_energy (ClewEnergyLevel energy)
{
  return g_dpgettext2 (NULL, "energy level", clew_energy_levels[energy].name);
}

static char *
name_level (int width, int height, ClewEnergyLevel energy)
{
  g_autofree char *size = clew_name_size (width, height);

  return g_strjoin (" · ", size, energy != CLEW_ENERGY_OFF ? clew_name_energy (energy) : NULL,
                    NULL);
}

static char *
name_pace (gboolean gentle)
{
  return g_strdup (gentle ? _ ("Gentle Pace") : _ ("Normal Pace"));
}

static char *
name_setup (const ClewGame *game)
{
  if (game->mode == CLEW_MODE_CHASE)
    return name_pace (clew_table_from_id (game->table).gentle);
  return name_level (game->maze->width, game->maze->height,
                     clew_game_as_classic (game)->level->energy_level);
}

char *
clew_name_table_variant (ClewTable table)
{
  if (table.kind == CLEW_TABLE_DAILY)
    {
      GDate date = { 0 };

      g_date_set_julian (&date, table.day);

      g_autoptr (GDateTime) day = g_date_time_new_utc (
        g_date_get_year (&date), g_date_get_month (&date), g_date_get_day (&date), 0, 0, 0);
      /* Translators: a format for g_date_time_format(): "25 Dec 2026". */
      return g_date_time_format (day, _ ("%-d %b %Y"));
    }
  if (table.kind == CLEW_TABLE_CHASE)
    return name_pace (table.gentle);
  return name_level (clew_presets[table.size].side, clew_presets[table.size].side, table.energy);
}

char *
clew_name_table (const char *id)
{
  const ClewTable table = clew_table_from_id (id);
  g_autofree char *variant =
    table.kind != CLEW_TABLE_UNKNOWN ? clew_name_table_variant (table) : NULL;

  return g_strjoin (" · ", clew_name_table_kind (table.kind), variant, NULL);
}

char *
clew_describe_placing (ClewPlacing placing)
{
  if (placing.n_runs == 1)
    return g_strdup (_ ("The first result in this table"));
  if (placing.rank == 1)
    return g_strdup (_ ("Top of the leaderboard!"));

  g_autofree char *place =
    g_strdup_printf (ngettext ("Number %'u of %'u run", "Number %'u of %'u runs", placing.n_runs),
                     placing.rank, placing.n_runs);

  return g_strjoin (" · ", place, placing.personal_best ? _ ("Your best yet!") : NULL, NULL);
}

char *
clew_name_size (int width, int height)
{
  const ClewSize size = clew_size_from_sides (width, height);

  if (size == CLEW_SIZE_CUSTOM)
    return g_strdup_printf ("%d × %d", width, height);
  return g_strdup (g_dpgettext2 (NULL, "maze size", clew_presets[size].name));
}

char *
clew_describe_setup (const ClewGame *game)
{
  g_autofree char *size = name_setup (game);

  return g_strjoin (" · ", size, game->ranking != CLEW_RANKED ? _ ("Unranked") : NULL, NULL);
}

char *
clew_describe_progress (const ClewGame *game)
{
  if (game->mode == CLEW_MODE_CHASE)
    return clew_describe_chase_progress (clew_game_as_chase (game));
  const ClewClassic *classic = clew_game_as_classic (game);
  g_autofree char *size = name_setup (game);
  g_autofree char *share =
    g_strdup_printf (_ ("%d%% of the way"), (int) (100 * clew_classic_get_progress (classic)));
  g_autofree char *clock = clew_format_clock (clew_classic_get_score_ticks (classic));

  return g_strjoin (" · ", size, share, clock, NULL);
}

char *
clew_describe_moment (const ClewGame *game)
{
  if (game->mode == CLEW_MODE_CHASE)
    return clew_describe_progress (game);
  g_autofree char *clock =
    clew_format_clock (clew_classic_get_score_ticks (clew_game_as_classic (game)));
  g_autofree char *steps = clew_format_steps (game->steps);

  if (game->mode != CLEW_MODE_ENERGY)
    return g_strjoin (" · ", clock, steps, NULL);

  g_autofree char *energy = g_strdup_printf (_ ("Energy: %u"), clew_game_as_classic (game)->energy);
  return g_strjoin (" · ", steps, energy, NULL);
}

const char *
clew_explain_ranking (ClewRanking ranking)
{
  static const char *const reasons[CLEW_N_RANKINGS] = {
    [CLEW_UNRANKED_CUSTOM] = N_ ("Custom sizes are not ranked"),
    [CLEW_UNRANKED_CODE] = N_ ("Mazes from a code are not ranked"),
    [CLEW_UNRANKED_RESTART] = N_ ("A second try at a maze is not ranked"),
    [CLEW_UNRANKED_WATCHED] = N_ ("Watched mazes are not ranked"),
    [CLEW_UNRANKED_GHOST] = N_ ("Ghost races are not ranked"),
    [CLEW_UNRANKED_OWN] = N_ ("Your own mazes are not ranked"),
  };

  g_return_val_if_fail (ranking != CLEW_RANKED, "");
  return _ (reasons[ranking]);
}
