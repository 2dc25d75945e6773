/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A maze as the lines that a student's program reads. It is only ever written. See
 * docs/programs.md. */

#pragma once

#include "clew-maze-file.h"

#define CLEW_GRAPH_MAX_CELLS (2048 * 2048)

/* It is not in clew_formats, and its maze must have a start. */
extern const ClewFormat clew_graph_format;

void clew_graph_append (GString *text, const ClewMaze *maze);
