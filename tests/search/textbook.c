/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "textbook.h"

const ClewSolverId textbook_solvers[TEXTBOOK_N_SOLVERS] = {
  CLEW_SOLVER_BFS, CLEW_SOLVER_DFS, CLEW_SOLVER_DIJKSTRA, CLEW_SOLVER_ASTAR, CLEW_SOLVER_GREEDY,
};

Textbook
textbook_begin (const ClewMaze *maze, ClewSolverId id, ClewSolverOptions options)
{
  Textbook book = { maze, id, options, .added = 1ULL << maze->start };

  book.cells[maze->start] = (TextbookCell){ .discovered = TRUE, .parent = CLEW_NO_CELL };
  return book;
}

static gboolean
counts_costs (const Textbook *book)
{
  return book->id == CLEW_SOLVER_ASTAR || book->id == CLEW_SOLVER_DIJKSTRA;
}

void
textbook_visit (Textbook *book, ClewCell cell)
{
  static const int STEPS[][2] = { { 0, -1 }, { 1, 0 }, { 0, 1 },  { -1, 0 },
                                  { 1, -1 }, { 1, 1 }, { -1, 1 }, { -1, -1 } };
  const ClewMaze *maze = book->maze;

  book->cells[cell].order = ++book->n_visited;
  book->added = book->lowered = 0;
  for (guint i = 0; i < G_N_ELEMENTS (STEPS) && !clew_maze_is_goal (maze, cell); i++)
    {
      const int x = clew_maze_x (maze, cell) + STEPS[i][0];
      const int y = clew_maze_y (maze, cell) + STEPS[i][1];

      if (x < 0 || y < 0 || x >= maze->width || y >= maze->height)
        continue;

      const ClewCell next = clew_maze_cell (maze, x, y);
      const double g =
        book->cells[cell].g + test_move_cost (maze, cell, next, book->options.diagonal);
      TextbookCell *entry = &book->cells[next];

      if (isinf (g) || entry->order != 0)
        continue;
      if (!entry->discovered || book->discovers_again)
        book->added |= 1ULL << next;
      else if (counts_costs (book) && g < entry->g - TEST_EPSILON)
        book->lowered |= 1ULL << next;
      else
        continue;
      *entry =
        (TextbookCell){ TRUE, 0, ++book->n_discovered, book->cells[cell].depth + 1, g, cell };
    }
}

static double
guess (const Textbook *book, ClewCell cell)
{
  ClewSolverOptions plain = book->options;

  plain.weight = 1;
  return test_guess (book->maze, &plain, cell, CLEW_NO_CELL);
}

double
textbook_key (const Textbook *book, ClewCell cell)
{
  const TextbookCell *entry = &book->cells[cell];
  const double weight = book->options.weight != 0 ? book->options.weight : 1;

  switch (book->id)
    {
    case CLEW_SOLVER_BFS:
      return entry->depth;
    case CLEW_SOLVER_DIJKSTRA:
      return entry->g;
    case CLEW_SOLVER_ASTAR:
      return entry->g + weight * guess (book, cell);
    case CLEW_SOLVER_GREEDY:
      return guess (book, cell);
    default:
      return entry->parent != CLEW_NO_CELL ? -(double) book->cells[entry->parent].order : 0;
    }
}

guint64
textbook_waiting (const Textbook *book)
{
  guint64 set = 0;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (book->maze); cell++)
    if (book->cells[cell].discovered && book->cells[cell].order == 0)
      set |= 1ULL << cell;
  return set;
}

guint64
textbook_right (const Textbook *book)
{
  const guint64 waiting = textbook_waiting (book);
  double lowest = INFINITY;
  guint64 set = 0;

  for (guint64 rest = waiting; rest != 0; rest &= rest - 1)
    lowest = MIN (lowest, textbook_key (book, __builtin_ctzll (rest)));
  for (guint64 rest = waiting; rest != 0; rest &= rest - 1)
    if (textbook_key (book, __builtin_ctzll (rest)) < lowest + 1e-5)
      set |= 1ULL << __builtin_ctzll (rest);
  return set;
}

GArray *
textbook_path (const Textbook *book, ClewCell goal)
{
  GArray *path = clew_route_new ();

  for (ClewCell cell = goal; cell != CLEW_NO_CELL; cell = book->cells[cell].parent)
    g_array_prepend_val (path, cell);
  return path;
}

static void
assert_figure (double figure, gboolean is_used, double expected)
{
  if (is_used)
    g_assert_cmpfloat_with_epsilon (figure, expected, 1e-5);
  else
    g_assert_true (isnan (figure));
}

void
textbook_assert_node (const Textbook *book, const ClewNode *node)
{
  const TextbookCell *entry = &book->cells[node->cell];
  const gboolean is_astar = book->id == CLEW_SOLVER_ASTAR;

  g_assert_cmpuint (node->parent, ==, entry->parent);
  g_assert_cmpuint (node->order, ==, entry->order);
  assert_figure (node->figures[CLEW_QUANTITY_DEPTH], book->id == CLEW_SOLVER_BFS, entry->depth);
  assert_figure (node->figures[CLEW_QUANTITY_G], counts_costs (book), entry->g);
  assert_figure (node->figures[CLEW_QUANTITY_H], is_astar || book->id == CLEW_SOLVER_GREEDY,
                 guess (book, node->cell));
  assert_figure (node->figures[CLEW_QUANTITY_F], is_astar, textbook_key (book, node->cell));
}

void
textbook_assert_snapshot (const Textbook *book, const ClewSnapshot *snapshot)
{
  const GArray *frontier = snapshot->frontier[CLEW_FROM_START];
  guint64 waiting = 0;
  guint64 added = 0;
  guint64 lowered = 0;
  double key = -INFINITY;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (book->maze); cell++)
    {
      const ClewNode *node = clew_snapshot_get_node (snapshot, cell);

      g_assert_cmpint (node != NULL, ==, book->cells[cell].discovered);
      if (node != NULL)
        textbook_assert_node (book, node);
    }
  for (guint i = 0; i < frontier->len; i++)
    {
      const ClewNode *node = &g_array_index (frontier, ClewNode, i);

      textbook_assert_node (book, node);
      g_assert_cmpfloat (textbook_key (book, node->cell), >, key - 1e-5);
      key = textbook_key (book, node->cell);
      waiting |= 1ULL << node->cell;
    }
  for (guint i = 0; i < snapshot->added->len; i++)
    added |= 1ULL << g_array_index (snapshot->added, ClewNode, i).cell;
  for (guint i = 0; i < snapshot->lowered->len; i++)
    lowered |= 1ULL << g_array_index (snapshot->lowered, ClewLowering, i).node.cell;
  g_assert_cmphex (waiting, ==, textbook_waiting (book));
  g_assert_cmphex (added, ==, book->added);
  g_assert_cmphex (lowered, ==, book->lowered);
}

guint64
test_set_of (const GArray *cells)
{
  guint64 set = 0;

  for (guint i = 0; i < cells->len; i++)
    set |= 1ULL << clew_route_get (cells, i);
  return set;
}

ClewCell
test_choose (ClewRandom *random, guint64 set)
{
  for (guint skip = clew_random_below (random, __builtin_popcountll (set)); skip > 0; skip--)
    set &= set - 1;
  return __builtin_ctzll (set);
}
