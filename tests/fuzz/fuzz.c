/* SPDX-License-Identifier: GPL-3.0-or-later */

/* libFuzzer's way in to the reader that CLEW_FUZZ names. Run by build-aux/fuzz. */

#include "clew-attempt.h"
#include "clew-codecs.h"
#include "clew-exam.h"
#include "clew-micromouse.h"
#include "clew-narration.h"
#include "clew-puzzle-file.h"
#include "clew-puzzle-text.h"
#include "clew-save.h"
#include "clew-scenario.h"
#include "clew-test.h"
#include "outwit/clew-puzzle-planner.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

/* What opens is a sound maze, and can be saved and opened again. */
static void
open_maze (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  const ClewHints hints = { .may_guess = g_bytes_get_size (bytes) % 2 };
  g_autoptr (ClewMazeFile) opened =
    clew_maze_file_open_with_hints (bytes, "fuzz", &hints, NULL, &error);

  g_assert_true ((opened == NULL) == (error != NULL));
  g_assert_true (g_utf8_validate (opened == NULL         ? error->message
                                  : opened->note != NULL ? opened->note
                                                         : "",
                                  -1, NULL));
  if (opened == NULL)
    return;

  g_autoptr (GBytes) saved = clew_maze_encode (opened->maze, &clew_formats[CLEW_FORMAT_CLEW], NULL);
  g_autoptr (ClewMazeFile) again = clew_maze_file_open_bytes (saved, "again", NULL, NULL);

  test_assert_same_maze (opened->maze, again->maze);
}

/* GdkPixbuf's decoders are not Clew's to fuzz, so the input is the pixels, as rows of text. */
static void
open_picture (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  const guint8 *line_end = size > 0 ? memchr (data, '\n', size) : NULL;

  if (line_end == NULL || line_end == data)
    return;

  const int width = line_end - data;
  g_autoptr (GdkPixbuf) pixbuf =
    gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, size / (width + 1));
  char *png;

  for (int y = 0; y < gdk_pixbuf_get_height (pixbuf); y++)
    for (int x = 0; x < width; x++)
      {
        const guint8 letter = data[y * (width + 1) + x];
        const int grey = strchr ("#o-|", letter) != NULL   ? 0
                         : strchr (". SG", letter) != NULL ? 255
                                                           : letter;
        guint8 *pixel =
          gdk_pixbuf_get_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf) + 3 * x;

        memset (pixel, grey, 3);
        if (letter == 'S' || letter == 'G' || letter >= 0x80)
          pixel[letter % 3] = 37 * letter;
      }
  gdk_pixbuf_save_to_buffer (pixbuf, &png, &size, "png", NULL, "compression", "0", NULL);

  g_autoptr (GBytes) encoded = g_bytes_new_take (png, size);

  open_maze (encoded);
}

static void
open_scenario (GBytes *bytes)
{
  g_autoptr (ClewScenario) scenario = clew_scenario_open_bytes (bytes, "fuzz", NULL);

  for (guint i = 0; scenario != NULL && i < scenario->rows->len; i++)
    {
      const ClewScenarioRow *row = clew_scenario_get_row (scenario, i);

      g_assert_cmpint (MAX (row->start_x, row->goal_x), <, row->width);
      g_assert_cmpint (MAX (row->start_y, row->goal_y), <, row->height);
      g_assert_null (strchr (row->map, '/'));
    }
}

static void
open_save (GBytes *bytes)
{
  const ClewFileFormat *format = &clew_save_format;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) document = clew_json_parse (bytes, format->name, format->version, &error);
  g_autofree char *flaw = NULL;
  g_autoptr (ClewSave) save = document != NULL ? format->read ((ClewFields){ document, &error },
                                                               &(ClewReading){ "fuzz.json", &flaw })
                                               : NULL;

  g_assert_true ((save == NULL) == (error != NULL));
}

