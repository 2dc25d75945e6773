/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Thin walls between posts, in ASCII or in box-drawing characters, with cells of any size. */

#include "clew-codecs.h"
#include "clew-maze-text.h"
#include "text/clew-strokes.h"

#include <glib/gi18n.h>

#define USUAL_POSTS "o+"
#define OTHER_POSTS "*#.·•"
#define MAX_MARKS_IN_A_WALL 6

/* Stands for the corners and junctions of box drawing, where no one character is the post. */
#define BOX_POSTS 0x253c

static gboolean
is_post (ClewKey key, ClewKey post)
{
  if (post != BOX_POSTS)
    return key == post || (key == 'o' && post == '+') || (key == '+' && post == 'o');

  const guint arms = clew_key_get_arms (key);

  return (arms != 0 && arms != CLEW_ARMS_LEVEL && arms != CLEW_ARMS_UPRIGHT) || key == '+';
}

typedef struct
{
  int n_posts;
  int n_level;
  int n_upright;
  int n_blanks;
  int n_others;
} Census;

static Census
take_census (const ClewLine *line, ClewKey post)
{
  const ClewLine trimmed = { line->text + line->indent, line->length - line->indent };
  ClewTokens tokens = clew_tokens_begin (&trimmed, CLEW_PARTING_NONE);
  Census census = { 0 };

  for (ClewToken token; clew_tokens_next (&tokens, &token);)
    {
      if (token.key == CLEW_KEY_BLANK)
        census.n_blanks++;
      else if (is_post (token.key, post))
        census.n_posts++;
      else if (clew_key_get_arms (token.key) == CLEW_ARMS_LEVEL)
        census.n_level++;
      else if (clew_key_get_arms (token.key) == CLEW_ARMS_UPRIGHT)
        census.n_upright++;
      else
        census.n_others++;
    }
  return census;
}

static ClewKey
first_key (const ClewLine *line)
{
  const ClewLine trimmed = { line->text + line->indent, line->length - line->indent };
  ClewTokens tokens = clew_tokens_begin (&trimmed, CLEW_PARTING_NONE);
  ClewToken token;

  return clew_tokens_next (&tokens, &token) ? token.key : CLEW_KEY_BLANK;
}

static gboolean
is_wall_line (const ClewLine *line, gconstpointer data)
{
  const ClewKey post = *(const ClewKey *) data;
  const Census census = take_census (line, post);

  return census.n_posts > 0 && (census.n_level > 0 || (post == BOX_POSTS && census.n_posts > 2)) &&
         census.n_others <= MIN (MAX_MARKS_IN_A_WALL, census.n_posts - 1) &&
         (post == BOX_POSTS || is_post (first_key (line), post));
}

static gboolean
is_drawn (const ClewLine *line, gconstpointer data)
{
  const ClewKey post = *(const ClewKey *) data;

  if (clew_key_get_arms (first_key (line)) == CLEW_ARMS_UPRIGHT || is_wall_line (line, data))
    return TRUE;

  const Census census = take_census (line, post);

  return is_post (first_key (line), post) && census.n_blanks > 0 && census.n_others == 0;
}

static ClewKey
guess_post (const ClewLine *line)
{
  ClewTokens tokens = clew_tokens_begin (line, CLEW_PARTING_NONE);
  const ClewKey first = first_key (line);

  if (clew_key_is_in (first, USUAL_POSTS OTHER_POSTS))
    return first;
  for (ClewToken token; clew_tokens_next (&tokens, &token);)
    if (token.key >= 0x80 && is_post (token.key, BOX_POSTS))
      return BOX_POSTS;
  return 0;
}

/* A grid of tiles may be drawn with “+” and “-” too, but it has no upright strokes. 0 if there is
 * no drawing. */
