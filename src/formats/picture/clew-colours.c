/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-colours.h"

/* Differences between colours, out of 255. */
#define SAME_COLOUR 36
#define MIN_CONTRAST 48
#define MAX_NOISE 16
#define MAX_TINT 28
#define MAX_BLEED 80
#define MAX_HUE_BLEED 130

/* With more bins in use, a picture was smoothed or compressed. */
#define MAX_CLEAN_BINS 64

/* Grey has only 32 bins, so smoothing shows in fewer. */
#define MAX_FLAT_BINS 8

/* A far rarer colour is noise, and not what a blend is made of. */
#define MAX_BLEND_RATIO 8

#define MAX_SAMPLED_ROWS 1021
#define MAX_WALL_COLOURS 5

/* Walls cover at least this part of what the second most common colour does. */
#define MIN_WALL_FRACTION 50

int
clew_rgb_difference (ClewRgb a, ClewRgb b)
{
  const int red = ABS (a.red - b.red);
  const int green = ABS (a.green - b.green);
  const int blue = ABS (a.blue - b.blue);

  return MAX (MAX (red, green), blue);
}

static int
brightness (ClewRgb rgb)
{
  return 3 * rgb.red + 6 * rgb.green + rgb.blue;
}

ClewRgb
clew_rgb_of_bin (guint bin)
{
  return (ClewRgb){ (bin >> 10) * 255 / 31, (bin >> 5 & 31) * 255 / 31, (bin & 31) * 255 / 31 };
}

static ClewRgb
minus (ClewRgb a, ClewRgb b)
{
  return (ClewRgb){ a.red - b.red, a.green - b.green, a.blue - b.blue };
}

static int
dot (ClewRgb a, ClewRgb b)
{
  return a.red * b.red + a.green * b.green + a.blue * b.blue;
}

static int
squared_distance (ClewRgb a, ClewRgb b)
{
  return dot (minus (a, b), minus (a, b));
}

/* How far @rgb is from every mixture of @a and @b. */
static int
tint_of (ClewRgb rgb, ClewRgb a, ClewRgb b)
{
  const ClewRgb way = minus (b, a);
  const int whole = MAX (dot (way, way), 1);
  const int part = CLAMP (dot (minus (rgb, a), way), 0, whole);

  return clew_rgb_difference (rgb, (ClewRgb){ a.red + way.red * part / whole,
                                              a.green + way.green * part / whole,
                                              a.blue + way.blue * part / whole });
}

static gboolean
is_solid_at (const ClewColours *colours, int x, int y)
{
  const ClewRgb rgb = clew_colours_at (colours, x, y);

  for (int step = -1; step <= 1; step += 2)
    if (clew_rgb_difference (rgb, clew_colours_at (colours, x + step, y)) > MAX_NOISE ||
        clew_rgb_difference (rgb, clew_colours_at (colours, x, y + step)) > MAX_NOISE)
      return FALSE;
  return TRUE;
}

static gboolean
lies_between (ClewRgb rgb, ClewRgb a, ClewRgb b)
{
  return MIN (clew_rgb_difference (rgb, a), clew_rgb_difference (rgb, b)) > MAX_NOISE &&
         dot (minus (a, rgb), minus (b, rgb)) < 0;
}

static gboolean
is_slope_at (const ClewColours *colours, int x, int y)
{
  const ClewRgb rgb = clew_colours_at (colours, x, y);

  return lies_between (rgb, clew_colours_at (colours, x - 1, y),
                       clew_colours_at (colours, x + 1, y)) ||
         lies_between (rgb, clew_colours_at (colours, x, y - 1),
                       clew_colours_at (colours, x, y + 1));
}

/* @owners has the colour of each bin, counted from 1. */
static void
find_solids (ClewColours *colours, const guint8 *owners)
{
  gsize n_seen[CLEW_MAX_COLOURS + 1] = { 0 };
  gsize n_solid[CLEW_MAX_COLOURS + 1] = { 0 };
  gsize n_sloping[CLEW_MAX_COLOURS + 1] = { 0 };

  for (int y = 1; y + 1 < colours->height; y += colours->height / MAX_SAMPLED_ROWS | 1)
    for (int x = 1; x + 1 < colours->width; x++)
      {
        const guint8 owner = owners[clew_rgb_get_bin (clew_colours_at (colours, x, y))];

        n_seen[owner]++;
        n_solid[owner] += is_solid_at (colours, x, y);
        n_sloping[owner] += is_slope_at (colours, x, y);
      }
  for (int i = 0; i < colours->n_colours; i++)
    {
      colours->colours[i].is_solid = 4 * n_solid[i + 1] > n_seen[i + 1];
      colours->colours[i].is_fringe = 2 * n_sloping[i + 1] > n_seen[i + 1];
    }
}

