/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A window's "files" actions: open, paste, drop, save, export and print. The work runs on workers.
 */

#pragma once

#include "clew-game.h"
#include "clew-lab-setup.h"
#include "clew-scene.h"
#include "files/clew-maze-source.h"
#include "files/clew-writing.h"

#include <gtk/gtk.h>

/* What a window supplies. Each function gets the window first. */
typedef struct
{
  /* What is to be saved or exported. Its maze is NULL if there is none. */
  ClewScene (*get_scene) (gpointer window);
  /* @opened has a file, and is only lent. */
  void (*show_maze) (gpointer window, const ClewOpened *opened, const char *name);
  void (*toast) (gpointer window, const char *message);

  /* These may be NULL. Without @play_code, a pasted code is shown like any other maze. */
  void (*play_code) (gpointer window, const char *code);
  void (*interrupt) (gpointer window);
  /* A file now holds all of @maze. */
  void (*maze_saved) (gpointer window, const ClewMaze *maze);
  /* Gets each writing of its maze once a file is chosen, to start if the maze may leave. */
  void (*let_maze_out) (gpointer window, ClewWriting *writing);
  /* Takes @game, from a level file. Without this, its board is shown like any other maze. */
  void (*play_game) (gpointer window, ClewGame *game);
  /* The set-up whose outlined pane is the scene, with its answer filled in. */
  ClewLabSetup *(*dup_setup) (gpointer window);

  /* Every window supplies this. */
  void (*show_setup) (gpointer window, const ClewLabSetup *setup);
} ClewFileHost;

#define CLEW_TYPE_FILES (clew_files_get_type ())
G_DECLARE_FINAL_TYPE (ClewFiles, clew_files, CLEW, FILES, GSimpleActionGroup)

/* Gives @window the actions, as "files". */
ClewFiles *clew_files_new (GtkWindow *window, const ClewFileHost *host);

void clew_files_open_file (ClewFiles *self, GFile *file);

/* Asks where to write @output, and does so. Takes its job. */
void clew_files_write (ClewFiles *self, const ClewOutput *output);
