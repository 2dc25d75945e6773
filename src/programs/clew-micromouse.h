/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A maze for a micromouse that speaks the protocol of the mms simulator, and scores it as mms does.
 * See docs/programs.md. */

#pragma once

#include "clew-maze-file.h"
#include "clew-mouse-film.h"
#include "clew-program.h"

#define CLEW_MICROMOUSE_USUAL_SECONDS 30

typedef enum
{
  CLEW_MOUSE_EXITED,
  CLEW_MOUSE_FAILED,
  CLEW_MOUSE_TIMEOUT,
  CLEW_MOUSE_MOVE_LIMIT,
  CLEW_MOUSE_FLOOD,
} ClewMouseOutcome;

typedef struct
{
  double distance; /* in half steps */
  double effective_distance;
  double turns;
} ClewMouseTally;

/* The fields are for reading. */
typedef struct
{
  ClewMaze *maze;
  ClewMousePose pose;
  ClewMouseOutcome outcome;
  char *trouble; /* translated: why it did not just exit; or NULL */

  gboolean reached_goal;
  guint cells_to_goal;
  guint cells;
  guint crashes;
  ClewMouseTally total;
  ClewWrongWall wrong_wall;
  ClewMouseFilm *film; /* or NULL */

  /*< private >*/
  ClewCell cell; /* that the last half step went through */
  guint n_moves;
  ClewMouseTally run;
  ClewMouseTally best;
  gboolean is_running;
  gboolean has_best;
  double penalty;
  GString *replies;
} ClewMicromouse;

/* The file's maze, with the start at the bottom left and the goal in the centre unless it marks its
 * own. */
ClewMaze *clew_micromouse_arrange (const ClewMazeFile *opened);

/* Nothing else here takes a maze that fails this. */
gboolean clew_micromouse_check_maze (const ClewMaze *maze, GError **error);

/* The mouse stands at the start, facing north. */
ClewMicromouse *clew_micromouse_new (ClewMaze *maze, gboolean is_filmed);
void clew_micromouse_free (ClewMicromouse *mouse);

/* Obeys one command, and appends any reply to @replies. Returns FALSE once a limit is met. */
gboolean clew_micromouse_obey (ClewMicromouse *mouse, const char *line, GString *replies);

/* Blocks, on any thread. Fails only if the program cannot be started, or is cancelled. */
gboolean clew_micromouse_run (ClewMicromouse *mouse,
                              const ClewProgram *program,
                              GCancellable *cancellable,
                              GError **error);

double clew_micromouse_get_score (const ClewMicromouse *mouse);

/* As in JSON and CSV. */
const char *clew_mouse_outcome_get_id (ClewMouseOutcome outcome);

/* Translated, in the mouse's own coordinates. NULL if it has set no wall wrongly. */
char *clew_micromouse_tell_wrong_wall (const ClewMicromouse *mouse);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewMicromouse, clew_micromouse_free)
