/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/clew-worksheet.h"

#include "clew-code.h"
#include "clew-drawing.h"
#include "clew-error.h"
#include "clew-painter.h"
#include "export/clew-page.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points. */
#define MARGIN 40
#define TITLE_HEIGHT 28
#define LINE_HEIGHT 22
#define CAPTION_HEIGHT 26
#define SWATCH 14

/* In points. In a narrower column, a long code would run into its neighbours. */
#define ROOMY_COLUMN 220

#define SWATCH_PIXELS_A_POINT 6

/* The side of the first of rising mazes, as a share of that of the last. */
#define EASIEST 0.4

typedef struct
{
  guint columns;
  guint rows;
} Grid;

gboolean
clew_worksheet_set_title (ClewWorksheet *worksheet, const char *title, GError **error)
{
  if (g_utf8_validate (title, -1, NULL) && g_utf8_strlen (title, -1) <= CLEW_WORKSHEET_MAX_TITLE)
    {
      g_strlcpy (worksheet->title, title, sizeof worksheet->title);
      return TRUE;
    }

  g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
               _ ("A title is text in UTF-8, of at most %d characters."), CLEW_WORKSHEET_MAX_TITLE);
  return FALSE;
}

static ClewRecipe
scale (const ClewRecipe *whole, double share)
{
  ClewRecipe recipe = *whole;

  recipe.width = MAX ((int) round (whole->width * share), CLEW_RECIPE_MIN_SIDE);
  recipe.height = MAX ((int) round (whole->height * share), CLEW_RECIPE_MIN_SIDE);
  return recipe;
}

/* No smaller than its outline allows. A word has to stay easy to read. */
static double
find_easiest (const ClewRecipe *whole)
{
  ClewRecipe least = *whole;

  clew_recipe_resize (&least, CLEW_RECIPE_MIN_SIDE);
  return CLAMP (MAX ((double) least.width / whole->width, (double) least.height / whole->height),
                EASIEST, 1);
}

ClewRecipe
clew_worksheet_get_recipe (const ClewWorksheet *worksheet, guint index)
{
  ClewRecipe recipe = worksheet->first;

  if (worksheet->rises && worksheet->n_mazes > 1)
    {
      const double easiest = find_easiest (&recipe);
      const ClewRecipe smaller =
        scale (&recipe, easiest + (1 - easiest) * index / (worksheet->n_mazes - 1));

      if (clew_recipe_check (&smaller, NULL, NULL))
        recipe = smaller;
    }
  recipe.seed += index;
  return recipe;
}

static ClewPoint
measure (const ClewRecipe *recipe)
{
  return clew_mask_measure (&recipe->mask,
                            &(ClewMaze){ recipe->width, recipe->height, recipe->shape });
}

/* As many as leave a passage about 3 mm wide. */
static guint
count_per_page (const ClewWorksheet *worksheet)
{
  const ClewPoint size = measure (&worksheet->first);
  const double side = MAX (size.x, size.y);

  if (worksheet->per_page > 0)
    return worksheet->per_page;
  if (worksheet->n_mazes <= 1)
    return 1;
  if (side > 25)
    return size.y <= 20 ? MIN (worksheet->n_mazes, 3) : size.y <= 32 ? 2 : 1;
  if (worksheet->n_mazes == 2)
    return 2;
  return side <= 17 && worksheet->n_mazes > 4 ? 6 : 4;
}

/* The one in which the mazes come out largest. */
static Grid
choose_grid (const ClewWorksheet *worksheet, cairo_rectangle_t room)
{
  const ClewPoint size = measure (&worksheet->first);
  const guint per_page = count_per_page (worksheet);
  Grid best = { 1, per_page };
  double largest = 0;

  for (guint columns = 1; columns <= per_page; columns++)
    {
      const Grid grid = { columns, (per_page + columns - 1) / columns };
      const double cell = MIN (room.width / grid.columns / (size.x + 2),
                               (room.height / grid.rows - CAPTION_HEIGHT) / (size.y + 2));

      if (cell > largest)
        {
          largest = cell;
          best = grid;
        }
    }
  return best;
}

