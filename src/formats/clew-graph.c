/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-graph.h"

#include "clew-error.h"
#include "clew-shape.h"

#include <glib/gi18n.h>

static void
append_cell (GString *text, const char *before, const ClewMaze *maze, ClewCell cell)
{
  char numbers[32];

  g_snprintf (numbers, sizeof numbers, " %d %d", clew_maze_x (maze, cell),
              clew_maze_y (maze, cell));
  g_string_append (text, before);
  g_string_append (text, numbers);
}

void
clew_graph_append (GString *text, const ClewMaze *maze)
{
  g_string_append_printf (text, "maze %d %d", maze->width, maze->height);
  append_cell (text, "\nstart", maze, maze->start);
  for (guint i = 0; i < maze->goals->len; i++)
    append_cell (text, "\ngoal", maze, clew_route_get (maze->goals, i));
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    for (ClewDirection side = 0; side < clew_maze_n_sides (maze); side++)
      if (clew_maze_is_open (maze, cell, side))
        {
          const ClewCell next = clew_maze_neighbour (maze, cell, side);

          append_cell (text, "\nmove", maze, cell);
          append_cell (text, "", maze, next);
          g_string_append_printf (text, " %u",
                                  clew_maze_entry_cost (maze, next) +
                                    clew_maze_is_tunnel (maze, cell, side) * CLEW_TUNNEL_TOLL);
        }
  g_string_append_c (text, '\n');
}

/* On squares a program can work out Manhattan distances, which other shapes make too high. */
static void
append_guesses (GString *text, const ClewMaze *maze)
{
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    {
      guint guess = G_MAXUINT;

      if (clew_maze_is_solid (maze, cell))
        continue;
      for (guint i = 0; i < maze->goals->len; i++)
        {
          const guint steps = clew_maze_get_shape (maze)->count_steps (
            clew_maze_point (maze, cell), clew_maze_point (maze, clew_route_get (maze->goals, i)));

          guess = MIN (guess, steps);
        }
      append_cell (text, "guess", maze, cell);
      g_string_append_printf (text, " %u\n", guess);
    }
}

static GBytes *
write_graph (const ClewMaze *maze, GError **error)
{
  if (clew_maze_n_cells (maze) > CLEW_GRAPH_MAX_CELLS)
    {
      g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID, _ ("A graph can have at most %'d cells."),
                   CLEW_GRAPH_MAX_CELLS);
      return NULL;
    }

  GString *text = g_string_new (NULL);

  clew_graph_append (text, maze);
  if (!clew_maze_is_square (maze) && maze->goals->len > 0)
    append_guesses (text, maze);
  return g_string_free_to_bytes (text);
}

const ClewFormat clew_graph_format = {
  .id = "graph",
  .name = N_ ("Moves and costs, for a program to read"),
  .extensions = { "graph" },
  .holds_shapes = TRUE,
  .write = write_graph,
};
