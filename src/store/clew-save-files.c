/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-save-files.h"

#include "clew-unread.h"

#define SUFFIX ".json"

typedef struct
{
  char *stamp; /* of the save's file */
  ClewSave *save;
} Note;

static void
note_free (Note *note)
{
  g_free (note->stamp);
  g_object_unref (note->save);
  g_free (note);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Note, note_free)

static gpointer
read_note (ClewFields fields, const ClewReading *reading)
{
  const char *stamp = clew_fields_string (fields, "stamp");
  const char *name = clew_fields_optional_string (fields, "name");
  const gint64 time = clew_fields_time (fields, "saved");
  const gint64 order = clew_fields_int (fields, "order", 0, G_MAXINT64);
  const ClewSummary summary = clew_summary_read_json (clew_fields_object (fields, "game"));
  g_autofree char *id = g_path_get_basename (reading->path);

  if (!clew_fields_ok (fields))
    return NULL;

  id[strlen (id) - strlen (SUFFIX)] = '\0';

  const Note note = { g_strdup (stamp), clew_save_new_stand_in (id, name, time, &summary) };

  clew_save_set_order (note.save, order);
  return g_memdup2 (&note, sizeof note);
}

static void
write_note (gpointer value, JsonObject *document)
{
  const Note *note = value;

  json_object_set_string_member (document, "stamp", note->stamp);
  json_object_set_string_member (document, "name", clew_save_get_name (note->save));
  clew_json_set_time (document, "saved", clew_save_get_time (note->save));
  json_object_set_int_member (document, "order", clew_save_get_order (note->save));
  clew_summary_write_json (clew_save_get_summary (note->save),
                           clew_json_add_object (document, "game"));
}

static const ClewFileFormat NOTE_FORMAT = { "clew-save-summary", 1, read_note, write_note,
                                            (GDestroyNotify) note_free };

static char *
path_of_note (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);

  return g_build_filename (folder, "summaries", name, NULL);
}

/* NULL unless the file can be read. */
static char *
stamp_of (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
    g_file_query_info (file,
                       G_FILE_ATTRIBUTE_STANDARD_SIZE "," G_FILE_ATTRIBUTE_ETAG_VALUE
                                                      "," G_FILE_ATTRIBUTE_ACCESS_CAN_READ,
                       G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL || !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_ACCESS_CAN_READ))
    return NULL;
  return g_strdup_printf ("%" G_GOFFSET_FORMAT " %s", g_file_info_get_size (info),
                          g_file_info_get_etag (info));
}

/* @path has just been found or made to hold @save. */
static void
summarize (gpointer save, const char *path)
{
  if (!clew_summary_suffices (clew_save_get_summary (save)))
    return;

  g_autofree char *note_path = path_of_note (path);
  g_autofree char *stamp = stamp_of (path);

  /* Without it, the next launch only takes longer. */
  if (stamp != NULL)
    clew_file_store (note_path, &NOTE_FORMAT, &(Note){ stamp, save }, NULL);
}

static ClewSave *
find_stand_in (const char *path)
{
  g_autofree char *note_path = path_of_note (path);
  g_autoptr (Note) note = clew_file_peek (note_path, &NOTE_FORMAT);
  g_autofree char *stamp = note != NULL ? stamp_of (path) : NULL;

  return stamp != NULL && g_str_equal (stamp, note->stamp) ? g_object_ref (note->save) : NULL;
}

static ClewSave *
load (const char *path, GPtrArray *problems)
{
  g_autoptr (ClewSave) save = clew_file_load (path, &clew_save_format, problems);

  /* A game that went on from the twin would have nowhere to be saved. */
  return clew_unread_contains (path) ? NULL : g_steal_pointer (&save);
}

static ClewSave *
load_for_list (const char *path, GPtrArray *problems)
{
  ClewSave *stand_in = find_stand_in (path);

  if (stand_in != NULL)
    return stand_in;

  g_autoptr (ClewSave) save = load (path, problems);

  if (save == NULL || !clew_summary_suffices (clew_save_get_summary (save)))
    return g_steal_pointer (&save);

  summarize (save, path);
  stand_in = clew_save_new_stand_in (clew_save_get_id (save), clew_save_get_name (save),
                                     clew_save_get_time (save), clew_save_get_summary (save));
  clew_save_set_order (stand_in, clew_save_get_order (save));
  return stand_in;
}

/* For a save that has only its date. One in the future says nothing, so it goes behind the rest. */
static ClewSave *
with_order (ClewSave *save)
{
  if (save == NULL || clew_save_get_order (save) != 0)
    return save;

  const gint64 time = clew_save_get_time (save);

  clew_save_set_order (save, time > g_get_real_time () ? time / G_USEC_PER_SEC : MAX (time, 1));
  return save;
}

GPtrArray *
clew_save_files_list (const char *folder, GPtrArray *problems)
{
  g_auto (GStrv) names = clew_file_list (folder, SUFFIX, problems);
  GPtrArray *saves = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);
      ClewSave *save = with_order (load_for_list (path, problems));

      if (save != NULL)
        g_ptr_array_add (saves, save);
    }
  return saves;
}

ClewSave *
clew_save_files_load (const char *path, GPtrArray *problems)
{
  return with_order (load (path, problems));
}

void
clew_save_files_write (ClewDisk *disk, const char *path, ClewSave *save)
{
  clew_disk_write_then (disk, path, &clew_save_format, g_object_ref (save), summarize);
}

void
clew_save_files_delete (ClewDisk *disk, const char *path, ClewSave *save)
{
  g_autofree char *note_path = path_of_note (path);

  clew_disk_delete (disk, path);
  if (clew_summary_suffices (clew_save_get_summary (save)))
    clew_disk_delete (disk, note_path);
}
