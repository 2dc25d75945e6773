/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-snapshot.h"

#include "clew-recording-private.h"

ClewQuantity
clew_solver_get_key (const ClewSolver *solver)
{
  /* Filling queues dead ends in no order of depth. */
  if (solver->frontier == CLEW_FRONTIER_QUEUE && solver != &clew_solvers[CLEW_SOLVER_DEAD_END_FILL])
    return CLEW_QUANTITY_DEPTH;
  if (solver->frontier != CLEW_FRONTIER_HEAP)
    return CLEW_N_QUANTITIES;
  if (!solver->uses_heuristic)
    return CLEW_QUANTITY_G;
  return solver->lowest_cost ? CLEW_QUANTITY_F : CLEW_QUANTITY_H;
}

ClewQuantities
clew_solver_get_quantities (const ClewSolver *solver)
{
  const ClewQuantity key = clew_solver_get_key (solver);

  if (key == CLEW_QUANTITY_F)
    return 1U << CLEW_QUANTITY_G | 1U << CLEW_QUANTITY_H | 1U << CLEW_QUANTITY_F;
  return 1U << key & CLEW_EVERY_QUANTITY;
}

void
clew_node_keep (ClewNode *node, ClewQuantities quantities)
{
  for (ClewQuantity quantity = 0; quantity < CLEW_N_QUANTITIES; quantity++)
    if ((quantities >> quantity & 1) == 0)
      node->figures[quantity] = NAN;
}

static ClewNode
node_of (const ClewSnapshot *snapshot, ClewCellFacts facts)
{
  const double weight = clew_solver_options_get_weight (&snapshot->options);
  ClewNode node = {
    facts.cell,
    facts.parent,
    facts.end,
    facts.order,
    { facts.depth, facts.g, facts.h / weight, facts.f },
  };

  clew_node_keep (&node, snapshot->quantities);
  return node;
}

static void
keep_nodes (ClewSnapshot *snapshot, const ClewRecording *recording, const ClewScope *wanted)
{
  const ClewMaze *maze = snapshot->maze;
  const int left = CLAMP (wanted->x, 0, maze->width);
  const int top = CLAMP (wanted->y, 0, maze->height);
  const int width = CLAMP (wanted->x + wanted->width, left, maze->width) - left;
  const int height = CLAMP (wanted->y + wanted->height, top, maze->height) - top;

  snapshot->scope = (ClewScope){ left, top, width, height, wanted->max_waiting };
  snapshot->nodes = g_new (ClewNode, (gsize) width * height);
  for (int i = 0; i < width * height; i++)
    {
      const ClewCell cell = clew_maze_cell (maze, left + i % width, top + i / width);
      const ClewCellFacts facts = clew_recording_inspect (recording, cell);

      snapshot->nodes[i] = node_of (snapshot, facts);
      if (isnan (facts.g))
        snapshot->nodes[i].cell = CLEW_NO_CELL;
    }
}

static GArray *
list_frontier (const ClewSnapshot *snapshot, const ClewRecording *recording, ClewEnd end)
{
  const guint room = MIN (snapshot->scope.max_waiting, snapshot->moment.frontier);
  ClewCellFacts *entries = g_new (ClewCellFacts, room);
  const guint n_entries =
    room > 0 ? clew_recording_list_frontier (recording, end, entries, room) : 0;
  GArray *nodes = g_array_sized_new (FALSE, FALSE, sizeof (ClewNode), n_entries);

  for (guint i = 0; i < n_entries; i++)
    {
      const ClewNode node = node_of (snapshot, entries[i]);

      g_array_append_val (nodes, node);
    }
  g_free (entries);
  return nodes;
}

