/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-maze-json.h"

#include "clew-error.h"

#include <glib/gi18n.h>

/* A cell's symbol is the index of its value in one of these. */
static const char SIDE_SYMBOLS[] = "0123456789abcdef";
static const char TERRAIN_SYMBOLS[] = ".:~#";

JsonNode *
clew_cell_to_json (const ClewMaze *maze, ClewCell cell)
{
  g_autoptr (JsonArray) pair = json_array_sized_new (2);

  json_array_add_int_element (pair, clew_maze_x (maze, cell));
  json_array_add_int_element (pair, clew_maze_y (maze, cell));
  return json_node_init_array (json_node_alloc (), pair);
}

static void
write_rows (const ClewMaze *maze, JsonArray *rows, const char *symbols, guint shift)
{
  const guint mask = strlen (symbols) - 1;
  g_autofree char *row = g_strnfill (maze->width, ' ');

  for (int y = 0; y < maze->height; y++)
    {
      for (int x = 0; x < maze->width; x++)
        row[x] = symbols[(maze->cells[clew_maze_cell (maze, x, y)] >> shift) & mask];
      json_array_add_string_element (rows, row);
    }
}

static gboolean
has_terrain (const ClewMaze *maze)
{
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (clew_maze_terrain (maze, cell) != CLEW_TERRAIN_FLOOR)
      return TRUE;
  return FALSE;
}

void
clew_maze_write_json (const ClewMaze *maze, JsonObject *object)
{
  json_object_set_int_member (object, "width", maze->width);
  json_object_set_int_member (object, "height", maze->height);
  if (maze->start != CLEW_NO_CELL)
    json_object_set_member (object, "start", clew_cell_to_json (maze, maze->start));

  JsonArray *goals = clew_json_add_array (object, "goals");
  for (guint i = 0; i < maze->goals->len; i++)
    json_array_add_element (goals, clew_cell_to_json (maze, clew_route_get (maze->goals, i)));

  write_rows (maze, clew_json_add_array (object, "sides"), SIDE_SYMBOLS, 0);
  if (has_terrain (maze))
    write_rows (maze, clew_json_add_array (object, "terrain"), TERRAIN_SYMBOLS,
                CLEW_CELL_TERRAIN_SHIFT);
}

static gint64
coordinate (JsonArray *pair, guint index)
{
  gint64 value;

  return clew_json_node_to_int (json_array_get_element (pair, index), &value) ? value : -1;
}

static ClewCell
read_cell (ClewFields fields, const char *key, JsonNode *node, const ClewMaze *maze)
{
  const gboolean is_pair =
    JSON_NODE_HOLDS_ARRAY (node) && json_array_get_length (json_node_get_array (node)) == 2;
  const gint64 x = is_pair ? coordinate (json_node_get_array (node), 0) : -1;
  const gint64 y = is_pair ? coordinate (json_node_get_array (node), 1) : -1;

  if (!clew_fields_check (fields, key, x >= 0 && x < maze->width && y >= 0 && y < maze->height))
    return 0;
  return clew_maze_cell (maze, x, y);
}

ClewCell
clew_fields_cell (ClewFields fields, const char *key, const ClewMaze *maze)
{
  if (!clew_fields_check (fields, key, clew_fields_length (fields, key) == 2))
    return 0;
  return read_cell (fields, key, json_object_get_member (fields.object, key), maze);
}

static gboolean
check_rows (ClewFields fields, const char *key, const char *symbols, int width, int height)
{
  clew_fields_check (fields, key, clew_fields_length (fields, key) == (guint) height);
  for (int y = 0; y < height && clew_fields_ok (fields); y++)
    {
      JsonNode *node = clew_fields_element (fields, key, y);
      const char *row =
        json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node) : "";

      if (strspn (row, symbols) != (gsize) width || row[width] != '\0')
        g_set_error (fields.error, CLEW_ERROR, CLEW_ERROR_INVALID,
                     /* Translators: the last %s lists the characters that are allowed. */
                     _ ("Row %d of “%s” should have a length of %d, and hold only “%s”."), y + 1,
                     key, width, symbols);
    }
  return clew_fields_ok (fields);
}

static void
read_rows (ClewFields fields, const char *key, const char *symbols, guint shift, ClewMaze *maze)
{
  for (int y = 0; y < maze->height; y++)
    {
      const char *row = json_node_get_string (clew_fields_element (fields, key, y));

      for (int x = 0; x < maze->width; x++)
        maze->cells[clew_maze_cell (maze, x, y)] |= (strchr (symbols, row[x]) - symbols) << shift;
    }
}

/* Solvers rely on this: every opening leads to a cell that is open on the same side. */
static gboolean
openings_agree (const ClewMaze *maze)
{
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
      if (clew_maze_is_open (maze, cell, side) &&
          (clew_maze_terrain (maze, cell) == CLEW_TERRAIN_SOLID ||
           !clew_maze_has_neighbour (maze, cell, side) ||
           !clew_maze_is_open (maze, clew_maze_neighbour (maze, cell, side),
                               clew_direction_opposite (side))))
        return FALSE;
  return TRUE;
}

ClewMaze *
clew_maze_read_unmarked_json (ClewFields fields)
{
  const int width = clew_fields_int (fields, "width", 1, CLEW_MAZE_MAX_SIDE);
  const int height = clew_fields_int (fields, "height", 1, CLEW_MAZE_MAX_SIDE);
  const gboolean with_terrain = clew_fields_has (fields, "terrain");

  /* The rows are checked before any memory is spent on the size that the file claims. */
  if (!check_rows (fields, "sides", SIDE_SYMBOLS, width, height) ||
      (with_terrain && !check_rows (fields, "terrain", TERRAIN_SYMBOLS, width, height)))
    return NULL;

  g_autoptr (ClewMaze) maze = clew_maze_new (width, height);

  read_rows (fields, "sides", SIDE_SYMBOLS, 0, maze);
  if (with_terrain)
    read_rows (fields, "terrain", TERRAIN_SYMBOLS, CLEW_CELL_TERRAIN_SHIFT, maze);
  clew_fields_check (fields, "sides", openings_agree (maze));

  maze->start =
    clew_fields_has (fields, "start") ? clew_fields_cell (fields, "start", maze) : CLEW_NO_CELL;
  for (guint i = 0; i < clew_fields_length (fields, "goals"); i++)
    clew_maze_add_goal (
      maze, read_cell (fields, "goals", clew_fields_element (fields, "goals", i), maze));

  return clew_fields_ok (fields) ? g_steal_pointer (&maze) : NULL;
}

ClewMaze *
clew_maze_read_json (ClewFields fields)
{
  clew_fields_length (fields, "start");
  return clew_maze_read_unmarked_json (fields);
}
