/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs a micromouse in a maze, and plays its run.
 *
 * Signal: "homework-chosen" (a ClewHomework), for each run. */

#pragma once

#include "clew-homework.h"

#include <adwaita.h>

#define CLEW_TYPE_MOUSE_PAGE (clew_mouse_page_get_type ())
G_DECLARE_FINAL_TYPE (ClewMousePage, clew_mouse_page, CLEW, MOUSE_PAGE, AdwBin)

/* Offers the @last command, which may be NULL, and runs nothing until asked. */
ClewMousePage *
clew_mouse_page_present (GtkWidget *parent, ClewMaze *maze, const ClewHomework *last);
