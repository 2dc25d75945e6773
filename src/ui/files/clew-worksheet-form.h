/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks what to put on a worksheet, shows its first page, and prints or saves it.
 *
 * Signal "output-chosen" (const ClewOutput *, as G_TYPE_POINTER): the handler takes the job. */

#pragma once

#include <adwaita.h>

#define CLEW_TYPE_WORKSHEET_FORM (clew_worksheet_form_get_type ())
G_DECLARE_FINAL_TYPE (ClewWorksheetForm, clew_worksheet_form, CLEW, WORKSHEET_FORM, AdwBin)

ClewWorksheetForm *clew_worksheet_form_present (GtkWindow *window);
