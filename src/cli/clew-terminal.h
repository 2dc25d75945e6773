/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What clew-cli says beside its results, and the shapes of those results. */

#pragma once

#include <json-glib/json-glib.h>

/* A line on standard error. */
void clew_say (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Whether a person is watching standard error. */
gboolean clew_is_watched (void);

/* Shows how far work has come, if it is watched and has taken a while. Call it as often as suits.
 * It fits ClewProgressFunc. */
void clew_show_progress (guint n_done, guint n_in_all, gpointer unused);
/* The same for work that cannot be counted. It shows the time taken, until progress is cleared or
 * something is said. */
void clew_show_busy (void);
void clew_clear_progress (void);

/* On one line. */
void clew_print_json (GString *out, JsonObject *object);

/* Takes @cells, which are in reading order. The first column is set left and the others right. */
void clew_print_table (GString *out, GPtrArray *cells, guint n_columns);
