/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "compat/clew-file-chooser.h"

#include "compat/clew-dialog.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWindow *window;
  gboolean saving;
  ClewFileFunc chosen;
  GObject *object;
} FileRequest;

/* Takes @request and @file. @failure is NULL if all went well, or the user cancelled. */
static void
finish_file_request (FileRequest *request, GFile *file, const char *failure)
{
  const gboolean is_open = gtk_widget_get_visible (GTK_WIDGET (request->window));

  if (is_open && failure != NULL)
    clew_alert_present (GTK_WIDGET (request->window), _ ("Could Not Choose a File"), failure);
  request->chosen (request->object, is_open ? file : NULL);
  g_clear_object (&file);
  g_object_unref (request->object);
  g_object_unref (request->window);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  FileRequest *request = user_data;
  g_autoptr (GError) error = NULL;
  GFile *file = request->saving ? gtk_file_dialog_save_finish (dialog, result, &error)
                                : gtk_file_dialog_open_finish (dialog, result, &error);
  const gboolean failed = error != NULL &&
                          !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) &&
                          !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED);

  finish_file_request (request, file, failed ? error->message : NULL);
}
#else
static void
on_file_chosen (GtkFileChooser *chooser, int response, gpointer request)
{
  const gboolean accepted = response == GTK_RESPONSE_ACCEPT;
  GFile *file = accepted ? gtk_file_chooser_get_file (chooser) : NULL;

  /* This chooser has no other way to tell of a failure. */
  finish_file_request (request, file,
                       accepted && file == NULL ? _ ("The file chooser gave no file.") : NULL);
  g_object_unref (chooser);
}
#endif

void
clew_choose_file (GtkWindow *window,
                  const char *title,
                  const char *name,
                  ClewFileFunc chosen,
                  gpointer object)
{
  const FileRequest details = { g_object_ref (window), name != NULL, chosen,
                                g_object_ref (object) };
  FileRequest *request = g_memdup2 (&details, sizeof details);

#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GtkFileDialog) dialog =
    g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", name, NULL);

  if (request->saving)
    gtk_file_dialog_save (dialog, window, NULL, on_file_chosen, request);
  else
    gtk_file_dialog_open (dialog, window, NULL, on_file_chosen, request);
#else
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
    title, window, request->saving ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN,
    NULL, NULL);

  if (request->saving)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), request);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
#endif
}
