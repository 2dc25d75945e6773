/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-shelf.h"

#include "clew-save-files.h"

struct _ClewShelf
{
  GObject parent_instance;
  ClewDisk *disk;
  char *folder;
  GListStore *saves;
  GHashTable *known_ids; /* for these, memory is at least as new as the disk */
};

G_DEFINE_FINAL_TYPE (ClewShelf, clew_shelf, G_TYPE_OBJECT)

static int
newest_first (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const gint64 a_order = clew_save_get_order ((ClewSave *) a);
  const gint64 b_order = clew_save_get_order ((ClewSave *) b);

  return (a_order < b_order) - (a_order > b_order);
}

static char *
path_of (ClewShelf *self, const char *id)
{
  return g_strconcat (self->folder, G_DIR_SEPARATOR_S, id, ".json", NULL);
}

static gpointer
read_saves (const char *folder, GPtrArray *problems)
{
  return clew_save_files_list (folder, problems);
}

static void
on_saves_loaded (GObject *owner, gpointer value)
{
  ClewShelf *self = CLEW_SHELF (owner);
  g_autoptr (GPtrArray) saves = value;

  for (guint i = saves->len; i > 0; i--)
    if (!g_hash_table_add (self->known_ids, g_strdup (clew_save_get_id (saves->pdata[i - 1]))))
      g_ptr_array_remove_index_fast (saves, i - 1);
  g_list_store_splice (self->saves, 0, 0, saves->pdata, saves->len);
  g_list_store_sort (self->saves, newest_first, NULL);
}

static void
load (ClewShelf *self)
{
  clew_disk_read (self->disk, self->folder, read_saves, on_saves_loaded, self);
}

/* NULL past the end. */
static ClewSave *
save_at (ClewShelf *self, guint position)
{
  g_autoptr (ClewSave) save = g_list_model_get_item (G_LIST_MODEL (self->saves), position);

  return save;
}

ClewSave *
clew_shelf_find (ClewShelf *self, const char *id)
{
  ClewSave *save;

  for (guint i = 0; (save = save_at (self, i)) != NULL; i++)
    if (g_str_equal (clew_save_get_id (save), id))
      break;
  return save;
}

GPtrArray *
clew_shelf_list_run (ClewShelf *self, const char *run_id)
{
  GPtrArray *saves = g_ptr_array_new_with_free_func (g_object_unref);
  ClewSave *save;

  for (guint i = 0; (save = save_at (self, i)) != NULL; i++)
    if (g_str_equal (clew_save_get_summary (save)->run_id, run_id))
      g_ptr_array_add (saves, g_object_ref (save));
  return saves;
}

ClewSave *
clew_shelf_get_autosave (ClewShelf *self, const ClewMode *mode)
{
  ClewSave *save;

  for (guint i = 0; (save = save_at (self, i)) != NULL; i++)
    if (clew_save_get_name (save) == NULL &&
        (mode == NULL || clew_mode_belongs_to (clew_save_get_summary (save)->mode, mode)))
      break;
  return save;
}

static void
forget (ClewShelf *self, const char *id)
{
  ClewSave *save = clew_shelf_find (self, id);
  guint position;

  if (save != NULL && g_list_store_find (self->saves, save, &position))
    g_list_store_remove (self->saves, position);
}

/* The save's time, unless the clock is behind a save that is already here. */
static gint64
choose_order (ClewShelf *self, ClewSave *save)
{
  ClewSave *replaced = clew_shelf_find (self, clew_save_get_id (save));
  ClewSave *newest = save_at (self, 0);
  const gint64 last = newest != NULL ? MIN (clew_save_get_order (newest), G_MAXINT64 - 1) : 0;

  /* Renaming or unranking a save is not playing it. */
  if (replaced != NULL && clew_save_get_time (replaced) == clew_save_get_time (save))
    return clew_save_get_order (replaced);
  return MAX (clew_save_get_time (save), last + 1);
}

