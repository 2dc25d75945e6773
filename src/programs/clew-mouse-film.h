/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A micromouse's run, kept so that it can be wound to any step. A step is a move or a turn, with
 * whatever the mouse drew before its next. */

#pragma once

#include "clew-maze.h"

/* The letters of mms. */
#define CLEW_MOUSE_COLOURS "kbacgorwyBCAGORVY"
#define CLEW_MOUSE_MAX_TEXT 10

typedef struct
{
  int x; /* in half cells from the bottom left, so a cell's centre is odd */
  int y;
  int heading; /* in eighths of a turn, clockwise from north */
} ClewMousePose;

/* The first wall that a mouse set where there is none. */
typedef struct
{
  ClewCell cell; /* or CLEW_NO_CELL */
  ClewDirection side;
  guint step;
} ClewWrongWall;

/* What the mouse has drawn on a cell. */
typedef struct
{
  guint8 walls;                       /* bit N stands for direction N */
  char colour;                        /* a letter, or 0 */
  char text[CLEW_MOUSE_MAX_TEXT + 1]; /* printable ASCII */
} ClewMouseNote;

typedef struct
{
  guint step;
  ClewMousePose pose;
  gboolean has_crashed; /* in this step */
  ClewMouseNote *notes; /* one for each cell */
} ClewMouseFrame;

typedef struct _ClewMouseFilm ClewMouseFilm;

ClewMouseFilm *clew_mouse_film_new (ClewMaze *maze, ClewMousePose start);
void clew_mouse_film_free (ClewMouseFilm *film);

/* These may be called until the film is first wound. CLEW_NO_CELL clears every colour or text. */
void clew_mouse_film_add_move (ClewMouseFilm *film, ClewMousePose pose, gboolean has_crashed);
void
clew_mouse_film_set_wall (ClewMouseFilm *film, ClewCell cell, ClewDirection side, gboolean stands);
void clew_mouse_film_set_colour (ClewMouseFilm *film, ClewCell cell, char colour);
void clew_mouse_film_set_text (ClewMouseFilm *film, ClewCell cell, const char *text);
gboolean clew_mouse_film_is_full (const ClewMouseFilm *film);

/* The last step. */
guint clew_mouse_film_get_length (const ClewMouseFilm *film);

/* The frame belongs to the film, and is the same pointer each time. */
const ClewMouseFrame *clew_mouse_film_seek (ClewMouseFilm *film, guint step);
