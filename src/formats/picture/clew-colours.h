/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The few colours that a picture is drawn in, apart from the shades where they meet. */

#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#define CLEW_MAX_COLOURS 32

/* Colours are counted in bins, by the top five bits of each channel. */
#define CLEW_N_COLOUR_BINS (1 << 15)

typedef struct
{
  int red;
  int green;
  int blue;
} ClewRgb;

typedef struct
{
  ClewRgb rgb;
  gsize count;
  gboolean is_solid;  /* it fills areas, not only edges */
  gboolean is_fringe; /* it lies mostly between a darker and a lighter pixel */
  gboolean is_blend;  /* of two others */
} ClewColour;

typedef struct
{
  const guint8 *pixels;
  int width;
  int height;
  gsize stride;
  int n_channels;
  int backdrop; /* the grey that shows through transparency */

  guint counts[CLEW_N_COLOUR_BINS];
  gboolean is_noisy;
  gboolean is_shaded; /* a milder test, which a smoothed picture in grey meets too */
  int n_colours;
  ClewColour colours[CLEW_MAX_COLOURS];
} ClewColours;

/* The @pixbuf must outlive them. */
ClewColours *clew_colours_new (GdkPixbuf *pixbuf);
void clew_colours_free (ClewColours *colours);

/* Fills @walls with the colours that walls could have, the darkest first, and returns how many.
 * @hint is NULL, "dark" or "light". */
int clew_colours_list_walls (const ClewColours *colours, const char *hint, int *walls);

/* Whether it is darker than the page that it would be drawn on. */
gboolean clew_colours_is_dark (const ClewColours *colours, int wall);

typedef enum
{
  CLEW_TONE_FLOOR,
  CLEW_TONE_FAINT, /* floor, with a trace of the walls' colour */
  CLEW_TONE_WALL,
} ClewTone;

/* Sets the ClewTone of each bin. Returns the share of pixels that are neither one colour nor
 * another. */
double clew_colours_find_tones (const ClewColours *colours, int wall, guint8 *tones);

/* The nearest colour that is no blend. */
int clew_colours_match (const ClewColours *colours, ClewRgb rgb);

/* By the channel that differs most, so that a red route is as far from black walls as white is. */
int clew_rgb_difference (ClewRgb a, ClewRgb b);

ClewRgb clew_rgb_of_bin (guint bin);

static inline ClewRgb
clew_colours_at (const ClewColours *colours, int x, int y)
{
  const guint8 *pixel = colours->pixels + y * colours->stride + x * colours->n_channels;

  if (colours->n_channels < 4 || pixel[3] == 255)
    return (ClewRgb){ pixel[0], pixel[1], pixel[2] };

  const int behind = colours->backdrop * (255 - pixel[3]);

  return (ClewRgb){ (pixel[0] * pixel[3] + behind) / 255, (pixel[1] * pixel[3] + behind) / 255,
                    (pixel[2] * pixel[3] + behind) / 255 };
}

static inline guint
clew_rgb_get_bin (ClewRgb rgb)
{
  return rgb.red >> 3 << 10 | rgb.green >> 3 << 5 | rgb.blue >> 3;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewColours, clew_colours_free)