static ClewKey
find_post (GBytes *bytes)
{
  ClewLines lines = clew_lines_begin (bytes);
  ClewKey found = 0;
  ClewLine line;

  for (int i = 0; i <= CLEW_MAX_TITLE_LINES && clew_lines_next (&lines, &line); i++)
    {
      const ClewKey post = line.length <= CLEW_MAX_ROW_BYTES ? guess_post (&line) : 0;
      ClewLines ahead = lines;
      ClewLine next;

      if (post == 0 || !is_wall_line (&line, &post))
        continue;
      if (!clew_lines_next (&ahead, &next))
        return found != 0 || i > 0 || !clew_key_is_in (post, USUAL_POSTS) ? found : post;

      /* With words in it, it is the frame of a title or a table. */
      const Census inside = take_census (&next, post);
      const gboolean is_spaced =
        inside.n_blanks > 0 && clew_key_is_in (post, USUAL_POSTS) && inside.n_posts == 0;

      if (inside.n_upright > 0 || post == BOX_POSTS || is_spaced || next.number > line.number + 1)
        {
          if (inside.n_others <= 2 && (inside.n_upright > 0 || post == BOX_POSTS))
            return post;
          found = inside.n_upright > 0 || inside.n_others <= 2 ? post : found;
        }
    }
  return found;
}

/* A framed title may stand above a maze of any other kind. */
static gboolean
is_only_a_frame (GBytes *bytes, ClewKey post)
{
  ClewLines lines = clew_lines_begin (bytes);
  int n_drawn = 0;
  int n_after = 0;

  for (ClewLine line; n_drawn <= 3 && n_after < 3 && clew_lines_next (&lines, &line);)
    if (is_drawn (&line, &post))
      n_drawn++;
    else
      n_after += n_drawn == 3;
  return n_after == 3;
}

gboolean
clew_posts_recognize (GBytes *bytes)
{
  const ClewKey post = find_post (bytes);

  return (post != 0 && !is_only_a_frame (bytes, post)) || clew_underscores_recognize (bytes);
}

/* A row of cells with no wall in it is a blank line, but so is what an editor left. */
static int
count_blank_rows (const ClewLine *lines, guint index, int spacing, gboolean keeps_blanks)
{
  return keeps_blanks && index > 0 && lines[index].number - lines[index - 1].number > spacing;
}

static ClewSheet *
lay_out (const GArray *array, ClewKey post, gboolean keeps_blanks, GError **error)
{
  const ClewLine *lines = &g_array_index (array, ClewLine, 0);
  const ClewExtent top = clew_extent_of (lines, CLEW_PARTING_COLUMNS);
  int indent = array->len > 1 ? G_MAXINT : top.indent;
  int spacing = G_MAXINT;
  int height = array->len;

  for (guint i = 1; i < array->len; i++)
    {
      indent = MIN (indent, lines[i].indent);
      spacing = MIN (spacing, lines[i].number - lines[i - 1].number);
    }

  /* The top line often loses its indentation in copying. */
  int width = top.length - MIN (indent, top.indent);

  if (take_census (lines, post).n_posts > CLEW_MAZE_MAX_SIDE + 1)
    {
      clew_line_fail_too_large (lines[0].number, error);
      return NULL;
    }
  for (guint i = 1; i < array->len; i++)
    {
      const int length = clew_extent_of (&lines[i], CLEW_PARTING_COLUMNS).length - indent;
      const gboolean is_short = length < width && is_post (first_key (&lines[i]), post);

      if (post != BOX_POSTS && (length > width || is_short))
        {
          clew_line_fail_length (&lines[i], length, width, error);
          return NULL;
        }
      width = MAX (width, length);
      height += count_blank_rows (lines, i, spacing, keeps_blanks);
    }
  if (!clew_sheet_check_size (width, height, lines, &lines[array->len - 1], error))
    return NULL;

  ClewSheet *sheet = clew_sheet_new (MAX (width, 1), height);

  for (guint i = 0, y = 0; i < array->len; i++, y++)
    {
      if (count_blank_rows (lines, i, spacing, keeps_blanks) > 0)
        sheet->rows[y++].number = lines[i].number - 1;
      clew_sheet_fill_row (sheet, y, &lines[i], CLEW_PARTING_COLUMNS,
                           MIN (indent, lines[i].indent));
    }
  return sheet;
}

