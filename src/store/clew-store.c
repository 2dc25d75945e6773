/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-store.h"

#include "clew-error.h"
#include "clew-settings.h"
#include "clew-unread.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define LAST_PLAYER_KEY "last-profile"
#define SIGNED_IN_KEY "signed-in-profile"

struct _ClewStore
{
  GObject parent_instance;
  char *profiles_folder;
  char *drafts_folder;
  int lock_fd;
  GSettings *settings;
  ClewDisk *disk;
  ClewKeyring *keyring;
  GPtrArray *profiles;
  GPtrArray *deleted;
  ClewProfile *player; /* one of the profiles */
};

G_DEFINE_FINAL_TYPE (ClewStore, clew_store, G_TYPE_OBJECT)

enum
{
  PLAYER_LEAVING,
  PLAYER_CHANGED,
  CHANGED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static char *
folder_of (ClewStore *self, const char *id)
{
  return g_build_filename (self->profiles_folder, id, NULL);
}

static int
compare_profiles (gconstpointer a, gconstpointer b)
{
  ClewProfile *first = *(ClewProfile *const *) a;
  ClewProfile *second = *(ClewProfile *const *) b;
  const int guest_order = clew_profile_is_guest (second) - clew_profile_is_guest (first);

  return guest_order != 0
           ? guest_order
           : g_utf8_collate (clew_profile_get_name (first), clew_profile_get_name (second));
}

static void
on_changed (ClewStore *self)
{
  g_ptr_array_sort (self->profiles, compare_profiles);
  g_ptr_array_sort (self->deleted, compare_profiles);
  g_signal_emit (self, signals[CHANGED], 0);
}

static GPtrArray *
list_of (ClewStore *self, ClewProfile *profile)
{
  return clew_profile_is_deleted (profile) ? self->deleted : self->profiles;
}

static ClewProfile *
add_profile (ClewStore *self, const char *id, const ClewAccount *account)
{
  g_autofree char *folder = folder_of (self, id);
  ClewProfile *profile = clew_profile_new (self->disk, folder, account);

  g_ptr_array_add (list_of (self, profile), profile);
  g_signal_connect_object (profile, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return profile;
}

static void
drop_profile (ClewStore *self, ClewProfile *profile)
{
  clew_profile_forget_settings (profile);
  g_signal_handlers_disconnect_by_data (profile, self);
  g_ptr_array_remove (list_of (self, profile), profile);
  on_changed (self);
}

static ClewProfile *
find_among (const GPtrArray *profiles, const char *id)
{
  for (guint i = 0; i < profiles->len; i++)
    if (g_str_equal (clew_profile_get_id (profiles->pdata[i]), id))
      return profiles->pdata[i];
  return NULL;
}

ClewProfile *
clew_store_find (ClewStore *self, const char *id)
{
  return find_among (self->profiles, id);
}

ClewProfile *
clew_store_find_deleted (ClewStore *self, const char *id)
{
  return find_among (self->deleted, id);
}

static void
change_player (ClewStore *self, ClewProfile *profile)
{
  if (profile == self->player)
    return;

  g_signal_emit (self, signals[PLAYER_LEAVING], 0);
  self->player = profile;
  g_signal_emit (self, signals[PLAYER_CHANGED], 0);
  on_changed (self);
}

void
clew_store_sign_in (ClewStore *self, ClewProfile *profile, gboolean stay)
{
  g_settings_set_string (self->settings, SIGNED_IN_KEY,
                         stay ? clew_profile_get_id (profile) : CLEW_GUEST_ID);
  g_settings_set_string (self->settings, LAST_PLAYER_KEY, clew_profile_get_id (profile));
  change_player (self, profile);
}

static ClewProfile *
find_staying_player (ClewStore *self)
{
  g_autofree char *id = g_settings_get_string (self->settings, SIGNED_IN_KEY);
  ClewProfile *profile = clew_store_find (self, id);

  return profile != NULL ? profile : clew_store_find (self, CLEW_GUEST_ID);
}

void
clew_store_leave (ClewStore *self)
{
  change_player (self, find_staying_player (self));
}

gboolean
clew_store_is_unsure_of_player (ClewStore *self)
{
  const guint n_named = self->profiles->len - 1;

  return !clew_profile_is_protected (self->player) &&
         (n_named > 1 || (n_named == 1 && clew_profile_is_protected (self->profiles->pdata[1])));
}

ClewProfile *
clew_store_get_last_player (ClewStore *self)
{
  g_autofree char *id = g_settings_get_string (self->settings, LAST_PLAYER_KEY);
  ClewProfile *profile = clew_store_find (self, id);

  return profile != NULL ? profile : self->player;
}

char *
clew_store_check_name (ClewStore *self, const char *typed, ClewProfile *owner, GError **error)
{
  g_autofree char *name = clew_name_clean (typed, CLEW_MAX_NAME_LENGTH, error);

  for (guint i = 0; name != NULL && i < self->profiles->len; i++)
    {
      ClewProfile *other = self->profiles->pdata[i];

      if (other != owner && clew_names_match (name, clew_profile_get_name (other)))
        {
          g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
                       _ ("There is already a player called “%s”."), clew_profile_get_name (other));
          return NULL;
        }
    }
  return g_steal_pointer (&name);
}

typedef struct
{
  GTask *task;
  ClewAccount *account;
  char *id;
  char *folder;
  char *guest_folder; /* NULL unless the guest's data comes along */
  GError *error;
} Registration;

/* The guest's folder is given an account and renamed, so its data moves whole or not at all. */
static void
create_folder (gpointer job)
{
  Registration *registration = job;
  const char *first_home =
    registration->guest_folder != NULL ? registration->guest_folder : registration->folder;
  g_autofree char *path = g_build_filename (first_home, CLEW_ACCOUNT_FILE, NULL);

  if (clew_file_store (path, &clew_account_format, registration->account, &registration->error) &&
      registration->guest_folder != NULL &&
      g_rename (registration->guest_folder, registration->folder) != 0)
    g_set_error_literal (&registration->error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
                         g_strerror (errno));

  if (registration->error != NULL)
    clew_file_delete (registration->guest_folder != NULL ? path : registration->folder, NULL);
}

static void
admit (ClewStore *self, const Registration *registration)
{
  ClewProfile *guest = clew_store_find (self, CLEW_GUEST_ID);
  ClewProfile *profile = add_profile (self, registration->id, registration->account);

  if (registration->guest_folder != NULL)
    clew_settings_copy (clew_profile_get_settings (guest), clew_profile_get_settings (profile));
  clew_store_sign_in (self, profile, !clew_profile_is_protected (profile));
  if (registration->guest_folder != NULL)
    {
      add_profile (self, CLEW_GUEST_ID, NULL);
      drop_profile (self, guest);
    }
}

static void
finish_registration (gpointer job)
{
  g_autofree Registration *registration = job;
  g_autoptr (GTask) task = registration->task;

  if (registration->error == NULL)
    {
      admit (g_task_get_source_object (task), registration);
      g_task_return_boolean (task, TRUE);
    }
  else
    {
      g_prefix_error (&registration->error, _ ("Could not create “%s”: "), registration->folder);
      g_task_return_error (task, registration->error);
    }

  clew_account_free (registration->account);
  g_free (registration->id);
  g_free (registration->folder);
  g_free (registration->guest_folder);
}

static void
on_flushed_for_registration (GObject *disk, GAsyncResult *result, gpointer job)
{
  Registration *registration = job;

  /* What is still unwritten would be left behind in the guest's place. */
  if (registration->guest_folder == NULL ||
      clew_disk_flush_finish (CLEW_DISK (disk), result, &registration->error))
    clew_queue_push (clew_disk_get_queue (CLEW_DISK (disk)), create_folder, finish_registration,
                     job);
  else
    finish_registration (job);
}

void
clew_store_register_async (ClewStore *self,
                           const ClewAccount *account,
                           gboolean from_guest,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  Registration *registration = g_new0 (Registration, 1);

  registration->task = g_task_new (self, NULL, callback, user_data);
  registration->account = clew_account_copy (account);
  registration->id = g_uuid_string_random ();
  registration->folder = folder_of (self, registration->id);
  registration->guest_folder = from_guest ? folder_of (self, CLEW_GUEST_ID) : NULL;

  /* The game in progress is saved before its folder moves. */
  g_signal_emit (self, signals[PLAYER_LEAVING], 0);
  clew_disk_flush_async (self->disk, on_flushed_for_registration, registration);
}

gboolean
clew_store_register_finish (ClewStore *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

typedef struct
{
  ClewKeyring *keyring;
  char *item;
} Retirement;

static void
on_flushed (GObject *disk, GAsyncResult *result, gpointer user_data)
{
  g_autofree Retirement *retirement = user_data;

  /* Until the change is on disk, the next launch would still need the old password. */
  if (clew_disk_flush_finish (CLEW_DISK (disk), result, NULL))
    clew_keyring_forget (retirement->keyring, retirement->item);
  g_object_unref (retirement->keyring);
  g_free (retirement->item);
}

static void
retire_item (ClewStore *self, const char *item)
{
  if (item == NULL)
    return;

  const Retirement retirement = { g_object_ref (self->keyring), g_strdup (item) };

  clew_disk_flush_async (self->disk, on_flushed, g_memdup2 (&retirement, sizeof retirement));
}

void
clew_store_set_lock (ClewStore *self, ClewProfile *profile, const ClewLock *lock)
{
  ClewAccount account = *clew_profile_get_account (profile);
  g_autofree char *old_item = g_strdup (account.lock.keyring_item);

  account.lock = lock != NULL ? *lock : (ClewLock){ NULL };
  clew_profile_set_account (profile, &account);
  retire_item (self, old_item);

  /* Whoever sets a first password expects to be asked for it. */
  if (profile == self->player && (old_item == NULL || lock == NULL))
    clew_store_sign_in (self, profile, lock == NULL);
}

/* Moves @profile to the list that @account belongs in. */
static void
refile (ClewStore *self, ClewProfile *profile, const ClewAccount *account)
{
  g_object_ref (profile);
  g_ptr_array_remove (list_of (self, profile), profile);
  g_ptr_array_add (account->deleted_at != 0 ? self->deleted : self->profiles, profile);
  clew_profile_set_account (profile, account);
}

void
clew_store_delete (ClewStore *self, ClewProfile *profile, gint64 now)
{
  g_return_if_fail (!clew_profile_is_guest (profile));

  if (profile == self->player)
    clew_store_sign_in (self, clew_store_find (self, CLEW_GUEST_ID), TRUE);

  ClewAccount account = *clew_profile_get_account (profile);

  account.deleted_at = now;
  refile (self, profile, &account);
}

static char *
find_free_name (ClewStore *self, const char *wanted)
{
  char *name = clew_store_check_name (self, wanted, NULL, NULL);

  for (guint number = 2; name == NULL; number++)
    {
      g_autofree char *suffix = g_strdup_printf (" %u", number);
      g_autofree char *stem = g_utf8_substring (
        wanted, 0,
        MIN (g_utf8_strlen (wanted, -1), CLEW_MAX_NAME_LENGTH - (glong) strlen (suffix)));
      g_autofree char *numbered = g_strconcat (stem, suffix, NULL);

      name = clew_store_check_name (self, numbered, NULL, NULL);
    }
  return name;
}

void
clew_store_restore (ClewStore *self, ClewProfile *profile)
{
  g_return_if_fail (clew_profile_is_deleted (profile));

  ClewAccount account = *clew_profile_get_account (profile);
  g_autofree char *name = find_free_name (self, account.name);

  account.name = name;
  account.deleted_at = 0;
  refile (self, profile, &account);
}

void
clew_store_erase (ClewStore *self, ClewProfile *profile)
{
  g_return_if_fail (!clew_profile_is_guest (profile));

  g_autofree char *folder = folder_of (self, clew_profile_get_id (profile));

  if (profile == self->player)
    clew_store_sign_in (self, clew_store_find (self, CLEW_GUEST_ID), TRUE);
  clew_disk_delete (self->disk, folder);
  retire_item (self, clew_profile_get_account (profile)->lock.keyring_item);
  drop_profile (self, profile);
}

static void
read_profile (ClewStore *self, const char *id, GPtrArray *problems)
{
  g_autofree char *folder = folder_of (self, id);
  g_autofree char *path = g_build_filename (folder, CLEW_ACCOUNT_FILE, NULL);
  GStatBuf status;

  if (clew_store_find (self, id) != NULL || clew_store_find_deleted (self, id) != NULL ||
      !g_utf8_validate (id, -1, NULL) ||
      (g_stat (folder, &status) == 0 ? !S_ISDIR (status.st_mode) : errno == ENOENT))
    return;

  g_autoptr (ClewAccount) account = clew_file_load (path, &clew_account_format, problems);
  g_autofree char *name = g_filename_display_name (folder);

  if (account != NULL)
    add_profile (self, id, account);
  else if (!clew_unread_contains (path))
    g_ptr_array_add (
      problems,
      g_strdup_printf (
        _ (
          /* Translators: a folder, and the name of a file in it. */
          "The profile in “%s” stays shut, because it has no usable %s. Its games and scores are untouched."),
        name, CLEW_ACCOUNT_FILE));
}

/* Adds those that the store does not have yet. */
static void
read_profiles (ClewStore *self)
{
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_auto (GStrv) ids = clew_file_list (self->profiles_folder, "", problems);

  for (guint i = 0; ids[i] != NULL; i++)
    read_profile (self, ids[i], problems);
  clew_disk_report (self->disk, problems);
  on_changed (self);
}

static void
erase_expired (ClewStore *self)
{
  for (guint i = self->deleted->len; i > 0; i--)
    if (clew_account_get_days_left (clew_profile_get_account (self->deleted->pdata[i - 1]),
                                    g_get_real_time ()) == 0)
      clew_store_erase (self, self->deleted->pdata[i - 1]);
}

static void
tidy (gpointer folder)
{
  clew_file_tidy (folder);
}

/* The lock is on the folder itself, which works even when that is read-only. */
static gboolean
claim_folder (ClewStore *self, const char *folder, GError **error)
{
  g_mkdir_with_parents (folder, 0700);
  self->lock_fd = g_open (folder, O_RDONLY | O_CLOEXEC, 0);
  if (self->lock_fd < 0 || flock (self->lock_fd, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    return TRUE;

  g_set_error_literal (
    error, CLEW_ERROR, CLEW_ERROR_IN_USE,
    _ (
      "Another copy of Clew is using your games and scores. Close it, and then start Clew again."));
  return FALSE;
}

ClewStore *
clew_store_open (const char *folder, GError **error)
{
  g_autoptr (ClewStore) self = g_object_new (CLEW_TYPE_STORE, NULL);

  if (!claim_folder (self, folder, error))
    return NULL;

  self->profiles_folder = g_build_filename (folder, "profiles", NULL);
  self->drafts_folder = g_build_filename (folder, "drafts", NULL);
  self->player = add_profile (self, CLEW_GUEST_ID, NULL);
  read_profiles (self);
  erase_expired (self);
  self->player = find_staying_player (self);
  g_signal_connect_object (self->disk, "readable", G_CALLBACK (read_profiles), self,
                           G_CONNECT_SWAPPED);
  clew_queue_push (clew_disk_get_queue (self->disk), tidy, g_free, g_strdup (folder));
  return g_steal_pointer (&self);
}

ClewDisk *
clew_store_get_disk (ClewStore *self)
{
  return self->disk;
}

const char *
clew_store_get_drafts_folder (ClewStore *self)
{
  return self->drafts_folder;
}

ClewKeyring *
clew_store_get_keyring (ClewStore *self)
{
  return self->keyring;
}

ClewProfile *
clew_store_get_player (ClewStore *self)
{
  return self->player;
}

const GPtrArray *
clew_store_get_profiles (ClewStore *self)
{
  return self->profiles;
}

const GPtrArray *
clew_store_get_deleted (ClewStore *self)
{
  return self->deleted;
}

static void
clew_store_finalize (GObject *object)
{
  ClewStore *self = CLEW_STORE (object);

  if (self->lock_fd >= 0)
    g_close (self->lock_fd, NULL);
  g_ptr_array_unref (self->profiles);
  g_ptr_array_unref (self->deleted);
  g_object_unref (self->keyring);
  g_object_unref (self->disk);
  g_object_unref (self->settings);
  g_free (self->profiles_folder);
  g_free (self->drafts_folder);
  G_OBJECT_CLASS (clew_store_parent_class)->finalize (object);
}

static void
clew_store_class_init (ClewStoreClass *klass)
{
  static const char *const names[N_SIGNALS] = { "player-leaving", "player-changed", "changed" };

  G_OBJECT_CLASS (klass)->finalize = clew_store_finalize;
  for (guint i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], CLEW_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
clew_store_init (ClewStore *self)
{
  self->settings = clew_settings_new_for_app ();
  self->disk = clew_disk_new ();
  self->keyring = clew_keyring_new (CLEW_KEYRING_DEADLINE_MS);
  self->profiles = g_ptr_array_new_with_free_func (g_object_unref);
  self->deleted = g_ptr_array_new_with_free_func (g_object_unref);
}
