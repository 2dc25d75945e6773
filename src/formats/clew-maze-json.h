/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A maze as a JSON object. See docs/formats.md. */

#pragma once

#include "clew-json.h"
#include "clew-shape.h"

/* Of each format that holds a maze. Only a maze that is no rectangle of squares needs it. */
#define CLEW_MAZE_JSON_VERSION 2

int clew_maze_get_json_version (const ClewMaze *maze);

void clew_maze_write_json (const ClewMaze *maze, JsonObject *object);

/* NULL on a fault. */
ClewMaze *clew_maze_read_json (ClewFields fields);

/* The same, except that the start may be left out, and is then CLEW_NO_CELL. */
ClewMaze *clew_maze_read_unmarked_json (ClewFields fields);

/* For goals that were added after reading. Returns whether all is still well. */
gboolean clew_fields_check_goals (ClewFields fields, const ClewMaze *maze);

/* The member "shape", which squares leave out. */
void clew_json_set_shape (JsonObject *object, ClewShapeId shape);
ClewShapeId clew_fields_shape (ClewFields fields);

/* A cell as [x, y]. */
JsonNode *clew_cell_to_json (const ClewMaze *maze, ClewCell cell);
ClewCell clew_fields_cell (ClewFields fields, const char *key, const ClewMaze *maze);
