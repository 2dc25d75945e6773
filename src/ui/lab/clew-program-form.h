/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Asks for a program or a log to put in a pane, and which algorithm it should be.
 *
 * Signal: "homework-chosen" (a ClewHomework and a ClewSolver). */

#pragma once

#include "clew-homework.h"

#include <adwaita.h>

#define CLEW_TYPE_PROGRAM_FORM (clew_program_form_get_type ())
G_DECLARE_FINAL_TYPE (ClewProgramForm, clew_program_form, CLEW, PROGRAM_FORM, AdwBin)

/* Offers @solver if it has a rule, and the @last choice, which may be NULL. */
ClewProgramForm *
clew_program_form_present (GtkWidget *parent, const ClewSolver *solver, const ClewHomework *last);
