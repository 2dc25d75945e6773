/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds a thin-walled maze in a picture: the lines of its grid first, then which pieces of them are
 * drawn. Anything shorter than a wall, such as an arrow or a caption, has no say in the grid. */

#include "clew-ink.h"

#include <math.h>

/* How far a line may be from its place in an even grid, in cells. */
#define MAX_DRIFT 0.25

/* Fewer lines may be far apart because those between them happen to have no wall. */
#define MIN_LINES_FOR_OBLONG 6

/* The share of cells that may have something drawn in them, beyond a few marks. */
#define MAX_MARKED_SHARE 0.05
#define FEW_MARKS 4

#define MAX_FINE_PASSAGE 2

static GArray *
new_spans (void)
{
  return g_array_new (FALSE, FALSE, sizeof (ClewSpan));
}

static ClewSpan
span_at (const GArray *spans, guint index)
{
  return g_array_index (spans, ClewSpan, index);
}

static gboolean
has_run (const ClewInk *ink, ClewAxis axis, int along, int length)
{
  int run = 0;

  for (int across = ink->box[!axis].first; across < ink->box[!axis].end && run < length; across++)
    run = clew_ink_at (ink, axis, along, across) ? run + 1 : 0;
  return run >= length;
}

/* The places on @axis where a wall crosses it. */
static GArray *
find_lines (const ClewInk *ink, ClewAxis axis)
{
  /* Longer than a wall is thick, even the heavy outer wall of a maze with narrow passages. */
  const int length = ink->wall + ink->passage * 9 / 10;
  GArray *lines = new_spans ();

  for (int along = ink->box[axis].first; along < ink->box[axis].end; along++)
    {
      ClewSpan line = { along, along };

      while (line.end < ink->box[axis].end && has_run (ink, axis, line.end, length))
        line.end++;
      if (line.end > line.first)
        g_array_append_val (lines, line);
      along = line.end;
    }
  return lines;
}

/* The outer wall may be thicker than the rest, so this goes by the passage between them. */
static int
distance_to_next (const ClewInk *ink, const GArray *lines, guint index)
{
  return span_at (lines, index + 1).first - span_at (lines, index).end + ink->wall;
}

static double
find_pitch (const ClewInk *ink, const GArray *lines)
{
  int least = G_MAXINT;
  int sum = 0;
  int count = 0;

  for (guint i = 0; i + 1 < lines->len; i++)
    least = MIN (least, distance_to_next (ink, lines, i));
  for (guint i = 0; i + 1 < lines->len; i++)
    if (distance_to_next (ink, lines, i) < 1.5 * least)
      {
        sum += distance_to_next (ink, lines, i);
        count++;
      }
  return (double) sum / count;
}

/* Adds the lines that have no wall on them. NULL if the grid is uneven. */
static GArray *
complete_lines (const ClewInk *ink, const GArray *lines, double pitch)
{
  g_autoptr (GArray) all = new_spans ();

  for (guint i = 0; i < lines->len; i++)
    {
      const ClewSpan line = span_at (lines, i);
      const gboolean is_last = i + 1 == lines->len;
      const double distance = is_last ? pitch : distance_to_next (ink, lines, i);
      const int n_cells = (int) round (distance / pitch);

      if (n_cells < 1 || fabs (distance - n_cells * pitch) > MAX (1, MAX_DRIFT * pitch) ||
          (i > 0 && !is_last && line.end - line.first > 2 * ink->wall + 1))
        return NULL;

      g_array_append_val (all, line);
      for (int cell = 1; cell < n_cells; cell++)
        {
          const int end = line.end + (int) round (cell * distance / n_cells);
          const ClewSpan unseen = { end - ink->wall, end };

          g_array_append_val (all, unseen);
        }
    }
  return all->len <= CLEW_MAZE_MAX_SIDE + 1 ? g_steal_pointer (&all) : NULL;
}

/* The inside of a cell, short of the blur at its walls. */
static ClewSpan
inside (const ClewInk *ink, const GArray *lines, int index)
{
  const ClewSpan span = { span_at (lines, index).end, span_at (lines, index + 1).first };
  const int width = span.end - span.first;
  const int blur = MAX (width / 6, ink->soft_share > 0 && width >= 3);

  return (ClewSpan){ span.first + blur, span.end - blur };
}

