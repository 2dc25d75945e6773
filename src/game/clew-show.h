/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Something to watch on a game's maze: a solver at work, the maze being carved, or a replay. */

#pragma once

#include "clew-classic.h"
#include "clew-playback.h"
#include "clew-replay.h"

#define CLEW_SHOW_CARVING "carving"
#define CLEW_SHOW_PLAN "plan"
#define CLEW_SHOW_PLAN_AND_BFS "plan-and-bfs"

typedef struct
{
  char *title;
  char *description;
  gboolean paused;

  /* For an algorithm. */
  ClewPlayback *playback;
  double own_speed; /* in steps a second; 0 to go at the viewer's */

  /* For a replay. */
  ClewReplay *replay;
  ClewReplay *rival; /* may be NULL */
  double position;   /* in ticks */
  guint32 first;     /* the tick that it starts from */
  guint32 length;
} ClewShow;

/* @id is a solver's, or a CLEW_SHOW_ name. NULL if there is no such thing to watch. */
ClewShow *clew_show_new (const ClewClassic *classic, const char *id);

/* The carving before a game, at a pace that has it done in a few seconds. */
ClewShow *clew_show_new_opening (const ClewLevel *level);

/* @game from its start, with @rival, if there is one, running beside it. */
ClewShow *clew_show_new_replay (const ClewGame *game,
                                const ClewGame *rival,
                                const char *title,
                                const char *description);
/* The last seconds of a game of Chase. */
ClewShow *clew_show_new_catch (const ClewGame *game);
void clew_show_free (ClewShow *show);

void clew_show_advance (ClewShow *show, gint64 elapsed_us, double steps_per_second);
void clew_show_skip (ClewShow *show);

/* Only a replay can seek. */
void clew_show_seek (ClewShow *show, double ticks);

gboolean clew_show_is_finished (const ClewShow *show);
gboolean clew_show_is_moving (const ClewShow *show);

/* NULL for a replay. */
const ClewMarks *clew_show_get_marks (const ClewShow *show);