void
clew_shelf_put (ClewShelf *self, ClewSave *save)
{
  g_return_if_fail (clew_save_get_game (save) != NULL);

  g_autofree char *path = path_of (self, clew_save_get_id (save));

  if (clew_save_get_order (save) == 0)
    clew_save_set_order (save, choose_order (self, save));
  g_hash_table_add (self->known_ids, g_strdup (clew_save_get_id (save)));
  forget (self, clew_save_get_id (save));
  g_list_store_insert_sorted (self->saves, save, newest_first, NULL);
  clew_save_files_write (self->disk, path, save);
}

void
clew_shelf_remove (ClewShelf *self, const char *id)
{
  g_autofree char *path = path_of (self, id);
  ClewSave *save = clew_shelf_find (self, id);

  if (save == NULL)
    return;

  clew_save_files_delete (self->disk, path, save);
  forget (self, id);
}

static gpointer
read_save (const char *path, GPtrArray *problems)
{
  return clew_save_files_load (path, problems);
}

static void
on_fetched (GObject *owner, gpointer value)
{
  GTask *task = G_TASK (owner);
  ClewShelf *self = g_task_get_source_object (task);
  ClewSave *stand_in = g_task_get_task_data (task);
  const char *id = clew_save_get_id (stand_in);
  g_autoptr (ClewSave) save = value;

  if (clew_shelf_find (self, id) == stand_in)
    {
      forget (self, id);
      /* One that cannot be read now is listed again once it can. */
      if (save == NULL)
        g_hash_table_remove (self->known_ids, id);
      else
        g_list_store_insert_sorted (self->saves, save, newest_first, NULL);
    }
  g_task_return_boolean (task, clew_shelf_find (self, id) != NULL);
}

void
clew_shelf_fetch_async (ClewShelf *self,
                        ClewSave *stand_in,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  g_autofree char *path = path_of (self, clew_save_get_id (stand_in));

  g_task_set_task_data (task, g_object_ref (stand_in), g_object_unref);
  clew_disk_read (self->disk, path, read_save, on_fetched, task);
}

gboolean
clew_shelf_fetch_finish (ClewShelf *self, GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}

void
clew_shelf_unrank (ClewShelf *self, ClewSave *save, ClewRanking why)
{
  g_autoptr (ClewGame) game = clew_game_copy (clew_save_get_game (save));

  clew_game_unrank (game, why);

  g_autoptr (ClewSave) unranked = clew_save_new (clew_save_get_id (save), clew_save_get_name (save),
                                                 clew_save_get_time (save), game);

  clew_shelf_put (self, unranked);
}

void
clew_shelf_drop_untouched (ClewShelf *self)
{
  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (self->saves)); i > 0; i--)
    {
      ClewSave *save = save_at (self, i - 1);

      if (clew_save_get_name (save) == NULL && clew_save_get_summary (save)->n_actions == 0)
        clew_shelf_remove (self, clew_save_get_id (save));
    }
}

GListModel *
clew_shelf_get_saves (ClewShelf *self)
{
  return G_LIST_MODEL (self->saves);
}

static void
clew_shelf_finalize (GObject *object)
{
  ClewShelf *self = CLEW_SHELF (object);

  g_object_unref (self->disk);
  g_object_unref (self->saves);
  g_hash_table_unref (self->known_ids);
  g_free (self->folder);
  G_OBJECT_CLASS (clew_shelf_parent_class)->finalize (object);
}

static void
clew_shelf_class_init (ClewShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_shelf_finalize;
}

static void
clew_shelf_init (ClewShelf *self)
{
  self->saves = g_list_store_new (CLEW_TYPE_SAVE);
  self->known_ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

ClewShelf *
clew_shelf_new (ClewDisk *disk, const char *folder)
{
  ClewShelf *self = g_object_new (CLEW_TYPE_SHELF, NULL);

  self->disk = g_object_ref (disk);
  self->folder = g_strdup (folder);
  g_signal_connect_object (disk, "readable", G_CALLBACK (load), self, G_CONNECT_SWAPPED);
  load (self);
  return self;
}
