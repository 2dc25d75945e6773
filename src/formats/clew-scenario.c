/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-scenario.h"

#include "clew-error.h"
#include "clew-io.h"
#include "clew-maze-file.h"

#include <glib/gi18n.h>
#include <math.h>

/* The fields after the bucket and the map. */
enum
{
  WIDTH,
  HEIGHT,
  START_X,
  START_Y,
  GOAL_X,
  GOAL_Y,
  LENGTH,
  N_NUMBERS,
};

static gboolean
is_version_line (const ClewLine *line)
{
  g_auto (GStrv) words = clew_line_split (line);

  return clew_line_begins (line, "version") && g_strv_length (words) <= 2;
}

static gboolean
read_version (ClewLines *lines, GError **error)
{
  ClewLine line;

  if (clew_lines_find (lines, is_version_line, &line))
    {
      g_auto (GStrv) words = clew_line_split (&line);

      if (g_strv_length (words) == 2 && g_ascii_strtod (words[1], NULL) == 1)
        return TRUE;
    }
  else
    {
      line.number = 1;
    }
  /* Translators: leave the quoted words in English. */
  return clew_line_fail (line.number, error, _ ("A scenario begins with “version 1”."));
}

static gboolean
read_numbers (char **words, ClewScenarioRow *row, GError **error)
{
  int *const fields[LENGTH] = { &row->width,   &row->height, &row->start_x,
                                &row->start_y, &row->goal_x, &row->goal_y };
  char *end;

  for (int i = 0; i < LENGTH; i++)
    {
      const int min = i <= HEIGHT;
      const int max = i <= HEIGHT ? CLEW_MAZE_MAX_SIDE : *fields[i % 2] - 1;
      guint64 value;

      if (!g_ascii_string_to_unsigned (words[i], 10, min, max, &value, NULL))
        return clew_line_fail (row->line, error, _ ("“%s” is not a whole number from %d to %d."),
                               words[i], min, max);
      *fields[i] = value;
    }

  row->length = g_ascii_strtod (words[LENGTH], &end);
  return (*end == '\0' && isfinite (row->length) && row->length >= 0) ||
         clew_line_fail (row->line, error, _ ("“%s” is not a length, such as 3.41."),
                         words[LENGTH]);
}

/* The folder in a scenario is often stale, and a name may have spaces in it. */
static const char *
read_map_name (char **words, guint n_words, GStringChunk *names)
{
  g_autofree char **parts = g_new0 (char *, n_words + 1);
  g_autofree char *path = g_strjoinv (" ", memcpy (parts, words, n_words * sizeof *words));
  const char *slash = strrchr (g_strdelimit (path, "\\", '/'), '/');

  return g_string_chunk_insert_const (names, slash != NULL ? slash + 1 : path);
}

static gboolean
read_rows (GBytes *bytes, ClewScenario *scenario, GError **error)
{
  ClewLines lines = clew_lines_begin (bytes);
  ClewLine line;

  if (!read_version (&lines, error))
    return FALSE;

  while (clew_lines_next (&lines, &line))
    {
      g_auto (GStrv) words = clew_line_split (&line);
      const guint n_words = g_strv_length (words);
      ClewScenarioRow row = { line.number };

      if (n_words < 2 + N_NUMBERS)
        return clew_line_fail (line.number, error,
                               _ ("A row has nine fields: bucket, map, width, height, start x and "
                                  "y, goal x and y, and length."));
      if (!read_numbers (words + n_words - N_NUMBERS, &row, error))
        return FALSE;
      row.map = read_map_name (words + 1, n_words - 1 - N_NUMBERS, scenario->names);
      g_array_append_val (scenario->rows, row);
    }
  return scenario->rows->len > 0 ||
         clew_line_fail (lines.number, error, _ ("The scenario has no rows."));
}

ClewScenario *
clew_scenario_open_bytes (GBytes *bytes, const char *name, GError **error)
{
  ClewScenario *scenario = g_new0 (ClewScenario, 1);

  scenario->rows = g_array_new (FALSE, FALSE, sizeof (ClewScenarioRow));
  scenario->names = g_string_chunk_new (64);
  if (read_rows (bytes, scenario, error))
    return scenario;

  clew_scenario_free (scenario);

  clew_io_blame_reading (error, name);
  return NULL;
}

ClewScenario *
clew_scenario_open (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = clew_io_name (file);
  g_autoptr (GBytes) bytes = clew_io_read (file, cancellable, error);

  if (bytes != NULL)
    return clew_scenario_open_bytes (bytes, name, error);

  clew_io_blame_reading (error, name);
  return NULL;
}

void
clew_scenario_free (ClewScenario *scenario)
{
  g_array_unref (scenario->rows);
  g_string_chunk_free (scenario->names);
  g_free (scenario);
}

GFile *
clew_scenario_locate_map (GFile *file, const ClewScenarioRow *row)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  return g_file_get_child (folder, row->map);
}
