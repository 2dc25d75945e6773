/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads post-and-wall drawings. Lines of posts and lines of cells take turns. */

#include "clew-codecs.h"
#include "clew-maze-text.h"

#include <glib/gi18n.h>

#define POSTS "oO+"

/* Ends, and what other programs write in cells: routes and distances. */
#define CELL_CONTENTS "SGEsge.*" G_CSET_DIGITS

typedef struct
{
  const ClewLine *lines;
  int n_lines;
  int pitch; /* columns from one post to the next */
  ClewMaze *maze;
  ClewGaps gaps;
} Drawing;

static gboolean
is_one_of (char character, const char *set)
{
  return character != '\0' && strchr (set, character) != NULL;
}

static gboolean
is_post_line (const ClewLine *line)
{
  return is_one_of (line->text[line->indent], POSTS) &&
         clew_line_count (line, POSTS "-| ") == line->length - line->indent;
}

static gboolean
is_wall_line (const ClewLine *line)
{
  return is_post_line (line) && clew_line_count (line, "-") > 0;
}

static gboolean
is_drawn (const ClewLine *line)
{
  return line->text[line->indent] == '|' || is_wall_line (line) ||
         (is_post_line (line) && clew_line_count (line, " ") > 0);
}

gboolean
clew_posts_recognize (GBytes *bytes)
{
  ClewLines lines = clew_lines_begin (bytes);
  ClewLine line;

  return clew_lines_find (&lines, is_wall_line, &line);
}

/* The distance from the line's first post to its second, or its length if it has only one. */
static int
first_pitch (const ClewLine *line)
{
  int column = line->indent + 1;

  while (column < line->length && !is_one_of (line->text[column], POSTS))
    column++;
  return column - line->indent;
}

/* Checks the outline before any memory is spent on the maze. */
static gboolean
measure (Drawing *drawing, int *width, GError **error)
{
  const ClewLine *top = &drawing->lines[0];
  const int length = top->length - top->indent;

  for (int i = 0; i < drawing->n_lines; i += 2)
    {
      const ClewLine *line = &drawing->lines[i];

      if (!is_one_of (line->text[line->indent], POSTS))
        return clew_line_fail (line->number, error,
                               _ ("A line of posts and walls, such as “o---o”, should be here."));
      if (line->length - line->indent != length)
        return clew_line_fail_length (line, line->length - line->indent, length, error);
    }

  drawing->pitch = first_pitch (top);
  if (drawing->pitch < length && length / drawing->pitch > CLEW_MAZE_MAX_SIDE)
    return clew_line_fail_too_large (top->number, error);
  if (drawing->n_lines < 3 || drawing->n_lines % 2 == 0)
    return clew_line_fail_cut_off (drawing->lines[drawing->n_lines - 1].number, error);
  if (drawing->pitch < 2 || (length - 1) % drawing->pitch != 0)
    return clew_line_fail (top->number, error, _ ("The posts are not evenly spaced."));

  *width = (length - 1) / drawing->pitch;
  return TRUE;
}

static void
open_side (Drawing *drawing, int x, int y, ClewDirection side)
{
  const ClewCell cell = clew_maze_cell (drawing->maze, x, y);

  if (clew_maze_has_neighbour (drawing->maze, cell, side))
    clew_maze_carve (drawing->maze, cell, side);
  else
    clew_gaps_add (&drawing->gaps, drawing->maze, cell, side);
}

/* The line above row @y, which may be the row after the last. */
static gboolean
read_posts (Drawing *drawing, int y, GError **error)
{
  const ClewLine *line = &drawing->lines[2 * y];
  const gboolean is_bottom = y == drawing->maze->height;

  for (int x = 0; x < drawing->maze->width; x++)
    {
      const int first = line->indent + x * drawing->pitch + 1;
      const int post = first + drawing->pitch - 1;
      const char wall = line->text[first] == ' ' ? ' ' : '-';

      for (int column = first; column < post; column++)
        if (line->text[column] != wall)
          return clew_line_fail_character (line, column, error);
      if (!is_one_of (line->text[post], POSTS "- "))
        return clew_line_fail_character (line, post, error);
      if (wall == ' ')
        open_side (drawing, x, y - is_bottom, is_bottom ? CLEW_SOUTH : CLEW_NORTH);
    }
  return TRUE;
}