/* The widest grid that has every post on it. */
static void
find_pitches (ClewDrawing *drawing, ClewKey post)
{
  const ClewSheet *sheet = drawing->sheet;
  gboolean posts[CLEW_MAX_SYMBOLS] = { FALSE };
  guint arms[CLEW_MAX_SYMBOLS] = { 0 };

  for (guint i = 0; i < sheet->n_symbols; i++)
    {
      posts[i] = is_post (sheet->symbols[i].key, post);
      arms[i] = post == BOX_POSTS ? clew_key_get_arms (sheet->symbols[i].key) : 0;
    }

  drawing->x_pitch = MAX (sheet->width - 1, 1);
  drawing->y_pitch = 0;
  for (int y = 0; y < sheet->height; y++)
    {
      const guint8 *row = sheet->cells + (gsize) y * sheet->width;

      /* An “o” or a “*” in a row of cells is a route. */
      if (post != BOX_POSTS && !posts[row[0]])
        continue;
      for (int x = 0; x < sheet->width; x++)
        {
          if (posts[row[x]] || (arms[row[x]] & CLEW_ARMS_LEVEL) != 0)
            drawing->y_pitch = clew_common_pitch (drawing->y_pitch, y);
          if ((arms[row[x]] & CLEW_ARMS_UPRIGHT) != 0 ||
              (posts[row[x]] && (post == BOX_POSTS || row[x] == row[0] || y == 0) &&
               (post == BOX_POSTS || x + 1 == sheet->width || y == 0 ||
                row[x - (x > 0)] != CLEW_SYMBOL_BLANK)))
            drawing->x_pitch = clew_common_pitch (drawing->x_pitch, x);
        }
    }
}

static gboolean
check_pitches (const ClewDrawing *drawing, ClewKey post, GError **error)
{
  const ClewSheet *sheet = drawing->sheet;

  if (drawing->x_pitch == 1 && (sheet->width == 1 || post != BOX_POSTS || drawing->y_pitch > 1))
    return clew_line_fail (sheet->rows[0].number, error, _ ("The posts are not evenly spaced."));
  if (drawing->y_pitch > 1 || post == BOX_POSTS)
    return TRUE;

  int y = 1;

  while (y + 1 < sheet->height && is_post (clew_sheet_at (sheet, 0, y)->key, post) == (y % 2 == 0))
    y++;
  return clew_line_fail (sheet->rows[y].number, error,
                         _ ("Lines of posts and lines of cells should take turns."));
}

static guint
arms_at (const ClewDrawing *drawing, int x, int y)
{
  const ClewKey key = clew_sheet_at (drawing->sheet, x, y)->key;

  return key == CLEW_KEY_BLANK ? 0 : clew_key_get_arms (key);
}

/* The side of @cell that runs from the post at @x, @y to the next one in this direction. */
static gboolean
read_side (ClewDrawing *drawing,
           int x,
           int y,
           ClewDirection along,
           ClewCell cell,
           ClewDirection side,
           GError **error)
{
  const int dx = along == CLEW_EAST;
  const int dy = along == CLEW_SOUTH;
  const int pitch = dx ? drawing->x_pitch : drawing->y_pitch;
  const guint stroke = dx ? CLEW_ARMS_LEVEL : CLEW_ARMS_UPRIGHT;
  int n_strokes = 0;

  /* With no room between the posts, their arms are the wall. */
  if (pitch == 1)
    n_strokes = (arms_at (drawing, x, y) >> along & 1) &&
                (arms_at (drawing, x + dx, y + dy) >> clew_direction_opposite (along) & 1);
  for (int i = 1; i < pitch; i++)
    n_strokes += arms_at (drawing, x + i * dx, y + i * dy) == stroke;

  for (int i = 1; i < pitch; i++)
    {
      const int here_x = x + i * dx;
      const int here_y = y + i * dy;
      /* As in “+ - +”. */
      const gboolean is_padding = dx && n_strokes == pitch - 3 && (i == 1 || i == pitch - 1) &&
                                  arms_at (drawing, x + 2, y) == stroke &&
                                  arms_at (drawing, x + pitch - 2, y) == stroke;

      /* With no line for the cells, a mark between two of them could be in either. */
      if (drawing->y_pitch == 1 && clew_maze_has_neighbour (drawing->maze, cell, side) &&
          clew_sheet_at (drawing->sheet, here_x, here_y)->role >= CLEW_ROLE_START)
        return clew_sheet_fail_at (drawing->sheet, here_x, here_y, error);
      if (n_strokes == 0 && !clew_drawing_take (drawing, here_x, here_y, cell, error))
        return FALSE;
      if (n_strokes > 0 && arms_at (drawing, here_x, here_y) != stroke && !is_padding)
        return clew_sheet_fail_at (drawing->sheet, here_x, here_y, error);
    }
  if (n_strokes == 0)
    clew_drawing_open (drawing, cell, side);
  return TRUE;
}

