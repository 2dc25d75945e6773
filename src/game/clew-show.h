/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Something to watch on a game's maze: a solver at work, or the maze being carved. */

#pragma once

#include "clew-classic.h"
#include "clew-playback.h"

#define CLEW_SHOW_CARVING "carving"

typedef struct
{
  const char *title;       /* to be translated */
  const char *description; /* to be translated */
  gboolean paused;
  ClewPlayback *playback;
  double own_speed; /* in steps a second; 0 to go at the viewer's */
} ClewShow;

/* @id is a solver's, or CLEW_SHOW_CARVING. NULL if there is no such thing to watch. */
ClewShow *clew_show_new (const ClewClassic *classic, const char *id);

/* The carving before a game, at a pace that has it done in a few seconds. */
ClewShow *clew_show_new_opening (const ClewLevel *level);
void clew_show_free (ClewShow *show);

void clew_show_advance (ClewShow *show, gint64 elapsed_us, double steps_per_second);
void clew_show_skip (ClewShow *show);

gboolean clew_show_is_finished (const ClewShow *show);
gboolean clew_show_is_moving (const ClewShow *show);
const ClewMarks *clew_show_get_marks (const ClewShow *show);
