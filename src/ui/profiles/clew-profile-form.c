/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "profiles/clew-profile-form.h"

#include "common/clew-access.h"
#include "common/clew-dialog.h"
#include "common/clew-widgets.h"
#include "profiles/clew-avatar.h"

#include <glib/gi18n.h>

typedef enum
{
  STEP_REGISTER,
  STEP_EDIT,
  STEP_SIGN_IN,
  STEP_CONFIRM, /* the password again, before a change that matters */
  STEP_RECOVER,
  STEP_NEW_PASSWORD,
  STEP_SHOW_CODE,
  STEP_DELETE,
  N_STEPS,
} Step;

/* The parts of the form, in the order that they take the focus. Each step shows some of them. */
enum
{
  NAME,
  PASSWORD,
  CODE,
  NEW_PASSWORD,
  REPEAT,
  COLOURS,
  STAY,
  BRING,
  FORGOT,
  MANAGE,
  SHOWN_CODE,
  CANCEL,
  N_PARTS
};
static const char *const PART_IDS[N_PARTS] = { "name",   "password", "code",       "new_password",
                                               "repeat", "colours",  "stay",       "bring",
                                               "forgot", "manage",   "shown_code", "cancel" };

struct _ClewProfileForm
{
  AdwBin parent_instance;
  GtkWidget *window; /* weak */
  ClewStore *store;
  ClewProfile *profile; /* NULL while registering */
  Step step;
  Step after_unlock;
  ClewNewLock *new_lock;
  GCancellable *cancellable; /* cancelled when the dialog closes */
  gboolean busy;

  GtkWidget *parts[N_PARTS];
  GtkToggleButton *colour_buttons[CLEW_N_AVATAR_COLOURS];
  GtkLabel *explanation;
  GtkWidget *fields;
  GtkSwitch *stay_switch;
  GtkSwitch *bring_switch;
  GtkButton *password_button;
  GtkLabel *status;
  GtkButton *submit_button;
};

G_DEFINE_FINAL_TYPE (ClewProfileForm, clew_profile_form, ADW_TYPE_BIN)

static const struct
{
  const char *title;
  const char *explanation;
  const char *verb;
  guint parts;
} STEPS[N_STEPS] = {
  [STEP_REGISTER] = { N_ ("New Profile"),
                      N_ ("A profile has its own games, scores and preferences."),
                      N_ ("_Create Profile"),
                      1 << NAME | 1 << NEW_PASSWORD | 1 << REPEAT | 1 << COLOURS | 1 << BRING },
  [STEP_EDIT] = { N_ ("Edit Profile"), NULL, N_ ("_Save"), 1 << NAME | 1 << COLOURS | 1 << MANAGE },
  [STEP_SIGN_IN] = { N_ ("Sign In"),
                     /* Translators: keep {name}, which becomes a player's name. */
                     N_ ("Enter the password for {name}."), N_ ("_Sign In"),
                     1 << PASSWORD | 1 << STAY | 1 << FORGOT },
  [STEP_CONFIRM] = { N_ ("Is It You?"),
                     /* Translators: keep {name}, which becomes a player's name. */
                     N_ ("First enter the password for {name}."), N_ ("_Continue"),
                     1 << PASSWORD | 1 << FORGOT },
  [STEP_RECOVER] = { N_ ("Recover Profile"),
                     /* Translators: keep {name}, which becomes a player's name. */
                     N_ ("Enter the code that was shown when {name} set a password."),
                     N_ ("_Continue"), 1 << CODE },
  [STEP_NEW_PASSWORD] = { N_ ("New Password"),
                          N_ (
                            "A password keeps other players out of this profile. It does not encrypt your files. Leave it empty to have none."),
                          N_ ("_Save"), 1 << NEW_PASSWORD | 1 << REPEAT },
  [STEP_SHOW_CODE] = { N_ ("Recovery Code"),
                       N_ (
                         "Write this down and keep it safe. It opens your profile if you forget the password, and it will not be shown again."),
                       N_ ("_I Have Written It Down"), 1 << SHOWN_CODE },
  [STEP_DELETE] = { N_ ("Delete Profile?"),
                    /* Translators: keep {name}, which becomes a player's name. */
                    N_ ("All the games, scores and replays of {name} will be gone for good."),
                    N_ ("_Delete"), 1 << CANCEL },
};

