/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "energy/clew-orbs.h"

#include "clew-drawing.h"
#include "clew-lettering.h"
#include "energy/clew-energy-game.h"

/* In logical pixels. In small cells an orb outgrows its cell, so that its value stays legible. */
#define MIN_CELL_FOR_VALUES 3
#define MIN_ORB_SPRITE 25
#define MIN_DOT_SPRITE 8

/* A picture with less room than this is a minimap or a thumbnail, where values would crowd. */
#define MIN_PICTURE_FOR_VALUES 240

/* In sprites. */
#define RADIUS 0.39
#define GLOW_RADIUS 0.66

/* The gain rises and fades over this many steps. Time would not do: a still game is not redrawn. */
#define GAIN_STEPS 4

#define GLOW 0x22c7e8
#define HIGHLIGHT 0xf2feff
#define BODY 0x8fe9f7
#define SHADE 0x35b4e6
#define RIM 0x0b5a8a
#define VALUE_INK 0x04263f

static void
add_stop (cairo_pattern_t *pattern, double offset, ClewColour colour, double alpha)
{
  cairo_pattern_add_color_stop_rgba (pattern, offset, (colour >> 16 & 0xff) / 255.0,
                                     (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0, alpha);
}

/* Takes @pattern. */
static void
fill_disc (cairo_t *cr, double radius, cairo_pattern_t *pattern)
{
  clew_ellipse (cr, 0, 0, radius, radius);
  cairo_set_source (cr, pattern);
  cairo_fill (cr);
  cairo_pattern_destroy (pattern);
}

static void
draw_ball (cairo_t *cr, const ClewPalette *palette)
{
  cairo_pattern_t *glow = cairo_pattern_create_radial (0, 0, RADIUS * 0.8, 0, 0, GLOW_RADIUS);
  cairo_pattern_t *body =
    cairo_pattern_create_radial (-0.12, -0.16, 0.02, -0.03, -0.04, RADIUS * 1.15);

  add_stop (glow, 0, GLOW, 0.75);
  add_stop (glow, 0.5, GLOW, 0.25);
  add_stop (glow, 1, GLOW, 0);
  fill_disc (cr, GLOW_RADIUS, glow);

  add_stop (body, 0, HIGHLIGHT, 1);
  add_stop (body, 0.55, BODY, 1);
  add_stop (body, 1, SHADE, 1);
  fill_disc (cr, RADIUS, body);

  clew_ellipse (cr, 0, 0, RADIUS, RADIUS);
  clew_stroke (cr, clew_colour_mix (RIM, palette->outline, 128), 0.035);
}

static void
draw_dot (cairo_t *cr, const ClewPalette *palette)
{
  clew_ellipse (cr, 0, 0, RADIUS, RADIUS);
  clew_set_colour (cr, GLOW, 1);
  cairo_fill_preserve (cr);
  clew_stroke (cr, palette->ink, 0.13);
}

/* In cells: one, unless that is less than @min_pixels. */
static double
sprite_size (const ClewPainter *painter, double min_pixels)
{
  return MAX (1, min_pixels * painter->scale / painter->viewport->cell);
}

/* Without a @layout it is a plain dot. */
static void
draw_orb (const ClewPainter *painter, PangoLayout *layout, ClewOrb orb)
{
  const double size = sprite_size (painter, layout != NULL ? MIN_ORB_SPRITE : MIN_DOT_SPRITE);

  if (!clew_painter_begin_sprite (painter, clew_cell_centre (painter->scene->maze, orb.cell), size))
    return;

  if (layout != NULL)
    {
      g_autofree char *value = g_strdup_printf ("%u", orb.value);

      draw_ball (painter->cr, painter->palette);
      clew_lettering_trace (painter->cr, layout, value, orb.value < 100 ? 0.56 : 0.67, 0.38);
      clew_fill (painter->cr, VALUE_INK);
    }
  else
    {
      draw_dot (painter->cr, painter->palette);
    }
  cairo_restore (painter->cr);
}

static void
draw_gain (const ClewPainter *painter, PangoLayout *layout, const ClewEnergyGame *energy)
{
  const ClewGame *game = &energy->classic.game;
  const ClewOrb orb = energy->classic.level->orbs.at[energy->last_orb];
  const double steps_since =
    game->steps - energy->last_orb_step +
    clew_walker_progress (&game->mouse, painter->scene->motion.tick_fraction) - 1;
  const double age = steps_since / GAIN_STEPS;
  const double size = sprite_size (painter, MIN_ORB_SPRITE);
  ClewPoint at = clew_cell_centre (game->maze, orb.cell);
  const double rise = size * (0.75 + 0.6 * age);
  cairo_t *cr = painter->cr;

  /* Near the top of the maze there is no room above. */
  at.y += at.y > 1.6 * size ? -rise : rise;
  if (age >= 1 || game->outcome != CLEW_OUTCOME_OPEN ||
      !clew_painter_begin_sprite (painter, at, size))
    return;

  g_autofree char *gain = g_strdup_printf ("+%u", orb.value);

  clew_lettering_trace (cr, layout, gain, 1.6, 0.42);
  cairo_set_line_width (cr, 0.16);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  clew_set_colour (cr, painter->palette->marks[CLEW_MARK_NONE], 1 - age * age);
  cairo_stroke_preserve (cr);
  clew_set_colour (cr, clew_colour_mix (GLOW, painter->palette->ink, 130), 1 - age * age);
  cairo_fill (cr);
  cairo_restore (cr);
}

static gboolean
has_room_for_values (const ClewPainter *painter)
{
  const ClewViewport *viewport = painter->viewport;

  return viewport->cell >= MIN_ORB_SPRITE * painter->scale ||
         (viewport->cell >= MIN_CELL_FOR_VALUES * painter->scale &&
          MAX (viewport->width, viewport->height) >= MIN_PICTURE_FOR_VALUES * painter->scale);
}

void
clew_painter_draw_orbs (const ClewPainter *painter, gconstpointer game)
{
  const ClewEnergyGame *energy = clew_game_as_energy (game);
  const ClewOrbs *orbs = &energy->classic.level->orbs;

  if (orbs->len == 0)
    return;

  g_autoptr (PangoLayout) layout = has_room_for_values (painter) ? clew_lettering_new () : NULL;

  for (guint i = 0; i < orbs->len; i++)
    if (!clew_orb_set_has (energy->orbs_taken, i))
      draw_orb (painter, layout, orbs->at[i]);
  if (layout != NULL && energy->last_orb != CLEW_NO_ORB)
    draw_gain (painter, layout, energy);
}
