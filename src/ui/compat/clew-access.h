/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes up for what some versions of GTK leave undone for screen readers and other languages. */

#pragma once

#include <adwaita.h>

void clew_set_accessible_name (gpointer widget, const char *name);

/* Puts @child at the end of @box, or takes it out of sight. The caller holds a reference to it. */
void clew_box_show_child (GtkBox *box, GtkWidget *child, gboolean shown);

/* GTK 4.8 offers every page of a stack to screen readers, not only the one that is showing. */
void clew_stack_hide_other_pages (GtkStack *stack);

/* Names the toolkit's own buttons and menu items, where its version does not. Call it once. */
void clew_name_toolkit_buttons (void);

/* GTK 4.8 mirrors a program only if it is translated into the right-to-left language. */
void clew_follow_locale_direction (void);

/* Has a screen reader say @message. Before GTK 4.14, only if @widget has the focus. */
void clew_announce (GtkWidget *widget, const char *message);
