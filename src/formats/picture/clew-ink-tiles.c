/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds a tile map in a picture: one pixel a tile, or that enlarged. */

#include "clew-error.h"
#include "clew-ink.h"

#include <glib/gi18n.h>

/* Beyond this share of in-between shades, a picture is a photograph or a painting. */
#define MAX_SOFT_SHARE 0.4
#define MAX_SOFT_SHARE_OF_FINE 0.3

/* Without openings, a shape counts as a maze if this share of its open tiles touches a wall. */
#define MIN_WALLED_SHARE 0.2

/* Of all edges. The rest may be those of marks and specks. */
#define MIN_SEEN_SHARE 0.85

/* Tiles this small cannot be told from smudges by their size. */
#define MAX_FINE_SIDE 4

/* Beside walls or passages of one pixel, wider ones are those of a line drawing. */
#define MAX_PIXEL_RUN 7

/* Smoothing rounds corners, which puts faint edges within @blur of each true one. Specks of
 * noise make some anywhere, but far shorter than a tile. */
static gboolean
is_edge (const guint *changes, ClewSpan box, int at, int blur)
{
  if (at - box.first <= blur || box.end - at <= blur)
    return FALSE;
  for (int offset = 1; offset <= blur; offset++)
    if (changes[at - offset] >= changes[at] || changes[at + offset] > changes[at])
      return FALSE;
  return changes[at] > (guint) blur / 2;
}

/* The middle pixel of each tile on @axis, or NULL if there is detail finer than a @tile. */
static GArray *
find_middles (const ClewInk *ink, ClewAxis axis, double tile)
{
  const ClewSpan box = ink->box[axis];
  const int blur = ink->soft_share > 0 ? (int) (tile - 1) / 2 : 0;
  guint *changes = tile > 1 ? clew_ink_count_changes (ink, axis) : NULL;
  GArray *middles = g_array_new (FALSE, FALSE, sizeof (int));
  int first = box.first;

  for (int end = first + 1; end <= box.end && middles != NULL; end++)
    {
      if (end < box.end && (changes == NULL || !is_edge (changes, box, end, blur)))
        continue;

      const int n_tiles = (int) ((end - first) / tile + 0.49);

      if (n_tiles == 0)
        g_clear_pointer (&middles, g_array_unref);
      for (int i = 0; i < n_tiles; i++)
        {
          const int middle = first + (2 * i + 1) * (end - first) / (2 * n_tiles);

          g_array_append_val (middles, middle);
        }
      first = end;
    }
  g_free (changes);
  return middles;
}

static ClewMaze *
sample (const ClewInk *ink, const GArray *columns, const GArray *rows, GError **error)
{
  if (MAX (columns->len, rows->len) > CLEW_MAZE_MAX_SIDE)
    {
      g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                   _ ("The maze is larger than the limit of %d cells a side."), CLEW_MAZE_MAX_SIDE);
      return NULL;
    }

  ClewMaze *maze = clew_maze_new (columns->len, rows->len);

  for (int y = 0; y < maze->height; y++)
    for (int x = 0; x < maze->width; x++)
      if (clew_ink_at (ink, CLEW_AXIS_X, g_array_index (columns, int, x),
                       g_array_index (rows, int, y)))
        clew_maze_set_terrain (maze, clew_maze_cell (maze, x, y), CLEW_TERRAIN_SOLID);
  clew_maze_connect_tiles (maze);
  return maze;
}

static gboolean
looks_like_maze (const ClewMaze *maze, const ClewGaps *gaps)
{
  int n_walled_sides = 0;
  guint n_open = 0;
  guint n_walled = 0;

  for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
    {
      const int length = side == CLEW_NORTH || side == CLEW_SOUTH ? maze->width : maze->height;

      n_walled_sides += gaps->sides[side].n_cells <= MAX (1, length / 4);
    }
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    {
      const guint sides = clew_maze_sides (maze, cell);

      n_open += sides != 0;
      n_walled += sides != 0 && sides != CLEW_SQUARE_SIDES;
    }

  /* One side may be missing, in a maze that was cropped. */
  return n_walled_sides >= CLEW_N_DIRECTIONS - 1 && n_open > 0 &&
         (clew_gaps_count (gaps) == 2 || n_walled >= MIN_WALLED_SHARE * n_open);
}

static GArray *
list_insides (const GArray *middles, double tile)
{
  GArray *insides = g_array_new (FALSE, FALSE, sizeof (ClewSpan));
  const int reach = (int) (tile / 4);

  for (guint i = 0; i < middles->len; i++)
    {
      const ClewSpan span = { g_array_index (middles, int, i) - reach,
                              g_array_index (middles, int, i) + reach + 1 };

      g_array_append_val (insides, span);
    }
  return insides;
}

