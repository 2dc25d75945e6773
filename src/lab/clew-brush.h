/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a stroke of the pointer, or a key, does to a maze.
 *
 * Positions are in cells, so the middle of the top left one is 0.5, 0.5. No function changes the
 * maze that it is given: each returns an edited copy, or NULL if nothing changed. */

#pragma once

#include "clew-shape.h"

typedef enum
{
  CLEW_TOOL_WALL,
  CLEW_TOOL_ERASE,
  CLEW_TOOL_ROUGH,
  CLEW_TOOL_WATER,
  CLEW_TOOL_SOLID,
  CLEW_TOOL_START,
  CLEW_TOOL_GOAL,
  CLEW_N_TOOLS,
} ClewTool;

typedef struct
{
  ClewTool tool;
  double x;
  double y;
  ClewPoint pressed;
  int post_x; /* where the wall that is being drawn has got to */
  int post_y;
  gboolean has_left_post;
  ClewCell held_goal;  /* or CLEW_NO_CELL, for one that replaces all the others */
  const char *refusal; /* translated: why the stroke did not do as it was asked; or NULL */
} ClewBrush;

/* Whatever the @tool, a press within @reach of the start or a goal picks that up instead. */
ClewMaze *clew_brush_press (ClewBrush *brush,
                            const ClewMaze *maze,
                            ClewTool tool,
                            double x,
                            double y,
                            double reach);
ClewMaze *clew_brush_drag (ClewBrush *brush, const ClewMaze *maze, double x, double y);
ClewMaze *clew_brush_release (ClewBrush *brush, const ClewMaze *maze);

/* A whole stroke by keyboard: on the cell at @cursor or, given an arrow @key, towards that side.
 * Every tool but the wall then takes the cursor along. */
ClewMaze *clew_brush_apply (ClewBrush *brush,
                            const ClewMaze *maze,
                            ClewTool tool,
                            ClewCell *cursor,
                            ClewDirection key);

/* What the tool lays: floor, for those that lay nothing. */
ClewTerrain clew_tool_get_terrain (ClewTool tool);
