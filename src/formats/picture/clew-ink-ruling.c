/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds a tile map that has lines ruled between its tiles, as spreadsheets and course code draw it.
 */

#include "clew-ink.h"

#include <math.h>

#define MIN_RULED_SHARE 0.97
#define MIN_LINES 3

/* The middles of the thin lines that cross all of the ink, apart from its edges. */
static GArray *
find_rules (const ClewInk *ink, ClewAxis axis)
{
  const ClewSpan box = ink->box[axis];
  const ClewSpan lines = ink->box[!axis];
  const int max_gaps = (int) ((lines.end - lines.first) * (1 - MIN_RULED_SHARE));
  GArray *rules = g_array_new (FALSE, FALSE, sizeof (double));
  int first = box.first;

  for (int along = box.first; along < box.end; along++)
    {
      int n_gaps = 0;

      for (int across = lines.first; across < lines.end && n_gaps <= max_gaps; across++)
        n_gaps += !clew_ink_at (ink, axis, along, across);
      if (n_gaps <= max_gaps)
        continue;

      const double middle = (first + along) / 2.0;

      if (first > box.first && along > first && 2 * (along - first) < ink->passage)
        g_array_append_val (rules, middle);
      first = along + 1;
    }
  return rules;
}

/* How many squares lie along the @axis, or 0 if it is not evenly ruled. */
static int
count_squares (const ClewInk *ink, ClewAxis axis)
{
  g_autoptr (GArray) rules = find_rules (ink, axis);
  const ClewSpan box = ink->box[axis];

  if (rules->len < MIN_LINES)
    return 0;

  const double *middles = &g_array_index (rules, double, 0);
  const double pitch = (middles[rules->len - 1] - middles[0]) / (rules->len - 1);
  const int n_squares = (int) round ((box.end - box.first) / pitch);

  for (guint i = 1; i < rules->len; i++)
    if (fabs (middles[i] - middles[i - 1] - pitch) > MAX (1.5, pitch / 8))
      return 0;

  /* The outer wall hides the rules beside it, if it has their colour. */
  return n_squares <= (int) rules->len + 3 ? n_squares : 0;
}

static int
middle_of (ClewSpan box, int index, int n_squares)
{
  return box.first + (int) ((index + 0.5) * (box.end - box.first) / n_squares);
}

GdkPixbuf *
clew_ink_sample_ruled_squares (const ClewInk *ink, const ClewColours *colours)
{
  const int width = count_squares (ink, CLEW_AXIS_X);
  const int height = width > 0 ? count_squares (ink, CLEW_AXIS_Y) : 0;

  if (height == 0)
    return NULL;

  GdkPixbuf *squares = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        const ClewRgb seen = clew_colours_at (colours, middle_of (ink->box[CLEW_AXIS_X], x, width),
                                              middle_of (ink->box[CLEW_AXIS_Y], y, height));
        const ClewRgb rgb = colours->colours[clew_colours_match (colours, seen)].rgb;
        guint8 *pixel =
          gdk_pixbuf_get_pixels (squares) + (gsize) y * gdk_pixbuf_get_rowstride (squares) + 3 * x;

        pixel[0] = rgb.red;
        pixel[1] = rgb.green;
        pixel[2] = rgb.blue;
      }
  return squares;
}
