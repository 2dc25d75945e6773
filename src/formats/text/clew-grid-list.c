/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the rows of a list of lists. Python and NumPy print these in ways that are not JSON, and a
 * tree of parsed values would be many times the size of the file. */

#include "text/clew-grid.h"

#define MIN_COLUMNS 3
#define MIN_ROWS 3

/* A title, a name and a few other keys. More than that, and than the list, is a program. */
#define MAX_OTHER_BYTES 400

typedef struct
{
  const char *next;
  const char *end;
  int number;
} Scanner;

static gboolean
is_one_of (char character, const char *set)
{
  return character != '\0' && strchr (set, character) != NULL;
}

static void
advance (Scanner *scanner)
{
  scanner->number += *scanner->next++ == '\n';
}

/* Takes what is between the bracket or quote under the scanner and its partner. FALSE at a bracket
 * that holds further ones. */
static gboolean
take_row (Scanner *scanner, ClewLine *row)
{
  const char opening = *scanner->next++;
  const gboolean is_string = is_one_of (opening, "\"'");
  const char *stops = !is_string ? "[](){}" : opening == '"' ? "\"\n" : "'\n";

  *row = (ClewLine){ .text = scanner->next, .number = scanner->number };

  const char *end = row->text + MIN (scanner->end - row->text, CLEW_MAX_ROW_BYTES);

  while (scanner->next < end && !is_one_of (*scanner->next, stops))
    advance (scanner);
  if (scanner->next == end || is_one_of (*scanner->next, "[({\n"))
    return FALSE;

  row->length = scanner->next++ - row->text;
  return TRUE;
}

static ClewParting
parting_of (const ClewLine *row)
{
  if (is_one_of (row->text[-1], "\"'"))
    return CLEW_PARTING_NONE;
  return memchr (row->text, ',', row->length) != NULL ? CLEW_PARTING_COMMAS : CLEW_PARTING_SPACES;
}

static gboolean
could_be_row (const ClewLine *row)
{
  ClewTokens tokens = clew_tokens_begin (row, parting_of (row));
  int n_cells = 0;

  for (ClewToken token; clew_tokens_next (&tokens, &token); n_cells++)
    if (!clew_token_is_cell (&token))
      return FALSE;
  return n_cells >= MIN_COLUMNS && clew_extent_of (row, tokens.parting).n_all > 0;
}

/* The rows that follow one another from here, with nothing but commas and spaces between. */
static void
take_run (Scanner *scanner, GArray *rows)
{
  const char opening = *scanner->next;
  ClewLine row;

  g_array_set_size (rows, 0);
  while (scanner->next < scanner->end && *scanner->next == opening &&
         rows->len <= CLEW_MAZE_MAX_SIDE)
    {
      const Scanner before = *scanner;

      if (!take_row (scanner, &row) || !could_be_row (&row))
        {
          *scanner = before;
          break;
        }
      g_array_append_val (rows, row);
      while (scanner->next < scanner->end && is_one_of (*scanner->next, ", \t\r\n"))
        advance (scanner);
    }
}

/* MATLAB has one pair of brackets, and ends its rows with semicolons. Gives no rows otherwise. */
static void
take_matrix (Scanner *scanner, GArray *rows)
{
  gboolean has_semicolon = FALSE;

  g_array_set_size (rows, 0);
  while (scanner->next < scanner->end && rows->len <= CLEW_MAZE_MAX_SIDE)
    {
      advance (scanner);

      ClewLine row = { .text = scanner->next, .number = scanner->number };
      const char *end = row.text + MIN (scanner->end - row.text, CLEW_MAX_ROW_BYTES);

      while (scanner->next < end && !is_one_of (*scanner->next, ";\n[]"))
        scanner->next++;
      if (scanner->next == end || *scanner->next == '[')
        break;

      row.length = scanner->next - row.text;
      has_semicolon |= *scanner->next == ';';
      if (could_be_row (&row))
        g_array_append_val (rows, row);
      else if (clew_extent_of (&row, CLEW_PARTING_SPACES).n_filled > 0)
        break;
      if (has_semicolon && (*scanner->next == ']' || rows->len > CLEW_MAZE_MAX_SIDE))
        return;
      if (*scanner->next == ']')
        break;
    }
  g_array_set_size (rows, 0);
}

/* Strings are rows only inside a list. Elsewhere they are the quoted cells of a table. */
static gboolean
opens_a_row (char character, char previous)
{
  return is_one_of (character, "[({") ||
         (is_one_of (character, "\"'") && is_one_of (previous, "[({"));
}

GArray *
clew_grid_list_collect (GBytes *bytes, ClewParting *parting)
{
  const ClewLines text = clew_lines_begin (bytes);
  Scanner scanner = { text.next, text.end, 1 };
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (ClewLine));
  char previous = '\0';

  while (scanner.next < scanner.end && scanner.next - text.next <= MAX_OTHER_BYTES)
    {
      Scanner after = scanner;

      if (opens_a_row (*scanner.next, previous))
        take_run (&after, rows);
      if (rows->len < MIN_ROWS && *scanner.next == '[')
        {
          after = scanner;
          take_matrix (&after, rows);
        }
      if (rows->len >= MIN_ROWS)
        {
          /* A row that was cut off or spoilt must not pass for the end of the list. */
          const gboolean is_whole =
            after.next == text.end ? !is_one_of (previous, "[({") : *after.next != *scanner.next;

          *parting = parting_of (&g_array_index (rows, ClewLine, 0));
          return rows->len > CLEW_MAZE_MAX_SIDE ||
                     (is_whole && text.end - after.next <= MAX_OTHER_BYTES)
                   ? g_steal_pointer (&rows)
                   : NULL;
        }
      previous = g_ascii_isspace (*scanner.next) ? previous : *scanner.next;
      advance (&scanner);
    }
  return NULL;
}
