/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the games of one mode begin, and what a player can ask for in them. */

#pragma once

#include "clew-session.h"

typedef struct
{
  const ClewMode *mode;

  /* A new game of the kind in the player's preferences. */
  ClewSession *(*new_preferred) (const ClewHost *host);

  /* Everything from here on may be NULL. */

  /* A new game for one of the mode's tables. A day's that was begun is taken up before this. */
  ClewSession *(*new_for_table) (const ClewHost *host, ClewTable table);

  /* An unranked game on a maze from outside. */
  ClewGame *(*new_on_maze) (ClewStore *store, ClewMaze *maze, GError **error);

  /* For a mode with files of its own. These run on a worker, and @name is for messages. */
  gboolean (*recognize_level) (GBytes *contents);
  ClewGame *(*read_level) (GBytes *contents,
                           const char *name,
                           GCancellable *cancellable,
                           GError **error);

  const char *explained_key; /* the setting that says that its briefing was read */
  const char *seen_key;      /* the setting that limits its day's puzzle to one try */
  const char *no_score_note; /* for a ranked run that ends without a result; to be translated */

  void (*hint) (ClewSession *session);
  void (*undo) (ClewSession *session);
  void (*redo) (ClewSession *session);
  void (*go_back) (ClewSession *session);
  /* For a mode with no tables: keeps what there is to keep of an ended game, and tells of it. */
  char *(*conclude) (ClewSession *session);
  /* NULL if there is no such thing to watch. */
  ClewShow *(*new_show) (const ClewGame *game, const char *id);
} ClewModeSession;

/* One for each mode, NULL-terminated. */
extern const ClewModeSession *const clew_mode_sessions[];

const ClewModeSession *clew_mode_get_session (const ClewMode *mode);