static void
note_discovery (ClewSnapshot *snapshot, const ClewRecording *recording, guint index)
{
  const ClewEvent event = clew_recording_get_event (recording, index);
  const ClewArrival *old =
    clew_recording_find_arrival (recording, event.cell, event.direction, index);
  const ClewNode node =
    node_of (snapshot, clew_recording_describe (recording, event.cell, event.direction));

  if (clew_recording_is_lowering (recording, index))
    {
      const ClewLowering lowering = { node, clew_cost_to_number (old->g) };

      g_array_append_val (snapshot->lowered, lowering);
      snapshot->deeds |= CLEW_DEED_IMPROVE;
      return;
    }

  g_array_append_val (snapshot->added, node);
  if (snapshot->moment.step > 0)
    snapshot->deeds |=
      (snapshot->deeds & CLEW_DEED_FILL) != 0 && event.cell != snapshot->maze->start
        ? CLEW_DEED_EXPOSE
        : CLEW_DEED_DISCOVER;
}

static void
note_move (ClewSnapshot *snapshot, const ClewRecording *recording, guint index)
{
  const ClewEvent event = clew_recording_get_event (recording, index);

  snapshot->taken = node_of (snapshot, clew_recording_inspect (recording, event.cell));
  snapshot->is_first_visit = recording->histories[event.cell].first_visit == index;
  if (event.kind == CLEW_EVENT_FILL)
    snapshot->deeds = CLEW_DEED_FILL;
  else if (event.kind == CLEW_EVENT_BACKTRACK)
    snapshot->deeds = CLEW_DEED_BACK_UP;
  else if (snapshot->is_first_visit)
    snapshot->deeds = CLEW_DEED_VISIT;
  else
    snapshot->deeds = CLEW_DEED_REVISIT;
  if (snapshot->deeds == CLEW_DEED_VISIT && snapshot->marks != NULL)
    clew_recording_list_ties (recording, index, snapshot->tied);
}

static void
note_deeds (ClewSnapshot *snapshot, const ClewRecording *recording)
{
  const guint end = recording->shown.position.n_events;
  guint first = end;

  if (snapshot->moment.is_last)
    {
      snapshot->outcome = recording->solution->outcome;
      if (snapshot->outcome != CLEW_SEARCH_STOPPED)
        snapshot->deeds =
          snapshot->outcome == CLEW_SEARCH_FOUND ? CLEW_DEED_SUCCEED : CLEW_DEED_FAIL;
      return;
    }

  while (first > 0 && clew_recording_get_event (recording, first - 1).kind == CLEW_EVENT_DISCOVER)
    first--;
  if (first > 0)
    note_move (snapshot, recording, first - 1);
  else
    snapshot->deeds = CLEW_DEED_BEGIN;
  for (guint index = first; index < end; index++)
    note_discovery (snapshot, recording, index);
}

/* The lines that acted, the loops around them, and the tests that every visit goes through. */
static guint32
find_lines (const ClewSnapshot *snapshot)
{
  const ClewCodeLine *code = snapshot->solver->pseudocode;
  const gboolean visits = (snapshot->deeds & (CLEW_DEED_VISIT | CLEW_DEED_REVISIT)) != 0;
  const gboolean moves = visits || (snapshot->deeds & CLEW_DEED_BACK_UP) != 0;
  const gboolean expands = visits && !clew_maze_is_goal (snapshot->maze, snapshot->taken.cell);
  guint32 lines = 0;

  for (guint line = 0; code[line].text != NULL; line++)
    {
      const gboolean is_goal_test = code[line].depth > 0 && code[line].deeds == CLEW_DEED_SUCCEED;
      const gboolean is_inner_loop = code[line].depth > 0 && code[line].deeds == 0;

      if ((code[line].deeds & snapshot->deeds) == 0 && !(is_goal_test && moves) &&
          !(is_inner_loop && expands))
        continue;

      lines |= 1U << line;
      for (guint outer = line, depth = code[line].depth; !snapshot->moment.is_last && outer-- > 0;)
        if (code[outer].depth < depth)
          {
            depth = code[outer].depth;
            lines |= 1U << outer;
          }
    }
  return lines;
}

