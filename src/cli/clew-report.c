/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The report on a student's search, as text, JSON or CSV. */

#include "clew-csv.h"
#include "clew-json.h"
#include "clew-maze-file.h"
#include "clew-maze-text.h"
#include "clew-student.h"
#include "clew-terminal.h"

#include <glib/gi18n.h>

#define MAX_DRAWN_SIDE 20
#define MAX_REMARKS_SHOWN 10

void
clew_report_add (ClewReport *report, const ClewAttempt *attempt)
{
  report->attempt = attempt;
  report->n_passed += attempt->fault == NULL;
  report->n_visits += clew_checker_get_visits (attempt->checker)->len;
  report->n_wasted += clew_checker_count_waste (attempt->checker);
}

static JsonNode *
cell_to_json (const ClewMaze *maze, ClewCell cell)
{
  if (cell == CLEW_NO_CELL)
    return json_node_new (JSON_NODE_NULL);

  g_autoptr (JsonArray) pair = json_array_new ();

  json_array_add_int_element (pair, clew_maze_x (maze, cell));
  json_array_add_int_element (pair, clew_maze_y (maze, cell));
  return json_node_init_array (json_node_alloc (), pair);
}

static void
add_fault (JsonObject *object, const ClewMaze *maze, const ClewFault *fault)
{
  g_autoptr (GBytes) file = clew_formats[CLEW_FORMAT_CLEW].write (maze, NULL);
  g_autofree char *document = g_strndup (g_bytes_get_data (file, NULL), g_bytes_get_size (file));

  json_object_set_string_member (object, "kind", clew_fault_kind_get_id (fault->kind));
  json_object_set_int_member (object, "step", fault->step);
  json_object_set_member (object, "cell", cell_to_json (maze, fault->cell));

  JsonArray *right = clew_json_add_array (object, "right");

  for (guint i = 0; i < fault->right->len; i++)
    json_array_add_element (right, cell_to_json (maze, clew_route_get (fault->right, i)));
  json_object_set_string_member (object, "message", fault->message);
  json_object_set_member (object, "maze", json_from_string (document, NULL));
}

static void
print_json (const ClewReport *report, GString *out)
{
  const ClewAttempt *attempt = report->attempt;
  g_autoptr (JsonObject) object = json_object_new ();

  json_object_set_string_member (object, "as", attempt->solver->id);
  json_object_set_boolean_member (object, "correct", attempt->fault == NULL);
  json_object_set_int_member (object, "mazes", report->n_mazes);
  json_object_set_int_member (object, "passed", report->n_passed);
  json_object_set_int_member (object, "visits", report->n_visits);
  json_object_set_int_member (object, "wasted", report->n_wasted);
  if (attempt->fault != NULL)
    add_fault (clew_json_add_object (object, "fault"), attempt->maze, attempt->fault);
  else
    json_object_set_null_member (object, "fault");
  clew_print_json (out, object);
}

/* On one line, so that a shell can gather rows. */
static void
append_text (GString *out, const char *text)
{
  g_autofree char *printable = clew_make_printable (text, -1);

  clew_csv_append_text (out, g_strdelimit (printable, "\n", ' '));
}

static void
print_csv (const ClewReport *report, GString *out)
{
  const ClewMaze *maze = report->attempt->maze;
  const ClewFault *fault = report->attempt->fault;

  append_text (
    g_string_append (out, "program,as,correct,mazes,passed,visits,wasted,kind,step,x,y,message\n"),
    report->subject);
  g_string_append_printf (out, ",%s,%s,%u,%u,%u,%u,", report->attempt->solver->id,
                          fault == NULL ? "true" : "false", report->n_mazes, report->n_passed,
                          report->n_visits, report->n_wasted);
  if (fault == NULL)
    {
      g_string_append (out, ",,,,\n");
      return;
    }

  g_string_append_printf (out, "%s,%u,", clew_fault_kind_get_id (fault->kind), fault->step);
  if (fault->cell != CLEW_NO_CELL)
    g_string_append_printf (out, "%d,%d,", clew_maze_x (maze, fault->cell),
                            clew_maze_y (maze, fault->cell));
  else
    g_string_append (out, ",,");
  append_text (out, fault->message);
  g_string_append_c (out, '\n');
}

static void
print_drawing (const ClewAttempt *attempt, GString *out)
{
  const ClewMaze *maze = attempt->maze;
  const GArray *visits = clew_checker_get_visits (attempt->checker);
  g_autoptr (GString) drawing = clew_maze_write_text (maze);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (clew_maze_terrain (maze, cell) == CLEW_TERRAIN_ROUGH)
      drawing->str[clew_maze_text_offset (maze, cell) + 2] = ':';
  for (guint i = 0; i < visits->len; i++)
    drawing->str[clew_maze_text_offset (maze, clew_route_get (visits, i))] = '.';
  if (attempt->fault->cell != CLEW_NO_CELL)
    drawing->str[clew_maze_text_offset (maze, attempt->fault->cell)] = '!';
  g_string_append_printf (out, "\n%s", drawing->str);
  g_string_append_printf (
    out,
    _ ("0,0 is at the top left. “.” was visited, “!” is the fault, and “:” costs %d to enter.\n"),
    CLEW_ROUGH_COST);
}

static void
print_remarks (const ClewAttempt *attempt, GString *out)
{
  const GArray *remarks = attempt->remarks;

  if (remarks->len > 0)
    g_string_append_printf (out, "\n%s\n", _ ("The program also printed:"));
  if (remarks->len > MAX_REMARKS_SHOWN)
    g_string_append (out, "  …\n");
  for (guint i = MAX (remarks->len, MAX_REMARKS_SHOWN) - MAX_REMARKS_SHOWN; i < remarks->len; i++)
    g_string_append_printf (out, "  %s\n", g_array_index (remarks, ClewRemark, i).text);
  if (attempt->n_remarks_dropped > 0)
    g_string_append (out, "  …\n");
}

static void
print_text (const ClewReport *report, GString *out)
{
  const ClewAttempt *attempt = report->attempt;
  const char *name = _ (attempt->solver->name);

  if (attempt->fault == NULL)
    /* Translators: %s is the name of an algorithm. */
    g_string_append_printf (out,
                            ngettext ("Correct: this is %s, on %u maze.\n",
                                      "Correct: this is %s, on all %u mazes.\n", report->n_mazes),
                            name, report->n_mazes);
  else if (report->n_mazes > 1)
    g_string_append_printf (out, _ ("Fault on maze %u of %u, at step %u.\n%s\n"),
                            report->n_passed + 1, report->n_mazes, attempt->fault->step,
                            attempt->fault->message);
  else
    g_string_append_printf (out, _ ("Fault at step %u.\n%s\n"), attempt->fault->step,
                            attempt->fault->message);

  if (attempt->fault == NULL && report->n_wasted > 0)
    g_string_append_printf (out,
                            _ ("Wasted visits, to a cell again or after the goal: %u of %u.\n"),
                            report->n_wasted, report->n_visits);
  if (attempt->fault != NULL && clew_maze_is_square (attempt->maze) &&
      MAX (attempt->maze->width, attempt->maze->height) <= MAX_DRAWN_SIDE)
    print_drawing (attempt, out);
  if (attempt->fault != NULL || report->n_mazes == 1)
    print_remarks (attempt, out);
}

void
clew_report_print (const ClewReport *report, ClewLayoutFlags layout, GString *out)
{
  if (layout.json)
    print_json (report, out);
  else if (layout.csv)
    print_csv (report, out);
  else
    print_text (report, out);
}