static void
tile_grid_clear (ClewTileGrid *grid)
{
  for (ClewAxis axis = 0; axis < CLEW_N_AXES; axis++)
    g_clear_pointer (&grid->middles[axis], g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ClewTileGrid, tile_grid_clear)

/* Whether whole walls and passages lie unseen between the middles of tiles along the @axis. */
static gboolean
skips_detail (const ClewInk *ink, ClewAxis axis, const ClewTileGrid *grid)
{
  const GArray *middles = grid->middles[axis];
  const int last = g_array_index (middles, int, middles->len - 1);
  guint n_edges = 0;
  guint n_seen = 0;

  for (guint line = 0; line < grid->middles[!axis]->len; line++)
    {
      const int across = g_array_index (grid->middles[!axis], int, line);

      for (int at = g_array_index (middles, int, 0); at <= last;)
        {
          at = clew_ink_find_edge (ink, axis, at, across, grid->sides[axis]);
          n_edges += at <= last;
        }
      for (guint i = 1; i < middles->len; i++)
        n_seen += clew_ink_at (ink, axis, g_array_index (middles, int, i), across) !=
                  clew_ink_at (ink, axis, g_array_index (middles, int, i - 1), across);
    }
  return n_seen < MIN_SEEN_SHARE * n_edges;
}

static gboolean
try_sides (const ClewInk *ink, double width, double height, ClewTileGrid *grid)
{
  tile_grid_clear (grid);
  *grid = (ClewTileGrid){ { width, height },
                          { find_middles (ink, CLEW_AXIS_X, width),
                            find_middles (ink, CLEW_AXIS_Y, height) } };
  return grid->middles[CLEW_AXIS_X] != NULL && grid->middles[CLEW_AXIS_Y] != NULL &&
         (MAX (width, height) == 1 ||
          (!skips_detail (ink, CLEW_AXIS_X, grid) && !skips_detail (ink, CLEW_AXIS_Y, grid)));
}

/* For a map with few edges, or walls that are not quite as thick as passages are wide. */
static void
measure_grid (const ClewInk *ink, double side, ClewTileGrid *grid)
{
  const double *oblong = ink->oblong;

  if (oblong[CLEW_AXIS_X] > 0 && try_sides (ink, oblong[CLEW_AXIS_X], oblong[CLEW_AXIS_Y], grid))
    return;
  if (!try_sides (ink, side, side, grid))
    try_sides (ink, 1, 1, grid);
}

gboolean
clew_ink_read_tiles (const ClewInk *ink, ClewSighting *seen, GError **error)
{
  if (ink->passage == 0 || ink->soft_share > MAX_SOFT_SHARE)
    return FALSE;

  const double side = MIN (ink->wall, ink->passage) > 1 ? (ink->wall + ink->passage) / 2.0 : 1;
  g_auto (ClewTileGrid) grid = { 0 };
  const gboolean is_even = (side > 1 || ink->soft_share > 0) && clew_ink_fit_lattice (ink, &grid);

  if (!is_even)
    measure_grid (ink, side, &grid);

  const double *tile = grid.sides;
  const GArray *columns = grid.middles[CLEW_AXIS_X];
  const GArray *rows = grid.middles[CLEW_AXIS_Y];
  const double longer = MAX (tile[CLEW_AXIS_X], tile[CLEW_AXIS_Y]);
  const gboolean is_by_pixel =
    longer == 1 && (side > 1 || MAX (ink->wall, ink->passage) > MAX_PIXEL_RUN);
  const gboolean is_fine = !is_even && longer <= MAX_FINE_SIDE;

  if (is_fine && ink->soft_share > MAX_SOFT_SHARE_OF_FINE)
    return FALSE;

  g_autoptr (ClewMaze) maze = sample (ink, columns, rows, error);

  if (maze == NULL)
    return FALSE;

  const ClewGaps gaps = clew_gaps_of_tiles (maze);

  if (!looks_like_maze (maze, &gaps))
    return FALSE;
  *seen = (ClewSighting){ g_steal_pointer (&maze),
                          gaps,
                          { list_insides (columns, tile[CLEW_AXIS_X]),
                            list_insides (rows, tile[CLEW_AXIS_Y]) },
                          .is_fine = is_fine,
                          .is_by_pixel = is_by_pixel };
  return TRUE;
}
