/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks what to export of a maze: a picture, or the slides or exercise of a search.
 *
 * Signal "output-chosen" (const ClewOutput *, as G_TYPE_POINTER): the handler takes the job. */

#pragma once

#include "clew-lab-setup.h"
#include "clew-scene.h"

#include <adwaita.h>

#define CLEW_TYPE_EXPORT_FORM (clew_export_form_get_type ())
G_DECLARE_FINAL_TYPE (ClewExportForm, clew_export_form, CLEW, EXPORT_FORM, AdwBin)

/* Copies the maze and the marks of @scene. Takes @setup, which is NULL outside the Lab. */
ClewExportForm *
clew_export_form_present (GtkWindow *window, const ClewScene *scene, ClewLabSetup *setup);