/* How many pixels of @piece have ink in at least this @thickness of the @line. */
static int
count_drawn (const ClewInk *ink, ClewAxis axis, ClewSpan line, ClewSpan piece, int thickness)
{
  int count = 0;

  for (int across = piece.first; across < piece.end; across++)
    {
      int n_inked = 0;

      for (int along = line.first; along < line.end && n_inked < thickness; along++)
        n_inked += clew_ink_at (ink, axis, along, across);
      count += n_inked == thickness;
    }
  return count;
}

/* Fails at a piece that is neither a wall nor an opening. */
static gboolean
read_sides (const ClewInk *ink, GArray *const *grid, ClewAxis axis, ClewMaze *maze, ClewGaps *gaps)
{
  const ClewDirection before = axis == CLEW_AXIS_X ? CLEW_WEST : CLEW_NORTH;

  for (guint line = 0; line < grid[axis]->len; line++)
    for (guint across = 0; across + 1 < grid[!axis]->len; across++)
      {
        const ClewSpan piece = inside (ink, grid[!axis], across);
        const ClewSpan span = span_at (grid[axis], line);
        /* Less is the fringe of a mark. */
        const int least = MIN (ink->wall, span.end - span.first) / 3 + 1;
        const int drawn = count_drawn (ink, axis, span, piece, least);
        const gboolean is_last = line + 1 == grid[axis]->len;
        const ClewCell cell = axis == CLEW_AXIS_X ? clew_maze_cell (maze, line - is_last, across)
                                                  : clew_maze_cell (maze, across, line - is_last);

        if (drawn == piece.end - piece.first)
          continue;
        if (2 * drawn >= piece.end - piece.first)
          return FALSE;

        if (line == 0 || is_last)
          clew_gaps_add (gaps, maze, cell, is_last ? clew_direction_opposite (before) : before);
        else
          clew_maze_carve (maze, cell, before);
      }
  return TRUE;
}

static int
middle_of (ClewSpan span)
{
  return (span.first + span.end) / 2;
}

/* Whether a pale line runs along @piece, on the @line of this index. */
static gboolean
is_faint (const ClewInk *ink, ClewAxis axis, const GArray *lines, int line, ClewSpan piece)
{
  const ClewSpan span = span_at (lines, line);

  for (int across = piece.first; across < piece.end; across++)
    {
      int along = span.first - 1;

      while (along <= span.end && clew_ink_tone_at (ink, axis, along, across) == CLEW_TONE_FLOOR)
        along++;
      if (along > span.end)
        return FALSE;
    }
  return clew_ink_tone_at (ink, axis, middle_of (inside (ink, lines, line)), middle_of (piece)) ==
         CLEW_TONE_FLOOR;
}

/* Walls thinner than a pixel come out paler on some lines of the grid than on others. Squared paper
 * would show all along such a line. */
static gboolean
has_faded_line (const ClewInk *ink, GArray *const *grid, ClewAxis axis)
{
  const guint n_pieces = grid[!axis]->len - 1;

  for (guint line = 1; line + 1 < grid[axis]->len; line++)
    {
      guint n_drawn = 0;
      guint n_faint = 0;

      for (guint across = 0; across < n_pieces; across++)
        {
          const ClewSpan piece = inside (ink, grid[!axis], across);

          n_drawn += count_drawn (ink, axis, span_at (grid[axis], line), piece, 1) ==
                     piece.end - piece.first;
          n_faint += is_faint (ink, axis, grid[axis], line, piece);
        }
      if (n_drawn == 0 && n_faint > 0 && n_faint < n_pieces)
        return TRUE;
    }
  return FALSE;
}

