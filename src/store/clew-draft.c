/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-draft.h"

#include "clew-unread.h"

#define SUFFIX ".json"

/* A stroke changes the maze at every frame. */
#define MS_BETWEEN_WRITES 500

struct _ClewDraft
{
  GObject parent_instance;
  ClewDisk *disk;
  char *path;          /* NULL until it is loaded */
  ClewLabSetup *setup; /* or NULL */
  guint write_source;
};

G_DEFINE_FINAL_TYPE (ClewDraft, clew_draft, G_TYPE_OBJECT)

static gpointer
read_setup (ClewFields fields, const ClewReading *reading)
{
  return clew_lab_setup_read_json (fields);
}

static void
write_setup (gpointer setup, JsonObject *document)
{
  clew_lab_setup_write_json (setup, document);
}

static const ClewFileFormat FORMAT = { CLEW_LAB_SETUP_FORMAT, CLEW_LAB_SETUP_VERSION, read_setup,
                                       write_setup, (GDestroyNotify) clew_lab_setup_free };

typedef struct
{
  char *path;
  ClewLabSetup *setup;
} Find;

static gpointer
find_draft (const char *folder, GPtrArray *problems)
{
  g_auto (GStrv) names = clew_file_list (folder, SUFFIX, problems);
  g_autofree char *id = g_uuid_string_random ();

  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);
      g_autoptr (ClewLabSetup) setup = clew_file_load (path, &FORMAT, problems);

      if (setup != NULL && !clew_unread_contains (path))
        return g_memdup2 (&(Find){ g_steal_pointer (&path), g_steal_pointer (&setup) },
                          sizeof (Find));
    }
  return g_memdup2 (&(Find){ g_strconcat (folder, G_DIR_SEPARATOR_S, id, SUFFIX, NULL) },
                    sizeof (Find));
}

static void
on_found (GObject *owner, gpointer value)
{
  ClewDraft *self = CLEW_DRAFT (owner);
  g_autofree Find *find = value;
  g_autoptr (ClewLabSetup) found = find->setup;

  self->path = find->path;
  self->setup = found != NULL ? clew_lab_setup_copy (found) : NULL;
  g_signal_emit_by_name (self, "loaded", found);
}

gboolean
clew_draft_is_loaded (ClewDraft *self)
{
  return self->path != NULL;
}

void
clew_draft_flush (ClewDraft *self)
{
  if (self->write_source == 0)
    return;

  g_clear_handle_id (&self->write_source, g_source_remove);
  clew_disk_write (self->disk, self->path, &FORMAT, clew_lab_setup_copy (self->setup));
}

static void
on_write_due (gpointer self)
{
  clew_draft_flush (self);
}

void
clew_draft_set (ClewDraft *self, ClewLabSetup *setup)
{
  g_return_if_fail (clew_draft_is_loaded (self));

  g_autoptr (ClewLabSetup) last = g_steal_pointer (&self->setup);

  self->setup = setup;
  if (setup == NULL && last != NULL)
    {
      g_clear_handle_id (&self->write_source, g_source_remove);
      clew_disk_delete (self->disk, self->path);
    }
  else if (setup != NULL && self->write_source == 0 &&
           (last == NULL || !clew_lab_setup_equal (setup, last)))
    {
      self->write_source = g_timeout_add_once (MS_BETWEEN_WRITES, on_write_due, self);
    }
}

static void
clew_draft_finalize (GObject *object)
{
  ClewDraft *self = CLEW_DRAFT (object);

  clew_draft_flush (self);
  g_clear_pointer (&self->setup, clew_lab_setup_free);
  g_free (self->path);
  g_object_unref (self->disk);
  G_OBJECT_CLASS (clew_draft_parent_class)->finalize (object);
}

static void
clew_draft_class_init (ClewDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_draft_finalize;
  g_signal_new ("loaded", CLEW_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

static void
clew_draft_init (ClewDraft *self)
{
}

ClewDraft *
clew_draft_new (ClewDisk *disk, const char *folder)
{
  ClewDraft *self = g_object_new (CLEW_TYPE_DRAFT, NULL);

  self->disk = g_object_ref (disk);
  clew_disk_read (disk, folder, find_draft, on_found, self);
  return self;
}
