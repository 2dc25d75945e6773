/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/clew-worksheet.h"

#include "clew-code.h"
#include "export/clew-page.h"

#include <glib/gi18n.h>

/* In points. */
#define MARGIN 40
#define HEADING_HEIGHT 52
#define CAPTION_HEIGHT 26
#define SWATCH 14

#define SWATCH_PIXELS_A_POINT 6

typedef struct
{
  guint columns;
  guint rows;
} Grid;

/* As many to a page as leave a passage about 3 mm wide. */
static Grid
choose_grid (const ClewWorksheet *worksheet)
{
  const int side = MAX (worksheet->first.width, worksheet->first.height);

  if (side > 25 || worksheet->n_mazes == 1)
    return (Grid){ 1, side <= 32 && worksheet->n_mazes > 1 ? 2 : 1 };
  if (worksheet->n_mazes == 2)
    return (Grid){ 1, 2 };
  return (Grid){ 2, side <= 15 && worksheet->n_mazes > 4 ? 3 : 2 };
}

static guint
count_puzzle_pages (const ClewWorksheet *worksheet)
{
  const Grid grid = choose_grid (worksheet);

  return (worksheet->n_mazes - 1) / (grid.columns * grid.rows) + 1;
}

guint
clew_worksheet_count_pages (const ClewWorksheet *worksheet)
{
  return count_puzzle_pages (worksheet) * (worksheet->answer_key ? 2 : 1);
}

/* At the foot of the page. */
static void
draw_legend (cairo_t *cr, ClewPaper paper)
{
  const double top = paper.height - MARGIN - 2;
  g_autofree char *text = g_strdup_printf (
    _ ("Rough ground costs %d to enter, and plain floor costs 1. Find the cheapest route."),
    CLEW_ROUGH_COST);

  cairo_save (cr);
  cairo_translate (cr, MARGIN, top);
  cairo_scale (cr, 1.0 / SWATCH_PIXELS_A_POINT, 1.0 / SWATCH_PIXELS_A_POINT);
  clew_draw_terrain_swatch (cr, CLEW_TERRAIN_ROUGH, SWATCH * SWATCH_PIXELS_A_POINT,
                            clew_palette_get_paper ());
  cairo_restore (cr);
  clew_page_write (cr, text, "Sans 9px", PANGO_ALIGN_LEFT,
                   (cairo_rectangle_t){ MARGIN + SWATCH + 6, top + 2,
                                        paper.width - 2 * MARGIN - SWATCH - 6, SWATCH });
}

static void
draw_heading (cairo_t *cr, gboolean answers, cairo_rectangle_t box)
{
  clew_page_write (cr, answers ? _ ("Answer Key") : _ ("Mazes"), "Sans Bold 20px", PANGO_ALIGN_LEFT,
                   box);
  box.y += 8;
  if (!answers)
    /* Translators: on a printed worksheet, with a line to write on. */
    clew_page_write (cr, _ ("Name: ________________________"), "Sans 11px", PANGO_ALIGN_RIGHT, box);
  box.y += 20;
  if (!answers)
    clew_page_write (
      cr, _ ("Draw a thread from the yarn to the cheese. To play a maze in Clew, enter its code."),
      "Sans 9px", PANGO_ALIGN_LEFT, box);
}

static void
draw_puzzle (const ClewWorksheet *worksheet,
             cairo_t *cr,
             guint index,
             gboolean answers,
             cairo_rectangle_t box)
{
  ClewRecipe recipe = worksheet->first;

  recipe.seed += index;

  g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
  g_autoptr (ClewMarks) marks = answers ? clew_marks_new_answer (maze) : NULL;
  g_autofree char *code = clew_code_format (&recipe);
  g_autoptr (GString) caption = g_string_new (NULL);
  const double room = box.height - CAPTION_HEIGHT;
  const double height = MIN (room, box.width * (maze->height + 2) / (maze->width + 2));

  g_string_printf (caption, "%u.  %s", index + 1, code);
  if (answers)
    {
      const guint steps = marks->route->len - 1;

      g_string_append (caption, recipe.rough_percent > 0 ? "\n" : "  ·  ");
      g_string_append_printf (caption, ngettext ("%u step", "%u steps", steps), steps);
      if (recipe.rough_percent > 0)
        /* Translators: follows "40 steps". */
        g_string_append_printf (caption, _ (", cost %.0f"),
                                clew_route_cost (maze, marks->route, FALSE));
    }

  box.y += (room - height) / 2;
  box.height = height;
  clew_export_draw (cr, maze, marks, box);
  box.y += height;
  box.height = CAPTION_HEIGHT;
  clew_page_write (cr, caption->str, "Sans 10px", PANGO_ALIGN_CENTER, box);
}

void
clew_worksheet_draw_page (const ClewWorksheet *worksheet, cairo_t *cr, guint page, ClewPaper paper)
{
  const Grid grid = choose_grid (worksheet);
  const guint per_page = grid.columns * grid.rows;
  const gboolean answers = page >= count_puzzle_pages (worksheet);
  const guint first = page % count_puzzle_pages (worksheet) * per_page;
  const double width = (paper.width - 2 * MARGIN) / grid.columns;
  const double height = (paper.height - 2 * MARGIN - HEADING_HEIGHT) / grid.rows;

  draw_heading (cr, answers,
                (cairo_rectangle_t){ MARGIN, MARGIN, paper.width - 2 * MARGIN, HEADING_HEIGHT });
  if (worksheet->first.rough_percent > 0)
    draw_legend (cr, paper);
  for (guint i = 0; i < MIN (per_page, worksheet->n_mazes - first); i++)
    {
      const guint row = i / grid.columns;

      draw_puzzle (worksheet, cr, first + i, answers,
                   (cairo_rectangle_t){ MARGIN + i % grid.columns * width,
                                        MARGIN + HEADING_HEIGHT + row * height, width, height });
    }
}

static void
draw_page (gconstpointer worksheet, cairo_t *cr, guint page, ClewPaper paper)
{
  clew_worksheet_draw_page (worksheet, cr, page, paper);
}

GBytes *
clew_worksheet_to_pdf (const ClewWorksheet *worksheet,
                       ClewPaper paper,
                       GCancellable *cancellable,
                       GError **error)
{
  return clew_export_pages (paper, clew_worksheet_count_pages (worksheet), draw_page, worksheet,
                            cancellable, error);
}
