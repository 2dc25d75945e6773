/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-ink.h"

/* Differences between colours, out of 255. */
#define MIN_CONTRAST 48

/* Longer runs of one colour are not counted in finding the most common length. */
#define MAX_RUN 512

/* Enough rows and columns to find it in a large picture. */
#define MAX_SAMPLED_LINES 509

/* A line with this share of the fullest one's ink is a wall, not lettering. */
#define MIN_WALL_SHARE 0.6

typedef struct
{
  int red;
  int green;
  int blue;
} Colour;

typedef struct
{
  const guint8 *pixels;
  int width;
  int height;
  gsize stride;
  int n_channels;
  int backdrop; /* the grey that shows through transparency */
  Colour darkest;
  Colour lightest;
} Picture;

static inline Colour
colour_at (const Picture *picture, int x, int y)
{
  const guint8 *pixel = picture->pixels + y * picture->stride + x * picture->n_channels;

  if (picture->n_channels < 4 || pixel[3] == 255)
    return (Colour){ pixel[0], pixel[1], pixel[2] };

  const int behind = picture->backdrop * (255 - pixel[3]);

  return (Colour){ (pixel[0] * pixel[3] + behind) / 255, (pixel[1] * pixel[3] + behind) / 255,
                   (pixel[2] * pixel[3] + behind) / 255 };
}

static inline int
brightness (Colour colour)
{
  return 3 * colour.red + 6 * colour.green + colour.blue;
}

/* By the channel that differs most, so that a red route is as far from black walls as white is. */
static inline int
difference (Colour a, Colour b)
{
  const int red = ABS (a.red - b.red);
  const int green = ABS (a.green - b.green);
  const int blue = ABS (a.blue - b.blue);

  return MAX (MAX (red, green), blue);
}

/* Returns the contrast between them. */
static int
find_extremes (Picture *picture, int backdrop)
{
  picture->backdrop = backdrop;

  Colour darkest = colour_at (picture, 0, 0);
  Colour lightest = darkest;

  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      {
        const Colour colour = colour_at (picture, x, y);

        if (brightness (colour) < brightness (darkest))
          darkest = colour;
        if (brightness (colour) > brightness (lightest))
          lightest = colour;
      }
  picture->darkest = darkest;
  picture->lightest = lightest;
  return difference (darkest, lightest);
}

ClewInk *
clew_ink_new (GdkPixbuf *pixbuf)
{
  Picture picture = { gdk_pixbuf_read_pixels (pixbuf), gdk_pixbuf_get_width (pixbuf),
                      gdk_pixbuf_get_height (pixbuf), gdk_pixbuf_get_rowstride (pixbuf),
                      gdk_pixbuf_get_n_channels (pixbuf) };
  const gsize n_pixels = (gsize) picture.width * picture.height;
  ClewInk *ink = g_new0 (ClewInk, 1);
  int contrast = find_extremes (&picture, 255);
  gsize n_soft = 0;

  *ink = (ClewInk){ g_malloc0 (n_pixels), { picture.width, picture.height } };

  /* Light lines on nothing were made for a dark page. */
  if (contrast < MIN_CONTRAST)
    contrast = find_extremes (&picture, 0);
  if (contrast < MIN_CONTRAST)
    return ink;

  for (int y = 0; y < picture.height; y++)
    for (int x = 0; x < picture.width; x++)
      {
        const int from_wall = difference (colour_at (&picture, x, y), picture.darkest);

        /* A little over half, to keep a thin line that is smeared over two pixels. */
        ink->pixels[(gsize) y * picture.width + x] = from_wall * 100 < contrast * 55;
        n_soft += from_wall * 4 > contrast && from_wall * 4 < contrast * 3;
      }
  ink->soft_share = (double) n_soft / n_pixels;
  return ink;
}

void
clew_ink_free (ClewInk *ink)
{
  g_free (ink->pixels);
  g_free (ink);
}

void
clew_ink_invert (ClewInk *ink)
{
  for (gsize i = 0; i < (gsize) ink->size[CLEW_AXIS_X] * ink->size[CLEW_AXIS_Y]; i++)
    ink->pixels[i] ^= 1;
}