static gboolean
is_between (const ClewColours *colours, int index, int a, int b)
{
  const ClewColour *all = colours->colours;
  const int span = squared_distance (all[a].rgb, all[b].rgb);

  return a != index && b != index && tint_of (all[index].rgb, all[a].rgb, all[b].rgb) <= MAX_TINT &&
         squared_distance (all[index].rgb, all[a].rgb) < span &&
         squared_distance (all[index].rgb, all[b].rgb) < span;
}

/* JPEG keeps the brightness on each side of an edge, but lets the hue bleed across it. */
static gboolean
could_bleed_to (ClewRgb a, ClewRgb b)
{
  const gboolean is_as_bright = ABS (brightness (a) - brightness (b)) <= 10 * MAX_NOISE;

  return clew_rgb_difference (a, b) <= (is_as_bright ? MAX_HUE_BLEED : MAX_BLEED);
}

static void
find_blends (ClewColours *colours)
{
  for (int i = 1; i < colours->n_colours; i++)
    {
      ClewColour *colour = &colours->colours[i];

      for (int a = 0; a < colours->n_colours && !colour->is_solid; a++)
        for (int b = a + 1; b < colours->n_colours; b++)
          colour->is_blend |=
            is_between (colours, i, a, b) &&
            (!colours->is_noisy || MIN (colours->colours[a].count, colours->colours[b].count) >
                                     colour->count / MAX_BLEND_RATIO);

      for (int k = 0; k < i && colours->is_noisy && !colour->is_solid; k++)
        colour->is_blend |=
          !colours->colours[k].is_blend && could_bleed_to (colours->colours[k].rgb, colour->rgb);
    }
}

/* Takes the fullest bin that is left for a colour, with the bins around it. */
static void
gather (ClewColours *colours, int backdrop)
{
  g_autofree guint8 *owners = g_malloc0 (CLEW_N_COLOUR_BINS);
  guint n_used = 0;

  colours->backdrop = backdrop;
  memset (colours->counts, 0, sizeof colours->counts);
  for (int y = 0; y < colours->height; y++)
    for (int x = 0; x < colours->width; x++)
      colours->counts[clew_rgb_get_bin (clew_colours_at (colours, x, y))]++;

  g_autofree guint *used = g_new (guint, CLEW_N_COLOUR_BINS);

  for (guint bin = 0; bin < CLEW_N_COLOUR_BINS; bin++)
    if (colours->counts[bin] > 0)
      used[n_used++] = bin;
  colours->is_noisy = n_used > MAX_CLEAN_BINS;
  colours->is_shaded = n_used > MAX_FLAT_BINS;

  for (colours->n_colours = 0; n_used > 0 && colours->n_colours < CLEW_MAX_COLOURS;)
    {
      ClewColour *colour = &colours->colours[colours->n_colours++];
      guint fullest = used[0];
      guint n_left = 0;

      for (guint i = 1; i < n_used; i++)
        fullest = colours->counts[used[i]] > colours->counts[fullest] ? used[i] : fullest;
      *colour = (ClewColour){ clew_rgb_of_bin (fullest) };
      for (guint i = 0; i < n_used; i++)
        if (clew_rgb_difference (clew_rgb_of_bin (used[i]), colour->rgb) <= SAME_COLOUR)
          {
            owners[used[i]] = colours->n_colours;
            colour->count += colours->counts[used[i]];
          }
        else
          used[n_left++] = used[i];
      n_used = n_left;
    }
  find_solids (colours, owners);
  find_blends (colours);
}

ClewColours *
clew_colours_new (GdkPixbuf *pixbuf)
{
  ClewColours *colours = g_new0 (ClewColours, 1);

  colours->pixels = gdk_pixbuf_read_pixels (pixbuf);
  colours->width = gdk_pixbuf_get_width (pixbuf);
  colours->height = gdk_pixbuf_get_height (pixbuf);
  colours->stride = gdk_pixbuf_get_rowstride (pixbuf);
  colours->n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  gather (colours, 255);

  /* Light lines on nothing were made for a dark page. */
  if (colours->n_channels == 4 &&
      colours->colours[0].count > 0.99 * colours->width * colours->height)
    {
      const gsize n_blank = colours->colours[0].count;

      gather (colours, 0);
      if (colours->colours[0].count >= n_blank || colours->colours[0].count < n_blank / 4)
        gather (colours, 255);
    }
  return colours;
}

void
clew_colours_free (ClewColours *colours)
{
  g_free (colours);
}

