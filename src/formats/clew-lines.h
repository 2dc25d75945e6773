/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lines of a text file, free of what editors add: a byte-order mark, carriage returns, trailing
 * spaces and blank lines. Nothing is copied. */

#pragma once

#include <glib.h>

/* How far down a file its maze may begin. */
#define CLEW_MAX_TITLE_LINES 200

/* No row of a maze is longer, however it is spelt. */
#define CLEW_MAX_ROW_BYTES (1 << 20)

typedef struct
{
  const char *text; /* not terminated */
  int length;
  int indent;
  int number;
  int padding; /* the spaces that follow the @length */
} ClewLine;

typedef struct
{
  const char *next;
  const char *end;
  int number; /* of the last line read */
} ClewLines;

typedef gboolean (*ClewLineTest) (const ClewLine *line);

ClewLines clew_lines_begin (GBytes *bytes);
gboolean clew_lines_next (ClewLines *lines, ClewLine *line);
gboolean clew_lines_next_or_blank (ClewLines *lines, ClewLine *line);

/* Skips a title, up to and including the first @line that passes the @test. */
gboolean clew_lines_find (ClewLines *lines, ClewLineTest test, ClewLine *line);

typedef struct
{
  gboolean (*is_drawn) (const ClewLine *line, gconstpointer data);
  gboolean (*is_wall) (const ClewLine *line, gconstpointer data);
  gconstpointer data;
} ClewDrawingTests;

/* An array of ClewLine, from the first line that is drawn to the last: a drawing without its title
 * or caption. NULL if there is none, or if it has more than @max_lines. */
GArray *
clew_lines_collect (GBytes *bytes, const ClewDrawingTests *tests, guint max_lines, GError **error);

/* A space beyond either end. */
static inline char
clew_line_at (const ClewLine *line, int column)
{
  return column >= 0 && column < line->length ? line->text[column] : ' ';
}

/* How many characters after the indentation are in the @set. */
int clew_line_count (const ClewLine *line, const char *set);

/* Whether the line begins with @word, in either case. */
gboolean clew_line_begins (const ClewLine *line, const char *word);

/* The words of a short line; none for a line too long to be a heading or a record. */
GStrv clew_line_split (const ClewLine *line);

/* These set @error, with the line's number, and return FALSE. */
gboolean clew_line_fail (int number, GError **error, const char *format, ...) G_GNUC_PRINTF (3, 4);
gboolean clew_line_fail_character (const ClewLine *line, int column, GError **error);
gboolean clew_line_fail_too_large (int number, GError **error);
gboolean clew_line_fail_no_maze (int number, GError **error);
gboolean clew_line_fail_no_drawing (int number, GError **error);
gboolean clew_line_fail_cut_off (int number, GError **error);
gboolean clew_line_fail_length (const ClewLine *line, int length, int expected, GError **error);
