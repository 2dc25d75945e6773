/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "duel/clew-duel-tally.h"

#include "clew-settings.h"

#define KEY "duel-tallies"

/* A name cannot begin with a space, so these keep the others apart from names, in every language.
 */
#define NAMELESS " "

static char *
identify (const ClewDuelist *who, guint seat)
{
  if (who->solver != NULL)
    return g_strconcat (NAMELESS, who->solver->id, NULL);
  return who->name != NULL ? g_strdup (who->name) : g_strdup_printf (NAMELESS "%u", seat + 1);
}

void
clew_duel_tally_add (const ClewDuel *duel, guint wins[CLEW_MAX_SEATS])
{
  g_autoptr (GSettings) settings = clew_settings_new_for_app ();
  g_autoptr (GVariant) tallies = g_settings_get_value (settings, KEY);
  g_autofree char *first = identify (&duel->seats[0].who, 0);
  g_autofree char *second = identify (&duel->seats[1].who, 1);
  g_auto (GVariantBuilder) updated = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ssuu)"));

  wins[0] = duel->winner == 0;
  wins[1] = duel->winner == 1;
  for (gsize i = 0; i < g_variant_n_children (tallies); i++)
    {
      const char *names[CLEW_MAX_SEATS];
      guint earlier[CLEW_MAX_SEATS];

      g_variant_get_child (tallies, i, "(&s&suu)", &names[0], &names[1], &earlier[0], &earlier[1]);

      const guint swapped = !g_str_equal (names[0], first);

      if (g_str_equal (names[swapped], first) && g_str_equal (names[!swapped], second))
        {
          wins[0] += earlier[swapped];
          wins[1] += earlier[!swapped];
        }
      else
        {
          g_variant_builder_add (&updated, "(ssuu)", names[0], names[1], earlier[0], earlier[1]);
        }
    }
  g_variant_builder_add (&updated, "(ssuu)", first, second, wins[0], wins[1]);
  g_settings_set_value (settings, KEY, g_variant_builder_end (&updated));
}

gboolean
clew_duel_tally_get_latest (ClewDuelist who[CLEW_MAX_SEATS], guint wins[CLEW_MAX_SEATS])
{
  g_autoptr (GSettings) settings = clew_settings_new_for_app ();
  g_autoptr (GVariant) tallies = g_settings_get_value (settings, KEY);
  const char *ids[CLEW_MAX_SEATS];

  if (g_variant_n_children (tallies) == 0)
    return FALSE;

  g_variant_get_child (tallies, g_variant_n_children (tallies) - 1, "(&s&suu)", &ids[0], &ids[1],
                       &wins[0], &wins[1]);
  for (guint seat = 0; seat < CLEW_MAX_SEATS; seat++)
    who[seat] = g_str_has_prefix (ids[seat], NAMELESS)
                  ? (ClewDuelist){ .solver = clew_explorer_find_solver (ids[seat] + 1) }
                  : (ClewDuelist){ g_intern_string (ids[seat]) };
  return TRUE;
}
