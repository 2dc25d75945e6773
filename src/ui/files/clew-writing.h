/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes one file for the user, on a worker, and reports a failure.
 *
 * Slow work gets a small window of its own, with progress and Cancel, which outlives the window
 * that asked for the file.
 *
 * Signals: "placed" once it has a file, and "written" once that is whole, if its window is
 * still open. */

#pragma once

#include "clew-io.h"
#include "clew-maze.h"

#include <gtk/gtk.h>

#define CLEW_TYPE_WRITING (clew_writing_get_type ())
G_DECLARE_FINAL_TYPE (ClewWriting, clew_writing, CLEW, WRITING, GObject)

/* What a worker is given. */
typedef struct
{
  GFile *file;
  GCancellable *cancellable;
  const char *stage;  /* set with clew_work_set_stage() */
  gboolean kept_maze; /* set it if the file holds all of the maze */
  int percent;        /* set with clew_work_report(); 0 while it is not known */
} ClewWork;

/* Says what the worker is doing, in words that last as long as the program. */
void clew_work_set_stage (ClewWork *work, const char *stage);

/* A ClewProgressFunc, with the ClewWork for its data. */
void clew_work_report (guint n_done, guint n_all, gpointer work);

/* The last stage. NULL @bytes pass on the error of their making. */
gboolean clew_work_save (ClewWork *work, GBytes *bytes, GError **error);

/* Something to be written. Its texts last as long as the program. */
typedef struct
{
  const char *title;
  const char *stem;
  const char *extension;

  /* Runs on a worker. */
  gboolean (*write) (gpointer job, ClewWork *work, GError **error);
  gpointer job;
  GDestroyNotify free_job;

  ClewMaze *maze; /* a copy of the window's maze, if that is what it shows. It is the job's. */

  /* For a maze that goes to no file, in place of the texts and of @write. */
  void (*send) (GtkWindow *window, ClewMaze *maze);
} ClewOutput;

/* Takes the job of @output. */
ClewWriting *clew_writing_new (GtkWindow *window, const ClewOutput *output);

/* Asks the user for its file, and holds itself meanwhile. */
void clew_writing_choose_file (ClewWriting *self);
void clew_writing_set_file (ClewWriting *self, GFile *file);

/* It holds itself, and the application, until it is done. */
void clew_writing_start (ClewWriting *self);

/* That of its output; or NULL. */
const ClewMaze *clew_writing_get_maze (ClewWriting *self);
const ClewWork *clew_writing_get_work (ClewWriting *self);