/* Narrows the box on @axis to the unbroken stretch around the longest walls. That leaves out the
 * margin, and any title or speck in it. */
static void
trim (ClewInk *ink, ClewAxis axis)
{
  const ClewSpan *box = ink->box;
  int *inked = g_new0 (int, ink->size[axis]);
  ClewSpan span = box[axis];
  int most = 0;

  for (int y = box[CLEW_AXIS_Y].first; y < box[CLEW_AXIS_Y].end; y++)
    for (int x = box[CLEW_AXIS_X].first; x < box[CLEW_AXIS_X].end; x++)
      inked[axis == CLEW_AXIS_X ? x : y] += clew_ink_at (ink, CLEW_AXIS_X, x, y);
  for (int along = span.first; along < span.end; along++)
    most = MAX (most, inked[along]);

  while (span.first < span.end && inked[span.first] <= most * MIN_WALL_SHARE)
    span.first++;
  while (span.first < span.end && inked[span.end - 1] <= most * MIN_WALL_SHARE)
    span.end--;
  while (span.first > box[axis].first && inked[span.first - 1] > 0)
    span.first--;
  while (span.end < box[axis].end && inked[span.end] > 0)
    span.end++;
  ink->box[axis] = span;
  g_free (inked);
}

/* Walls have straight edges, which the yarn, the cheese and other marks mostly lack. */
static gboolean
goes_on_in_next_line (const ClewInk *ink, ClewAxis axis, ClewSpan run, int across)
{
  const int end = MIN (run.end + 1, ink->size[axis]);

  if (across + 1 == ink->size[!axis])
    return FALSE;
  for (int along = MAX (run.first - 1, 0); along < end; along++)
    if (clew_ink_at (ink, axis, along, across) != clew_ink_at (ink, axis, along, across + 1))
      return FALSE;
  return TRUE;
}

/* @counts is indexed by the colour and then by the length. */
static void
count_runs (const ClewInk *ink, ClewAxis axis, guint counts[2][MAX_RUN])
{
  const ClewSpan line = ink->box[axis];
  const ClewSpan lines = ink->box[!axis];
  /* Odd, so as not to fall in step with a maze of single pixels. */
  const int step = (lines.end - lines.first) / MAX_SAMPLED_LINES | 1;

  for (int across = lines.first; across < lines.end; across += step)
    for (int along = line.first; along < line.end;)
      {
        const int first = along;
        const gboolean colour = clew_ink_at (ink, axis, along, across);

        while (along < line.end && clew_ink_at (ink, axis, along, across) == colour)
          along++;
        if (along - first < MAX_RUN &&
            goes_on_in_next_line (ink, axis, (ClewSpan){ first, along }, across))
          counts[colour][along - first]++;
      }
}

static int
most_common (const guint *counts, int longest)
{
  int best = 0;

  for (int length = 1; length <= longest; length++)
    if (counts[length] > counts[best])
      best = length;
  return best;
}

/* In a small maze, runs of a few cells may outnumber those of one. Far shorter ones are marks. */
static int
find_unit (const guint *counts)
{
  const int usual = most_common (counts, MAX_RUN - 1);
  int unit = usual;

  for (int shorter = most_common (counts, unit / 2);
       shorter > 0 && shorter * 5 >= usual && counts[shorter] * 4 >= counts[usual];
       shorter = most_common (counts, unit / 2))
    unit = shorter;
  return unit;
}

void
clew_ink_measure (ClewInk *ink)
{
  guint counts[2][MAX_RUN] = { { 0 } };

  for (ClewAxis axis = 0; axis < CLEW_N_AXES; axis++)
    ink->box[axis] = (ClewSpan){ 0, ink->size[axis] };
  /* A speck at one side bridges a blank row until the columns have been trimmed. */
  trim (ink, CLEW_AXIS_Y);
  trim (ink, CLEW_AXIS_X);
  trim (ink, CLEW_AXIS_Y);
  for (ClewAxis axis = 0; axis < CLEW_N_AXES; axis++)
    count_runs (ink, axis, counts);
  ink->passage = find_unit (counts[FALSE]);
  ink->wall = find_unit (counts[TRUE]);
}
