/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A maze and what is going on in it, drawn on a Cairo surface: a base layer of floor, marks and
 * walls, and then an ordered list of overlays. Screen and paper draw the same list. */

#pragma once

#include "clew-outfit.h"
#include "clew-raster.h"

#define CLEW_MAX_OVERLAYS 16

/* In logical pixels. */
#define CLEW_MIN_CELL_FOR_NUMBERS 40

typedef struct _ClewPainter ClewPainter;

/* Each function gets the overlay's subject, and any may be NULL. */
typedef struct
{
  void (*draw) (const ClewPainter *painter, gconstpointer subject);
  /* Takes the place of @draw where cells are too small for curves. */
  void (*stamp) (const ClewPainter *painter, ClewRaster *raster, gconstpointer subject);
  /* A new array of ClewMark, to take the place of the scene's own marks. */
  guint8 *(*mark_floor) (gconstpointer subject);
} ClewOverlayKind;

typedef struct
{
  const ClewOverlayKind *kind;
  gconstpointer subject;
} ClewOverlay;

/* Where the animations stand. */
typedef struct
{
  double tick_fraction; /* how far a game is into its next tick */
  double finale;        /* from 0 to 1 while the end of a game is marked */
  gboolean calm;        /* the desktop asks for reduced motion */
  gboolean frozen;      /* the game waits, in view, for the player to move */
} ClewMotion;

typedef enum
{
  CLEW_FRAMING_FREE,   /* nobody is steered, so the viewer moves the camera */
  CLEW_FRAMING_FOLLOW, /* close enough to play in, around the focus */
  CLEW_FRAMING_WHOLE,  /* the player needs to see all of it */
} ClewFraming;

/* A value that borrows everything. Zeroed, it shows nothing. */
typedef struct
{
  ClewMotion motion;
  ClewOutfit outfit; /* of the player's mouse */
  ClewFraming framing;
  ClewPoint focus; /* where the action is */

  /* The base layer. Only the maze is required. */
  const ClewMaze *maze;
  const ClewMarks *marks;
  const guint8 *heat; /* for each cell, from 1 (near) to 255 (far), or 0 if it cannot be reached */
  gboolean hide_terrain;
  gboolean has_numbers; /* in cells that are large enough, where they take the place of symbols */
  double margin;        /* in cells: room that overlays need around the maze */

  ClewOverlay overlays[CLEW_MAX_OVERLAYS];
  guint n_overlays;
} ClewScene;

/* With its ends, and the route and current cell of @marks, which may be NULL. */
ClewScene clew_scene_of_maze (const ClewMaze *maze, const ClewMarks *marks);

/* On top of those that it has. */
void clew_scene_add (ClewScene *scene, const ClewOverlayKind *kind, gconstpointer subject);

/* Frames *@cell, which is borrowed, and makes it the focus. */
void clew_scene_add_selection (ClewScene *scene, const ClewCell *cell);

/* The subject of the first is a ClewMarks, and of the second a ClewMaze. */
extern const ClewOverlayKind clew_route_overlay;
extern const ClewOverlayKind clew_ends_overlay;

/* One unit of @cr is one device pixel, and @scale of them make a logical one. */
void clew_scene_draw (const ClewScene *scene,
                      cairo_t *cr,
                      const ClewViewport *viewport,
                      double scale,
                      const ClewPalette *palette);

/* The same for paper: the whole maze as paths, in place of pixels. */
void clew_scene_draw_outlines (const ClewScene *scene,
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