static const char *
text_of (ClewProfileForm *self, guint part)
{
  return gtk_editable_get_text (GTK_EDITABLE (self->parts[part]));
}

static void
set_status (ClewProfileForm *self, const char *message, gboolean busy)
{
  self->busy = busy;
  gtk_label_set_text (self->status, message);
  gtk_widget_set_visible (GTK_WIDGET (self->status), *message != '\0');
  clew_set_style_class (self->status, "error", !busy);
  gtk_widget_set_sensitive (GTK_WIDGET (self->submit_button), !busy);
  if (*message != '\0')
    clew_announce (GTK_WIDGET (self), message);
}

static void
go_to (ClewProfileForm *self, Step step)
{
  g_autoptr (GString) explanation =
    g_string_new (STEPS[step].explanation != NULL ? _ (STEPS[step].explanation) : NULL);
  const guint parts = STEPS[step].parts;
  const int first = g_bit_nth_lsf (parts, -1);

  /* Whatever the last step was still waiting for no longer matters. */
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  self->cancellable = g_cancellable_new ();
  self->step = step;

  if (self->profile != NULL)
    g_string_replace (explanation, "{name}", clew_profile_get_name (self->profile), 1);
  gtk_label_set_text (self->explanation, explanation->str);
  gtk_widget_set_visible (GTK_WIDGET (self->explanation), explanation->len > 0);
  gtk_button_set_label (self->submit_button, _ (STEPS[step].verb));
  clew_set_style_class (self->submit_button, "suggested-action", step != STEP_DELETE);
  clew_set_style_class (self->submit_button, "destructive-action", step == STEP_DELETE);
  clew_dialog_set_title (GTK_WIDGET (self), _ (STEPS[step].title));
  set_status (self, "", FALSE);

  for (guint part = 0; part < N_PARTS; part++)
    gtk_widget_set_visible (self->parts[part], parts >> part & 1);
  gtk_widget_set_visible (self->fields, first <= BRING);
  gtk_widget_grab_focus (first <= REPEAT || first == CANCEL ? self->parts[first]
                                                            : GTK_WIDGET (self->submit_button));
}

static ClewProfileForm *
present (GtkWidget *window, ClewStore *store, ClewProfile *profile, Step step)
{
  ClewProfileForm *self = g_object_new (CLEW_TYPE_PROFILE_FORM, NULL);

  self->store = g_object_ref (store);
  g_set_object (&self->profile, profile);
  g_set_weak_pointer (&self->window, window);
  clew_dialog_present (window, _ (STEPS[step].title), GTK_WIDGET (self), 400, -1);
  go_to (self, step);
  return self;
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
  go_to (self, STEP_SHOW_CODE);
}

/* Shows @error, unless it only means that nobody is waiting any more. Returns whether there was
 * one. */
static gboolean
failed (ClewProfileForm *self, const GError *error)
{
  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    set_status (self, error->message, FALSE);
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
      const ClewProfileForm *form = present (self->window, self->store, NULL, STEP_SHOW_CODE);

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
      set_status (self, "", TRUE);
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
  set_status (self, _ ("Waiting for the keyring. If it asks to be unlocked, answer it."), TRUE);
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
        set_status (self, _ ("The two passwords are different."), FALSE);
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
    go_to (self, self->after_unlock);
}

static void
submit_guess (ClewProfileForm *self)
{
  const gboolean is_code = self->step == STEP_RECOVER;

  if (is_code)
    set_status (self, "", TRUE);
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

static void
on_submit (ClewProfileForm *self)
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
      clew_store_delete (self->store, self->profile);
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
  go_to (self, clew_profile_is_protected (self->profile) ? STEP_CONFIRM : step);
}

static void
on_change_password (ClewProfileForm *self)
{
  if (submit_details (self))
    unlock_for (self, STEP_NEW_PASSWORD);
}

static void
on_delete (ClewProfileForm *self)
{
  unlock_for (self, STEP_DELETE);
}

static void
on_forgot (ClewProfileForm *self)
{
  go_to (self, STEP_RECOVER);
}

static void
on_unrealize (ClewProfileForm *self)
{
  g_cancellable_cancel (self->cancellable);
}

