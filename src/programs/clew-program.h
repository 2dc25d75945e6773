/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs a program that the user has chosen, with no shell, in a process group of its own. It is no
 * sandbox: the program can do whatever the user can. */

#pragma once

#include "clew-listener.h"

#include <gio/gio.h>

#define CLEW_PROGRAM_MAX_SECONDS 3600

typedef struct
{
  const char *const *argv;
  const char *folder; /* to run in; or NULL */
  double seconds;     /* that it may take */
} ClewProgram;

/* Blocks, on any thread, until @listener has an ending, and then ends the program's whole group.
 *
 * The program reads @input. If that @stays_open, the listener may append replies to it. Unless the
 * program exited or was stopped, *@trouble is set to translated sentences that say what happened,
 * with the end of its error output. Fails only if it cannot be started, or is cancelled. */
gboolean clew_program_run (const ClewProgram *program,
                           GString *input,
                           gboolean stays_open,
                           ClewListener *listener,
                           char **trouble,
                           GCancellable *cancellable,
                           GError **error);

/* The same sentence for an ending that @listener came to by itself; otherwise NULL. */
char *clew_describe_excess (const ClewListener *listener);

/* Ends every program that is running. It may be called from a signal handler. */
void clew_programs_end (void);
