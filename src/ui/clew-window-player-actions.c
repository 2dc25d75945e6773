/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's actions on profiles and saved games. */

#include "clew-window-private.h"
#include "common/clew-toasts.h"
#include "common/clew-widgets.h"
#include "dialogs/clew-prompt.h"
#include "profiles/clew-players-page.h"
#include "profiles/clew-profile-form.h"

#include <glib/gi18n.h>

#define MAX_SAVE_NAME_LENGTH 64

static void
on_switch_profile (GSimpleAction *action, GVariant *id, gpointer self)
{
  ClewStore *store = CLEW_WINDOW (self)->store;
  ClewProfile *profile = clew_store_find (store, g_variant_get_string (id, NULL));

  if (profile == clew_store_get_player (store) &&
      CLEW_IS_PLAYERS_PAGE (adw_bin_get_child (CLEW_WINDOW (self)->page)))
    {
      clew_store_sign_in (store, profile, TRUE);
      clew_window_show_home (self);
    }
  if (profile == NULL || profile == clew_store_get_player (store))
    return;

  clew_window_interrupt (self);
  if (clew_profile_is_protected (profile))
    clew_profile_form_sign_in (self, store, profile);
  else
    clew_store_sign_in (store, profile, TRUE);
}

static void
on_sign_out (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_activate_action (self, "win.switch-profile", "s", CLEW_GUEST_ID);
}

static void
on_new_profile (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  clew_window_interrupt (self);
  clew_profile_form_register (self, CLEW_WINDOW (self)->store);
}

static void
on_edit_profile (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  clew_window_interrupt (self);
  clew_profile_form_edit (self, CLEW_WINDOW (self)->store);
}

static void
on_restore_profile (GSimpleAction *action, GVariant *id, gpointer self)
{
  ClewStore *store = CLEW_WINDOW (self)->store;
  ClewProfile *profile = clew_store_find_deleted (store, g_variant_get_string (id, NULL));

  if (profile == NULL)
    return;

  clew_window_interrupt (self);
  clew_profile_form_restore (self, store, profile);
}

static void
on_saved_games (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  clew_window_show_saves (self);
}

static gboolean
name_save (GtkWidget *window, const char *text, gpointer save, GError **error)
{
  g_autofree char *name = clew_name_clean (text, MAX_SAVE_NAME_LENGTH, error);

  if (name == NULL)
    return FALSE;

  g_autoptr (ClewSave) named = clew_save_new (clew_save_get_id (save), name,
                                              clew_save_get_time (save), clew_save_get_game (save));

  clew_shelf_put (clew_window_get_shelf (CLEW_WINDOW (window)), named);
  if (CLEW_WINDOW (window)->session != NULL)
    clew_window_toast (CLEW_WINDOW (window), _ ("Game saved"));
  return TRUE;
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  static const ClewQuestion question = {
    N_ ("Save Game"), N_ ("A named save stays as it is now, however the game goes on."),
    N_ ("Name"), N_ ("_Save"), name_save
  };

  clew_window_interrupt (self);

  g_autofree char *id = g_uuid_string_random ();
  g_autoptr (ClewSave) save = clew_save_new (id, NULL, g_get_real_time (),
                                             clew_session_get_game (CLEW_WINDOW (self)->session));

  clew_prompt_present (self, &question, NULL, save);
}

static void
on_rename_save (GSimpleAction *action, GVariant *id, gpointer self)
{
  static const ClewQuestion question = {
    N_ ("Rename Save"), N_ ("A named save stays as it is now, however the game goes on."),
    N_ ("Name"), N_ ("_Rename"), name_save
  };
  ClewSave *save = clew_window_find_save (self, action, id);

  if (save != NULL)
    clew_prompt_present (self, &question, clew_save_get_name (save), save);
}

typedef struct
{
  ClewShelf *shelf;
  ClewSave *save;
} Deletion;

static void
deletion_free (gpointer data, GClosure *closure)
{
  g_autofree Deletion *deletion = data;

  g_object_unref (deletion->save);
  g_object_unref (deletion->shelf);
}

static void
on_undo (AdwToast *toast, const Deletion *deletion)
{
  clew_shelf_put (deletion->shelf, deletion->save);
}

static void
on_delete_save (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  ClewWindow *self = user_data;
  ClewShelf *shelf = clew_window_get_shelf (self);
  /* Undo needs the whole of it. */
  ClewSave *save = clew_window_find_save (self, action, id);

  if (save == NULL)
    return;

  AdwToast *toast = clew_offer_undo (self->toasts, _ ("Saved game deleted"));
  const Deletion deletion = { g_object_ref (shelf), g_object_ref (save) };

  g_signal_connect_data (toast, "button-clicked", G_CALLBACK (on_undo),
                         g_memdup2 (&deletion, sizeof deletion), deletion_free, 0);
  /* The next player has no business with it, and the next game could scout for it. */
  g_signal_connect_object (self, "session-changing", G_CALLBACK (adw_toast_dismiss), toast,
                           G_CONNECT_SWAPPED);
  clew_shelf_remove (shelf, clew_save_get_id (save));
}

void
clew_window_add_player_actions (ClewWindow *self)
{
  static const GActionEntry actions[] = {
    { "switch-profile", on_switch_profile, "s" },
    { "sign-out", on_sign_out },
    { "new-profile", on_new_profile },
    { "edit-profile", on_edit_profile },
    { "restore-profile", on_restore_profile, "s" },
    { "saved-games", on_saved_games },
    { "save-as", on_save_as },
    { "rename-save", on_rename_save, "s" },
    { "delete-save", on_delete_save, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
