/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "profiles/clew-profile-form.h"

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
  STEP_RESTORE,
  STEP_ERASE,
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
  ERASE,
  SHOWN_CODE,
  CANCEL,
  N_PARTS
};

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

ClewProfileForm *
clew_profile_form_present (GtkWidget *window, ClewStore *store, ClewProfile *profile, Step step);
void clew_profile_form_go_to (ClewProfileForm *self, Step step);

/* @message is an error, unless the form is @busy. */
void clew_profile_form_set_status (ClewProfileForm *self, const char *message, gboolean busy);

void clew_profile_form_submit (ClewProfileForm *self);
void clew_profile_form_change_password (ClewProfileForm *self);
void clew_profile_form_delete (ClewProfileForm *self);