static guint
count_puzzle_pages (const ClewWorksheet *worksheet)
{
  return (worksheet->n_mazes - 1) / count_per_page (worksheet) + 1;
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

/* Returns the room that is left under it. */
static cairo_rectangle_t
draw_heading (cairo_t *cr,
              const char *title,
              gboolean has_name_line,
              const char *task,
              ClewPaper paper)
{
  cairo_rectangle_t room = { MARGIN, MARGIN, paper.width - 2 * MARGIN, paper.height - 2 * MARGIN };

  clew_page_flow (cr, title, "Sans Bold 20px", TITLE_HEIGHT, 4, &room);
  if (has_name_line)
    {
      /* Translators: on a printed worksheet, each before a line to write on. */
      const char *const labels[] = { _ ("Name:"), _ ("Date:") };
      const double stops[] = { 0, 0.66 * room.width, room.width };

      for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
        {
          const cairo_rectangle_t box = { room.x + stops[i], room.y + 8,
                                          stops[i + 1] - stops[i] - (i == 0 ? 12 : 0),
                                          LINE_HEIGHT };
          const cairo_rectangle_t used =
            clew_page_write (cr, labels[i], "Sans 11px", PANGO_ALIGN_LEFT, box);

          clew_page_rule (cr, box.x + used.width + 4, box.y + used.height,
                          box.width - used.width - 4, 0);
        }
      room.y += LINE_HEIGHT + 8;
      room.height -= LINE_HEIGHT + 8;
    }
  clew_page_flow (cr, task, "Sans 9px", LINE_HEIGHT, 4, &room);
  return room;
}

static void
draw_dot (cairo_t *cr, const ClewPalette *palette)
{
  clew_ellipse (cr, 0, 0, 0.3, 0.3);
  clew_fill (cr, 0);
}

static void
draw_star (cairo_t *cr, const ClewPalette *palette)
{
  clew_star (cr, 0, 0.03, 5, 0.42, 0.18);
  clew_fill (cr, 0);
}

/* Yarn and cheese would be two grey blots on a photocopy. */
static void
draw_plain_ends (const ClewPainter *painter, gconstpointer subject)
{
  const ClewMaze *maze = subject;

  clew_painter_draw_prop (painter, maze->start, draw_dot);
  for (guint i = 0; i < maze->goals->len; i++)
    clew_painter_draw_prop (painter, clew_route_get (maze->goals, i), draw_star);
}

static void
draw_maze (cairo_t *cr, const ClewMaze *maze, const ClewMarks *answer, cairo_rectangle_t box)
{
  static const ClewOverlayKind ENDS = { draw_plain_ends };
  ClewScene scene = { .maze = maze };

  if (answer != NULL)
    clew_scene_add (&scene, &clew_route_overlay, answer);
  clew_scene_add (&scene, &ENDS, maze);
  clew_export_draw_scene (cr, &scene, box);
}

void
clew_worksheet_draw_maze (const ClewMaze *maze, cairo_t *cr, ClewPaper paper)
{
  const ClewQuery query = clew_query_for_maze (maze);

  draw_maze (cr, maze, NULL,
             draw_heading (cr, NULL, FALSE, _ ("Draw a line from the dot to the star."), paper));
  if (clew_query_has_rough_ground (&query))
    draw_legend (cr, paper);
}

static void
draw_puzzle (const ClewWorksheet *worksheet,
             cairo_t *cr,
             guint index,
             gboolean answers,
             cairo_rectangle_t box)
{
  const ClewRecipe recipe = clew_worksheet_get_recipe (worksheet, index);
  g_autoptr (ClewMaze) maze = clew_recipe_build (&recipe, NULL);
  g_autoptr (ClewMarks) marks = answers ? clew_marks_new_answer (maze) : NULL;
  g_autofree char *code = clew_code_format (&recipe);
  g_autoptr (GString) caption = g_string_new (NULL);
  const double room = box.height - CAPTION_HEIGHT;
  const double height =
    MIN (room, box.width * (measure (&recipe).y + 2) / (measure (&recipe).x + 2));

  g_string_printf (caption, "%u.%s%s", index + 1, code != NULL ? "  " : "",
                   code != NULL ? code : "");
  if (answers)
    {
      const guint steps = marks->route->len - 1;

      g_string_append (caption, code == NULL                                           ? "  "
                                : recipe.rough_percent > 0 || box.width < ROOMY_COLUMN ? "\n"
                                                                                       : "  ·  ");
      g_string_append_printf (caption, ngettext ("%u step", "%u steps", steps), steps);
      if (recipe.rough_percent > 0)
        /* Translators: follows "40 steps". */
        g_string_append_printf (caption, _ (", cost %.0f"),
                                clew_route_cost (maze, marks->route, FALSE));
    }

  box.y += (room - height) / 2;
  box.height = height;
  draw_maze (cr, maze, marks, box);
  box.y += height;
  box.height = CAPTION_HEIGHT;
  clew_page_write (cr, caption->str, box.width < ROOMY_COLUMN ? "Sans 8px" : "Sans 10px",
                   PANGO_ALIGN_CENTER, box);
}

static const char *
describe_task (const ClewRecipe *recipe)
{
  return recipe->mask.id < CLEW_N_BUILT_IN_MASKS
           ? _ ("Draw a line from the dot to the star. To play a maze in Clew, enter its code.")
           : _ ("Draw a line from the dot to the star.");
}

static cairo_rectangle_t
draw_page_heading (const ClewWorksheet *worksheet, cairo_t *cr, gboolean answers, ClewPaper paper)
{
  const char *title = worksheet->title[0] != '\0' ? worksheet->title : NULL;
  g_autofree char *task = g_strjoin (
    " ", describe_task (&worksheet->first),
    worksheet->first.shape == CLEW_SHAPE_WEAVE ? _ ("A passage may run under another.") : NULL,
    NULL);

  if (answers)
    return draw_heading (cr, _ ("Answer Key"), FALSE, title, paper);
  return draw_heading (cr, title != NULL ? title : _ ("Mazes"), !worksheet->lacks_name_line, task,
                       paper);
}

void
clew_worksheet_draw_page (const ClewWorksheet *worksheet, cairo_t *cr, guint page, ClewPaper paper)
{
  const guint per_page = count_per_page (worksheet);
  const gboolean answers = page >= count_puzzle_pages (worksheet);
  const guint first = page % count_puzzle_pages (worksheet) * per_page;
  const cairo_rectangle_t room = draw_page_heading (worksheet, cr, answers, paper);
  const Grid grid = choose_grid (worksheet, room);
  const double width = room.width / grid.columns;
  const double height = room.height / grid.rows;

  if (worksheet->first.rough_percent > 0)
    draw_legend (cr, paper);
  for (guint i = 0; i < MIN (per_page, worksheet->n_mazes - first); i++)
    {
      const guint row = i / grid.columns;

      draw_puzzle (worksheet, cr, first + i, answers,
                   (cairo_rectangle_t){ room.x + i % grid.columns * width, room.y + row * height,
                                        width, height });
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
