/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-profile.h"

#include "clew-error.h"
#include "clew-preferences-file.h"
#include "clew-score-files.h"
#include "clew-settings.h"
#include "clew-unread.h"

#include <glib/gi18n.h>

struct _ClewProfile
{
  GObject parent_instance;
  ClewDisk *disk;
  char *folder;
  char *id;
  ClewAccount *account;
  GSettings *settings;
  ClewPreferencesFile *preferences; /* NULL for the guest, who stays on this computer */
  ClewShelf *shelf;
  GArray *scores;    /* replaced, never changed, since a worker may be writing it out */
  char *scores_file; /* NULL while they are being read */
  guint n_score_loads;
};

G_DEFINE_FINAL_TYPE (ClewProfile, clew_profile, G_TYPE_OBJECT)

static guint changed_signal;

static void
write_file (ClewProfile *self, const char *name, const ClewFileFormat *format, gpointer value)
{
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  clew_disk_write (self->disk, path, format, value);
}

static void
write_scores (ClewProfile *self)
{
  if (self->scores_file != NULL)
    write_file (self, self->scores_file, &clew_scores_format, g_array_ref (self->scores));
}

typedef struct
{
  GArray *scores;
  gboolean home_is_unread;
} LoadedScores;

static gpointer
read_scores (const char *folder, GPtrArray *problems)
{
  g_autofree char *home = g_build_filename (folder, CLEW_SCORES_FILE, NULL);
  LoadedScores *loaded = g_new (LoadedScores, 1);

  loaded->scores = clew_score_files_gather (folder, problems);
  loaded->home_is_unread = clew_unread_contains (home);
  return loaded;
}

