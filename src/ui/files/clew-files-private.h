/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by the files that make up ClewFiles, and its forms. */

#pragma once

#include "clew-io.h"
#include "export/clew-export.h"
#include "files/clew-files.h"

struct _ClewFiles
{
  GSimpleActionGroup parent_instance;
  GtkWindow *window; /* NULL once it has closed */
  const ClewFileHost *host;
  GCancellable *opening;
};

void clew_files_interrupt (ClewFiles *self);
void clew_files_choose (ClewFiles *self);
void clew_files_paste (ClewFiles *self);

/* The usual paper of the user's region. */
ClewPaper clew_local_paper (void);

/* Something to be written, once the user has said where. */
typedef struct
{
  /* Runs on a worker. */
  gboolean (*write) (gpointer job, GFile *file, GError **error);
  gpointer job;
  GDestroyNotify free_job;
  gboolean saves_maze;
} ClewOutput;

/* Asks where to write a file called @stem.@extension, and does so. Takes the job of @output. */
void clew_files_write (ClewFiles *self,
                       const char *title,
                       const char *stem,
                       const char *extension,
                       ClewOutput output);