static ClewSnapshot *
take (const ClewRecording *recording, const ClewScope *scope, gboolean with_marks)
{
  const ClewMarks *marks = clew_recording_get_marks (recording);
  ClewSnapshot *snapshot = g_atomic_rc_box_new (ClewSnapshot);

  *snapshot = (ClewSnapshot){
    .maze = clew_maze_ref (marks->maze),
    .solver = recording->solver,
    .options = recording->options,
    .quantities = clew_solver_get_quantities (recording->solver),
    .marks = with_marks ? clew_marks_new (marks->maze, CLEW_MARK_NONE) : NULL,
    .moment = clew_recording_get_moment (recording),
    .taken = { CLEW_NO_CELL, CLEW_NO_CELL, .figures = { NAN, NAN, NAN, NAN } },
    .follows_tie_rule = !recording->is_dictated,
    .tied = clew_route_new (),
    .added = g_array_new (FALSE, FALSE, sizeof (ClewNode)),
    .lowered = g_array_new (FALSE, FALSE, sizeof (ClewLowering)),
  };
  if (with_marks)
    clew_marks_assign (snapshot->marks, marks);
  keep_nodes (snapshot, recording, scope);
  for (ClewEnd end = 0; end < CLEW_N_ENDS; end++)
    snapshot->frontier[end] = list_frontier (snapshot, recording, end);
  note_deeds (snapshot, recording);
  snapshot->lines = find_lines (snapshot);
  return snapshot;
}

ClewSnapshot *
clew_snapshot_new (const ClewRecording *recording, const ClewScope *scope)
{
  const ClewMaze *maze = clew_recording_get_marks (recording)->maze;
  const ClewScope everything = { 0, 0, maze->width, maze->height, G_MAXUINT };

  return take (recording, scope != NULL ? scope : &everything, TRUE);
}

ClewSnapshot *
clew_snapshot_new_next_visit (ClewRecording *recording)
{
  const guint n_visited = recording->shown.marks->n_visited;

  for (guint step = recording->shown.position.step + 1;
       step <= clew_recording_get_length (recording); step++)
    {
      clew_recording_seek (recording, step);
      if (recording->shown.marks->n_visited > n_visited)
        return take (recording, &(ClewScope){ 0 }, FALSE);
    }
  return NULL;
}

GArray *
clew_snapshot_list_changes (const ClewSnapshot *snapshot, gboolean lowered)
{
  GArray *cells = clew_route_new ();

  for (guint i = 0; !lowered && i < snapshot->added->len; i++)
    g_array_append_val (cells, g_array_index (snapshot->added, ClewNode, i).cell);
  for (guint i = 0; lowered && i < snapshot->lowered->len; i++)
    g_array_append_val (cells, g_array_index (snapshot->lowered, ClewLowering, i).node.cell);
  return cells;
}

ClewSnapshot *
clew_snapshot_ref (ClewSnapshot *snapshot)
{
  return g_atomic_rc_box_acquire (snapshot);
}

static void
clear_snapshot (gpointer data)
{
  ClewSnapshot *snapshot = data;

  clew_maze_unref (snapshot->maze);
  g_clear_pointer (&snapshot->marks, clew_marks_free);
  g_array_unref (snapshot->tied);
  g_array_unref (snapshot->added);
  g_array_unref (snapshot->lowered);
  for (ClewEnd end = 0; end < CLEW_N_ENDS; end++)
    g_array_unref (snapshot->frontier[end]);
  g_free (snapshot->nodes);
}

void
clew_snapshot_unref (ClewSnapshot *snapshot)
{
  g_atomic_rc_box_release_full (snapshot, clear_snapshot);
}

const ClewNode *
clew_snapshot_get_node (const ClewSnapshot *snapshot, ClewCell cell)
{
  const ClewScope *scope = &snapshot->scope;
  const int x = clew_maze_x (snapshot->maze, cell) - scope->x;
  const int y = clew_maze_y (snapshot->maze, cell) - scope->y;

  if (cell == CLEW_NO_CELL || x < 0 || y < 0 || x >= scope->width || y >= scope->height)
    return NULL;

  const ClewNode *node = &snapshot->nodes[y * scope->width + x];

  return node->cell != CLEW_NO_CELL ? node : NULL;
}
