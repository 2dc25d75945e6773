/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tables with the four walls of each cell: micromouse .maz, mms's .num and pyamaze's CSV. */

#include "clew-codecs.h"
#include "clew-error.h"
#include "clew-regions.h"

#include <glib/gi18n.h>

#define N_FIELDS 6
#define FILLER " \t,;\"'()"
#define N_SAMPLED_RECORDS 32

/* Fewer lines could be a grid of digits, six tiles wide. */
#define MIN_SURE_RECORDS 8

/* Beside the walls of a cell that has had its line. */
#define LISTED 0x80

typedef struct
{
  int x; /* from the left */
  int y; /* from the top or the bottom, as the table counts */
  guint8 walls;
} Record;

typedef struct
{
  ClewLines lines; /* just before the first record */
  gboolean is_pyamaze;
  gboolean has_heading; /* that of pyamaze, which leaves no doubt what the file is */
  ClewDirection order[CLEW_N_DIRECTIONS];
} Table;

/* @walls has a byte for each cell in reading order, with bit N for a wall in direction N. */
static ClewMaze *
build (const guint8 *walls, int width, int height, ClewGaps *gaps, GError **error)
{
  g_autoptr (ClewMaze) maze = clew_maze_new (width, height);

  maze->start = CLEW_NO_CELL;
  *gaps = (ClewGaps){ 0 };
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
      {
        const ClewCell next = clew_maze_neighbour (maze, cell, side);

        if (walls[cell] >> side & 1)
          continue;
        if (!clew_maze_has_neighbour (maze, cell, side))
          clew_gaps_add (gaps, maze, cell, side);
        else if (!(walls[next] >> clew_direction_opposite (side) & 1))
          clew_maze_carve (maze, cell, side);
        else
          {
            g_set_error (
              error, CLEW_ERROR, CLEW_ERROR_INVALID,
              _ (
                "The cells %d,%d and %d,%d, from the top left, disagree about the wall between them."),
              clew_maze_x (maze, cell), clew_maze_y (maze, cell), clew_maze_x (maze, next),
              clew_maze_y (maze, next));
            return NULL;
          }
      }
  return g_steal_pointer (&maze);
}

static ClewMaze *
read_walls (ClewSource *source,
            const guint8 *walls,
            int width,
            int height,
            gboolean is_contest,
            GError **error)
{
  ClewGaps gaps;
  g_autoptr (ClewMaze) maze = build (walls, width, height, &gaps, error);

  if (maze == NULL)
    return NULL;
  if (clew_gaps_count_cells (&gaps) > 2)
    {
      g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                           _ ("The table is cut off: part of the outer wall is missing."));
      return NULL;
    }

  if (is_contest)
    clew_source_take_contest_ends (source, maze);
  else
    {
      maze->start = 0;
      clew_maze_add_goal (maze, clew_maze_n_cells (maze) - 1);
      source->chosen = CLEW_END_START | CLEW_END_GOAL;
    }
  return g_steal_pointer (&maze);
}

static guint8
walls_of (const ClewMaze *maze, int x, int y_from_bottom)
{
  return ~clew_maze_sides (maze, clew_maze_cell (maze, x, maze->height - 1 - y_from_bottom)) &
         CLEW_SQUARE_SIDES;
}

/* 0 if a .maz cannot have this many bytes. */
static int
maz_side (gsize n_bytes)
{
  return n_bytes == 16 * 16 ? 16 : n_bytes == 32 * 32 ? 32 : 0;
}

gboolean
clew_maz_fits (const ClewMaze *maze)
{
  return maze->width == maze->height && maz_side (clew_maze_n_cells (maze)) != 0;
}

gboolean
clew_maz_recognize (GBytes *bytes)
{
  gsize length;
  const guint8 *data = g_bytes_get_data (bytes, &length);
  const int side = maz_side (length);
  int n_outer = 0;
  gboolean is_text = TRUE;

  /* Some programs keep flags of their own in the upper half of a byte. */
  for (int i = 0; i < side; i++)
    n_outer += (data[i] >> CLEW_WEST & 1) + (data[length - 1 - i] >> CLEW_EAST & 1) +
               (data[i * side] >> CLEW_SOUTH & 1) + (data[i * side + side - 1] >> CLEW_NORTH & 1);
  for (gsize i = 0; i < length && side > 0; i++)
    is_text &= data[i] >= ' ' || g_ascii_isspace (data[i]);
  return side > 0 && n_outer >= 4 * side - 2 &&
         !(is_text && g_utf8_validate_len ((const char *) data, length, NULL));
}

