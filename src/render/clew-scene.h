/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws a maze, and what is going on in it, on a Cairo surface. */

#pragma once

#include "clew-camera.h"
#include "clew-game.h"
#include "clew-palette.h"

/* Borrows everything. Only the maze is required. */
typedef struct
{
  const ClewMaze *maze;
  const ClewMarks *marks;
  const ClewGame *game;
  const ClewGame *ghost;
  double tick_fraction; /* how far the games are into their next tick */
  double finale;        /* from 0 to 1 while the end of the game is marked */
  gboolean show_thread;
  gboolean xray;      /* show what the hunters are thinking */
  gboolean calm;      /* the desktop asks for reduced motion */
  const guint8 *heat; /* for each cell, from 1 (near) to 255 (far), or 0 if it cannot be reached */
  gboolean has_selection;
  ClewCell selection;
  gboolean as_outlines; /* for paper: the whole maze as paths, in place of pixels */
} ClewScene;

/* One unit of @cr is one device pixel, and @scale of them make a logical one. */
void clew_scene_draw (const ClewScene *scene,
                      cairo_t *cr,
                      const ClewViewport *viewport,
                      double scale,
                      const ClewPalette *palette);

/* Draws the whole maze, small, in a corner that the action is not in, with the viewport's frame. */
void clew_scene_draw_minimap (const ClewScene *scene,
                              cairo_t *cr,
                              const ClewViewport *viewport,
                              double scale,
                              const ClewPalette *palette);

/* One cell with @mark on it, for a legend. CLEW_MARK_NONE stands for the current cell. */
void clew_draw_swatch (cairo_t *cr, ClewMark mark, int size, const ClewPalette *palette);

void
clew_draw_terrain_swatch (cairo_t *cr, ClewTerrain terrain, int size, const ClewPalette *palette);

/* Where the action is: the mouse, or else the selection, or else the current cell of a search, or
 * else the start. */
ClewPoint clew_scene_get_focus (const ClewScene *scene);
