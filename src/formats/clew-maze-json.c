/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-maze-json.h"

#include "clew-error.h"

#include <glib/gi18n.h>

/* A cell's symbol is the index of its value in one of these. */
static const char SQUARE_SYMBOLS[] = "0123456789abcdef";
static const char SIX_SIDE_SYMBOLS[] =
  "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/";
static const char TERRAIN_SYMBOLS[] = ".:~#";

static const char *
symbols_of (ClewShapeId shape)
{
  return clew_maze_n_sides (&(ClewMaze){ .shape = shape }) == CLEW_MAX_SIDES ? SIX_SIDE_SYMBOLS
                                                                             : SQUARE_SYMBOLS;
}

int
clew_maze_get_json_version (const ClewMaze *maze)
{
  return clew_maze_is_plain (maze) ? 1 : CLEW_MAZE_JSON_VERSION;
}

void
clew_json_set_shape (JsonObject *object, ClewShapeId shape)
{
  if (shape != CLEW_SHAPE_SQUARE)
    json_object_set_string_member (object, "shape", clew_shapes[shape]->id);
}

ClewShapeId
clew_fields_shape (ClewFields fields)
{
  const char *id = clew_fields_optional_string (fields, "shape");
  const ClewShapeId shape = id != NULL ? clew_shape_find (id) : CLEW_SHAPE_SQUARE;

  return clew_fields_check (fields, "shape", shape < CLEW_N_SHAPES) ? shape : CLEW_SHAPE_SQUARE;
}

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
      const int length = clew_maze_row_length (maze, y);

      for (int x = 0; x < length; x++)
        row[x] = symbols[(maze->cells[clew_maze_cell (maze, x, y)] >> shift) & mask];
      row[length] = '\0';
      json_array_add_string_element (rows, row);
    }
}

static gboolean
has_terrain (const ClewMaze *maze)
{
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (clew_maze_terrain (maze, cell) != CLEW_TERRAIN_FLOOR &&
        clew_maze_has_cell (maze, clew_maze_x (maze, cell), clew_maze_y (maze, cell)))
      return TRUE;
  return FALSE;
}

