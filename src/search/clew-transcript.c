/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-transcript.h"

#include "clew-snapshot.h"

#include <math.h>

/* None of it goes through json-glib, whose tree would be many times the size of the text. */

static const char *const QUANTITY_IDS[CLEW_N_QUANTITIES] = { "depth", "g", "h", "f" };

/* Costs are held to about nine decimal places. */
static void
append_number (GString *out, double value, const char *none)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append (
    out,
    isnan (value) ? none : g_ascii_formatd (text, sizeof text, "%.15g", round (value * 1e7) / 1e7));
}

static void
append_json_cell (GString *out, const ClewMaze *maze, ClewCell cell)
{
  if (cell == CLEW_NO_CELL)
    g_string_append (out, "null");
  else
    g_string_append_printf (out, "[%d,%d]", clew_maze_x (maze, cell), clew_maze_y (maze, cell));
}

static void
append_json_cells (GString *out, const char *key, const ClewMaze *maze, const GArray *cells)
{
  g_string_append_printf (out, ",\"%s\":[", key);
  for (guint i = 0; i < cells->len; i++)
    append_json_cell (g_string_append (out, i > 0 ? "," : ""), maze, clew_route_get (cells, i));
  g_string_append_c (out, ']');
}

static void
begin_json (GString *out, const ClewSnapshot *start)
{
  const gboolean guided = start->solver->uses_heuristic;

  g_string_append_printf (out, "{\"solver\":\"%s\",\"heuristic\":", start->solver->id);
  if (guided)
    g_string_append_printf (
      out, "\"%s\"", clew_solver_options_get_heuristic (&start->options, start->maze->shape)->id);
  g_string_append (out, guided ? ",\"weight\":" : "null,\"weight\":");
  append_number (out, guided ? clew_solver_options_get_weight (&start->options) : NAN, "null");
  g_string_append_printf (out, ",\"diagonal\":%s,\"steps\":[",
                          start->options.diagonal ? "true" : "false");
}

static void
add_json_step (GString *out, const ClewSnapshot *step)
{
  g_autoptr (GArray) added = clew_snapshot_list_changes (step, FALSE);
  g_autoptr (GArray) lowered = clew_snapshot_list_changes (step, TRUE);

  g_string_append_printf (out, "%s{\"step\":%u,\"cell\":", step->taken.order > 1 ? "," : "",
                          step->moment.step);
  append_json_cell (out, step->maze, step->taken.cell);
  append_json_cell (g_string_append (out, ",\"parent\":"), step->maze, step->taken.parent);
  for (ClewQuantity quantity = 0; quantity < CLEW_N_QUANTITIES; quantity++)
    {
      g_string_append_printf (out, ",\"%s\":", QUANTITY_IDS[quantity]);
      append_number (out, step->taken.figures[quantity], "null");
    }
  append_json_cells (out, "added", step->maze, added);
  append_json_cells (out, "lowered", step->maze, lowered);
  g_string_append_c (out, '}');
}

static void
end_json (GString *out, const ClewMaze *maze, const ClewSolution *solution)
{
  const gboolean found = solution->outcome == CLEW_SEARCH_FOUND;

  g_string_append_printf (out, "],\"found\":%s,\"cost\":", found ? "true" : "false");
  append_number (out, found ? solution->cost : NAN, "null");
  append_json_cells (out, "path", maze, solution->route);
  g_string_append (out, "}\n");
}

static void
begin_csv (GString *out, const ClewSnapshot *start)
{
  g_string_append (out, "step,x,y,parent_x,parent_y,depth,g,h,f,added,lowered\n");
}

static void
add_csv_step (GString *out, const ClewSnapshot *step)
{
  const ClewMaze *maze = step->maze;
  const ClewNode *taken = &step->taken;

  g_string_append_printf (out, "%u,%d,%d,", step->moment.step, clew_maze_x (maze, taken->cell),
                          clew_maze_y (maze, taken->cell));
  if (taken->parent != CLEW_NO_CELL)
    g_string_append_printf (out, "%d,%d", clew_maze_x (maze, taken->parent),
                            clew_maze_y (maze, taken->parent));
  else
    g_string_append_c (out, ',');
  for (ClewQuantity quantity = 0; quantity < CLEW_N_QUANTITIES; quantity++)
    append_number (g_string_append_c (out, ','), taken->figures[quantity], "");

  /* In brackets, or a spreadsheet takes a cell for a number. */
  for (int lowered = FALSE; lowered <= TRUE; lowered++)
    {
      g_autoptr (GArray) cells = clew_snapshot_list_changes (step, lowered);

      g_string_append (out, ",\"");
      for (guint i = 0; i < cells->len; i++)
        append_json_cell (g_string_append (out, i > 0 ? " " : ""), maze, clew_route_get (cells, i));
      g_string_append_c (out, '"');
    }
  g_string_append_c (out, '\n');
}

