/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A slide for each step. It is laid out at one size, and scaled to its share of the page. */

#include "clew-narration.h"
#include "export/clew-handout-private.h"
#include "export/clew-page.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 28
#define GAP 18

#define WIDTH 780
#define HEIGHT 530
#define HEADING_HEIGHT 32
#define SENTENCE_HEIGHT 62
#define LEGEND_HEIGHT 48
#define FRONTIER_WIDTH 180
#define ROW_HEIGHT 19
#define SWATCH 18

/* Swatches without numbers are drawn in pixels, so make them fine enough to print. */
#define SWATCH_PIXELS 96

typedef struct
{
  guint columns;
  guint rows;
  double scale;
} Grid;

static Grid
choose_grid (guint per_page, ClewPaper paper)
{
  Grid best = { 1, per_page, 0 };

  for (guint columns = 1; columns <= per_page; columns++)
    {
      const guint rows = (per_page - 1) / columns + 1;
      const double scale = MIN (((paper.width - 2 * MARGIN + GAP) / columns - GAP) / WIDTH,
                                ((paper.height - 2 * MARGIN + GAP) / rows - GAP) / HEIGHT);

      if (scale > best.scale)
        best = (Grid){ columns, rows, scale };
    }
  return best;
}

static guint
get_per_page (const ClewHandout *handout)
{
  return MAX (handout->per_page, 1);
}

ClewPaper
clew_slides_turn_paper (const ClewHandout *handout)
{
  const ClewPaper turned = { handout->paper.height, handout->paper.width };

  return choose_grid (get_per_page (handout), turned).scale >
             choose_grid (get_per_page (handout), handout->paper).scale
           ? turned
           : handout->paper;
}

/* The question comes before the steps and the answer after them, each on a slide of its own. */
static guint
has_slide (const char *text)
{
  return text != NULL && text[0] != '\0';
}

static guint
count_slides (const ClewHandout *handout)
{
  return has_slide (handout->question) + handout->last_step - handout->first_step + 1 +
         has_slide (handout->answer);
}

guint
clew_slides_count_pages (const ClewHandout *handout)
{
  return (count_slides (handout) - 1) / get_per_page (handout) + 1;
}

static void
draw_swatch (cairo_t *cr,
             const ClewScene *scene,
             ClewMark mark,
             const char *name,
             cairo_rectangle_t *box)
{
  cairo_save (cr);
  cairo_translate (cr, box->x, box->y);
  cairo_scale (cr, (double) SWATCH / SWATCH_PIXELS, (double) SWATCH / SWATCH_PIXELS);
  if (scene->has_numbers)
    clew_draw_board_swatch (cr, mark, SWATCH_PIXELS, clew_palette_get_paper ());
  else
    clew_draw_swatch (cr, mark, SWATCH_PIXELS, clew_palette_get_paper ());
  cairo_restore (cr);

  const cairo_rectangle_t room = { box->x + SWATCH + 5, box->y + 2, box->width / 5, SWATCH };

  box->x = room.x + clew_page_write (cr, name, "Sans 11px", PANGO_ALIGN_LEFT, room).width + 14;
}

