/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The scene of a game, which its mode composes. */

#pragma once

#include "clew-game.h"
#include "clew-scene.h"

/* What to show of a game. Zeroed, it is the bare game at rest. */
typedef struct
{
  ClewMotion motion;
  const ClewGame *ghost;
  const ClewMarks *marks; /* under it */
  gboolean thread;
  gboolean is_replay;
  gboolean aid;              /* the mode's own, such as the X-ray of Chase */
  gconstpointer aid_subject; /* for an aid that is about something, of the mode's own type */
} ClewGameView;

typedef struct
{
  const ClewMode *mode;
  /* Adds the overlays of @game to a scene that has its maze, and follows its first mouse. */
  void (*compose) (ClewScene *scene, const ClewGame *game, const ClewGameView *view);
} ClewModeArt;

/* One for each mode, NULL-terminated. */
extern const ClewModeArt *const clew_mode_arts[];

/* Borrows @game, and what @view points to. */
ClewScene clew_scene_of_game (const ClewGame *game, const ClewGameView *view);

/* The ghost of @view, if it has one, and then a mouse for each seat. */
void clew_scene_add_mice (ClewScene *scene, const ClewGame *game, const ClewGameView *view);
