/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks for the title, question and answer of a set-up that is about to be saved.
 *
 * Signal: "question-chosen" (a borrowed const ClewLabQuestion *, as G_TYPE_POINTER). */

#pragma once

#include "clew-lab-setup.h"

#include <adwaita.h>

#define CLEW_TYPE_SETUP_FORM (clew_setup_form_get_type ())
G_DECLARE_FINAL_TYPE (ClewSetupForm, clew_setup_form, CLEW, SETUP_FORM, AdwBin)

/* Copies @question. */
ClewSetupForm *clew_setup_form_present (GtkWidget *parent, const ClewLabQuestion *question);
