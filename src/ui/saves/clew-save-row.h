/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A saved game in a list. Activating the row resumes it. */

#pragma once

#include "clew-save.h"

#include <adwaita.h>

/* With a button that says Continue. */
GtkWidget *clew_continue_row_new (ClewSave *save);

/* With its date, and buttons to rename and delete it. */
GtkWidget *clew_save_row_new (ClewSave *save);

/* The parts of a row: the kind of game, how far it has come, and a square picture. */
const char *clew_name_save (ClewSave *save);
char *clew_describe_save (ClewSave *save);
GtkWidget *clew_save_picture_new (ClewSave *save, int size);
