/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A micromouse's run in one maze, and the clock that plays it.
 *
 * The fields are for reading, but for the speed. After any call, and at every frame while the show
 * is busy, call clew_mouse_show_advance() and then draw what is there. */

#pragma once

#include "clew-homework.h"
#include "clew-micromouse.h"

/* A film keeps a note for every cell. */
#define CLEW_MOUSE_SHOW_MAX_SIDE 256

typedef struct
{
  ClewMaze *maze;
  ClewErrand *running; /* it owns the mouse; NULL before the first run */
  char *refusal;       /* translated: why the program did not run; or NULL */

  /* NULL and 0 until the program has ended. */
  const ClewMicromouse *mouse;
  const ClewMouseFrame *frame;
  guint length;

  guint step;
  gboolean playing;
  double steps_due;
  double speed; /* in steps a second */
} ClewMouseShow;

ClewMouseShow *clew_mouse_show_new (ClewMaze *maze);
void clew_mouse_show_free (ClewMouseShow *show);

/* Drops the run. */
void clew_mouse_show_set_maze (ClewMouseShow *show, ClewMaze *maze);

/* Play begins when the program has ended, and pauses at its first wrong wall. */
void clew_mouse_show_run (ClewMouseShow *show, ClewHomework *homework);

/* Playing from the end starts again. Seeking pauses. */
void clew_mouse_show_set_playing (ClewMouseShow *show, gboolean playing);
void clew_mouse_show_seek (ClewMouseShow *show, guint step);

void clew_mouse_show_advance (ClewMouseShow *show, double seconds);
gboolean clew_mouse_show_is_busy (const ClewMouseShow *show);

/* NULL unless the mouse has set a wall wrongly by the present step. */
const ClewWrongWall *clew_mouse_show_get_wrong_wall (const ClewMouseShow *show);

/* Translated: where the mouse is, and at the end how it did. */
char *clew_mouse_show_tell (const ClewMouseShow *show);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewMouseShow, clew_mouse_show_free)
