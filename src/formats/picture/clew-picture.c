/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mazes as pictures, in any format that GdkPixbuf decodes. */

#include "clew-codecs.h"
#include "clew-error.h"
#include "clew-ink.h"
#include "clew-picture-header.h"
#include "clew-png.h"
#include "clew-tiles.h"

#include <glib/gi18n.h>

#define PNG_SIGNATURE "\x89PNG"
#define SNIFFED_BYTES 64
#define CHUNK_BYTES (16 << 10)

/* Deflate packs at most 1032 bytes into one, and a byte holds at most 8 pixels. */
#define MAX_PIXELS_PER_BYTE (1032 * 8)

typedef struct
{
  gsize n_bytes;
  int n_rows_decoded;
  GError *refusal;
} Decoding;

gboolean
clew_picture_recognize (GBytes *bytes)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  /* The header of a picture has a zero in it, and text has none. */
  return length >= strlen (PNG_SIGNATURE) &&
         (memcmp (data, PNG_SIGNATURE, strlen (PNG_SIGNATURE)) == 0 ||
          memchr (data, 0, MIN (length, SNIFFED_BYTES)) != NULL);
}

static void
fail_cut_off (GError **error)
{
  g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                       _ ("The picture is cut off: it holds less than its header promises."));
}

static void
check_claim (int width, int height, Decoding *decoding)
{
  if (decoding->refusal == NULL && clew_picture_check_size (width, height, &decoding->refusal) &&
      (gsize) width * height > decoding->n_bytes * MAX_PIXELS_PER_BYTE)
    fail_cut_off (&decoding->refusal);
}

/* For the rarer types, whose headers Clew does not read. */
static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Decoding *decoding)
{
  check_claim (width, height, decoding);

  /* This stops most loaders before they allocate anything. */
  if (decoding->refusal != NULL)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static void
on_area_updated (GdkPixbufLoader *loader, int x, int y, int width, int height, Decoding *decoding)
{
  decoding->n_rows_decoded = MAX (decoding->n_rows_decoded, y + height);
}

static void
explain (const GError *fault, GError **error)
{
  if (g_error_matches (fault, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
    g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                         _ ("The file is neither a picture nor text in UTF-8."));
  else
    g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                 _ ("The picture is damaged or cut off (%s)."), fault->message);
}

/* GdkPixbuf takes half a PNG for a whole one, even when every row has been started. */
static gboolean
is_unfinished_png (const guchar *data, gsize length)
{
  if (memcmp (data, PNG_SIGNATURE, strlen (PNG_SIGNATURE)) != 0)
    return FALSE;
  while (length >= 4 && memcmp (data + length - 4, "IEND", 4) != 0)
    length--;
  return length < 4;
}

static GdkPixbuf *
decode (const ClewSource *source, GError **error)
{
  Decoding decoding = { 0 };
  const guchar *data = g_bytes_get_data (source->bytes, &decoding.n_bytes);
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  const ClewPictureSize claim = clew_picture_header_get_size (source->bytes);
  g_autoptr (GError) fault = NULL;

  check_claim (claim.width, claim.height, &decoding);
  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &decoding);
  g_signal_connect (loader, "area-updated", G_CALLBACK (on_area_updated), &decoding);
  for (gsize offset = 0; offset < decoding.n_bytes && fault == NULL && decoding.refusal == NULL;
       offset += CHUNK_BYTES)
    if (!g_cancellable_set_error_if_cancelled (source->cancellable, &decoding.refusal))
      gdk_pixbuf_loader_write (loader, data + offset, MIN (CHUNK_BYTES, decoding.n_bytes - offset),
                               &fault);
  gdk_pixbuf_loader_close (loader, fault == NULL ? &fault : NULL);

  GdkPixbuf *pixbuf =
    fault == NULL && decoding.refusal == NULL ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;

  if (decoding.refusal != NULL)
    g_propagate_error (error, decoding.refusal);
  else if (fault != NULL)
    explain (fault, error);
  else if (pixbuf == NULL || decoding.n_rows_decoded < gdk_pixbuf_get_height (pixbuf) ||
           is_unfinished_png (data, decoding.n_bytes))
    fail_cut_off (error);
  else
    return g_object_ref (pixbuf);
  return NULL;
}

/* The outer wall of a maze of dark tiles is no thicker than the others. */
static gboolean
has_dark_margin (const ClewInk *ink)
{
  for (int inset = 0; inset <= ink->wall * 3 / 2; inset++)
    if (inset >= MIN (ink->size[CLEW_AXIS_X], ink->size[CLEW_AXIS_Y]) ||
        !clew_ink_at (ink, CLEW_AXIS_X, inset, inset))
      return FALSE;
  return TRUE;
}

/* Light walls on a dark page. */
static ClewMaze *
read_negative (ClewInk *ink, ClewGaps *gaps)
{
  const ClewInk dark = *ink;
  ClewMaze *maze = NULL;

  clew_ink_invert (ink);
  clew_ink_measure (ink);
  /* What reaches the edge is not a wall but a passage with an opening. */
  if (ink->box[CLEW_AXIS_X].first > 0 && ink->box[CLEW_AXIS_Y].first > 0 &&
      ink->box[CLEW_AXIS_X].end < ink->size[CLEW_AXIS_X] &&
      ink->box[CLEW_AXIS_Y].end < ink->size[CLEW_AXIS_Y])
    {
      maze = clew_ink_read_walls (ink, gaps);
      if (maze == NULL)
        {
          /* Tiles look the same either way, but for the openings. */
          maze = clew_ink_read_tiles (ink, gaps, NULL);
          if (maze != NULL && clew_gaps_count (gaps) != 2)
            g_clear_pointer (&maze, clew_maze_unref);
        }
    }
  clew_ink_invert (ink);
  *ink = dark;
  return maze;
}

static ClewMaze *
read_ink (ClewInk *ink, ClewGaps *gaps, GError **error)
{
  clew_ink_measure (ink);

  ClewMaze *maze = clew_ink_read_walls (ink, gaps);

  if (maze == NULL && ink->pixels[0] && (ink->wall > ink->passage || has_dark_margin (ink)))
    maze = read_negative (ink, gaps);
  return maze != NULL ? maze : clew_ink_read_tiles (ink, gaps, error);
}

ClewMaze *
clew_picture_read (ClewSource *source, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = decode (source, error);

  if (pixbuf == NULL)
    return NULL;

  ClewMaze *maze = clew_png_extract_maze (pixbuf);

  if (maze != NULL)
    return maze;

  g_autoptr (ClewInk) ink = clew_ink_new (pixbuf);
  ClewGaps gaps;

  g_clear_object (&pixbuf);
  maze = read_ink (ink, &gaps, error);
  if (maze == NULL)
    return NULL;

  maze->start = CLEW_NO_CELL;
  if (!clew_maze_is_tiled (maze) && clew_gaps_look_cut_off (&gaps, maze))
    {
      g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                           _ ("The maze is cut off: it has no bottom wall."));
      clew_maze_unref (maze);
      return NULL;
    }
  source->chosen = clew_ends_take_gaps (maze, &gaps);
  return maze;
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