static gboolean
read_cell (ClewDrawing *drawing, int column, int row, ClewKey post, GError **error)
{
  const ClewMaze *maze = drawing->maze;
  const ClewCell cell = clew_maze_cell (maze, column, row);
  const int left = column * drawing->x_pitch;
  const int top = row * drawing->y_pitch;
  const int right = left + drawing->x_pitch;
  const int bottom = top + drawing->y_pitch;
  const ClewKey corner = clew_sheet_at (drawing->sheet, right, bottom)->key;

  if (!is_post (corner, post) && !clew_key_is_in (corner, " .·") && clew_key_get_arms (corner) == 0)
    return clew_sheet_fail_at (drawing->sheet, right, bottom, error);
  for (int y = top + 1; y < bottom; y++)
    for (int x = left + 1; x < right; x++)
      if (!clew_drawing_take (drawing, x, y, cell, error))
        return FALSE;

  return read_side (drawing, left, top, CLEW_EAST, cell, CLEW_NORTH, error) &&
         read_side (drawing, left, top, CLEW_SOUTH, cell, CLEW_WEST, error) &&
         (column + 1 < maze->width ||
          read_side (drawing, right, top, CLEW_SOUTH, cell, CLEW_EAST, error)) &&
         (row + 1 < maze->height ||
          read_side (drawing, left, bottom, CLEW_EAST, cell, CLEW_SOUTH, error));
}

ClewMaze *
clew_posts_read (ClewSource *source, GError **error)
{
  const ClewKey post = find_post (source->bytes);

  if (post == 0 || is_only_a_frame (source->bytes, post))
    return clew_underscores_read (source, error);

  const ClewDrawingTests tests = { is_drawn, is_wall_line, &post };
  g_autoptr (GArray) lines =
    clew_lines_collect (source->bytes, &tests, 2 * CLEW_MAZE_MAX_SIDE + 1, error);
  g_auto (ClewDrawing) drawing = { source };

  for (int keeps_blanks = FALSE; keeps_blanks <= TRUE && drawing.y_pitch < 2; keeps_blanks++)
    {
      g_clear_pointer (&drawing.sheet, clew_sheet_free);
      drawing.sheet = lines != NULL ? lay_out (lines, post, keeps_blanks, error) : NULL;
      if (drawing.sheet == NULL)
        return NULL;
      find_pitches (&drawing, post);
    }
  if (drawing.y_pitch == 0 || (drawing.sheet->height - 1) % drawing.y_pitch != 0)
    {
      clew_line_fail_cut_off (drawing.sheet->rows[drawing.sheet->height - 1].number, error);
      return NULL;
    }
  if (!check_pitches (&drawing, post, error) ||
      !clew_drawing_begin (&drawing, (drawing.sheet->width - 1) / drawing.x_pitch,
                           (drawing.sheet->height - 1) / drawing.y_pitch, error))
    return NULL;

  for (int row = 0; row < drawing.maze->height; row++)
    {
      if (g_cancellable_set_error_if_cancelled (source->cancellable, error))
        return NULL;
      for (int column = 0; column < drawing.maze->width; column++)
        if (!read_cell (&drawing, column, row, post, error))
          return NULL;
    }
  return clew_drawing_finish (&drawing, post == 'o', error);
}

GBytes *
clew_posts_write (const ClewMaze *maze, GError **error)
{
  return g_string_free_to_bytes (clew_maze_write_text (maze));
}
