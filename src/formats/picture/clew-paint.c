/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-paint.h"

#include "clew-regions.h"

#include <glib/gi18n.h>

#define NO_PAINT 0xff

/* A goal may be a room. */
#define MAX_MARK_SIDE 2

/* Paint is looked for at this many places along each side of a cell. */
#define N_PROBES 9

typedef struct
{
  guint n_cells;
  ClewCell first;
  ClewCell last;
  gboolean is_spread;
} Patch;

static int
probe (ClewSpan span, int index, int n_probes, int size)
{
  return CLAMP (span.first + (2 * index + 1) * (span.end - span.first) / (2 * n_probes), 0,
                size - 1);
}

static guint8 *
match_bins (const ClewColours *colours)
{
  guint8 *paints = g_malloc0 (CLEW_N_COLOUR_BINS);

  for (guint bin = 0; bin < CLEW_N_COLOUR_BINS; bin++)
    if (colours->counts[bin] > 0)
      paints[bin] = clew_colours_match (colours, clew_rgb_of_bin (bin));
  return paints;
}

/* The most common colour in the cell, or with a @floor the most common other one if there is enough
 * of it. */
static guint8
find_paint (const ClewColours *colours,
            const guint8 *paints,
            const ClewSighting *seen,
            ClewCell cell,
            int floor)
{
  const ClewSpan xs =
    g_array_index (seen->insides[CLEW_AXIS_X], ClewSpan, clew_maze_x (seen->maze, cell));
  const ClewSpan ys =
    g_array_index (seen->insides[CLEW_AXIS_Y], ClewSpan, clew_maze_y (seen->maze, cell));
  const int n_probes = CLAMP (xs.end - xs.first, 1, N_PROBES);
  guint8 votes[CLEW_MAX_COLOURS] = { 0 };
  guint8 best = NO_PAINT;

  for (int i = 0; i < n_probes * n_probes; i++)
    {
      const ClewRgb rgb =
        clew_colours_at (colours, probe (xs, i % n_probes, n_probes, colours->width),
                         probe (ys, i / n_probes, n_probes, colours->height));
      const guint8 paint = paints[clew_rgb_get_bin (rgb)];

      /* A mark may have a route drawn up to its middle. */
      votes[paint] += i == n_probes * n_probes / 2 ? 3 : 1;
      if (paint != floor && (best == NO_PAINT || votes[paint] > votes[best]))
        best = paint;
    }
  return best != NO_PAINT && votes[best] >= 3 ? best : NO_PAINT;
}

static gboolean
is_open (const ClewMaze *maze, ClewCell cell)
{
  return clew_maze_terrain (maze, cell) != CLEW_TERRAIN_SOLID;
}

/* The colour of most dead ends, since a route may cover most other cells. */
static int
find_floor (const ClewColours *colours, const guint8 *paints, const ClewSighting *seen)
{
  guint64 votes[CLEW_MAX_COLOURS] = { 0 };
  int floor = 0;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (seen->maze); cell++)
    if (is_open (seen->maze, cell))
      votes[find_paint (colours, paints, seen, cell, -1)] +=
        __builtin_popcount (clew_maze_sides (seen->maze, cell)) == 1 ? 4 : 1;
  for (int i = 1; i < colours->n_colours; i++)
    floor = votes[i] > votes[floor] ? i : floor;
  return floor;
}

static void
add_to_patch (Patch *patch, const ClewMaze *maze, ClewCell cell)
{
  patch->first = patch->n_cells++ == 0 ? cell : patch->first;
  patch->last = cell;
  patch->is_spread |=
    clew_maze_y (maze, cell) - clew_maze_y (maze, patch->first) >= MAX_MARK_SIDE ||
    ABS (clew_maze_x (maze, cell) - clew_maze_x (maze, patch->first)) >= MAX_MARK_SIDE;
}

typedef struct
{
  ClewCell cell;
  int redness;
  guint n_cells;
} Mark;

static int
compare_marks (gconstpointer first, gconstpointer second)
{
  const Mark *a = first;
  const Mark *b = second;

  if (a->n_cells != b->n_cells)
    return a->n_cells < b->n_cells ? -1 : 1;
  return a->redness != b->redness ? a->redness - b->redness
                                  : (a->cell > b->cell) - (a->cell < b->cell);
}

/* Red stands for the goal, except beside the yellow of Clew's own cheese. */
static int
find_redness (ClewRgb rgb)
{
  const gboolean is_yellow = rgb.red > 200 && rgb.green > 160 && rgb.green > rgb.blue + 60;

  return is_yellow ? G_MAXUINT8 + 1 : rgb.red - rgb.green;
}

/* The smallest first. */
static GArray *
list_marks (const ClewColours *colours, const Patch *patches)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (Mark));

  for (int i = 0; i < colours->n_colours; i++)
    {
      const int redness = find_redness (colours->colours[i].rgb);
      const Mark both[] = { { patches[i].first, redness, 1 }, { patches[i].last, redness, 1 } };
      const Mark one = { patches[i].first, redness, patches[i].n_cells };

      if (patches[i].n_cells == 2 && patches[i].is_spread)
        g_array_append_vals (marks, both, 2);
      else if (patches[i].n_cells > 0 && !patches[i].is_spread)
        g_array_append_val (marks, one);
    }
  g_array_sort (marks, compare_marks);
  return marks;
}

void
clew_paint_place_ends (const ClewColours *colours, int wall, ClewSighting *seen, ClewSource *source)
{
  ClewMaze *maze = seen->maze;

  if (colours->n_colours < 3 && !seen->has_thin_walls)
    return;

  g_autofree guint8 *paints = match_bins (colours);
  g_autoptr (GByteArray) painted = clew_cell_bytes_new (clew_maze_n_cells (maze));
  const int floor = find_floor (colours, paints, seen);
  const int n_openings = clew_gaps_count (&seen->gaps);
  Patch patches[CLEW_MAX_COLOURS] = { { 0 } };

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    {
      const guint8 paint =
        is_open (maze, cell) ? find_paint (colours, paints, seen, cell, floor) : NO_PAINT;

      painted->data[cell] = paint != NO_PAINT && (paint != wall || seen->has_thin_walls);
      if (painted->data[cell])
        add_to_patch (&patches[paint], maze, cell);
    }

  g_autoptr (GArray) found = list_marks (colours, patches);
  const Mark *marks = (const Mark *) (gconstpointer) found->data;

  if (found->len == 2 || (found->len > 2 && marks[2].n_cells > marks[1].n_cells))
    {
      const gboolean is_backward = marks[0].redness > marks[1].redness;

      maze->start = marks[is_backward].cell;
      clew_maze_add_goal (maze, marks[!is_backward].cell);
      clew_tell (source->end_guesses, _ ("Clew took the two marks for the start and the goal."));
    }
  else if (found->len == 1 && n_openings < 2)
    {
      const gboolean is_goal = n_openings == 1 || marks[0].redness > 0;

      if (is_goal)
        clew_maze_add_goal (maze, marks[0].cell);
      else
        maze->start = marks[0].cell;
      clew_tell (source->end_guesses, is_goal ? _ ("Clew took the mark for the goal.")
                                              : _ ("Clew took the mark for the start."));
    }
  else if (found->len > 0 && n_openings == 2)
    clew_tell (source->end_guesses,
               _ ("Clew took the openings for the ends, and not what is marked in colour."));

  if (n_openings != 2)
    clew_source_take_route (source, maze, painted->data);
}
