/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bare maze with the rules and an empty table, and then the same pages again, filled in. */

#include "clew-narration.h"
#include "export/clew-handout-private.h"
#include "export/clew-page.h"

#include <glib/gi18n.h>

#define MARGIN 40
#define ROW_HEIGHT 18
#define LEGEND_HEIGHT 56

/* Both A4 and Letter have room for these. */
#define ROWS_ON_FIRST_PAGE 15
#define ROWS_ON_OTHER_PAGES 38

typedef enum
{
  COLUMN_VISIT = CLEW_N_QUANTITIES, /* those before it are the quantities */
  COLUMN_CELL,
  COLUMN_PARENT,
  COLUMN_ADDED,
  COLUMN_LOWERED,
} Column;

static const struct
{
  Column column;
  double share; /* of the width */
} COLUMNS[] = {
  { COLUMN_VISIT, 1 },
  { COLUMN_CELL, 1.2 },
  { COLUMN_PARENT, 1.2 },
  { (Column) CLEW_QUANTITY_DEPTH, 1.2 },
  { (Column) CLEW_QUANTITY_G, 1 },
  { (Column) CLEW_QUANTITY_H, 1 },
  { (Column) CLEW_QUANTITY_F, 1 },
  { COLUMN_ADDED, 3.2 },
  { COLUMN_LOWERED, 2.4 },
};

static guint
count_sheets (const ClewHandoutJob *job)
{
  const guint n_rows = clew_recording_get_solution (job->recording)->expanded;

  return 1 + (MAX (n_rows, ROWS_ON_FIRST_PAGE) - ROWS_ON_FIRST_PAGE + ROWS_ON_OTHER_PAGES - 1) /
               ROWS_ON_OTHER_PAGES;
}

guint
clew_exercise_count_pages (const ClewHandoutJob *job)
{
  return 2 * count_sheets (job);
}

static gboolean
has_column (const ClewSolver *solver, Column column)
{
  if (column < COLUMN_VISIT)
    return clew_solver_get_quantities (solver) >> column & 1;
  if (column == COLUMN_ADDED)
    return solver->frontier != CLEW_FRONTIER_STACK;
  return column != COLUMN_LOWERED || solver->lowest_cost;
}

static const char *
name_column (Column column)
{
  const char *const names[] = { C_ ("column", "Visit"), C_ ("column", "Cell"),
                                C_ ("column", "Parent"), C_ ("column", "Added"),
                                C_ ("column", "Lowered") };

  return column < COLUMN_VISIT ? clew_quantity_get_name ((ClewQuantity) column)
                               : names[column - COLUMN_VISIT];
}

static char *
fill_in (const ClewSnapshot *step, Column column)
{
  switch (column)
    {
    case COLUMN_VISIT:
      return clew_format_number (step->taken.order);
    case COLUMN_CELL:
      return clew_format_cell (step->maze, step->taken.cell);
    case COLUMN_PARENT:
      return clew_format_cell (step->maze, step->taken.parent);
    case COLUMN_ADDED:
    case COLUMN_LOWERED:
      return clew_snapshot_name_changes (step, column == COLUMN_LOWERED);
    default:
      return clew_format_number (step->taken.figures[column]);
    }
}

/* With neither @is_heading nor a @step, the row is empty. */
static void
draw_row (cairo_t *cr,
          const ClewSolver *solver,
          gboolean is_heading,
          const ClewSnapshot *step,
          cairo_rectangle_t box)
{
  double shares = 0;

  for (guint i = 0; i < G_N_ELEMENTS (COLUMNS); i++)
    shares += has_column (solver, COLUMNS[i].column) ? COLUMNS[i].share : 0;

  if (is_heading)
    clew_page_rule (cr, box.x, box.y, box.width, 0);
  clew_page_rule (cr, box.x, box.y + ROW_HEIGHT, box.width, 0);
  clew_page_rule (cr, box.x, box.y, 0, ROW_HEIGHT);
  for (guint i = 0; i < G_N_ELEMENTS (COLUMNS); i++)
    {
      if (!has_column (solver, COLUMNS[i].column))
        continue;

      const double width = box.width * COLUMNS[i].share / shares;
      const cairo_rectangle_t room = { box.x + 2, box.y + 3, width - 4, ROW_HEIGHT - 3 };
      g_autofree char *text = step != NULL ? fill_in (step, COLUMNS[i].column) : NULL;

      if (is_heading)
        clew_page_write (cr, name_column (COLUMNS[i].column), "Sans Bold 10px", PANGO_ALIGN_CENTER,
                         room);
      else if (text != NULL)
        clew_page_write (cr, text, "Sans 10px", PANGO_ALIGN_CENTER, room);
      box.x += width;
      clew_page_rule (cr, box.x, box.y, 0, ROW_HEIGHT);
    }
}

/* The empty table fills its page, so that its length gives little away. */
static void
draw_table (const ClewHandoutJob *job,
            cairo_t *cr,
            guint sheet,
            gboolean is_key,
            cairo_rectangle_t box)
{
  const guint n_before = sheet == 0 ? 0 : ROWS_ON_FIRST_PAGE + (sheet - 1) * ROWS_ON_OTHER_PAGES;

  clew_recording_seek (job->recording, 0);
  for (guint row = 0; is_key && row < n_before; row++)
    clew_snapshot_unref (clew_snapshot_new_next_visit (job->recording));

  draw_row (cr, job->handout.solver, TRUE, NULL, box);
  for (guint row = 0; row < (sheet == 0 ? ROWS_ON_FIRST_PAGE : ROWS_ON_OTHER_PAGES); row++)
    {
      g_autoptr (ClewSnapshot) step = is_key ? clew_snapshot_new_next_visit (job->recording) : NULL;

      if (is_key && step == NULL)
        break;
      box.y += ROW_HEIGHT;
      draw_row (cr, job->handout.solver, FALSE, step, box);
    }
}

