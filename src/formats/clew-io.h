/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whole files in and out, within the size limit. These calls block. */

#pragma once

#include <gio/gio.h>

#define CLEW_IO_MAX_BYTES (1 << 30)

GBytes *clew_io_read (GFile *file, GCancellable *cancellable, GError **error);
GBytes *clew_io_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error);

/* The one way to write a user's file. It ends up whole or as it was. */
gboolean clew_io_write (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error);

/* As clew_io_write(), but the error names the file. NULL @bytes pass on the error of their making.
 */
gboolean clew_io_save (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error);

gboolean clew_io_check_size (guint64 size, GError **error);

/* The name of @file in messages. */
char *clew_io_name (GFile *file);

/* These put the file's name in front of the cause. */
void clew_io_blame_reading (GError **error, const char *name);
void clew_io_blame_writing (GError **error, const char *name);
