/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-lines.h"

#include "clew-error.h"
#include "clew-maze.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define MAX_SPLIT_LENGTH 4096
#define MAX_FRAME_LINES 5

ClewLines
clew_lines_begin (GBytes *bytes)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);
  const char *text = length > 0 ? data : "";
  const gsize mark = strlen (BYTE_ORDER_MARK);
  const gboolean marked = length >= mark && memcmp (text, BYTE_ORDER_MARK, mark) == 0;

  return (ClewLines){ marked ? text + mark : text, text + length, 0 };
}

gboolean
clew_lines_next_or_blank (ClewLines *lines, ClewLine *line)
{
  const char *text = lines->next;
  const char *end = text;

  if (text >= lines->end)
    return FALSE;
  while (end < lines->end && *end != '\n' && *end != '\r')
    end++;
  lines->next = end + (end < lines->end) + (lines->end - end > 1 && memcmp (end, "\r\n", 2) == 0);

  *line = (ClewLine){ text, end - text, 0, ++lines->number };
  for (; line->length > 0 && g_ascii_isspace (text[line->length - 1]); line->length--)
    line->padding++;
  while (line->indent < line->length && g_ascii_isspace (text[line->indent]))
    line->indent++;
  return TRUE;
}

gboolean
clew_lines_next (ClewLines *lines, ClewLine *line)
{
  for (ClewLine found; clew_lines_next_or_blank (lines, &found);)
    if (found.length > 0)
      {
        *line = found;
        return TRUE;
      }
  return FALSE;
}

gboolean
clew_lines_find (ClewLines *lines, ClewLineTest test, ClewLine *line)
{
  for (int skipped = 0; skipped <= CLEW_MAX_TITLE_LINES && clew_lines_next (lines, line); skipped++)
    if (test (line))
      return TRUE;
  return FALSE;
}

static int
span_of (const ClewLine *line)
{
  int span = 0;

  for (int i = line->indent; i < line->length; i++)
    span += (line->text[i] & 0xc0) != 0x80;
  return span;
}

/* A title's box or underline ends in a wall right above the maze's top wall. It does not fit that
 * wall, or else there are words in the box. */
static void
drop_frame_of_title (GArray *drawing, const ClewDrawingTests *tests)
{
  const ClewLine *lines = &g_array_index (drawing, ClewLine, 0);
  const int width = span_of (&lines[drawing->len - 1]);

  if (width < 3 || !tests->is_wall (&lines[drawing->len - 1], tests->data))
    return;

  for (guint top = 1; top <= MAX_FRAME_LINES && top + 2 < drawing->len; top++)
    if (tests->is_wall (&lines[top - 1], tests->data) &&
        (span_of (&lines[top - 1]) != width ||
         (top > 2 && !tests->is_drawn (&lines[top / 2], tests->data))) &&
        tests->is_wall (&lines[top], tests->data) && span_of (&lines[top]) == width &&
        span_of (&lines[0]) == span_of (&lines[top - 1]))
      {
        g_array_remove_range (drawing, 0, top);
        return;
      }
}

GArray *
clew_lines_collect (GBytes *bytes, const ClewDrawingTests *tests, guint max_lines, GError **error)
{
  g_autoptr (GArray) drawing = g_array_new (FALSE, FALSE, sizeof (ClewLine));
  ClewLines lines = clew_lines_begin (bytes);
  ClewLine line;
  guint length = 0;

  for (int n_skipped = 0; n_skipped <= CLEW_MAX_TITLE_LINES && clew_lines_next (&lines, &line);)
    {
      if (line.length > CLEW_MAX_ROW_BYTES)
        {
          clew_line_fail_too_large (line.number, error);
          return NULL;
        }

      const gboolean drawn = tests->is_drawn (&line, tests->data);

      if (!drawn && length == 0)
        n_skipped++;
      else if (drawing->len < max_lines)
        {
          g_array_append_val (drawing, line);
          length = drawn ? drawing->len : length;
        }
      else if (drawn)
        {
          clew_line_fail_too_large (line.number, error);
          return NULL;
        }
    }

  if (length == 0)
    {
      clew_line_fail_no_drawing (1, error);
      return NULL;
    }
  drop_frame_of_title (g_array_set_size (drawing, length), tests);
  return g_steal_pointer (&drawing);
}

int
clew_line_count (const ClewLine *line, const char *set)
{
  guint8 in_set[256] = { 0 };
  int count = 0;

  for (; *set != '\0'; set++)
    in_set[(guchar) *set] = 1;
  for (int i = line->indent; i < line->length; i++)
    count += in_set[(guchar) line->text[i]];
  return count;
}

gboolean
clew_line_begins (const ClewLine *line, const char *word)
{
  return line->length - line->indent >= (int) strlen (word) &&
         g_ascii_strncasecmp (line->text + line->indent, word, strlen (word)) == 0;
}

GStrv
clew_line_split (const ClewLine *line)
{
  g_autoptr (GPtrArray) words = g_ptr_array_new ();

  for (int i = line->indent; i < line->length && line->length <= MAX_SPLIT_LENGTH; i++)
    {
      const int first = i;

      while (!g_ascii_isspace (clew_line_at (line, i)))
        i++;
      if (i > first)
        g_ptr_array_add (words, g_utf8_make_valid (line->text + first, i - first));
    }
  g_ptr_array_add (words, NULL);
  return (GStrv) g_ptr_array_steal (words, NULL);
}

gboolean
clew_line_fail (int number, GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *cause = g_strdup_vprintf (format, args);
  va_end (args);

  /* Translators: a line of a file, and a sentence that says what is wrong with it. */
  g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID, _ ("Line %d: %s"), number, cause);
  return FALSE;
}

gboolean
clew_line_fail_character (const ClewLine *line, int column, GError **error)
{
  const gunichar found = column >= 0 && column < line->length
                           ? g_utf8_get_char_validated (line->text + column, line->length - column)
                           : ' ';
  const gunichar character = g_unichar_validate (found) ? found : 0xfffd;
  g_autofree char *shown = g_unichar_isgraph (character) || character == ' '
                             ? g_ucs4_to_utf8 (&character, 1, NULL, NULL, NULL)
                             : g_strdup_printf ("U+%04X", character);

  return clew_line_fail (line->number, error, _ ("“%s” does not belong in column %d."), shown,
                         column + 1);
}

gboolean
clew_line_fail_too_large (int number, GError **error)
{
  return clew_line_fail (number, error, _ ("The maze is larger than the limit of %d cells a side."),
                         CLEW_MAZE_MAX_SIDE);
}

gboolean
clew_line_fail_no_maze (int number, GError **error)
{
  return clew_line_fail (number, error,
                         _ ("This is not a maze. Clew reads grids of symbols, drawings of walls, "
                            "tables of walls, Moving AI maps, pictures and its own files."));
}

gboolean
clew_line_fail_no_drawing (int number, GError **error)
{
  return clew_line_fail (number, error, _ ("There is no drawing of a maze."));
}

gboolean
clew_line_fail_cut_off (int number, GError **error)
{
  return clew_line_fail (number, error, _ ("The maze is cut off: it has no bottom wall."));
}

gboolean
clew_line_fail_length (const ClewLine *line, int length, int expected, GError **error)
{
  return clew_line_fail (line->number, error,
                         length < expected
                           ? _ ("The line is cut short: its length is %d and should be %d.")
                           : _ ("The line is too long: its length is %d and should be %d."),
                         length, expected);
}