ClewMaze *
clew_maz_read (ClewSource *source, GError **error)
{
  gsize length;
  const guint8 *data = g_bytes_get_data (source->bytes, &length);
  const int side = maz_side (length);
  g_autoptr (GByteArray) walls = clew_cell_bytes_new (length);

  for (int x = 0; x < side; x++)
    for (int y = 0; y < side; y++)
      walls->data[(side - 1 - y) * side + x] = data[x * side + y];
  return read_walls (source, walls->data, side, side, TRUE, error);
}

GBytes *
clew_maz_write (const ClewMaze *maze, GError **error)
{
  if (!clew_maz_fits (maze))
    {
      g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                           _ ("This format holds only mazes of 16 × 16 or 32 × 32 cells."));
      return NULL;
    }

  guint8 *data = g_malloc (clew_maze_n_cells (maze));

  for (int x = 0; x < maze->width; x++)
    for (int y = 0; y < maze->height; y++)
      data[x * maze->height + y] = walls_of (maze, x, y);
  return g_bytes_new_take (data, clew_maze_n_cells (maze));
}

static gboolean
is_filler (char character)
{
  return character != '\0' && strchr (FILLER, character) != NULL;
}

static gboolean
parse_record (const Table *table, const ClewLine *line, Record *record)
{
  int fields[N_FIELDS] = { 0 };
  int n_fields = 0;

  for (int i = line->indent; i < line->length; i++)
    {
      if (is_filler (line->text[i]))
        continue;
      /* A spreadsheet may save 1 as 1.0. */
      if (line->text[i] == '.' && g_ascii_isdigit (clew_line_at (line, i - 1)))
        {
          while (clew_line_at (line, i + 1) == '0')
            i++;
          if (!is_filler (clew_line_at (line, i + 1)))
            return FALSE;
          continue;
        }
      if (!g_ascii_isdigit (line->text[i]))
        return FALSE;
      n_fields += !g_ascii_isdigit (clew_line_at (line, i - 1));
      if (n_fields > N_FIELDS || n_fields == 0)
        return FALSE;
      fields[n_fields - 1] =
        MIN (10 * fields[n_fields - 1] + line->text[i] - '0', 10 * CLEW_MAZE_MAX_SIDE);
    }

  *record =
    table->is_pyamaze ? (Record){ fields[1] - 1, fields[0] - 1 } : (Record){ fields[0], fields[1] };
  for (int i = 0; i < CLEW_N_DIRECTIONS; i++)
    {
      if (fields[2 + i] > 1)
        return FALSE;
      record->walls |= (fields[2 + i] != table->is_pyamaze) << table->order[i];
    }
  return n_fields == N_FIELDS && record->x >= 0 && record->y >= 0;
}

/* A heading that ends in the four letters of the compass gives the order of the columns. */
static gboolean
take_heading (Table *table, const ClewLine *line)
{
  static const char COMPASS[] = "nesw";
  ClewDirection order[CLEW_N_DIRECTIONS];
  guint seen = 0;

  for (int i = line->length - 1, n_left = CLEW_N_DIRECTIONS; i >= 0 && n_left > 0; i--)
    {
      const char *letter = strchr (COMPASS, g_ascii_tolower (line->text[i]));

      if (is_filler (line->text[i]))
        continue;
      if (letter == NULL || *letter == '\0' || !is_filler (clew_line_at (line, i - 1)))
        return FALSE;
      order[--n_left] = letter - COMPASS;
      seen |= 1 << order[n_left];
    }
  if (seen == CLEW_SQUARE_SIDES)
    memcpy (table->order, order, sizeof order);
  return seen == CLEW_SQUARE_SIDES;
}

static gboolean
find_table (GBytes *bytes, Table *table)
{
  static const Table NUM = { .order = { CLEW_NORTH, CLEW_EAST, CLEW_SOUTH, CLEW_WEST } };
  static const Table PYAMAZE = { .is_pyamaze = TRUE,
                                 .order = { CLEW_EAST, CLEW_WEST, CLEW_NORTH, CLEW_SOUTH } };
  ClewLines lines = clew_lines_begin (bytes);
  ClewLine above = { "" };
  ClewLine line;
  Record record;

  for (int i = 0; i <= CLEW_MAX_TITLE_LINES; i++, above = line)
    {
      const ClewLines before = lines;

      if (!clew_lines_next (&lines, &line))
        break;
      *table = clew_line_count (&line, "(") == 1 ? PYAMAZE : NUM;
      table->lines = before;
      table->has_heading = take_heading (table, &above) && table->is_pyamaze;
      if (table->has_heading || parse_record (table, &line, &record))
        return TRUE;
    }
  return FALSE;
}

