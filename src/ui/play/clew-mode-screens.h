/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window shows, says and plays for one mode. Every char * returned is the caller's. */

#pragma once

#include "play/clew-part.h"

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
  guint keyval;
  guint keycode;
  GdkModifierType state;
  gboolean is_repeat;
} ClewKeyPress;

typedef struct
{
  const ClewMode *mode;

  /* To be translated: what its flag on the command line does, or NULL for none; How to Play. */
  const char *flag_help;
  const char *help[CLEW_MAX_HELP_PARAGRAPHS];
  gboolean flag_opens_lobby; /* rather than starting a game */

  /* Its card on the home page, and the page behind that. A mode with a parent needs only a blurb.
   */
  const char *blurb; /* to be translated */
  /* How far the player has come, from their ClewScore array; NULL if nowhere yet. */
  char *(*describe_record) (const GArray *scores);
  /* What its next game will be, where the player's progress decides that. May be NULL. */
  char *(*describe_next) (const GArray *scores);
  GtkWidget *(*new_lobby) (ClewStore *store);

  /* A mode has a board of its own, which is offered every key, or else a heading and tools for the
   * common one. */
  ClewPartFunc new_board;
  gboolean (*press_key) (GtkWidget *board, const ClewKeyPress *press);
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

/* One for each mode, NULL-terminated, in the order of the home page. A new player starts with the
 * first. */
extern const ClewModeScreens *const clew_modes_screens[];

const ClewModeScreens *clew_mode_get_screens (const ClewMode *mode);

/* Its mode, or the kind of its day's puzzle. */
const char *clew_name_game (const ClewGame *game);

/* Its set-up, and whether the run is unranked. */
char *clew_describe_setup (const ClewGame *game);
char *clew_describe_progress (const ClewGame *game);

/* The best of @scores in the table that @mode was last played for, as @format words it; or NULL. */
char *clew_describe_best (const GArray *scores,
                          const ClewMode *mode,
                          char *(*format) (const ClewScore *score));
