/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-widgets.h"
#include "compat/clew-access.h"
#include "compat/clew-dialog.h"
#include "profiles/clew-avatar.h"
#include "profiles/clew-profile-form-private.h"

#include <glib/gi18n.h>

static const char *const PART_IDS[N_PARTS] = { "name",   "password", "code",  "new_password",
                                               "repeat", "colours",  "stay",  "bring",
                                               "forgot", "manage",   "erase", "shown_code",
                                               "cancel" };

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
                    N_ (
                      "For 30 days, {name} can be restored from the list of players. After that, all its games, scores and replays will be gone for good."),
                    N_ ("_Delete"), 1 << CANCEL },
  [STEP_RESTORE] = { N_ ("Deleted Profile"),
                     /* Translators: keep {name}, which becomes a player's name. */
                     N_ ("{name} can be restored, with all its games, scores and replays."),
                     N_ ("_Restore"), 1 << ERASE },
  [STEP_ERASE] = { N_ ("Delete for Good?"),
                   /* Translators: keep {name}, which becomes a player's name. */
                   N_ ("All the games, scores and replays of {name} will be gone for good."),
                   N_ ("_Delete for Good"), 1 << CANCEL },
};

void
clew_profile_form_set_status (ClewProfileForm *self, const char *message, gboolean busy)
{
  self->busy = busy;
  gtk_label_set_text (self->status, message);
  gtk_widget_set_visible (GTK_WIDGET (self->status), *message != '\0');
  clew_set_style_class (self->status, "error", !busy);
  gtk_widget_set_sensitive (GTK_WIDGET (self->submit_button), !busy);
  if (*message != '\0')
    clew_announce (GTK_WIDGET (self), message);
}

void
clew_profile_form_go_to (ClewProfileForm *self, Step step)
{
  g_autoptr (GString) explanation =
    g_string_new (STEPS[step].explanation != NULL ? _ (STEPS[step].explanation) : NULL);
  const guint parts = STEPS[step].parts;
  const gboolean destroys = step == STEP_DELETE || step == STEP_ERASE;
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
  clew_set_style_class (self->submit_button, "suggested-action", !destroys);
  clew_set_style_class (self->submit_button, "destructive-action", destroys);
  clew_dialog_set_title (GTK_WIDGET (self), _ (STEPS[step].title));
  clew_profile_form_set_status (self, "", FALSE);

  for (guint part = 0; part < N_PARTS; part++)
    gtk_widget_set_visible (self->parts[part], parts >> part & 1);
  gtk_widget_set_visible (self->fields, first <= BRING);
  gtk_widget_grab_focus (first <= REPEAT || first == CANCEL ? self->parts[first]
                                                            : GTK_WIDGET (self->submit_button));
}

ClewProfileForm *
clew_profile_form_present (GtkWidget *window, ClewStore *store, ClewProfile *profile, Step step)
{
  ClewProfileForm *self = g_object_new (CLEW_TYPE_PROFILE_FORM, NULL);

  self->store = g_object_ref (store);
  g_set_object (&self->profile, profile);
  g_set_weak_pointer (&self->window, window);
  clew_dialog_present (window, _ (STEPS[step].title), GTK_WIDGET (self), 400, -1);
  clew_profile_form_go_to (self, step);
  return self;
}

static void
on_forgot (ClewProfileForm *self)
{
  clew_profile_form_go_to (self, STEP_RECOVER);
}

static void
on_erase (ClewProfileForm *self)
{
  clew_profile_form_go_to (self, STEP_ERASE);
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
  gtk_widget_class_bind_template_callback (widget_class, clew_profile_form_submit);
  gtk_widget_class_bind_template_callback (widget_class, clew_profile_form_change_password);
  gtk_widget_class_bind_template_callback (widget_class, clew_profile_form_delete);
  gtk_widget_class_bind_template_callback (widget_class, on_forgot);
  gtk_widget_class_bind_template_callback (widget_class, on_erase);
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
  ClewProfileForm *self = clew_profile_form_present (window, store, NULL, STEP_REGISTER);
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
  clew_profile_form_present (window, store, profile, STEP_SIGN_IN);
}

void
clew_profile_form_restore (GtkWidget *window, ClewStore *store, ClewProfile *profile)
{
  clew_profile_form_present (window, store, profile, STEP_RESTORE);
}

void
clew_profile_form_edit (GtkWidget *window, ClewStore *store)
{
  ClewProfile *profile = clew_store_get_player (store);
  ClewProfileForm *self = clew_profile_form_present (window, store, profile, STEP_EDIT);

  gtk_editable_set_text (GTK_EDITABLE (self->parts[NAME]), clew_profile_get_name (profile));
  gtk_editable_select_region (GTK_EDITABLE (self->parts[NAME]), 0, -1);
  gtk_toggle_button_set_active (self->colour_buttons[clew_profile_get_account (profile)->colour],
                                TRUE);
  gtk_button_set_label (self->password_button, clew_profile_is_protected (profile)
                                                 ? _ ("Change _Password…")
                                                 : _ ("Set a _Password…"));
}