/* The most common colour that stands out from the @wall, or -1. */
static int
find_page (const ClewColours *colours, int wall)
{
  const ClewColour *all = colours->colours;
  int page = -1;

  for (int i = 0; i < colours->n_colours; i++)
    if (!all[i].is_blend && clew_rgb_difference (all[i].rgb, all[wall].rgb) >= MIN_CONTRAST &&
        (page < 0 || all[i].count > all[page].count))
      page = i;
  return page;
}

gboolean
clew_colours_is_dark (const ClewColours *colours, int wall)
{
  return brightness (colours->colours[wall].rgb) <
         brightness (colours->colours[find_page (colours, wall)].rgb);
}

/* Thin lines may have their true colour only where they cross. */
static gsize
count_with_blends (const ClewColours *colours, int index, int page)
{
  gsize count = colours->colours[index].count;

  for (int i = 0; i < colours->n_colours; i++)
    if (colours->colours[i].is_blend && is_between (colours, i, index, page))
      count += colours->colours[i].count;
  return count;
}

static gboolean
comes_before (const ClewColour *a, const ClewColour *b)
{
  return a->is_blend != b->is_blend ? b->is_blend : brightness (a->rgb) < brightness (b->rgb);
}

int
clew_colours_list_walls (const ClewColours *colours, const char *hint, int *walls)
{
  const ClewColour *all = colours->colours;
  int n_walls = 0;

  for (int i = 0; i < colours->n_colours && n_walls < MAX_WALL_COLOURS; i++)
    {
      const int page = find_page (colours, i);
      int place = n_walls;

      if (page < 0 ||
          (hint != NULL && clew_colours_is_dark (colours, i) != g_str_equal (hint, "dark")) ||
          (all[i].is_blend
             ? colours->is_noisy || all[i].is_fringe ||
                 MAX_BLEND_RATIO * all[i].count < all[1].count
             : MIN_WALL_FRACTION * count_with_blends (colours, i, page) < all[1].count))
        continue;
      for (; place > 0 && comes_before (&all[i], &all[walls[place - 1]]); place--)
        walls[place] = walls[place - 1];
      walls[place] = i;
      n_walls++;
    }
  return n_walls;
}

int
clew_colours_match (const ClewColours *colours, ClewRgb rgb)
{
  const ClewColour *all = colours->colours;
  int nearest = 0;

  for (int i = 1; i < colours->n_colours; i++)
    if (!all[i].is_blend &&
        squared_distance (rgb, all[i].rgb) < squared_distance (rgb, all[nearest].rgb))
      nearest = i;
  return nearest;
}

double
clew_colours_find_tones (const ClewColours *colours, int wall, guint8 *tones)
{
  const ClewRgb ink = colours->colours[wall].rgb;
  const ClewRgb page = colours->colours[find_page (colours, wall)].rgb;
  const int contrast = clew_rgb_difference (ink, page);
  gsize n_soft = 0;

  for (guint bin = 0; bin < CLEW_N_COLOUR_BINS; bin++)
    {
      if (colours->counts[bin] == 0)
        continue;

      const ClewRgb rgb = clew_rgb_of_bin (bin);
      const int from_ink = clew_rgb_difference (rgb, ink);
      const ClewColour *nearest = &colours->colours[clew_colours_match (colours, rgb)];
      const gboolean is_shade = tint_of (rgb, ink, page) <= MAX_TINT;
      const int least = nearest->is_solid && !colours->is_noisy ? SAME_COLOUR : MIN_CONTRAST;
      const gboolean is_other = clew_rgb_difference (nearest->rgb, ink) >= least &&
                                (nearest->is_solid ? 1 : 4) * squared_distance (rgb, nearest->rgb) <
                                  squared_distance (rgb, ink);
      const gboolean is_paint =
        is_other &&
        (!is_shade || (nearest->is_solid && clew_rgb_difference (rgb, nearest->rgb) <= MAX_TINT));

      /* A little over half, to keep a thin line that is smeared over two pixels. */
      const gboolean is_wall = (from_ink * 100 < contrast * 55 ||
                                (colours->is_noisy && !is_shade && could_bleed_to (ink, rgb) &&
                                 !could_bleed_to (page, rgb))) &&
                               !is_paint;
      const gboolean is_faint = from_ink * 100 < contrast * 85 && is_shade && !is_paint;

      tones[bin] = is_wall ? CLEW_TONE_WALL : is_faint ? CLEW_TONE_FAINT : CLEW_TONE_FLOOR;
      if (from_ink * 4 > contrast && clew_rgb_difference (rgb, page) * 4 > contrast &&
          !(is_paint && clew_rgb_difference (rgb, nearest->rgb) <= MAX_NOISE))
        n_soft += colours->counts[bin];
    }
  return (double) n_soft / colours->width / colours->height;
}
