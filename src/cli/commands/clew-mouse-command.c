/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clew-cli mouse: a micromouse written for mms, over any number of mazes. */

#include "clew-command.h"
#include "clew-csv.h"
#include "clew-io.h"
#include "clew-json.h"
#include "clew-micromouse.h"
#include "clew-paths.h"
#include "clew-student.h"
#include "clew-terminal.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_FIGURES 5

static const char *const KEYS[N_FIGURES] = { "cells_to_goal", "cells", "turns", "crashes",
                                             "score" };

/* NAN where there is none. The score is a multiple of 0.05. */
static double
get_figure (const ClewMicromouse *mouse, guint index)
{
  const double figures[N_FIGURES] = { mouse->reached_goal ? (double) mouse->cells_to_goal : NAN,
                                      mouse->cells, mouse->total.turns, mouse->crashes,
                                      round (100 * clew_micromouse_get_score (mouse)) / 100 };

  return figures[index];
}

static char *
format_figure (const ClewMicromouse *mouse, guint index, const char *none)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  const double figure = get_figure (mouse, index);

  return g_strdup (isnan (figure) ? none : g_ascii_formatd (text, sizeof text, "%.15g", figure));
}

static char *
describe (const ClewMicromouse *mouse)
{
  g_autofree char *wall = clew_micromouse_tell_wrong_wall (mouse);

  if (wall != NULL && mouse->trouble != NULL)
    return g_strconcat (wall, " ", mouse->trouble, NULL);
  return g_strdup (wall != NULL ? wall : mouse->trouble);
}

static void
print_json (const GPtrArray *mice, GStrv names, GString *out)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *runs = clew_json_add_array (object, "runs");

  for (guint i = 0; i < mice->len; i++)
    {
      const ClewMicromouse *mouse = mice->pdata[i];
      g_autofree char *message = describe (mouse);
      JsonObject *entry = json_object_new ();

      json_object_set_string_member (entry, "maze", names[i]);
      json_object_set_string_member (entry, "outcome", clew_mouse_outcome_get_id (mouse->outcome));
      json_object_set_boolean_member (entry, "reached_goal", mouse->reached_goal);
      for (guint index = 0; index < N_FIGURES; index++)
        {
          g_autofree char *figure = format_figure (mouse, index, "null");

          json_object_set_member (entry, KEYS[index], json_from_string (figure, NULL));
        }
      json_object_set_string_member (entry, "message", message);
      json_array_add_object_element (runs, entry);
    }
  clew_print_json (out, object);
}

static void
print_csv (const GPtrArray *mice, GStrv names, GString *out)
{
  g_string_append (out, "maze,outcome,reached_goal");
  for (guint index = 0; index < N_FIGURES; index++)
    g_string_append_printf (out, ",%s", KEYS[index]);
  for (guint i = 0; i < mice->len; i++)
    {
      const ClewMicromouse *mouse = mice->pdata[i];

      clew_csv_append_text (g_string_append_c (out, '\n'), names[i]);
      g_string_append_printf (out, ",%s,%s", clew_mouse_outcome_get_id (mouse->outcome),
                              mouse->reached_goal ? "true" : "false");
      for (guint index = 0; index < N_FIGURES; index++)
        {
          g_autofree char *figure = format_figure (mouse, index, "");

          g_string_append_printf (out, ",%s", figure);
        }
    }
  g_string_append_c (out, '\n');
}

static void
print_text (const GPtrArray *mice, GStrv names, GString *out)
{
  const char *const headings[] = { C_ ("column", "Maze"),    C_ ("column", "Cells to goal"),
                                   C_ ("column", "Cells"),   C_ ("column", "Turns"),
                                   C_ ("column", "Crashes"), C_ ("column", "Score") };
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) notes = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    g_ptr_array_add (cells, g_strdup (headings[i]));
  for (guint i = 0; i < mice->len; i++)
    {
      g_autofree char *message = describe (mice->pdata[i]);

      g_ptr_array_add (cells, g_strdup (names[i]));
      for (guint index = 0; index < N_FIGURES; index++)
        g_ptr_array_add (cells, format_figure (mice->pdata[i], index, "–"));
      if (message != NULL)
        g_string_append_printf (notes, "%s: %s\n", names[i], message);
    }
  clew_print_table (out, cells, G_N_ELEMENTS (headings));
  g_string_append (out, notes->str);
}

/* All at once, so that a bad file is found before any time is spent. @paths become printable. */
static GPtrArray *
set_out_mice (GStrv paths, GError **error)
{
  g_autoptr (GPtrArray) mice =
    g_ptr_array_new_with_free_func ((GDestroyNotify) clew_micromouse_free);

  for (; paths != NULL && *paths != NULL; paths++)
    {
      g_autoptr (ClewMazeFile) opened = clew_path_open (*paths, error);

      if (opened == NULL)
        return NULL;
      if (!clew_micromouse_check_maze (opened->maze, error))
        {
          clew_io_blame_reading (error, *paths);
          return NULL;
        }

      g_autoptr (ClewMaze) maze = clew_micromouse_arrange (opened);
      g_autofree char *path = *paths;

      g_ptr_array_add (mice, clew_micromouse_new (maze, FALSE));
      *paths = clew_make_printable (path, -1);
    }
  return g_steal_pointer (&mice);
}

static ClewExit
run (GOptionContext *context, GStrv *args, GString *out, GError **error)
{
  const GOptionEntry entries[] = { G_OPTION_ENTRY_NULL };
  g_auto (ClewProgramFlags) flags = { 0 };
  ClewProgram program = { .seconds = CLEW_MICROMOUSE_USUAL_SECONDS };
  gboolean all_arrived = TRUE;

  clew_program_flags_add (&flags, context, *args);
  if (!clew_options_parse_up_to (context, entries, args, G_MAXUINT, error) ||
      (*args == NULL && !clew_options_fail (error, _ ("The name of a file is missing."))) ||
      !clew_program_flags_read (&flags, &program, error))
    return CLEW_EXIT_ERROR;

  g_autoptr (GPtrArray) mice = set_out_mice (*args, error);

  if (mice == NULL)
    return CLEW_EXIT_ERROR;
  if (mice->len > 1)
    clew_clear_progress ();

  for (guint i = 0; i < mice->len; i++)
    {
      ClewMicromouse *mouse = mice->pdata[i];

      if (mice->len > 1)
        clew_show_progress (i, mice->len, NULL);
      if (!clew_micromouse_run (mouse, &program, NULL, error))
        return CLEW_EXIT_ERROR;
      all_arrived &= mouse->reached_goal && mouse->outcome != CLEW_MOUSE_FAILED;
    }

  if (flags.layout.json)
    print_json (mice, *args, out);
  else if (flags.layout.csv)
    print_csv (mice, *args, out);
  else
    print_text (mice, *args, out);
  return all_arrived ? CLEW_EXIT_OK : CLEW_EXIT_NO;
}

const ClewCommand clew_mouse_command = {
  .id = "mouse",
  .operands = N_ ("MAZE… -- COMMAND…"),
  .summary = N_ ("Run and score a micromouse written for the mms simulator"),
  .example = "contest.txt -- python3 mouse.py",
  .run = run,
};
