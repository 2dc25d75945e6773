/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stored JSON files that survive crashes and damage. These calls block: they are for workers.
 *
 * Each file has a twin, NAME.bak, which is written once the file itself is safely on disk. So the
 * twin always holds a whole copy, of the latest state or of the one before. */

#pragma once

#include "clew-json.h"

#define CLEW_FILE_MAX_BYTES (256 << 20)

/* A reading in progress. */
typedef struct
{
  const char *path;
  char **flaw; /* set by a reader that had to leave a part out, to say why */
} ClewReading;

typedef struct
{
  const char *name;
  int version; /* the newest. A writer may lower it. */
  /* Returns NULL on a fault. */
  gpointer (*read) (ClewFields fields, const ClewReading *reading);
  void (*write) (gpointer value, JsonObject *document);
  GDestroyNotify free;

  /* In place of read and write, for a file too long to be held as a tree. */
  gpointer (*parse) (GBytes *bytes, const ClewReading *reading, GError **error);
  GBytes *(*print) (gpointer value);
} ClewFileFormat;

/* Between a value and the contents of its file. @error must not be NULL. */
gpointer clew_file_parse (const ClewFileFormat *format,
                          GBytes *bytes,
                          const ClewReading *reading,
                          GError **error);
GBytes *clew_file_print (const ClewFileFormat *format, gpointer value);

/* The file's value, or NULL if there is none. A damaged file is kept aside under another name,
 * reported in @problems, and replaced by its twin if that is good, or else by the part of it that
 * could be read. One that cannot be read is reported and listed as unread, which bars writing to
 * it; the value is then the twin's, if any. */
gpointer clew_file_load (const char *path, const ClewFileFormat *format, GPtrArray *problems);

/* The value of this very file if it is whole, or NULL. Changes and reports nothing. */
gpointer clew_file_peek (const char *path, const ClewFileFormat *format);

/* The paths under which @path has been kept aside, oldest first. */
GStrv clew_file_list_kept (const char *path);

gboolean
clew_file_store (const char *path, const ClewFileFormat *format, gpointer value, GError **error);

/* Removes a file and its twin, or a folder and all that is in it. */
gboolean clew_file_delete (const char *path, GError **error);

/* The names in @folder that end in @suffix, counting those of which only the twin or a kept
 * file is left. */
GStrv clew_file_list (const char *folder, const char *suffix, GPtrArray *problems);

/* Removes the temporary files that a crash left anywhere under @folder. */
void clew_file_tidy (const char *folder);
