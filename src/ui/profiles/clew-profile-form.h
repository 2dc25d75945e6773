/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The dialogs that register, open, edit and delete a profile. */

#pragma once

#include "clew-store.h"

#include <adwaita.h>

#define CLEW_TYPE_PROFILE_FORM (clew_profile_form_get_type ())
G_DECLARE_FINAL_TYPE (ClewProfileForm, clew_profile_form, CLEW, PROFILE_FORM, AdwBin)

void clew_profile_form_register (GtkWidget *window, ClewStore *store);
void clew_profile_form_sign_in (GtkWidget *window, ClewStore *store, ClewProfile *profile);
void clew_profile_form_restore (GtkWidget *window, ClewStore *store, ClewProfile *profile);
void clew_profile_form_edit (GtkWidget *window, ClewStore *store);
