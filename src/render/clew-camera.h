/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which part of a maze is on screen, and how large. Lengths are in device pixels. */

#pragma once

#include "clew-shape.h"

/* Where a maze lies on a surface. Cells of two pixels or more are a whole number of them, so that
 * every wall is equally sharp. */
typedef struct
{
  int width;
  int height;
  double cell;
  int left; /* of the maze's top left corner; may be negative */
  int top;
} ClewViewport;

typedef struct
{
  double maze_width;
  double maze_height;
  int width;
  int height;
  double zoom; /* pixels a cell, or 0 to fit the whole maze */
  ClewPoint centre;
  double margin; /* in cells: more room on each side of the maze */
} ClewCamera;

/* The largest cell with which the whole maze fits. */
double clew_camera_get_fit (const ClewCamera *camera);

/* The least length of a view in which a side of @cells fits, at @cell pixels each. */
int clew_camera_measure (double cells, double margin, int cell);

ClewViewport clew_camera_get_viewport (const ClewCamera *camera);
gboolean clew_camera_shows_all (const ClewCamera *camera);

/* Scales by @factor, to at most @max_cell, keeping the pixel @x, @y still. */
void clew_camera_zoom (ClewCamera *camera, double factor, double max_cell, double x, double y);
void clew_camera_pan (ClewCamera *camera, double dx, double dy);

/* Eases towards @target, or jumps if @seconds is INFINITY. Returns whether it has further to go. */
gboolean clew_camera_follow (ClewCamera *camera, ClewPoint target, double seconds);

ClewViewport clew_viewport_fit (const ClewMaze *maze, int width, int height);
ClewPoint clew_viewport_to_cells (const ClewViewport *viewport, double x, double y);

/* Whether anything drawn within @reach cells of @point could be seen. */
gboolean clew_viewport_shows (const ClewViewport *viewport, ClewPoint point, double reach);

/* The thickness of a wall, or 0 when cells are too small to have any. */
int clew_wall_thickness (double cell);