/* A spreadsheet saves an empty row as its separators. */
static gboolean
next_line (ClewLines *lines, ClewLine *line)
{
  while (clew_lines_next (lines, line))
    for (int i = line->indent; i < line->length; i++)
      if (!is_filler (line->text[i]))
        return TRUE;
  return FALSE;
}

/* Finds the size before any memory is spent on the maze. */
static gboolean
measure (const Table *table, int *width, int *height, GError **error)
{
  ClewLines lines = table->lines;
  gsize n_records = 0;
  int stray = 0;
  Record record;

  for (ClewLine line; next_line (&lines, &line);)
    {
      if (!parse_record (table, &line, &record))
        {
          stray = stray == 0 ? line.number : stray;
          continue;
        }
      if (MAX (record.x, record.y) >= CLEW_MAZE_MAX_SIDE)
        return clew_line_fail_too_large (line.number, error);
      *width = MAX (*width, record.x + 1);
      *height = MAX (*height, record.y + 1);
      n_records++;
    }

  if (n_records > 0 && n_records >= (gsize) *width * *height)
    return TRUE;
  if (stray != 0)
    return clew_line_fail (stray, error,
                           _ ("A cell and its four walls, each 0 or 1, should be here."));
  return clew_line_fail (lines.number, error,
                         _ ("The table is cut off: it lacks some of its %d × %d cells."), *width,
                         *height);
}

ClewMaze *
clew_num_read (ClewSource *source, GError **error)
{
  Table table;
  Record record;
  int width = 0;
  int height = 0;

  if (!find_table (source->bytes, &table))
    {
      clew_line_fail_no_maze (1, error);
      return NULL;
    }
  if (!measure (&table, &width, &height, error) ||
      g_cancellable_set_error_if_cancelled (source->cancellable, error))
    return NULL;

  g_autoptr (GByteArray) walls = clew_cell_bytes_new (width * height);

  for (ClewLine line; next_line (&table.lines, &line);)
    if (parse_record (&table, &line, &record))
      {
        guint8 *cell =
          &walls->data[(table.is_pyamaze ? record.y : height - 1 - record.y) * width + record.x];

        if (*cell & LISTED)
          {
            clew_line_fail (line.number, error, _ ("This cell is listed twice."));
            return NULL;
          }
        *cell = record.walls | LISTED;
      }
  return read_walls (source, walls->data, width, height, !table.is_pyamaze, error);
}

gboolean
clew_num_recognize (GBytes *bytes)
{
  Record records[N_SAMPLED_RECORDS];
  int n_records = 0;
  int n_repeats = 0;
  Table table;

  if (!find_table (bytes, &table))
    return FALSE;
  if (table.has_heading)
    return TRUE;

  for (ClewLine line; n_records < N_SAMPLED_RECORDS && next_line (&table.lines, &line) &&
                      parse_record (&table, &line, &records[n_records]);
       n_records++)
    for (int i = 0; i < n_records; i++)
      n_repeats += records[i].x == records[n_records].x && records[i].y == records[n_records].y;
  if (n_records >= MIN_SURE_RECORDS || n_repeats > 0)
    return n_records >= MIN_SURE_RECORDS && n_repeats <= 1;

  ClewSource trial = { bytes };
  g_autoptr (ClewMaze) maze = clew_num_read (&trial, NULL);

  return table.is_pyamaze || maze != NULL;
}

GBytes *
clew_num_write (const ClewMaze *maze, GError **error)
{
  GString *text = g_string_new (NULL);

  for (int x = 0; x < maze->width; x++)
    for (int y = 0; y < maze->height; y++)
      {
        const guint walls = walls_of (maze, x, y);

        g_string_append_printf (text, "%d %d %u %u %u %u\n", x, y, walls >> CLEW_NORTH & 1,
                                walls >> CLEW_EAST & 1, walls >> CLEW_SOUTH & 1,
                                walls >> CLEW_WEST & 1);
      }
  return g_string_free_to_bytes (text);
}
