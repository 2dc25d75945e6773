/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paper, and the printer. */

#pragma once

#include "export/clew-worksheet.h"

#include <gtk/gtk.h>

/* The usual paper of the user's region. */
ClewPaper clew_local_paper (void);

/* Opens the print dialog, and reports a failure. Copies @worksheet. */
void clew_print_worksheet (GtkWindow *window, const ClewWorksheet *worksheet);
void clew_print_maze (GtkWindow *window, ClewMaze *maze);

/* Closes GTK's print dialog, whose main loop would keep the program from ending. */
void clew_printing_stop (void);
