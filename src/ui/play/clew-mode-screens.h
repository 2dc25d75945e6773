/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window shows, says and plays for one mode. Every char * returned is the caller's. */

#pragma once

#include "clew-session.h"

#include <adwaita.h>

#define CLEW_MAX_HELP_PARAGRAPHS 2

typedef struct
{
  ClewNews news;
  const char *sound;
} ClewCue;

/* A part of the play page. It is made for a session that has its game, and keeps itself up to date.
 */
typedef GtkWidget *(*ClewPartFunc) (ClewSession *session);

typedef struct
{
  const ClewMode *mode;

  /* To be translated: what its flag on the command line does, or NULL for none; How to Play. */
  const char *flag_help;
  const char *help[CLEW_MAX_HELP_PARAGRAPHS];

  ClewPartFunc new_heading;
  ClewPartFunc new_tools;
  ClewPartFunc new_briefing; /* NULL if it has none */
  ClewPartFunc new_result;

  char *(*name_setup) (const ClewGame *game);        /* "Small" */
  char *(*describe_progress) (const ClewGame *game); /* for a saved or paused game */
  char *(*describe_moment) (const ClewGame *game);   /* the figures that change as a replay runs */
  /* Adds to what a screen reader says of the mouse's place. May be NULL. */
  void (*speak) (const ClewGame *game, GString *text);

  const ClewCue *cues; /* ends with a zeroed one */
} ClewModeScreens;

/* One for each mode, NULL-terminated. */
extern const ClewModeScreens *const clew_modes_screens[];

const ClewModeScreens *clew_mode_get_screens (const ClewMode *mode);

/* Its mode, or the kind of its day's puzzle. */
const char *clew_name_game (const ClewGame *game);

/* Its set-up, and whether the run is unranked. */
char *clew_describe_setup (const ClewGame *game);
char *clew_describe_progress (const ClewGame *game);

/* Calls @update with the session and @part now, and whenever the game or its clock changes. */
void clew_part_follow (gpointer part,
                       ClewSession *session,
                       void (*update) (ClewSession *session, gpointer part));
