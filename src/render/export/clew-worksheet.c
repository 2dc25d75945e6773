/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/clew-worksheet.h"

#include "clew-code.h"
#include "clew-palette.h"

#include <glib/gi18n.h>
#include <pango/pangocairo.h>

/* In points. */
#define MARGIN 40
#define HEADING_HEIGHT 52
#define CAPTION_HEIGHT 26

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

/* The text wraps within the width of @box. */
static void
write_text (cairo_t *cr,
            const char *text,
            const char *font,
            PangoAlignment alignment,
            cairo_rectangle_t box)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  g_autoptr (PangoFontDescription) description = pango_font_description_from_string (font);

  pango_layout_set_font_description (layout, description);
  pango_layout_set_width (layout, pango_units_from_double (box.width));
  pango_layout_set_alignment (layout, alignment);
  pango_layout_set_text (layout, text, -1);
  clew_set_colour (cr, clew_palette_get_paper ()->ink, 1);
  cairo_move_to (cr, box.x, box.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void
draw_heading (cairo_t *cr, gboolean answers, cairo_rectangle_t box)
{
  write_text (cr, answers ? _ ("Answer Key") : _ ("Mazes"), "Sans Bold 20px", PANGO_ALIGN_LEFT,
              box);
  box.y += 8;
  if (!answers)
    /* Translators: on a printed worksheet, with a line to write on. */
    write_text (cr, _ ("Name: ________________________"), "Sans 11px", PANGO_ALIGN_RIGHT, box);
  box.y += 20;
  if (!answers)
    write_text (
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

      g_string_append (caption, "  ·  ");
      g_string_append_printf (caption, ngettext ("%u step", "%u steps", steps), steps);
    }

  box.y += (room - height) / 2;
  box.height = height;
  clew_export_draw (cr, maze, marks, box);
  box.y += height;
  write_text (cr, caption->str, "Sans 10px", PANGO_ALIGN_CENTER, box);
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
