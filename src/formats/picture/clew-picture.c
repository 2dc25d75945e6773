/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mazes as pictures. Each of the main colours is tried as that of the walls. */

#include "clew-codecs.h"
#include "clew-error.h"
#include "clew-paint.h"
#include "clew-picture-decode.h"
#include "clew-png.h"
#include "clew-regions.h"
#include "clew-tiles.h"

#include <glib/gi18n.h>

#define MAX_OPENINGS 4

/* How well a reading explains the picture, from worst to best. */
typedef enum
{
  FIT_NONE,
  FIT_LOOSE,    /* walls with many openings */
  FIT_FRAMED,   /* enclosed, but by what may be a margin */
  FIT_ENCLOSED, /* with its floor in pieces */
  FIT_SOUND,
  FIT_CERTAIN, /* as thin walls on an even grid are */
} Fit;

typedef struct
{
  ClewSighting seen;
  int wall; /* its colour */
  Fit fit;
  gboolean has_rival; /* either could be the other's margin */
} Reading;

static void
reading_clear (Reading *reading)
{
  clew_sighting_clear (&reading->seen);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

/* Whether the tiles just inside the outermost are nearly all wall, or all floor. */
static gboolean
has_frame (const ClewMaze *maze)
{
  int n_solid = 0;
  int n_tiles = 0;

  for (int y = 1; y + 1 < maze->height; y++)
    for (int x = 1; x + 1 < maze->width;
         x += y == 1 || y + 2 == maze->height ? 1 : MAX (maze->width - 3, 1))
      {
        n_solid += clew_maze_terrain (maze, clew_maze_cell (maze, x, y)) == CLEW_TERRAIN_SOLID;
        n_tiles++;
      }
  return n_solid <= MAX_OPENINGS / 2 || n_solid >= n_tiles - MAX_OPENINGS / 2;
}

/* Noise and smoothing would pass for detail in a maze of tiny tiles. A route that is painted in
 * many shades does not count. */
static gboolean
has_smudges (const ClewColours *colours)
{
  const gsize n_pure = (gsize) colours->counts[clew_rgb_get_bin (colours->colours[0].rgb)] +
                       colours->counts[clew_rgb_get_bin (colours->colours[1].rgb)];

  return colours->is_shaded &&
         50 * n_pure < 49 * (colours->colours[0].count + colours->colours[1].count);
}

static Fit
judge (const ClewSighting *seen, const ClewColours *colours, int wall)
{
  if (seen->maze == NULL || (seen->is_fine && has_smudges (colours)))
    return FIT_NONE;

  const ClewRegions regions = clew_maze_find_regions (seen->maze, CLEW_TERRAIN_FLOOR);
  const int n_openings = clew_gaps_count (&seen->gaps);
  const guint n_inner = MAX (seen->maze->width - 2, 1) * MAX (seen->maze->height - 2, 1);

  /* Ruled paper has lines, but no way from cell to cell. */
  if (seen->has_thin_walls && 2 * regions.n_regions > regions.n_cells)
    return FIT_NONE;
  /* Where it is smoothed, it shows in a blend here and there. */
  if (seen->has_thin_walls)
    return colours->colours[wall].is_blend && regions.n_regions > 1 ? FIT_SOUND : FIT_CERTAIN;
  /* Tiles of wall cover about as much as the floor does, and a route far less. */
  if (3 * colours->colours[wall].count < colours->colours[1].count)
    return FIT_NONE;
  if (n_openings > MAX_OPENINGS || seen->is_by_pixel)
    return FIT_LOOSE;
  if (n_openings == 2)
    return FIT_SOUND;
  if (has_frame (seen->maze))
    return FIT_FRAMED;
  return regions.largest.size >= 0.9 * regions.n_cells && 4 * regions.n_cells >= n_inner
           ? FIT_SOUND
           : FIT_ENCLOSED;
}

static gboolean
is_better (Fit fit, Fit best, gboolean is_first, Fit least)
{
  /* Dark walls are the rule, so other colours must do well to displace them. */
  return is_first || (fit >= FIT_SOUND && fit > best) || (fit >= least && best <= FIT_LOOSE);
}

/* A stretch of a painted route may pass for a small maze. */
static gboolean
dwarfs (const Reading *reading, const Reading *best)
{
  return reading->fit == best->fit && !best->seen.has_thin_walls &&
         clew_maze_n_cells (reading->seen.maze) > 4 * clew_maze_n_cells (best->seen.maze);
}

/* Keeps the @best reading. A colour that proves to be ruled lines gives *@tiles, a picture with a
 * pixel for each square. */
static void
read_colours (const ClewColours *colours,
              const ClewSource *source,
              Reading *best,
              GdkPixbuf **tiles,
              GError **error)
{
  const char *hint = source->hints.walls != NULL ? source->hints.walls[0] : NULL;
  int walls[CLEW_MAX_COLOURS];
  const int n_walls = clew_colours_list_walls (colours, hint, walls);
  /* Ruled squares have no margin, and noise leaves any colour in pieces. */
  const Fit least = tiles == NULL ? FIT_FRAMED : colours->is_noisy ? FIT_SOUND : FIT_ENCLOSED;
  /* A painted route may pass for a maze of tiles. */
  const Fit enough = colours->n_colours > 2 ? FIT_CERTAIN : FIT_SOUND;

  for (int i = 0; i < n_walls && best->fit < enough; i++)
    {
      if (g_cancellable_is_cancelled (source->cancellable))
        return;

      g_autoptr (ClewInk) ink = clew_ink_new (colours, walls[i]);
      g_auto (Reading) reading = { .wall = walls[i] };

      clew_ink_measure (ink);
      /* A narrow margin and the passages between tiles can pass for rather thick lines. */
      if (best->fit == FIT_SOUND && 2 * ink->wall >= ink->passage)
        continue;
      if (!clew_ink_read_walls (ink, &reading.seen))
        clew_ink_read_tiles (ink, &reading.seen, i == 0 ? error : NULL);
      reading.fit = judge (&reading.seen, colours, walls[i]);
      if (reading.fit < FIT_SOUND && tiles != NULL && *tiles == NULL)
        *tiles = clew_ink_sample_ruled_squares (ink, colours);
      if (reading.fit != FIT_NONE && (is_better (reading.fit, best->fit, i == 0, least) ||
                                      (reading.fit == FIT_SOUND && dwarfs (&reading, best))))
        {
          reading_clear (best);
          *best = reading;
          memset (&reading, 0, sizeof reading);
        }
      best->has_rival |= best->fit == FIT_FRAMED && reading.fit == FIT_FRAMED;
    }
}

static ClewMaze *
finish (Reading *reading, const ClewColours *colours, ClewSource *source, GError **error)
{
  ClewSighting *seen = &reading->seen;
  const gboolean is_dark = clew_colours_is_dark (colours, reading->wall);

  seen->maze->start = CLEW_NO_CELL;
  if (seen->has_thin_walls && clew_gaps_look_cut_off (&seen->gaps, seen->maze))
    {
      g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                           _ ("The maze is cut off: it has no bottom wall."));
      return NULL;
    }
  if (!seen->has_thin_walls)
    g_strlcpy (source->other_wall, is_dark ? "light" : "dark", sizeof source->other_wall);
  if (!seen->has_thin_walls && !is_dark && source->hints.walls == NULL)
    clew_tell (source->guesses, _ ("Clew took the lighter colour for the walls."));
  if (reading->has_rival && is_dark && source->hints.walls == NULL)
    clew_tell (source->guesses, _ ("Clew took the darker colour for the walls."));
  if (seen->is_by_pixel)
    clew_tell (source->guesses, _ ("Clew found no even grid, so each pixel is a tile."));

  clew_paint_place_ends (colours, reading->wall, seen, source);
  clew_source_take_gaps (source, seen->maze, &seen->gaps);
  if (has_smudges (colours) &&
      clew_maze_find_regions (seen->maze, CLEW_TERRAIN_FLOOR).n_regions > 1)
    clew_tell (source->guesses,
               _ ("The picture is blurred, so the parts that Clew found walled off may not be."));
  return g_steal_pointer (&seen->maze);
}