void
clew_maze_write_json (const ClewMaze *maze, JsonObject *object)
{
  clew_json_set_shape (object, maze->shape);
  if (maze->is_cut_out)
    json_object_set_boolean_member (object, "cut_out", TRUE);
  json_object_set_int_member (object, "width", maze->width);
  json_object_set_int_member (object, "height", maze->height);
  if (maze->start != CLEW_NO_CELL)
    json_object_set_member (object, "start", clew_cell_to_json (maze, maze->start));

  JsonArray *goals = clew_json_add_array (object, "goals");
  for (guint i = 0; i < maze->goals->len; i++)
    json_array_add_element (goals, clew_cell_to_json (maze, clew_route_get (maze->goals, i)));

  write_rows (maze, clew_json_add_array (object, "sides"), symbols_of (maze->shape), 0);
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

  if (!clew_fields_check (fields, key, clew_maze_has_cell (maze, x, y)))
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

/* Hex digits may be in either case. The symbols for six sides need both. */
static const char *
symbols_accepted (const char *symbols)
{
  return symbols == SQUARE_SYMBOLS ? "0123456789abcdefABCDEF" : symbols;
}

static guint
value_of (const char *symbols, char symbol)
{
  return symbols == SQUARE_SYMBOLS ? g_ascii_xdigit_value (symbol)
                                   : strchr (symbols, symbol) - symbols;
}

static gboolean
check_rows (ClewFields fields, const char *key, const char *symbols, const ClewMaze *size)
{
  const int height = size->height;

  clew_fields_check (fields, key, clew_fields_length (fields, key) == (guint) height);
  for (int y = 0; y < height && clew_fields_ok (fields); y++)
    {
      JsonNode *node = clew_fields_element (fields, key, y);
      const int width = clew_maze_row_length (size, y);
      const char *row =
        json_node_get_value_type (node) == G_TYPE_STRING ? json_node_get_string (node) : "";

      if (strspn (row, symbols_accepted (symbols)) != (gsize) width || row[width] != '\0')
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

      for (int x = 0; row[x] != '\0'; x++)
        maze->cells[clew_maze_cell (maze, x, y)] |= value_of (symbols, row[x]) << shift;
    }
}

static gboolean
is_open_both_ways (const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  return clew_maze_is_open (maze, clew_maze_neighbour (maze, cell, side),
                            clew_maze_way_back (maze, cell, side));
}

static gboolean
is_sound_tunnel (const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  return clew_maze_can_tunnel (maze, cell, side) && is_open_both_ways (maze, cell, side);
}

static gboolean
stays_inside (const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  ClewGridPoint at = clew_maze_point (maze, cell);

  return clew_maze_get_shape (maze)->step (&at, side) && clew_maze_has_cell (maze, at.x, at.y);
}

static gboolean
all_openings (const ClewMaze *maze, gboolean (*test) (const ClewMaze *, ClewCell, ClewDirection))
{
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    for (guint sides = clew_maze_sides (maze, cell); sides != 0; sides &= sides - 1)
      if (!test (maze, cell, __builtin_ctz (sides)))
        return FALSE;
  return TRUE;
}

static gboolean
agrees (const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  if (clew_maze_is_solid (maze, cell))
    return FALSE;
  return clew_maze_is_tunnel (maze, cell, side) ? is_sound_tunnel (maze, cell, side)
                                                : is_open_both_ways (maze, cell, side);
}

/* Solvers rely on this: every opening leads to a cell that is open towards it. */
static gboolean
openings_agree (const ClewMaze *maze)
{
  return all_openings (maze, clew_maze_is_square (maze) ? clew_maze_has_neighbour : stays_inside) &&
         all_openings (maze, agrees);
}

gboolean
clew_fields_check_goals (ClewFields fields, const ClewMaze *maze)
{
  if (clew_fields_ok (fields) && !clew_maze_is_square (maze) &&
      maze->goals->len > CLEW_SHAPED_MAX_GOALS)
    g_set_error (fields.error, CLEW_ERROR, CLEW_ERROR_LIMIT,
                 _ ("Only a maze of squares can have more than %d goals."), CLEW_SHAPED_MAX_GOALS);
  return clew_fields_ok (fields);
}

ClewMaze *
clew_maze_read_unmarked_json (ClewFields fields)
{
  const ClewShapeId shape = clew_fields_shape (fields);
  const int max_side = shape == CLEW_SHAPE_SQUARE ? CLEW_MAZE_MAX_SIDE : CLEW_SHAPED_MAX_SIDE;
  const int height = clew_fields_int (fields, "height", 1, max_side);
  const int width = shape == CLEW_SHAPE_CIRCLE ? clew_ring_length (height - 1)
                                               : clew_fields_int (fields, "width", 1, max_side);
  const ClewMaze size = { width, height, shape };
  const gboolean with_terrain = clew_fields_has (fields, "terrain");

  /* The rows are checked before any memory is spent on the size that the file claims. */
  if (!check_rows (fields, "sides", symbols_of (shape), &size) ||
      (with_terrain && !check_rows (fields, "terrain", TERRAIN_SYMBOLS, &size)))
    return NULL;

  g_autoptr (ClewMaze) maze = clew_maze_new_shaped (shape, width, height);

  maze->is_cut_out = clew_fields_has (fields, "cut_out") && clew_fields_boolean (fields, "cut_out");
  read_rows (fields, "sides", symbols_of (shape), 0, maze);
  if (with_terrain)
    read_rows (fields, "terrain", TERRAIN_SYMBOLS, CLEW_CELL_TERRAIN_SHIFT, maze);
  clew_fields_check (fields, "sides", openings_agree (maze));

  maze->start =
    clew_fields_has (fields, "start") ? clew_fields_cell (fields, "start", maze) : CLEW_NO_CELL;
  for (guint i = 0; i < clew_fields_length (fields, "goals"); i++)
    clew_maze_add_goal (
      maze, read_cell (fields, "goals", clew_fields_element (fields, "goals", i), maze));
  clew_fields_check_goals (fields, maze);

  return clew_fields_ok (fields) ? g_steal_pointer (&maze) : NULL;
}

ClewMaze *
clew_maze_read_json (ClewFields fields)
{
  clew_fields_length (fields, "start");
  return clew_maze_read_unmarked_json (fields);
}