static void
clew_profile_form_finalize (GObject *object)
{
  ClewProfileForm *self = CLEW_PROFILE_FORM (object);

  g_clear_pointer (&self->new_lock, clew_new_lock_free);
  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->profile);
  g_object_unref (self->store);
  g_object_unref (self->cancellable);
  G_OBJECT_CLASS (clew_profile_form_parent_class)->finalize (object);
}

static void
clew_profile_form_class_init (ClewProfileFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = clew_profile_form_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/profiles/clew-profile-form.ui");
  for (guint part = 0; part < N_PARTS; part++)
    gtk_widget_class_bind_template_child_full (widget_class, PART_IDS[part], FALSE,
                                               G_STRUCT_OFFSET (ClewProfileForm, parts) +
                                                 part * sizeof (GtkWidget *));
  gtk_widget_class_bind_template_child (widget_class, ClewProfileForm, explanation);
  gtk_widget_class_bind_template_child (widget_class, ClewProfileForm, fields);
  gtk_widget_class_bind_template_child (widget_class, ClewProfileForm, stay_switch);
  gtk_widget_class_bind_template_child (widget_class, ClewProfileForm, bring_switch);
  gtk_widget_class_bind_template_child (widget_class, ClewProfileForm, password_button);
  gtk_widget_class_bind_template_child (widget_class, ClewProfileForm, status);
  gtk_widget_class_bind_template_child (widget_class, ClewProfileForm, submit_button);
  gtk_widget_class_bind_template_callback (widget_class, on_submit);
  gtk_widget_class_bind_template_callback (widget_class, on_change_password);
  gtk_widget_class_bind_template_callback (widget_class, on_delete);
  gtk_widget_class_bind_template_callback (widget_class, on_forgot);
  gtk_widget_class_bind_template_callback (widget_class, clew_dialog_close);
  gtk_widget_class_bind_template_callback (widget_class, on_unrealize);
}

static void
clew_profile_form_init (ClewProfileForm *self)
{
  static const char *const names[CLEW_N_AVATAR_COLOURS] = { N_ ("Blue"),   N_ ("Teal"),
                                                            N_ ("Green"),  N_ ("Yellow"),
                                                            N_ ("Orange"), N_ ("Red"),
                                                            N_ ("Pink"),   N_ ("Purple") };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->cancellable = g_cancellable_new ();
  self->after_unlock = STEP_NEW_PASSWORD;

  for (guint colour = 0; colour < CLEW_N_AVATAR_COLOURS; colour++)
    {
      GtkWidget *button =
        g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "object-select-symbolic", "group",
                      self->colour_buttons[0], NULL);

      self->colour_buttons[colour] = GTK_TOGGLE_BUTTON (button);
      clew_avatar_paint (button, colour);
      clew_name_control (button, _ (names[colour]));
      gtk_box_append (
        GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (self->parts[COLOURS]))), button);
    }
}

void
clew_profile_form_register (GtkWidget *window, ClewStore *store)
{
  ClewProfileForm *self = present (window, store, NULL, STEP_REGISTER);
  const guint n_registered = clew_store_get_profiles (store)->len - 1;
  const gboolean as_guest = clew_profile_is_guest (clew_store_get_player (store));

  gtk_toggle_button_set_active (self->colour_buttons[n_registered % CLEW_N_AVATAR_COLOURS], TRUE);
  /* Once there are several players, the guest's games are likely to be someone else's. */
  gtk_switch_set_active (self->bring_switch, as_guest && n_registered == 0);
  gtk_widget_set_visible (self->parts[BRING], as_guest);
}

void
clew_profile_form_sign_in (GtkWidget *window, ClewStore *store, ClewProfile *profile)
{
  present (window, store, profile, STEP_SIGN_IN);
}

void
clew_profile_form_edit (GtkWidget *window, ClewStore *store)
{
  ClewProfile *profile = clew_store_get_player (store);
  ClewProfileForm *self = present (window, store, profile, STEP_EDIT);

  gtk_editable_set_text (GTK_EDITABLE (self->parts[NAME]), clew_profile_get_name (profile));
  gtk_editable_select_region (GTK_EDITABLE (self->parts[NAME]), 0, -1);
  gtk_toggle_button_set_active (self->colour_buttons[clew_profile_get_account (profile)->colour],
                                TRUE);
  gtk_button_set_label (self->password_button, clew_profile_is_protected (profile)
                                                 ? _ ("Change _Password…")
                                                 : _ ("Set a _Password…"));
}