/* What opens can be drawn, saved and opened again, and a small one can be planned. */
static void
open_level (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (ClewPuzzle) puzzle = clew_puzzle_file_open_bytes (bytes, "fuzz", &error);

  g_assert_true ((puzzle == NULL) == (error != NULL));
  if (puzzle == NULL)
    return;

  g_autoptr (JsonObject) document = clew_puzzle_to_document (puzzle);
  g_autoptr (GBytes) saved = clew_json_print (document);
  g_autoptr (ClewPuzzle) again = clew_puzzle_file_open_bytes (saved, "again", NULL);

  g_assert_true (clew_puzzle_equal (puzzle, again));
  g_string_free (clew_puzzle_write_text (puzzle), TRUE);
  if (clew_maze_n_cells (puzzle->maze) <= CLEW_PUZZLE_SURE_CELLS && puzzle->n_cats <= 2)
    clew_puzzle_plan_free (clew_puzzle_plan (puzzle, NULL, NULL, NULL));
}

/* Any log has a verdict, and each step of it can be told. The first byte chooses the rule. */
static void
judge_log (GBytes *bytes)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  const guint choice = size > 0 ? data[0] : 0;
  g_autoptr (ClewMaze) maze = clew_exam_build_maze (4 + choice / 20);
  g_autoptr (ClewAttempt) attempt = clew_attempt_new (
    maze, &clew_solvers[choice % 5], &clew_heuristics[choice % CLEW_N_HEURISTICS], NULL);
  g_autoptr (GInputStream) log = g_memory_input_stream_new_from_bytes (bytes);

  if (!clew_attempt_read_log (attempt, log, NULL, NULL))
    return;

  g_autoptr (ClewRecording) recording = clew_checker_record (attempt->checker);

  g_assert_true (attempt->fault != NULL ? g_utf8_validate (attempt->fault->message, -1, NULL)
                                        : attempt->has_answer);
  for (guint step = 0; step <= clew_recording_get_length (recording); step++)
    {
      clew_recording_seek (recording, step);

      g_autoptr (ClewSnapshot) snapshot = clew_snapshot_new (recording, NULL);

      g_free (clew_snapshot_tell (snapshot));
    }
}

static gboolean
obey (const char *line, gpointer mouse)
{
  g_autoptr (GString) replies = g_string_new (NULL);

  return clew_micromouse_obey (mouse, line, replies);
}

/* A mouse stays in its maze, and its film winds back to where it began. */
static void
drive_mouse (GBytes *bytes)
{
  g_autoptr (ClewMaze) maze = clew_exam_build_maze (clew_exam_count_mazes () - 1);
  g_autoptr (ClewMicromouse) mouse = clew_micromouse_new (maze, TRUE);
  g_auto (ClewListener) listener = { obey, mouse, 100, 4000 };
  const ClewMousePose start = mouse->pose;

  clew_listener_feed (&listener, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  clew_listener_end (&listener, CLEW_ENDING_EXITED);
  g_assert_true (mouse->pose.x > 0 && mouse->pose.x < 2 * maze->width);
  g_assert_true (mouse->pose.y > 0 && mouse->pose.y < 2 * maze->height);
  g_assert_cmpint (clew_mouse_film_seek (mouse->film, 0)->pose.y, ==, start.y);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  const char *reader = g_getenv ("CLEW_FUZZ");
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  if (g_str_equal (reader, "save"))
    open_save (bytes);
  else if (g_str_equal (reader, "outwit"))
    open_level (bytes);
  else if (g_str_equal (reader, "log"))
    judge_log (bytes);
  else if (g_str_equal (reader, "mouse"))
    drive_mouse (bytes);
  else if (g_str_equal (reader, "scenario"))
    open_scenario (bytes);
  else if (g_str_equal (reader, "pixels"))
    open_picture (bytes);
  else if (g_str_equal (reader, "tables") &&
           (clew_maz_recognize (bytes) ||
            (clew_num_recognize (bytes) && !clew_picture_recognize (bytes))))
    open_maze (bytes);
  else
    for (guint i = 0; i < CLEW_N_FORMATS; i++)
      if (g_str_equal (reader, clew_formats[i].id) && clew_formats[i].recognize (bytes) &&
          !clew_picture_recognize (bytes))
        open_maze (bytes);
  return 0;
}
