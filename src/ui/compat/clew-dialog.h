/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Dialogs: inside the window from libadwaita 1.5, and windows of their own before it. */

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

/* @body is plain text. */
void clew_alert_present (GtkWidget *parent, const char *heading, const char *body);

typedef void (*ClewAgreedFunc) (gpointer parent, gpointer data);

/* Asks before something that cannot be undone, and calls @agreed if the player does. @free_data,
 * which may be NULL, is called either way. */
void clew_confirm_present (GtkWidget *parent,
                           const char *heading,
                           const char *body,
                           const char *verb,
                           ClewAgreedFunc agreed,
                           gpointer data,
                           GDestroyNotify free_data);

/* Asks what to do with unsaved work, and calls one of the two unless the user cancels. */
void clew_ask_to_save (GtkWidget *parent,
                       const char *body,
                       ClewAgreedFunc save,
                       ClewAgreedFunc discard,
                       gpointer data,
                       GDestroyNotify free_data);

void clew_about_present (GtkWidget *parent);

/* Whether the keyboard is in a menu or a dialog of @widget's window. */
gboolean clew_focus_is_in_popup (GtkWidget *widget);
