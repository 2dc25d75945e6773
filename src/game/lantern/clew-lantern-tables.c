/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lantern's tables: one for each preset size, by steps. */

#include "classic/clew-classic-rules.h"
#include "lantern/clew-lantern.h"

#include <glib/gi18n.h>

static guint
get_steps (const ClewScore *score)
{
  return score->steps;
}

/* A hint costs no steps, so hinted runs come after the others. */
static int
compare (const ClewScore *a, const ClewScore *b)
{
  int order = CLEW_COMPARE (a->hints > 0, b->hints > 0);

  if (order == 0)
    order = CLEW_COMPARE (a->steps, b->steps);
  return order != 0 ? order : clew_score_compare_time (a, b);
}

static char *
caption_tally (const char *player)
{
  /* Translators: the caption of a chart. %s is a player's name. */
  return g_strdup_printf (_ ("%s: steps, run by run"), player);
}

const ClewTableKind clew_lantern_tables = {
  .mode = &clew_lantern_mode,
  .name = N_ ("Lantern"),
  .prefix = "lantern-",
  .n_variants = CLEW_SIZE_CUSTOM,
  .spell_variant = clew_spell_preset,
  .name_variant = clew_name_preset,
  .compare = compare,
  .get_tally = get_steps,
  .tally_name = N_ ("Steps"),
  .counts_hints = TRUE,
  .caption_tally = caption_tally,
};