void
clew_slides_draw_legend (cairo_t *cr,
                         const ClewHandout *handout,
                         const ClewScene *scene,
                         cairo_rectangle_t box)
{
  const ClewSolver *solver = handout->solver;
  const ClewQuery query = clew_query_for_maze (handout->maze);
  const gboolean queues =
    solver->frontier == CLEW_FRONTIER_QUEUE || solver->frontier == CLEW_FRONTIER_HEAP;
  g_autofree char *numbers =
    handout->numbers ? clew_board_explain (solver, &handout->options) : NULL;
  g_autoptr (GString) notes = g_string_new (numbers);
  cairo_rectangle_t row = box;

  draw_swatch (cr, scene, CLEW_MARK_NONE, C_ ("legend", "Current"), &row);
  if (queues)
    draw_swatch (cr, scene, CLEW_MARK_FRONTIER, C_ ("legend", "Frontier"), &row);
  draw_swatch (cr, scene, CLEW_MARK_VISITED, C_ ("legend", "Visited"), &row);
  if (clew_solver_get_quantities (solver) == 0)
    draw_swatch (cr, scene, CLEW_MARK_ABANDONED, C_ ("legend", "Backed out"), &row);
  draw_swatch (cr, scene, CLEW_MARK_ROUTE, C_ ("legend", "Route"), &row);

  g_string_append_printf (notes, " %s", _ ("The yarn is the start, and the cheese is a goal."));
  if (scene->has_numbers)
    g_string_append_printf (notes, " %s", _ ("Arrows point to parents."));
  if (clew_query_has_rough_ground (&query))
    g_string_append_printf (g_string_append_c (notes, ' '),
                            scene->has_numbers
                              ? _ ("“+%d” marks rough ground, and is the cost of entering it.")
                              : _ ("Dotted ground is rough, and costs %d to enter."),
                            CLEW_ROUGH_COST);
  clew_page_write (
    cr, g_strchug (notes->str), "Sans 11px", PANGO_ALIGN_LEFT,
    (cairo_rectangle_t){ box.x, box.y + SWATCH + 4, box.width, box.height - SWATCH - 4 });
}

/* A NULL @node gives the headings. */
static void
draw_row (cairo_t *cr, const ClewSnapshot *snapshot, const ClewNode *node, cairo_rectangle_t box)
{
  const char *font = node != NULL ? "Sans 13px" : "Sans Bold 13px";
  g_autofree char *cell =
    node != NULL ? clew_format_cell (snapshot->maze, node->cell) : g_strdup (C_ ("column", "Cell"));

  box.width /= 1 + __builtin_popcount (snapshot->quantities);
  box.height = ROW_HEIGHT;
  clew_page_write (cr, cell, font, PANGO_ALIGN_LEFT, box);
  for (ClewQuantity quantity = 0; quantity < CLEW_N_QUANTITIES; quantity++)
    if (snapshot->quantities >> quantity & 1)
      {
        g_autofree char *figure = node != NULL ? clew_format_number (node->figures[quantity])
                                               : g_strdup (clew_quantity_get_name (quantity));

        box.x += box.width;
        clew_page_write (cr, figure, font, PANGO_ALIGN_RIGHT, box);
      }
}

static void
draw_frontier (cairo_t *cr, const ClewSnapshot *snapshot, ClewEnd end, cairo_rectangle_t box)
{
  const GArray *nodes = snapshot->frontier[end];

  clew_page_flow (cr, clew_solver_name_frontier (snapshot->solver, end), "Sans Bold 15px", 22, 4,
                  &box);
  draw_row (cr, snapshot, NULL, box);
  clew_page_rule (cr, box.x, box.y + ROW_HEIGHT - 1, box.width, 0);

  const guint room = (guint) (box.height / ROW_HEIGHT) - 1;
  const guint n_shown = nodes->len <= room ? nodes->len : room - 1;

  for (guint i = 0; i < n_shown; i++)
    {
      box.y += ROW_HEIGHT;
      draw_row (cr, snapshot, &g_array_index (nodes, ClewNode, i), box);
    }
  if (n_shown < nodes->len)
    {
      const guint total = snapshot->moment.frontier;
      g_autofree char *rest =
        g_strdup_printf (ngettext ("… %'u cell in all", "… %'u cells in all", total), total);

      box.y += ROW_HEIGHT;
      clew_page_flow (cr, rest, "Sans 13px", ROW_HEIGHT, 0, &box);
    }
}

static void
draw_heading (cairo_t *cr, const ClewHandout *handout, const char *place)
{
  g_autofree char *name =
    clew_name_entrant (handout->solver, &handout->options, handout->maze->shape);
  g_autofree char *title =
    has_slide (handout->title) ? g_strconcat (handout->title, " · ", name, NULL) : g_strdup (name);

  clew_page_write (cr, title, "Sans Bold 20px", PANGO_ALIGN_LEFT,
                   (cairo_rectangle_t){ 0, 0, WIDTH - FRONTIER_WIDTH, HEADING_HEIGHT });
  clew_page_write (
    cr, place, "Sans 20px", PANGO_ALIGN_RIGHT,
    (cairo_rectangle_t){ WIDTH - FRONTIER_WIDTH, 0, FRONTIER_WIDTH, HEADING_HEIGHT });
}

