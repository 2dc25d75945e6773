/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks for a maze code, and starts its game. */

#pragma once

#include <adwaita.h>

#define CLEW_TYPE_CODE_FORM (clew_code_form_get_type ())
G_DECLARE_FINAL_TYPE (ClewCodeForm, clew_code_form, CLEW, CODE_FORM, AdwBin)

void clew_code_form_present (GtkWidget *window);