static gboolean
check_hint (GStrv walls, GError **error)
{
  if (walls == NULL || g_str_equal (walls[0], "dark") || g_str_equal (walls[0], "light"))
    return TRUE;

  g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
               /* Translators: leave “dark” and “light” in English. */
               _ ("The walls of a picture are “dark” or “light”, not “%s”."), walls[0]);
  return FALSE;
}

ClewMaze *
clew_picture_read (ClewSource *source, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf =
    check_hint (source->hints.walls, error) ? clew_picture_decode (source, error) : NULL;

  if (pixbuf == NULL)
    return NULL;

  ClewMaze *maze = clew_png_extract_maze (pixbuf);

  if (maze != NULL)
    return maze;

  g_autoptr (ClewColours) colours = clew_colours_new (pixbuf);
  g_autoptr (GdkPixbuf) tiles = NULL;
  g_autoptr (GError) refusal = NULL;
  g_auto (Reading) reading = { 0 };

  read_colours (colours, source, &reading, &tiles, &refusal);
  if (reading.fit < FIT_SOUND && tiles != NULL)
    {
      g_autoptr (ClewColours) tile_colours = clew_colours_new (tiles);
      g_auto (Reading) ruled = { 0 };

      read_colours (tile_colours, source, &ruled, NULL, NULL);
      if (ruled.fit != FIT_NONE)
        return finish (&ruled, tile_colours, source, error);
      reading.fit = FIT_NONE;
    }
  if (g_cancellable_set_error_if_cancelled (source->cancellable, error))
    return NULL;
  if (reading.fit != FIT_NONE)
    return finish (&reading, colours, source, error);

  if (refusal != NULL)
    g_propagate_error (error, g_steal_pointer (&refusal));
  else
    g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                         _ ("No maze was found in the picture. Clew needs a clean drawing of a "
                            "rectangular maze, with a wall around it."));
  return NULL;
}

GBytes *
clew_picture_write (const ClewMaze *maze, GError **error)
{
  g_autoptr (ClewMaze) tiles = clew_maze_to_tiles (maze, error);

  if (tiles == NULL)
    return NULL;

  guint8 *pixels = g_malloc_n (clew_maze_n_cells (tiles), 3);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, (gsize) clew_maze_n_cells (tiles) * 3);

  for (ClewCell tile = 0; tile < clew_maze_n_cells (tiles); tile++)
    memset (pixels + (gsize) tile * 3,
            clew_maze_terrain (tiles, tile) == CLEW_TERRAIN_SOLID ? 0 : 255, 3);

  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new_from_bytes (
    bytes, GDK_COLORSPACE_RGB, FALSE, 8, tiles->width, tiles->height, tiles->width * 3);

  return clew_png_encode (pixbuf, maze, error);
}