static void
draw_step (const ClewHandoutJob *job, cairo_t *cr, guint step)
{
  const ClewHandout *handout = &job->handout;
  const guint n_frontiers =
    (handout->solver->frontier != CLEW_FRONTIER_NONE) + handout->solver->from_both_ends;
  const double height = HEIGHT - HEADING_HEIGHT - SENTENCE_HEIGHT - LEGEND_HEIGHT;
  g_autoptr (ClewSnapshot) snapshot = clew_handout_take_snapshot (job, step);
  g_autofree char *sentence = clew_snapshot_tell (snapshot);
  g_autofree char *place = g_strdup_printf (_ ("Step %u"), step);
  ClewBoard board;
  const ClewScene scene = clew_handout_make_scene (handout, snapshot, &board);

  draw_heading (cr, handout, place);
  clew_export_draw_scene (
    cr, &scene,
    (cairo_rectangle_t){ 0, HEADING_HEIGHT, n_frontiers > 0 ? WIDTH - FRONTIER_WIDTH - GAP : WIDTH,
                         height });
  for (ClewEnd end = 0; end < n_frontiers; end++)
    draw_frontier (cr, snapshot, end,
                   (cairo_rectangle_t){ WIDTH - FRONTIER_WIDTH,
                                        HEADING_HEIGHT + 14 + end * height / 2, FRONTIER_WIDTH,
                                        height / n_frontiers - 14 });
  clew_page_write (cr, sentence, "Sans 17px", PANGO_ALIGN_LEFT,
                   (cairo_rectangle_t){ 0, HEADING_HEIGHT + height, WIDTH, SENTENCE_HEIGHT - 4 });
  clew_slides_draw_legend (cr, handout, &scene,
                           (cairo_rectangle_t){ 0, HEIGHT - LEGEND_HEIGHT, WIDTH, LEGEND_HEIGHT });
}

static void
draw_words (cairo_t *cr, const ClewHandout *handout, const char *place, const char *text)
{
  draw_heading (cr, handout, place);
  clew_page_write (
    cr, text, "Sans 26px", PANGO_ALIGN_LEFT,
    (cairo_rectangle_t){ 0, 3 * HEADING_HEIGHT, WIDTH, HEIGHT - 3 * HEADING_HEIGHT });
}

static void
draw_slide (const ClewHandoutJob *job, cairo_t *cr, guint slide)
{
  const ClewHandout *handout = &job->handout;
  const guint step = handout->first_step + slide - has_slide (handout->question);

  if (slide == 0 && has_slide (handout->question))
    draw_words (cr, handout, C_ ("slide", "Question"), handout->question);
  else if (step > handout->last_step)
    draw_words (cr, handout, C_ ("slide", "Answer"), handout->answer);
  else
    draw_step (job, cr, step);
}

void
clew_slides_draw_page (gconstpointer data, cairo_t *cr, guint page, ClewPaper paper)
{
  const ClewHandoutJob *job = data;
  const guint per_page = get_per_page (&job->handout);
  const Grid grid = choose_grid (per_page, paper);
  const double width = (paper.width - 2 * MARGIN + GAP) / grid.columns;
  const double height = (paper.height - 2 * MARGIN + GAP) / grid.rows;

  for (guint i = 0; i < MIN (per_page, count_slides (&job->handout) - page * per_page); i++)
    {
      const guint row = i / grid.columns;

      cairo_save (cr);
      cairo_translate (cr,
                       MARGIN + i % grid.columns * width + (width - GAP - grid.scale * WIDTH) / 2,
                       MARGIN + row * height + (height - GAP - grid.scale * HEIGHT) / 2);
      cairo_scale (cr, grid.scale, grid.scale);
      draw_slide (job, cr, page * per_page + i);
      cairo_restore (cr);
    }
}
