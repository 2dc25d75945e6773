/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All file work, done in order and off the main thread.
 *
 * A change that cannot be written stays in memory, and is tried again with the next one and every
 * few seconds. The "problem" signal carries a message for the player. "readable" says that
 * something which could not be read now can, so it is worth reading again. */

#pragma once

#include "clew-file.h"
#include "clew-queue.h"

#define CLEW_TYPE_DISK (clew_disk_get_type ())
G_DECLARE_FINAL_TYPE (ClewDisk, clew_disk, CLEW, DISK, GObject)

/* Runs on a worker, and returns what it has read. */
typedef gpointer (*ClewReadFunc) (const char *path, GPtrArray *problems);

/* Runs on the main loop, and takes the @value. */
typedef void (*ClewLoadedFunc) (GObject *owner, gpointer value);

typedef void (*ClewWrittenFunc) (gpointer value, const char *path);

ClewDisk *clew_disk_new (void);

/* Holds a reference to @owner until @loaded has run. */
void clew_disk_read (ClewDisk *self,
                     const char *path,
                     ClewReadFunc read,
                     ClewLoadedFunc loaded,
                     gpointer owner);

/* Passes on, from the main loop, @problems that were found before anyone was listening. */
void clew_disk_report (ClewDisk *self, GPtrArray *problems);

/* For other file work that must keep its place in the order. */
ClewQueue *clew_disk_get_queue (ClewDisk *self);

/* Takes @value, which must not change any more. */
void
clew_disk_write (ClewDisk *self, const char *path, const ClewFileFormat *format, gpointer value);

/* The same. @written runs on the worker, once the file holds @value. */
void clew_disk_write_then (ClewDisk *self,
                           const char *path,
                           const ClewFileFormat *format,
                           gpointer value,
                           ClewWrittenFunc written);

/* As clew_disk_write(), but leaves a file that is already there. */
void clew_disk_write_new (ClewDisk *self,
                          const char *path,
                          const ClewFileFormat *format,
                          gpointer value);

void clew_disk_delete (ClewDisk *self, const char *path);

/* Completes once every change so far has been tried. Fails if one is still unwritten. */
void clew_disk_flush_async (ClewDisk *self, GAsyncReadyCallback callback, gpointer user_data);
gboolean clew_disk_flush_finish (ClewDisk *self, GAsyncResult *result, GError **error);

/* Tries every unwritten change once more, and runs the main loop until there is no more work. For
 * shutting down. */
void clew_disk_drain (ClewDisk *self);
