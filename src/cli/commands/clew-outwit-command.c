/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli outwit: the levels of Outwit, and the best plan for one. */

#include "clew-command.h"
#include "clew-journey.h"
#include "clew-options.h"
#include "clew-puzzle-file.h"
#include "clew-puzzle-text.h"
#include "clew-terminal.h"
#include "outwit/clew-puzzle-daily.h"
#include "outwit/clew-puzzle-planner.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

static void
list_as_json (GString *out)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *levels = clew_json_add_array (object, "levels");

  for (guint i = 0; i < clew_journey_n_levels; i++)
    {
      const ClewJourneyLevel *level = &clew_journey_levels[i];
      JsonObject *entry = json_object_new ();

      json_object_set_string_member (entry, "id", level->id);
      json_object_set_int_member (entry, "chapter", level->chapter + 1);
      /* Not translated, since JSON is the same in every locale. */
      json_object_set_string_member (entry, "name", level->name);
      json_object_set_int_member (entry, "par", level->par);
      json_array_add_object_element (levels, entry);
    }
  clew_print_json (out, object);
}

static void
list_as_text (GString *out)
{
  for (ClewChapterId chapter = 0; chapter < CLEW_N_CHAPTERS; chapter++)
    {
      const ClewSolver *solver = clew_chapters[chapter].solver;
      guint n_levels;
      const ClewJourneyLevel *levels = clew_journey_get_chapter (chapter, &n_levels);

      g_string_append (out, chapter > 0 ? "\n" : "");
      /* Translators: %s is the name of an algorithm. */
      g_string_append_printf (out, _ ("Chapter %u: %s\n"), chapter + 1,
                              solver != NULL ? _ (solver->name) : _ ("Several Cats"));
      for (guint i = 0; i < n_levels; i++)
        {
          g_string_append_printf (out, "  %-20s ", levels[i].id);
          /* Translators: the name of a level, and the fewest turns that win it. */
          g_string_append_printf (out, _ ("%s, par %u\n"), clew_journey_level_get_name (&levels[i]),
                                  levels[i].par);
        }
    }
}

static void
print_json (const ClewPuzzle *puzzle, const ClewPuzzlePlan *plan, GString *out)
{
  g_autoptr (JsonObject) object = clew_puzzle_to_document (puzzle);

  if (plan->moves != NULL)
    {
      json_object_set_int_member (object, "par", plan->par);
      json_object_set_string_member (object, "plan", plan->moves);
    }
  else
    {
      json_object_set_null_member (object, "par");
      json_object_set_null_member (object, "plan");
    }
  clew_print_json (out, object);
}

static void
print_text (const ClewPuzzle *puzzle, const ClewPuzzlePlan *plan, GString *out)
{
  g_autoptr (GString) drawing = clew_puzzle_write_text (puzzle);

  g_string_append_printf (
    out, "%s%s\n\n", drawing->str,
    _ ("S is the mouse, G is the cheese, numbers are cats, and colons are mud."));
  for (guint i = 0; i < puzzle->n_cats; i++)
    {
      const ClewPuzzleCat *cat = &puzzle->cats[i];

      g_string_append_printf (out, _ ("Cat %u: "), i + 1);
      if (cat->attention == CLEW_FULL_ATTENTION)
        g_string_append_printf (out, "%s\n", _ (cat->solver->name));
      else
        /* Translators: an algorithm, and the most cells that it may look at. */
        g_string_append_printf (out, _ ("%s, with an attention of %u\n"), _ (cat->solver->name),
                                cat->attention);
    }

  if (plan->moves == NULL)
    {
      g_string_append_printf (out, "%s\n", _ ("This level cannot be won."));
      return;
    }
  g_string_append_printf (out, _ ("Par: %u\n"), plan->par);
  /* Translators: %s is made of the letters N, E, S and W, and dots. */
  g_string_append_printf (out, _ ("Best plan, with a dot for waiting: %s\n"), plan->moves);
}

static ClewPuzzle *
open_daily (const char *text, GError **error)
{
  GDate date;

  if (clew_puzzle_parse_date (text, &date))
    return clew_puzzle_new_daily (&date, NULL, error);

  clew_options_fail (error, _ ("--daily takes a date such as 2027-01-31, not “%s”."), text);
  return NULL;
}

static ClewPuzzle *
open_level (const char *operand, const char *name, GError **error)
{
  const ClewJourneyLevel *level = clew_journey_find (operand);
  g_autoptr (GFile) file = g_file_new_for_path (operand);

  if (level != NULL)
    return clew_journey_level_load (level);
  if (g_str_equal (operand, "-"))
    {
      g_autoptr (GInputStream) input = g_unix_input_stream_new (STDIN_FILENO, FALSE);

      return clew_puzzle_file_open_stream (input, name, NULL, error);
    }
  if (g_file_query_exists (file, NULL))
    return clew_puzzle_file_open (file, NULL, error);

  clew_options_fail (
    error, _ ("There is no level or file “%s”. “clew-cli outwit --list” names the levels."),
    operand);
  return NULL;
}

static ClewExit
solve (const char *operand, const char *daily, gboolean json, GString *out, GError **error)
{
  const char *name = daily != NULL                ? daily
                     : g_str_equal (operand, "-") ? _ ("standard input")
                                                  : operand;
  g_autoptr (ClewPuzzle) puzzle =
    daily != NULL ? open_daily (daily, error) : open_level (operand, name, error);

  if (puzzle == NULL)
    return CLEW_EXIT_ERROR;

  clew_show_busy ();

  g_autoptr (ClewPuzzlePlan) plan = clew_puzzle_plan (puzzle, NULL, NULL, error);

  if (plan == NULL)
    {
      /* Translators: a file. A sentence that gives the cause follows. */
      g_prefix_error (error, _ ("Could not solve “%s”. "), name);
      return CLEW_EXIT_ERROR;
    }
  if (json)
    print_json (puzzle, plan, out);
  else
    print_text (puzzle, plan, out);
  return plan->moves != NULL ? CLEW_EXIT_OK : CLEW_EXIT_NO;
}

static ClewExit
run (GOptionContext *context, GStrv *args, GString *out, GError **error)
{
  g_autofree char *daily = NULL;
  gboolean list = FALSE;
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "list", 0, 0, G_OPTION_ARG_NONE, &list, _ ("Name the levels of the journey") },
    { "daily", 0, 0, G_OPTION_ARG_STRING, &daily, _ ("Take the daily puzzle of this date"),
      _ ("YYYY-MM-DD") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, _ ("Print one JSON object") },
    G_OPTION_ENTRY_NULL,
  };

  if (!clew_options_parse_up_to (context, entries, args, 1, error))
    return CLEW_EXIT_ERROR;

  const char *operand = *args != NULL ? (*args)[0] : NULL;

  if ((operand != NULL) + (daily != NULL) + (list != FALSE) != 1)
    {
      clew_options_fail (error, _ ("Give one of these: a level’s id, a file, --daily or --list."));
      return CLEW_EXIT_ERROR;
    }
  if (!list)
    return solve (operand, daily, json, out, error);

  if (json)
    list_as_json (out);
  else
    list_as_text (out);
  return CLEW_EXIT_OK;
}

const ClewCommand clew_outwit_command = {
  .id = "outwit",
  .operands = N_ ("[ID | FILE]"),
  .summary = N_ ("Print a level of Outwit and its best plan"),
  .example = "--daily 2027-01-31 --json",
  .run = run,
};
