/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tiny/clew-tiny.h"

#include "classic/clew-classic-rules.h"
#include "clew-rewards.h"

#include <glib/gi18n.h>

/* Slower than Classic, so that small eyes can follow the mouse. */
static const ClewClassicTuning TUNING = { .step_ticks = 160 / CLEW_TICK_MS };

ClewGame *
clew_tiny_new (ClewLevel *level, const ClewClassicTuning *tuning)
{
  return clew_classic_alloc (&clew_tiny_mode, level, tuning);
}

ClewRecipe
clew_tiny_recipe_for (const GArray *scores, guint32 seed)
{
  const guint wins = clew_count_stars (scores, &clew_tiny_mode);
  const int side = MIN (CLEW_TINY_FIRST_SIDE + wins, CLEW_TINY_LAST_SIDE);

  return (ClewRecipe){ .width = side, .height = side, .seed = seed };
}

static ClewGame *
tiny_new_rewound (const ClewGame *game)
{
  return clew_tiny_new (clew_game_as_classic (game)->level, &clew_game_as_classic (game)->tuning);
}

static ClewGame *
tiny_new_on_level (ClewLevel *level)
{
  return clew_tiny_new (level, &TUNING);
}

static guint
tiny_rate (const ClewScore *score)
{
  return 1;
}

static ClewGame *
tiny_new_sample (void)
{
  g_autoptr (ClewLevel) level = clew_level_generate (
    &(ClewRecipe){ .width = 3, .height = 2, .seed = 2 }, CLEW_SEED_EXACT, NULL);

  return tiny_new_on_level (level);
}

static char *
spell_variant (guint variant)
{
  return g_strdup ("mazes");
}

static char *
name_variant (guint variant)
{
  return g_strdup (_ ("Little mazes that grow with you"));
}

const ClewTableKind clew_tiny_table = {
  .mode = &clew_tiny_mode,
  /* Translators: mazes for very young children. */
  .name = N_ ("Tiny"),
  .prefix = "tiny-",
  .is_unlisted = TRUE,
  .n_variants = 1,
  .spell_variant = spell_variant,
  .name_variant = name_variant,
  .compare = clew_score_compare_time,
  .get_tally = tiny_rate,
};

const ClewMode clew_tiny_mode = {
  .id = "tiny",
  .name = N_ ("Tiny"),
  .actions = CLEW_CLASSIC_ACTIONS,
  .parent = &clew_classic_mode,
  .size = sizeof (ClewClassic),
  .new_rewound = tiny_new_rewound,
  .advance = clew_classic_advance,
  .allows = clew_classic_allows,
  .act = clew_classic_act,
  .unshare = clew_classic_unshare,
  .clear = clew_classic_clear,
  .tables = (const ClewTableKind *const[]){ &clew_tiny_table, NULL },
  .score = clew_classic_score,
  .rate = tiny_rate,
  .new_on_level = tiny_new_on_level,
  .new_sample = tiny_new_sample,
};
