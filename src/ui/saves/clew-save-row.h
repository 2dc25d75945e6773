/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A saved game in a list. Activating the row resumes it. */

#pragma once

#include "clew-save.h"

#include <adwaita.h>

/* With a button that says Continue. */
GtkWidget *clew_continue_row_new (ClewSave *save);

/* With its date, and buttons to rename and delete it. */
GtkWidget *clew_save_row_new (ClewSave *save);
