/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Everything that depends on the version of GTK or libadwaita. Each call uses the current API
 * where there is one, and otherwise that of GTK 4.8 and libadwaita 1.2. */

#pragma once

#include <adwaita.h>

/* Shows @content in a modal dialog with a header bar. A @height of -1 fits the content. */
void clew_dialog_present (GtkWidget *parent,
                          const char *title,
                          GtkWidget *content,
                          int width,
                          int height);
void clew_dialog_set_title (GtkWidget *content, const char *title);
void clew_dialog_close (GtkWidget *content);

/* @file is NULL if the player cancelled, or the window has closed. */
typedef void (*ClewFileFunc) (gpointer object, GFile *file);

/* Chooses a file to save as @name or, if that is NULL, one to open. Holds @object until then. */
void clew_choose_file (GtkWindow *window,
                       const char *title,
                       const char *name,
                       ClewFileFunc chosen,
                       gpointer object);

/* @body is plain text. */
void clew_alert_present (GtkWidget *parent, const char *heading, const char *body);

/* Asks before something that cannot be undone. If the player agrees, calls @agreed with @object. */
void clew_confirm_present (GtkWidget *parent,
                           const char *heading,
                           const char *body,
                           const char *verb,
                           GCallback agreed,
                           gpointer object);

void clew_about_present (GtkWidget *parent);

/* Whether the keyboard is in a menu or a dialog of @widget's window. */
gboolean clew_focus_is_in_popup (GtkWidget *widget);

/* Device pixels to a logical one. */
double clew_widget_get_scale (GtkWidget *widget);

/* GTK 4.8 offers every page of a stack to screen readers, not only the one that is showing. */
void clew_stack_hide_other_pages (GtkStack *stack);

/* Names the toolkit's own buttons and menu items, where its version does not. Call it once. */
void clew_name_toolkit_buttons (void);

/* GTK 4.8 mirrors a program only if it is translated into the right-to-left language. */
void clew_follow_locale_direction (void);

/* Has a screen reader say @message. */
void clew_announce (GtkWidget *widget, const char *message);