static gboolean
read_contents (Drawing *drawing, const ClewLine *line, int wall, ClewCell cell, GError **error)
{
  for (int column = wall + 1; column < wall + drawing->pitch; column++)
    {
      if (clew_line_at (line, column) == ' ')
        continue;
      if (!is_one_of (line->text[column], CELL_CONTENTS))
        return clew_line_fail_character (line, column, error);
      if (!clew_ends_take_mark (drawing->maze, cell, line, column, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_cells (Drawing *drawing, int y, GError **error)
{
  const ClewLine *line = &drawing->lines[2 * y + 1];
  const int width = drawing->maze->width;
  const int length = width * drawing->pitch + 1;
  /* Its own indentation may include an opening, and the top line's is often lost in copying. */
  const int indent = drawing->lines[2 * y + 2].indent;

  if (line->indent < indent)
    return clew_line_fail_character (line, line->indent, error);
  if (line->length - indent > length)
    return clew_line_fail_length (line, line->length - indent, length, error);

  for (int x = 0; x <= width; x++)
    {
      const int column = indent + x * drawing->pitch;
      const char wall = clew_line_at (line, column);

      if (wall == ' ')
        open_side (drawing, MIN (x, width - 1), y, x < width ? CLEW_WEST : CLEW_EAST);
      else if (wall != '|')
        return clew_line_fail_character (line, column, error);
      if (x < width &&
          !read_contents (drawing, line, column, clew_maze_cell (drawing->maze, x, y), error))
        return FALSE;
    }
  return TRUE;
}

static ClewEnds
place_ends (const Drawing *drawing)
{
  ClewMaze *maze = drawing->maze;
  const ClewEnds chosen = clew_ends_take_gaps (maze, &drawing->gaps);
  const ClewCell corner = clew_maze_cell (maze, 0, maze->height - 1);
  const gboolean is_contest_maze = clew_line_count (&drawing->lines[0], "oO") > 0;

  if (maze->start != CLEW_NO_CELL || !is_contest_maze || clew_maze_sides (maze, corner) == 0 ||
      clew_maze_is_goal (maze, corner))
    return chosen;

  /* A micromouse starts at the bottom left. */
  maze->start = corner;
  return chosen | CLEW_END_START;
}

/* A table of figures is drawn with the same signs as a maze. */
static gboolean
is_table (const Drawing *drawing)
{
  for (ClewCell cell = 0; cell < clew_maze_n_cells (drawing->maze); cell++)
    if (clew_maze_sides (drawing->maze, cell) != 0)
      return FALSE;
  return clew_line_count (&drawing->lines[1], G_CSET_DIGITS) > 0;
}

ClewMaze *
clew_posts_read (ClewSource *source, GError **error)
{
  g_autoptr (GArray) lines =
    clew_lines_collect (source->bytes, is_drawn, is_wall_line, 2 * CLEW_MAZE_MAX_SIDE + 1, error);

  if (lines == NULL)
    return NULL;

  Drawing drawing = { &g_array_index (lines, ClewLine, 0), lines->len };
  int width = 0;

  if (!measure (&drawing, &width, error))
    return NULL;

  g_autoptr (ClewMaze) maze = clew_maze_new (width, drawing.n_lines / 2);

  drawing.maze = maze;
  maze->start = CLEW_NO_CELL;
  for (int y = 0; y <= maze->height; y++)
    if (g_cancellable_set_error_if_cancelled (source->cancellable, error) ||
        !read_posts (&drawing, y, error) || (y < maze->height && !read_cells (&drawing, y, error)))
      return NULL;

  if (clew_gaps_look_cut_off (&drawing.gaps, maze))
    {
      clew_line_fail_cut_off (drawing.lines[drawing.n_lines - 1].number, error);
      return NULL;
    }
  if (is_table (&drawing))
    {
      clew_line_fail (drawing.lines[0].number, error, _ ("There is no drawing of a maze."));
      return NULL;
    }
  source->chosen = place_ends (&drawing);
  return g_steal_pointer (&maze);
}

GBytes *
clew_posts_write (const ClewMaze *maze, GError **error)
{
  return g_string_free_to_bytes (clew_maze_write_text (maze));
}
