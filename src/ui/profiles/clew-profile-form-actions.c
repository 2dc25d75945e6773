/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the form asks of the store and the keyring, and which step follows. */

#include "compat/clew-dialog.h"
#include "profiles/clew-profile-form-private.h"

#include <glib/gi18n.h>

static const char *
text_of (ClewProfileForm *self, guint part)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->parts[part]));
}

static void
finish (ClewProfileForm *self)
{
  if (self->new_lock == NULL || self->step == STEP_SHOW_CODE)
    {
      clew_dialog_close (GTK_WIDGET (self));
      return;
    }

  gtk_label_set_text (GTK_LABEL (self->parts[SHOWN_CODE]), self->new_lock->recovery_code);
  clew_profile_form_go_to (self, STEP_SHOW_CODE);
}

/* Shows @error, unless it only means that nobody is waiting any more. Returns whether there was
 * one. */
static gboolean
failed (ClewProfileForm *self, const GError *error)
{
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    clew_profile_form_set_status (self, error->message, FALSE);
  return error != NULL;
}

/* Fills in what the player chose. Returns the name, which @account borrows, or NULL. */
static char *
read_details (ClewProfileForm *self, ClewAccount *account)
{
  g_autoptr (GError) error = NULL;

  account->name = clew_store_check_name (self->store, text_of (self, NAME), self->profile, &error);
  for (guint colour = 0; colour < CLEW_N_AVATAR_COLOURS; colour++)
    if (gtk_toggle_button_get_active (self->colour_buttons[colour]))
      account->colour = colour;

  failed (self, error);
  return account->name;
}

static void
on_registered (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewProfileForm) self = user_data;
  g_autoptr (GError) error = NULL;

  clew_store_register_finish (CLEW_STORE (store), result, &error);
  if (!g_cancellable_is_cancelled (self->cancellable))
    {
      if (!failed (self, error))
        finish (self);
    }
  else if (error == NULL && self->new_lock != NULL && self->window != NULL)
    {
      /* The dialog was closed too late to stop the profile, which must not lack its code. */
      const ClewProfileForm *form =
        clew_profile_form_present (self->window, self->store, NULL, STEP_SHOW_CODE);

      gtk_label_set_text (GTK_LABEL (form->parts[SHOWN_CODE]), self->new_lock->recovery_code);
    }
}

static void
use_new_lock (ClewProfileForm *self)
{
  ClewAccount account = { .lock =
                            self->new_lock != NULL ? self->new_lock->lock : (ClewLock){ NULL } };

  if (self->profile != NULL)
    {
      clew_store_set_lock (self->store, self->profile,
                           self->new_lock != NULL ? &account.lock : NULL);
      finish (self);
      return;
    }

  g_autofree char *name = read_details (self, &account);

  if (name != NULL)
    {
      clew_profile_form_set_status (self, "", TRUE);
      clew_store_register_async (self->store, &account, gtk_switch_get_active (self->bring_switch),
                                 on_registered, g_object_ref (self));
    }
}

static void
on_lock_made (GObject *keyring, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewProfileForm) self = user_data;
  g_autoptr (GError) error = NULL;
  ClewNewLock *new_lock = clew_keyring_make_lock_finish (CLEW_KEYRING (keyring), result, &error);

  if (failed (self, error))
    return;

  self->new_lock = new_lock;
  use_new_lock (self);
}

static void
wait_for_keyring (ClewProfileForm *self)
{
  clew_profile_form_set_status (
    self, _ ("Waiting for the keyring. If it asks to be unlocked, answer it."), TRUE);
}

static void
submit_new_password (ClewProfileForm *self)
{
  const char *password = text_of (self, NEW_PASSWORD);

  g_clear_pointer (&self->new_lock, clew_new_lock_free);
  if (!g_str_equal (password, text_of (self, REPEAT)))
    {
      if (*text_of (self, REPEAT) != '\0' || *password == '\0' ||
          gtk_widget_get_focus_child (self->fields) != self->parts[NEW_PASSWORD])
        clew_profile_form_set_status (self, _ ("The two passwords are different."), FALSE);
      gtk_widget_grab_focus (self->parts[REPEAT]);
    }
  else if (*password == '\0')
    {
      use_new_lock (self);
    }
  else
    {
      wait_for_keyring (self);
      clew_keyring_make_lock_async (clew_store_get_keyring (self->store), password,
                                    self->cancellable, on_lock_made, g_object_ref (self));
    }
}

static void
on_checked (GObject *keyring, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewProfileForm) self = user_data;
  g_autoptr (GError) error = NULL;

  clew_keyring_check_finish (CLEW_KEYRING (keyring), result, &error);
  if (failed (self, error))
    {
      gtk_editable_select_region (GTK_EDITABLE (self->parts[PASSWORD]), 0, -1);
      return;
    }

  if (self->profile != clew_store_get_player (self->store))
    clew_store_sign_in (self->store, self->profile, gtk_switch_get_active (self->stay_switch));
  if (self->step == STEP_SIGN_IN)
    finish (self);
  else
    clew_profile_form_go_to (self, self->after_unlock);
}

static void
submit_guess (ClewProfileForm *self)
{
  const gboolean is_code = self->step == STEP_RECOVER;

  if (is_code)
    clew_profile_form_set_status (self, "", TRUE);
  else
    wait_for_keyring (self);
  clew_keyring_check_async (clew_store_get_keyring (self->store), self->profile,
                            is_code ? CLEW_SECRET_RECOVERY_CODE : CLEW_SECRET_PASSWORD,
                            text_of (self, is_code ? CODE : PASSWORD), self->cancellable,
                            on_checked, g_object_ref (self));
}

static gboolean
submit_details (ClewProfileForm *self)
{
  ClewAccount account =
    self->profile != NULL ? *clew_profile_get_account (self->profile) : (ClewAccount){ NULL };
  g_autofree char *name = read_details (self, &account);

  if (name != NULL && self->profile != NULL)
    clew_profile_set_account (self->profile, &account);
  return name != NULL;
}

void
clew_profile_form_submit (ClewProfileForm *self)
{
  if (self->busy)
    return;

  switch (self->step)
    {
    case STEP_REGISTER:
      if (submit_details (self))
        submit_new_password (self);
      break;
    case STEP_EDIT:
      if (submit_details (self))
        finish (self);
      break;
    case STEP_NEW_PASSWORD:
      submit_new_password (self);
      break;
    case STEP_DELETE:
      clew_store_delete (self->store, self->profile, g_get_real_time ());
      finish (self);
      break;
    case STEP_RESTORE:
      clew_store_restore (self->store, self->profile);
      if (!clew_profile_is_protected (self->profile))
        clew_store_sign_in (self->store, self->profile, TRUE);
      finish (self);
      break;
    case STEP_ERASE:
      clew_store_erase (self->store, self->profile);
      finish (self);
      break;
    case STEP_SHOW_CODE:
      finish (self);
      break;
    default:
      submit_guess (self);
    }
}

static void
unlock_for (ClewProfileForm *self, Step step)
{
  self->after_unlock = step;
  clew_profile_form_go_to (self, clew_profile_is_protected (self->profile) ? STEP_CONFIRM : step);
}

void
clew_profile_form_change_password (ClewProfileForm *self)
{
  if (submit_details (self))
    unlock_for (self, STEP_NEW_PASSWORD);
}

void
clew_profile_form_delete (ClewProfileForm *self)
{
  /* Anyone can delete a profile that has no password, so its owner gets time to notice. */
  unlock_for (self, clew_profile_is_protected (self->profile) ? STEP_ERASE : STEP_DELETE);
}
