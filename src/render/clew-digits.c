/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-digits.h"

#include <math.h>

#define LARGEST_SIZE 0.6
#define SIZE_RATIO 0.88

/* Of the font's size. */
#define DIGIT_HEIGHT 0.72

static double
shrinkage (guint level)
{
  return pow (SIZE_RATIO, level);
}

void
clew_digits_begin (ClewDigits *digits, cairo_t *cr)
{
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_save (cr);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options (cr, options);
  cairo_font_options_destroy (options);
  cairo_select_font_face (cr, "Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
  cairo_set_font_size (cr, LARGEST_SIZE);
  *digits = (ClewDigits){ cr, cairo_scaled_font_reference (cairo_get_scaled_font (cr)) };
}

void
clew_digits_add (ClewDigits *digits, const char *text, ClewPoint at, double size, double max_width)
{
  /* One more glyph begins where the text ends. */
  g_autofree char *padded = g_strconcat (text, " ", NULL);
  cairo_glyph_t *glyphs = NULL;
  int n_glyphs = 0;

  if (cairo_scaled_font_text_to_glyphs (digits->font, 0, 0, padded, -1, &glyphs, &n_glyphs, NULL,
                                        NULL, NULL) != CAIRO_STATUS_SUCCESS)
    return;

  const double width = glyphs[--n_glyphs].x;
  const double wanted = MIN (size / LARGEST_SIZE, max_width / MAX (width, 0.01));
  const guint level =
    (guint) CLAMP (ceil (log (wanted) / log (SIZE_RATIO) - 0.2), 0, CLEW_DIGITS_SIZES - 1);
  const double scale = shrinkage (level);

  for (int i = 0; i < n_glyphs; i++)
    {
      glyphs[i].x = at.x + (glyphs[i].x - width / 2) * scale;
      glyphs[i].y = at.y + LARGEST_SIZE * scale * DIGIT_HEIGHT / 2;
    }
  if (digits->glyphs[level] == NULL)
    digits->glyphs[level] = g_array_new (FALSE, FALSE, sizeof (cairo_glyph_t));
  g_array_append_vals (digits->glyphs[level], glyphs, n_glyphs);
  cairo_glyph_free (glyphs);
}

void
clew_digits_end (ClewDigits *digits, ClewColour colour)
{
  clew_set_colour (digits->cr, colour, 1);
  for (guint level = 0; level < CLEW_DIGITS_SIZES; level++)
    {
      g_autoptr (GArray) glyphs = digits->glyphs[level];

      if (glyphs == NULL)
        continue;
      cairo_set_font_size (digits->cr, LARGEST_SIZE * shrinkage (level));
      cairo_show_glyphs (digits->cr, (gconstpointer) glyphs->data, (int) glyphs->len);
    }
  cairo_scaled_font_destroy (digits->font);
  cairo_restore (digits->cr);
}
