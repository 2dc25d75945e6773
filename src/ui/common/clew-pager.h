/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns the pages of a list. A row costs milliseconds to make, so no list shows all of its rows.
 *
 * Signal "turned" (guint first): the page that begins with this row is wanted. */

#pragma once

#include <gtk/gtk.h>

#define CLEW_PAGE_ROWS 10

#define CLEW_TYPE_PAGER (clew_pager_get_type ())
G_DECLARE_FINAL_TYPE (ClewPager, clew_pager, CLEW, PAGER, GtkBox)

/* Goes to the page that holds @row, or to the last, and returns its first row. With only one page,
 * the pager hides. */
guint clew_pager_go_to (ClewPager *self, guint row, guint n_rows);
