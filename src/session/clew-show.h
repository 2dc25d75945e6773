/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Something to watch on a game's maze: a solver at work, the maze being carved, or a replay. */

#pragma once

#include "clew-playback.h"
#include "clew-replay.h"

/* The id under which a mode offers the replay of the game just played. */
#define CLEW_SHOW_REPLAY "replay"

#define CLEW_SHOW_CARVING "carving"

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
  ClewReplay *rival;                              /* may be NULL */
  char *(*tell_of_rival) (const ClewGame *rival); /* NULL while there is nothing to tell */
  double position;                                /* in ticks */
  guint32 first;                                  /* the tick that it starts from */
  guint32 length;
} ClewShow;

/* @id is a solver's, or CLEW_SHOW_CARVING. NULL if there is no such thing to watch. */
ClewShow *clew_show_new (const ClewLevel *level, const char *id);

/* The carving before a game, at a pace that has it done in a few seconds. */
ClewShow *clew_show_new_opening (const ClewLevel *level);

/* @game from its start, with @rival, if there is one, running beside it. */
ClewShow *clew_show_new_replay (const ClewGame *game,
                                const ClewGame *rival,
                                const char *title,
                                const char *description);
void clew_show_free (ClewShow *show);

void clew_show_advance (ClewShow *show, gint64 elapsed_us, double steps_per_second);
void clew_show_skip (ClewShow *show);

/* Only a replay can seek. */
void clew_show_seek (ClewShow *show, double ticks);

gboolean clew_show_is_finished (const ClewShow *show);
gboolean clew_show_is_moving (const ClewShow *show);

/* NULL for a replay. */
const ClewMarks *clew_show_get_marks (const ClewShow *show);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewShow, clew_show_free)