static char *
state_rules (const ClewHandout *handout)
{
  const ClewSolver *solver = handout->solver;
  const ClewQuery query = clew_query_for_maze (handout->maze);
  const ClewHeuristic *heuristic =
    clew_solver_options_get_heuristic (&handout->options, handout->maze->shape);
  const double weight = clew_solver_options_get_weight (&handout->options);
  g_autofree char *start = clew_format_cell (handout->maze, handout->maze->start);
  g_autofree char *goals = clew_format_cells (handout->maze, handout->maze->goals);
  g_autofree char *tie_rule =
    clew_solver_tell_tie_rule (solver, &handout->options, handout->maze->shape);
  GString *text = g_string_new (NULL);

  g_string_printf (
    text,
    /* Translators: the last %s is a sentence on how cells are named. */
    _ (
      "Search from the yarn at %s to the cheese at %s. %s Fill in a row of the table for each cell that you visit, stop when you visit a goal, and draw the route."),
    start, goals,
    handout->maze->shape == CLEW_SHAPE_CIRCLE
      ? _ ("A cell is named by its place and then its ring.")
      : _ ("A cell is named by its column and then its row."));
  g_string_append_printf (text, "\n%s", _ ("A move costs 1."));
  if (clew_query_has_rough_ground (&query))
    g_string_append_printf (g_string_append_c (text, ' '),
                            _ ("Entering rough ground, marked “+%d”, costs %d instead."),
                            CLEW_ROUGH_COST, CLEW_ROUGH_COST);
  if (handout->maze->shape == CLEW_SHAPE_WEAVE)
    g_string_append_printf (text, " %s", _ ("A tunnel is one move, and costs 1 more."));
  if (handout->options.diagonal)
    g_string_append_printf (text, " %s",
                            _ ("A diagonal move cuts no corner, and costs √2 times as much."));
  if (solver->uses_heuristic)
    g_string_append_printf (g_string_append_c (text, ' '), _ ("%s heuristic: %s"),
                            _ (heuristic->name), _ (heuristic->description));
  if (clew_solver_get_key (solver) == CLEW_QUANTITY_F)
    g_string_append_printf (text, weight == 1 ? " f = g + h." : " f = g + %g·h.", weight);
  g_string_append_printf (text, " %s", _ ("No cell is visited twice."));
  g_string_append_printf (text, "\n%s", tie_rule);
  return g_string_free (text, FALSE);
}

static void
draw_top (const ClewHandoutJob *job, cairo_t *cr, gboolean is_key, cairo_rectangle_t box)
{
  const ClewHandout *handout = &job->handout;
  g_autoptr (ClewSnapshot) end =
    is_key ? clew_handout_take_snapshot (job, CLEW_HANDOUT_LAST_STEP) : NULL;
  g_autofree char *name =
    clew_name_entrant (handout->solver, &handout->options, handout->maze->shape);
  g_autofree char *text = is_key ? clew_snapshot_tell (end) : state_rules (handout);
  const char *title =
    handout->title != NULL && handout->title[0] != '\0' ? handout->title : _ ("Exercise");
  cairo_rectangle_t heading = { box.x, box.y, 0.6 * box.width, 28 };
  ClewBoard board;
  const ClewScene scene = clew_handout_make_scene (handout, end, &board);

  clew_page_write (cr, is_key ? _ ("Answer Key") : title, "Sans Bold 20px", PANGO_ALIGN_LEFT,
                   heading);
  heading = (cairo_rectangle_t){ box.x + heading.width, box.y + 8, box.width - heading.width, 20 };
  if (!is_key)
    clew_page_write (cr, _ ("Name: ________________________"), "Sans 11px", PANGO_ALIGN_RIGHT,
                     heading);
  box.y += 30;
  box.height -= 30 + (is_key ? LEGEND_HEIGHT : 0);
  clew_page_flow (cr, name, "Sans Bold 12px", 18, 4, &box);
  clew_page_flow (cr, is_key ? handout->answer : handout->question, "Sans Italic 11px", 90, 4,
                  &box);
  clew_page_flow (cr, text, "Sans 10px", 110, 4, &box);
  clew_export_draw_scene (cr, &scene, box);
  if (is_key)
    clew_slides_draw_legend (
      cr, handout, &scene,
      (cairo_rectangle_t){ box.x, box.y + box.height, box.width, LEGEND_HEIGHT - 6 });
}

void
clew_exercise_draw_page (gconstpointer job, cairo_t *cr, guint page, ClewPaper paper)
{
  const gboolean is_key = page >= count_sheets (job);
  const guint sheet = page % count_sheets (job);
  cairo_rectangle_t box = { MARGIN, MARGIN, paper.width - 2 * MARGIN, paper.height - 2 * MARGIN };

  if (sheet == 0)
    {
      box.height -= (ROWS_ON_FIRST_PAGE + 1) * ROW_HEIGHT;
      draw_top (job, cr, is_key, box);
      box.y += box.height;
    }
  draw_table (job, cr, sheet, is_key, box);
}
