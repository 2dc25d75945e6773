/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A maze as a JSON object. See docs/formats.md. */

#pragma once

#include "clew-json.h"
#include "clew-maze.h"

void clew_maze_write_json (const ClewMaze *maze, JsonObject *object);

/* NULL on a fault. */
ClewMaze *clew_maze_read_json (ClewFields fields);

/* The same, except that the start may be left out, and is then CLEW_NO_CELL. */
ClewMaze *clew_maze_read_unmarked_json (ClewFields fields);

/* A cell as [x, y]. */
JsonNode *clew_cell_to_json (const ClewMaze *maze, ClewCell cell);
ClewCell clew_fields_cell (ClewFields fields, const char *key, const ClewMaze *maze);
