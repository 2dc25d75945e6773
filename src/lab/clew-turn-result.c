/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-turn-result.h"

#include <glib/gi18n.h>

#define MAX_RESULTS_TOLD 8

guint
clew_turn_result_count_mistakes (const ClewTurnResult *result)
{
  guint count = 0;

  for (ClewFaultKind kind = 0; kind < CLEW_N_FAULT_KINDS; kind++)
    count += result->mistakes[kind];
  return count;
}

char *
clew_turn_result_tell (const ClewTurnResult *result)
{
  static const char *const KINDS[CLEW_N_FAULT_KINDS] = {
    /* Translators: kinds of mistake, each with how often it was made. */
    [CLEW_FAULT_UNDISCOVERED] = N_ ("Not a waiting cell"),
    [CLEW_FAULT_WRONG_CHOICE] = N_ ("Out of order"),
    [CLEW_FAULT_REPEATED] = N_ ("Visited already"),
    [CLEW_FAULT_WRONG_FIGURE] = N_ ("Wrong figure"),
    [CLEW_FAULT_WRONG_PARENT] = N_ ("Wrong parent"),
  };
  const guint count = clew_turn_result_count_mistakes (result);
  GString *text = g_string_new (count == 0 ? _ ("Done, with no mistakes.") : NULL);

  if (count > 0)
    g_string_printf (text, ngettext ("Done, with %u mistake.", "Done, with %u mistakes.", count),
                     count);
  for (ClewFaultKind kind = 0; kind < CLEW_N_FAULT_KINDS; kind++)
    if (result->mistakes[kind] > 0 && KINDS[kind] != NULL)
      g_string_append_printf (text, " %s: %u.", _ (KINDS[kind]), result->mistakes[kind]);
  if (result->n_shown > 0)
    /* Translators: how often the button Show Me was used. */
    g_string_append_printf (g_string_append_c (text, ' '), _ ("Show Me: %u."), result->n_shown);
  return g_string_free (text, FALSE);
}

GVariant *
clew_turn_log_append (GVariant *log, const ClewTurnResult *result, gint64 time)
{
  const gsize length = g_variant_n_children (log);
  GVariantBuilder results;
  GVariantBuilder mistakes;

  g_variant_builder_init (&results, g_variant_get_type (log));
  for (gsize i = length - MIN (length, CLEW_MAX_TURN_RESULTS - 1); i < length; i++)
    {
      g_autoptr (GVariant) earlier = g_variant_get_child_value (log, i);

      g_variant_builder_add_value (&results, earlier);
    }

  g_variant_builder_init (&mistakes, G_VARIANT_TYPE ("a{su}"));
  for (ClewFaultKind kind = 0; kind < CLEW_N_FAULT_KINDS; kind++)
    if (result->mistakes[kind] > 0)
      g_variant_builder_add (&mistakes, "{su}", clew_fault_kind_get_id (kind),
                             result->mistakes[kind]);
  g_variant_builder_add (&results, "(xsuuua{su})", time, result->solver->id, result->level,
                         result->n_steps, result->n_shown, &mistakes);
  return g_variant_builder_end (&results);
}

char *
clew_turn_log_tell (GVariant *log, const ClewSolver *solver, ClewTurnLevel level)
{
  g_autoptr (GString) counts = g_string_new (NULL);
  guint n_told = 0;

  for (gsize i = g_variant_n_children (log); i-- > 0 && n_told < MAX_RESULTS_TOLD;)
    {
      g_autoptr (GVariantIter) mistakes = NULL;
      const char *id;
      guint its_level;
      guint total = 0;

      g_variant_get_child (log, i, "(x&suuua{su})", NULL, &id, &its_level, NULL, NULL, &mistakes);
      if (!g_str_equal (id, solver->id) || its_level != level)
        continue;
      for (guint count; g_variant_iter_next (mistakes, "{&su}", NULL, &count);)
        total += count;
      g_string_append_printf (counts, "%s%u", n_told++ > 0 ? " · " : "", total);
    }
  /* Translators: %s is a list of numbers. */
  return n_told > 0
           ? g_strdup_printf (_ ("Mistakes in your last turns, newest first: %s"), counts->str)
           : NULL;
}
