/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each wears something that tells it from the others without colour. */

#include "outwit/clew-outwit-cats.h"

#include "clew-drawing.h"

static void
draw_helmet (cairo_t *cr, const ClewPalette *palette)
{
  cairo_move_to (cr, -0.27, -0.15);
  cairo_curve_to (cr, -0.26, -0.46, 0.26, -0.46, 0.27, -0.15);
  cairo_close_path (cr);
  clew_fill_outlined (cr, 0xe01b24, palette);
  clew_line (cr, 0, -0.34, 0, -0.19);
  clew_stroke (cr, 0xffffff, 0.06);
}

static void
draw_long_scarf (cairo_t *cr, const ClewPalette *palette)
{
  const ClewColour colours[] = { palette->outline, 0x2ec27e };

  for (guint i = 0; i < G_N_ELEMENTS (colours); i++)
    {
      cairo_move_to (cr, -0.17, 0.26);
      cairo_curve_to (cr, -0.05, 0.35, 0.12, 0.34, 0.2, 0.25);
      cairo_curve_to (cr, 0.42, 0.1, 0.5, 0.3, 0.36, 0.34);
      cairo_curve_to (cr, 0.24, 0.4, 0.34, 0.5, 0.45, 0.46);
      clew_stroke (cr, colours[i], i == 0 ? 0.12 : 0.07);
    }
}

static void
draw_rain_hat (cairo_t *cr, const ClewPalette *palette)
{
  clew_ellipse (cr, 0, -0.21, 0.35, 0.075);
  clew_fill_outlined (cr, 0xf6d32d, palette);
  cairo_move_to (cr, -0.19, -0.22);
  cairo_curve_to (cr, -0.19, -0.5, 0.19, -0.5, 0.19, -0.22);
  clew_fill_outlined (cr, 0xf9e45b, palette);
}

static void
draw_bib (cairo_t *cr, const ClewPalette *palette)
{
  cairo_move_to (cr, -0.2, 0.25);
  cairo_curve_to (cr, -0.08, 0.3, 0.08, 0.3, 0.2, 0.25);
  cairo_line_to (cr, 0, 0.52);
  cairo_close_path (cr);
  clew_fill_outlined (cr, 0xffffff, palette);
  for (int i = -1; i <= 1; i++)
    clew_ellipse (cr, 0.07 * i, i == 0 ? 0.42 : 0.335, 0.026, 0.026);
  clew_fill (cr, 0xe01b24);
}

static void
draw_nightcap (cairo_t *cr, const ClewPalette *palette)
{
  cairo_move_to (cr, -0.22, -0.2);
  cairo_curve_to (cr, -0.16, -0.55, 0.3, -0.56, 0.43, -0.24);
  cairo_curve_to (cr, 0.32, -0.34, 0.24, -0.32, 0.22, -0.2);
  cairo_close_path (cr);
  clew_fill_outlined (cr, 0x3584e4, palette);
  clew_rounded_rectangle (cr, -0.25, -0.25, 0.5, 0.1, 0.05);
  clew_ellipse (cr, 0.43, -0.2, 0.06, 0.06);
  clew_fill_outlined (cr, 0xffffff, palette);
}

static void
draw_star_medal (cairo_t *cr, const ClewPalette *palette)
{
  clew_star (cr, 0, 0.37, 5, 0.15, 0.07);
  clew_fill_outlined (cr, 0xf8c51c, palette);
  clew_star (cr, 0, -0.19, 4, 0.07, 0.025);
  clew_fill (cr, 0xffffff);
}

const ClewCatLook clew_chapter_looks[CLEW_N_CHAPTERS] = {
  [CLEW_CHAPTER_HILL_CLIMB] = { 0xd99a5b, 0x8a4f1d, 0x1d7a3c, CLEW_CAT_ROUND, 0.28, 0.11, 0.14,
                                draw_helmet },
  [CLEW_CHAPTER_DFS] = { 0xf9e27a, 0x9a6f00, 0x6b4414, CLEW_CAT_SLEEK, 0.15, 0.05, -0.2,
                         draw_long_scarf },
  [CLEW_CHAPTER_BFS] = { 0x8fc1f2, 0x1c64c4, 0x6b4414, CLEW_CAT_ROUND, 0.24, 0.09, 0.1,
                         draw_rain_hat },
  [CLEW_CHAPTER_GREEDY] = { 0xff8a5c, 0xb8380a, 0x1d7a3c, CLEW_CAT_SCRUFFY, 0.3, 0.13, 0.17,
                            draw_bib },
  [CLEW_CHAPTER_DIJKSTRA] = { 0x8fdcd0, 0x0b7470, 0x1c64c4, CLEW_CAT_ROUND, 0.3, 0.12, 0.24,
                              draw_nightcap },
  [CLEW_CHAPTER_ASTAR] = { 0xffa8c8, 0xb5205f, 0x1d7a3c, CLEW_CAT_SLEEK, 0.17, 0.055, -0.12,
                           draw_star_medal },
  [CLEW_CHAPTER_TOGETHER] = { 0xb0aeb8, 0x5e5c64, 0xa87800, CLEW_CAT_SCRUFFY, 0.22, 0.1, 0.1 },
};

ClewChapterId
clew_cat_get_family (const ClewPuzzleCat *cat)
{
  ClewChapterId id = 0;

  while (id < CLEW_CHAPTER_TOGETHER && clew_chapters[id].solver != cat->solver)
    id++;
  return id;
}