static gboolean
cells_are_clear (const ClewInk *ink, GArray *const *grid, const ClewMaze *maze)
{
  guint n_marked = 0;

  for (int y = 0; y < maze->height; y++)
    for (int x = 0; x < maze->width; x++)
      n_marked += count_drawn (ink, CLEW_AXIS_X, inside (ink, grid[CLEW_AXIS_X], x),
                               inside (ink, grid[CLEW_AXIS_Y], y), 1) > 0;
  return n_marked <= FEW_MARKS + MAX_MARKED_SHARE * clew_maze_n_cells (maze);
}

static gboolean
is_enclosed (const ClewMaze *maze, const ClewGaps *gaps)
{
  return clew_gaps_count_cells (gaps) <= MAX (2, (maze->width + maze->height) / 4);
}

static GArray *
list_insides (const ClewInk *ink, const GArray *lines)
{
  GArray *insides = new_spans ();

  for (guint i = 0; i + 1 < lines->len; i++)
    {
      const ClewSpan span = inside (ink, lines, i);

      g_array_append_val (insides, span);
    }
  return insides;
}

/* With passages no wider than that, the walls are tiles. */
static gboolean
is_thin (const ClewInk *ink, double thickness)
{
  return 2 * ink->mean_passage > 3 * thickness;
}

/* The most common thickness may be that of a margin. */
static gboolean
are_all_thick_within (const ClewInk *ink, const GArray *lines)
{
  for (guint i = 1; i + 1 < lines->len; i++)
    if (is_thin (ink, span_at (lines, i).end - span_at (lines, i).first))
      return FALSE;
  return lines->len > 2;
}

gboolean
clew_ink_read_walls (const ClewInk *ink, ClewSighting *seen)
{
  if (ink->wall == 0 || !is_thin (ink, ink->mean_wall) || ink->oblong[CLEW_AXIS_X] > 0)
    return FALSE;

  g_autoptr (GArray) seen_columns = find_lines (ink, CLEW_AXIS_X);
  g_autoptr (GArray) seen_rows = find_lines (ink, CLEW_AXIS_Y);

  if (seen_columns->len < 2 || seen_rows->len < 2 || seen_columns->len + seen_rows->len == 4 ||
      (are_all_thick_within (ink, seen_columns) && are_all_thick_within (ink, seen_rows)))
    return FALSE;

  /* Cells are taken to be square, unless they cannot be. */
  const double x_pitch = find_pitch (ink, seen_columns);
  const double y_pitch = find_pitch (ink, seen_rows);

  /* Such lines are the fringes of one wall. */
  if (ink->soft_share > 0 && 2.5 * MIN (x_pitch, y_pitch) < ink->passage)
    return FALSE;

  const GArray *sparser = x_pitch > y_pitch ? seen_columns : seen_rows;
  const gboolean square = sparser->len < MIN_LINES_FOR_OBLONG &&
                          MAX (x_pitch, y_pitch) > (2 - MAX_DRIFT) * MIN (x_pitch, y_pitch);
  g_autoptr (GArray) columns =
    complete_lines (ink, seen_columns, square ? MIN (x_pitch, y_pitch) : x_pitch);
  g_autoptr (GArray) rows =
    complete_lines (ink, seen_rows, square ? MIN (x_pitch, y_pitch) : y_pitch);
  GArray *const grid[CLEW_N_AXES] = { columns, rows };

  if (columns == NULL || rows == NULL)
    return FALSE;

  g_autoptr (ClewMaze) maze = clew_maze_new (columns->len - 1, rows->len - 1);
  ClewGaps gaps = { 0 };

  if (!read_sides (ink, grid, CLEW_AXIS_X, maze, &gaps) ||
      !read_sides (ink, grid, CLEW_AXIS_Y, maze, &gaps) || !cells_are_clear (ink, grid, maze) ||
      !is_enclosed (maze, &gaps) ||
      (ink->wall == 1 &&
       (has_faded_line (ink, grid, CLEW_AXIS_X) || has_faded_line (ink, grid, CLEW_AXIS_Y))))
    return FALSE;

  *seen = (ClewSighting){ g_steal_pointer (&maze),
                          gaps,
                          { list_insides (ink, columns), list_insides (ink, rows) },
                          .has_thin_walls = TRUE,
                          .is_fine = ink->passage <= MAX_FINE_PASSAGE };
  return TRUE;
}