/* Posthoc takes an id of 0 for none. */
static void
add_posthoc_event (GString *out, const char *type, const ClewMaze *maze, const ClewNode *node)
{
  g_string_append_printf (out, "%s\n{\"type\":\"%s\",\"id\":%u,\"x\":%d,\"y\":%d",
                          out->str[out->len - 1] == '[' ? "" : ",", type, node->cell + 1,
                          clew_maze_x (maze, node->cell), clew_maze_y (maze, node->cell));
  if (node->parent != CLEW_NO_CELL)
    g_string_append_printf (out, ",\"pId\":%u", node->parent + 1);
  for (ClewQuantity quantity = 0; quantity < CLEW_N_QUANTITIES; quantity++)
    if (!isnan (node->figures[quantity]))
      {
        g_string_append_printf (out, ",\"%s\":", QUANTITY_IDS[quantity]);
        append_number (out, node->figures[quantity], "null");
      }
  g_string_append_c (out, '}');
}

static void
add_posthoc_landmark (GString *out,
                      const char *type,
                      const ClewMaze *maze,
                      ClewCell cell,
                      ClewCell parent)
{
  add_posthoc_event (out, type, maze,
                     &(ClewNode){ cell, parent, .figures = { NAN, NAN, NAN, NAN } });
}

static void
add_posthoc_changes (GString *out, const ClewSnapshot *step)
{
  for (guint i = 0; i < step->added->len; i++)
    add_posthoc_event (out, "generating", step->maze, &g_array_index (step->added, ClewNode, i));
  for (guint i = 0; i < step->lowered->len; i++)
    add_posthoc_event (out, "updating", step->maze,
                       &g_array_index (step->lowered, ClewLowering, i).node);
}

static void
begin_posthoc (GString *out, const ClewSnapshot *start)
{
  const ClewMaze *maze = start->maze;

  g_string_append (
    out, "{\"version\":\"1.4.0\",\n"
         "\"views\":{\"main\":[{\"$\":\"rect\",\"x\":\"${{ $.x }}\",\"y\":\"${{ $.y }}\","
         "\"width\":1,\"height\":1,\"fill\":\"${{ color[$.type] }}\",\"alpha\":1}]},\n"
         "\"pivot\":{\"x\":\"${{ $.x + 0.5 }}\",\"y\":\"${{ $.y + 0.5 }}\",\"scale\":1},\n"
         "\"events\":[");
  add_posthoc_landmark (out, "source", maze, maze->start, CLEW_NO_CELL);
  for (guint i = 0; i < maze->goals->len; i++)
    add_posthoc_landmark (out, "destination", maze, clew_route_get (maze->goals, i), CLEW_NO_CELL);
  add_posthoc_changes (out, start);
}

static void
add_posthoc_step (GString *out, const ClewSnapshot *step)
{
  add_posthoc_event (out, "expanding", step->maze, &step->taken);
  add_posthoc_changes (out, step);
  add_posthoc_event (out, "closing", step->maze, &step->taken);
}

static void
end_posthoc (GString *out, const ClewMaze *maze, const ClewSolution *solution)
{
  const GArray *route = solution->route;

  if (route->len > 0)
    add_posthoc_landmark (out, "end", maze, clew_route_get (route, route->len - 1),
                          route->len > 1 ? clew_route_get (route, route->len - 2) : CLEW_NO_CELL);
  g_string_append (out, "\n]}\n");
}

void
clew_transcript_write (ClewRecording *recording,
                       ClewTranscriptFormat format,
                       GCancellable *cancellable,
                       GString *out)
{
  static const struct
  {
    void (*begin) (GString *out, const ClewSnapshot *start);
    void (*add) (GString *out, const ClewSnapshot *step);
    void (*end) (GString *out, const ClewMaze *maze, const ClewSolution *solution);
  } WRITERS[] = {
    [CLEW_TRANSCRIPT_JSON] = { begin_json, add_json_step, end_json },
    [CLEW_TRANSCRIPT_CSV] = { begin_csv, add_csv_step },
    [CLEW_TRANSCRIPT_POSTHOC] = { begin_posthoc, add_posthoc_step, end_posthoc },
  };

  clew_recording_seek (recording, 0);

  g_autoptr (ClewSnapshot) start = clew_snapshot_new (recording, &(ClewScope){ 0 });
  ClewSnapshot *step;

  WRITERS[format].begin (out, start);
  while (!g_cancellable_is_cancelled (cancellable) &&
         (step = clew_snapshot_new_next_visit (recording)) != NULL)
    {
      WRITERS[format].add (out, step);
      clew_snapshot_unref (step);
    }
  if (WRITERS[format].end != NULL)
    WRITERS[format].end (out, start->maze, clew_recording_get_solution (recording));
}
