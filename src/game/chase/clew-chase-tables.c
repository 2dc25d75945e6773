/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chase's tables: one for each pace. */

#include "chase/clew-chase.h"

#include <glib/gi18n.h>

static char *
spell_pace (guint pace)
{
  static const char *const ids[CLEW_N_PACES] = { "normal", "gentle", "kitten" };

  return g_strdup (ids[pace]);
}

static char *
name_pace (guint pace)
{
  static const char *const names[CLEW_N_PACES] = { N_ ("Normal Pace"), N_ ("Gentle Pace"),
                                                   N_ ("Kitten Pace") };

  return g_strdup (_ (names[pace]));
}

static guint
get_rounds (const ClewScore *score)
{
  return clew_score_get_figure (score, CLEW_CHASE_ROUNDS);
}

static int
compare (const ClewScore *a, const ClewScore *b)
{
  const int order = CLEW_COMPARE (get_rounds (b), get_rounds (a));

  return order != 0 ? order : clew_score_compare_time (a, b);
}

static char *
caption_tally (const char *player)
{
  /* Translators: the caption of a chart. %s is a player's name. */
  return g_strdup_printf (_ ("%s: rounds cleared, run by run"), player);
}

const ClewTableKind clew_chase_tables = {
  .mode = &clew_chase_mode,
  .name = N_ ("Chase"),
  .prefix = "chase-",
  .n_variants = CLEW_N_PACES,
  .spell_variant = spell_pace,
  .name_variant = name_pace,
  .compare = compare,
  .get_tally = get_rounds,
  .tally_name = N_ ("Rounds"),
  .caption_tally = caption_tally,
};
