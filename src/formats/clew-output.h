/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writing to this computer's files and descriptors, for clew_io_write(). These calls block. */

#pragma once

#include <gio/gio.h>

/* With six more characters, the name of a file that is still being written. */
#define CLEW_OUTPUT_TEMPORARY_PREFIX ".clew-"

/* Follows links, and keeps the mode of a file that it replaces. A descriptor is written to as it
 * stands, so that one opened for appending is appended to. */
gboolean clew_output_write (const char *path, GBytes *bytes, GError **error);

/* Whether @path names one of this process's descriptors, as /dev/stdout and /dev/fd/3 do. */
gboolean clew_output_is_descriptor (const char *path);

/* Makes the exit status 2 if anything printed through stdio is lost. GLib prints --help and exits
 * without looking. */
void clew_output_check_at_exit (void);
