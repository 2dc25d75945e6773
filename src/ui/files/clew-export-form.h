/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks what to show in a picture of a maze, and in which format.
 *
 * Signal "output-chosen" (const ClewOutput *, as G_TYPE_POINTER): the handler takes the job. */

#pragma once

#include "clew-scene.h"

#include <adwaita.h>

#define CLEW_TYPE_EXPORT_FORM (clew_export_form_get_type ())
G_DECLARE_FINAL_TYPE (ClewExportForm, clew_export_form, CLEW, EXPORT_FORM, AdwBin)

/* Copies the maze and the marks of @scene. */
ClewExportForm *clew_export_form_present (GtkWindow *window, const ClewScene *scene);
