/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks what to show in a picture of a maze, and in which format, and writes it. */

#pragma once

#include "files/clew-files.h"

#include <adwaita.h>

#define CLEW_TYPE_EXPORT_FORM (clew_export_form_get_type ())
G_DECLARE_FINAL_TYPE (ClewExportForm, clew_export_form, CLEW, EXPORT_FORM, AdwBin)

/* Copies the maze and the marks of @scene. */
void clew_export_form_present (ClewFiles *files, const ClewScene *scene);