static void
on_scores_loaded (GObject *owner, gpointer value)
{
  ClewProfile *self = CLEW_PROFILE (owner);
  g_autofree LoadedScores *loaded = value;
  g_autoptr (GArray) early = self->scores;

  self->scores = loaded->scores;
  if (--self->n_score_loads == 0)
    self->scores_file =
      loaded->home_is_unread ? clew_score_files_name_spare () : g_strdup (CLEW_SCORES_FILE);

  /* A game may have ended while the files were being read. */
  if (clew_scores_merge (self->scores, early))
    write_scores (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
load_scores (ClewProfile *self)
{
  g_clear_pointer (&self->scores_file, g_free);
  self->n_score_loads++;
  clew_disk_read (self->disk, self->folder, read_scores, on_scores_loaded, self);
}

static char *
replay_name (const char *run_id)
{
  return g_strconcat ("replays", G_DIR_SEPARATOR_S, run_id, ".json", NULL);
}

static void
write_replay (ClewProfile *self, const ClewGame *game, gint64 time, gboolean replaces)
{
  g_autofree char *name = replay_name (game->run_id);
  g_autofree char *path = g_build_filename (self->folder, name, NULL);
  ClewSave *replay = clew_save_new (game->run_id, NULL, time, game);

  /* The scores that have not been read may have an earlier result of this run. */
  if (g_strcmp0 (self->scores_file, CLEW_SCORES_FILE) == 0 || replaces)
    clew_disk_write (self->disk, path, &clew_replay_format, replay);
  else
    clew_disk_write_new (self->disk, path, &clew_replay_format, replay);
}

gboolean
clew_profile_has_run (ClewProfile *self, const char *run_id)
{
  const ClewScore *score = clew_scores_find (self->scores, run_id);

  return score != NULL && !score->is_open;
}

gboolean
clew_profile_record (ClewProfile *self, const ClewGame *game, gint64 time)
{
  g_return_val_if_fail (clew_game_earns_score (game), FALSE);

  if (clew_profile_has_run (self, game->run_id))
    return FALSE;

  const ClewScore score = clew_score_from_game (game, time);
  g_autoptr (GArray) earlier = self->scores;
  const ClewScore *open = clew_scores_find (earlier, game->run_id);

  self->scores = g_array_append_val (g_array_copy (earlier), score);
  if (open != NULL)
    g_array_remove_index (self->scores, open - &g_array_index (earlier, ClewScore, 0));
  write_replay (self, game, score.time, open != NULL);
  write_scores (self);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

static gpointer
read_replay (const char *path, GPtrArray *problems)
{
  return clew_file_load (path, &clew_replay_format, problems);
}

static void
on_replay_loaded (GObject *task, gpointer replay)
{
  if (replay != NULL)
    g_task_return_pointer (G_TASK (task), replay, g_object_unref);
  else
    g_task_return_new_error (G_TASK (task), CLEW_ERROR, CLEW_ERROR_INVALID, "%s",
                             _ ("The replay of this run is missing"));
}

void
clew_profile_load_replay_async (ClewProfile *self,
                                const char *run_id,
                                GAsyncReadyCallback callback,
                                gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, user_data);
  g_autofree char *name = replay_name (run_id);
  g_autofree char *path = g_build_filename (self->folder, name, NULL);

  clew_disk_read (self->disk, path, read_replay, on_replay_loaded, task);
}

ClewSave *
clew_profile_load_replay_finish (ClewProfile *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
clew_profile_set_account (ClewProfile *self, const ClewAccount *account)
{
  g_return_if_fail (!clew_profile_is_guest (self));

  /* @account may borrow from the one that it replaces. */
  ClewAccount *copy = clew_account_copy (account);

  clew_account_free (self->account);
  self->account = copy;
  write_file (self, CLEW_ACCOUNT_FILE, &clew_account_format, clew_account_copy (copy));
  g_signal_emit (self, changed_signal, 0);
}

const char *
clew_profile_get_id (ClewProfile *self)
{
  return self->id;
}

const char *
clew_profile_get_name (ClewProfile *self)
{
  return self->account != NULL ? self->account->name : _ ("Guest");
}

const ClewAccount *
clew_profile_get_account (ClewProfile *self)
{
  return self->account;
}

GSettings *
clew_profile_get_settings (ClewProfile *self)
{
  if (self->settings == NULL)
    self->settings = clew_settings_new_for_profile (self->id);
  return self->settings;
}

void
clew_profile_forget_settings (ClewProfile *self)
{
  if (self->preferences != NULL)
    clew_preferences_file_close (self->preferences);
  clew_settings_reset (clew_profile_get_settings (self));
}

ClewShelf *
clew_profile_get_shelf (ClewProfile *self)
{
  if (self->shelf == NULL)
    {
      g_autofree char *saves = g_build_filename (self->folder, "saves", NULL);

      self->shelf = clew_shelf_new (self->disk, saves);
    }
  return self->shelf;
}

const GArray *
clew_profile_get_scores (ClewProfile *self)
{
  return self->scores;
}

gboolean
clew_profile_is_guest (ClewProfile *self)
{
  return self->account == NULL;
}

gboolean
clew_profile_is_protected (ClewProfile *self)
{
  return self->account != NULL && self->account->lock.keyring_item != NULL;
}

gboolean
clew_profile_is_deleted (ClewProfile *self)
{
  return self->account != NULL && self->account->deleted_at != 0;
}

static void
clew_profile_finalize (GObject *object)
{
  ClewProfile *self = CLEW_PROFILE (object);

  g_clear_pointer (&self->account, clew_account_free);
  g_clear_object (&self->preferences);
  g_clear_object (&self->settings);
  g_clear_object (&self->shelf);
  g_array_unref (self->scores);
  g_object_unref (self->disk);
  g_free (self->scores_file);
  g_free (self->folder);
  g_free (self->id);
  G_OBJECT_CLASS (clew_profile_parent_class)->finalize (object);
}

static void
clew_profile_class_init (ClewProfileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_profile_finalize;
  changed_signal = g_signal_new ("changed", CLEW_TYPE_PROFILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
clew_profile_init (ClewProfile *self)
{
  self->scores = clew_scores_new ();
}

ClewProfile *
clew_profile_new (ClewDisk *disk, const char *folder, const ClewAccount *account)
{
  ClewProfile *self = g_object_new (CLEW_TYPE_PROFILE, NULL);

  self->disk = g_object_ref (disk);
  self->folder = g_strdup (folder);
  self->id = g_path_get_basename (folder);
  self->account = account != NULL ? clew_account_copy (account) : NULL;
  g_signal_connect_object (disk, "readable", G_CALLBACK (load_scores), self, G_CONNECT_SWAPPED);
  if (account != NULL)
    self->preferences = clew_preferences_file_new (disk, folder, clew_profile_get_settings (self));
  load_scores (self);
  return self;
}
