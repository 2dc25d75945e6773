/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-save-form.h"

#include "clew-error.h"
#include "clew-maze-file.h"
#include "common/clew-widgets.h"
#include "compat/clew-dialog.h"
#include "files/clew-files-private.h"

#include <glib/gi18n.h>

typedef struct
{
  ClewMaze *maze;
  const ClewFormat *format;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  clew_maze_unref (job->maze);
  g_free (job);
}

static gboolean
write_maze (gpointer data, GFile *file, GError **error)
{
  const Job *job = data;
  g_autofree char *name = clew_io_name (file);
  const ClewFormat *named = clew_format_for_name (name);

  if (named == NULL || g_str_equal (named->extensions[0], job->format->extensions[0]))
    return clew_maze_save (job->maze, job->format, file, NULL, error);

  /* The extension that was typed wins, unless it would lose what the list did not warn of. */
  g_autofree char *losses = clew_format_describe_losses (named, job->maze);

  if (losses == NULL)
    return clew_maze_save (job->maze, named, file, NULL, error);

  g_set_error (
    error, CLEW_ERROR, CLEW_ERROR_INVALID,
    /* Translators: the name of a format, and sentences that say what it loses. */
    _ (
      "The name calls for the format “%s”. %s Choose that format in the list to save all the same."),
    _ (named->name), losses);
  clew_io_blame_writing (error, name);
  return FALSE;
}

static void
on_format_chosen (GtkWidget *list, GtkListBoxRow *row, ClewFiles *files)
{
  const Job job = { clew_maze_ref (g_object_get_data (G_OBJECT (list), "maze")),
                    &clew_formats[gtk_list_box_row_get_index (row)] };

  clew_dialog_close (list);
  clew_files_write (
    files, _ ("Save Maze"),
    /* Translators: the name of a new file, without its extension. */
    _ ("maze"), job.format->extensions[0],
    (ClewOutput){ write_maze, g_memdup2 (&job, sizeof job), job_free, .saves_maze = TRUE });
}

static GtkWidget *
new_row (const ClewFormat *format, const ClewMaze *maze)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "activatable", TRUE, NULL);
  g_autofree char *title = g_strdup_printf ("%s (.%s)", _ (format->name), format->extensions[0]);
  g_autofree char *losses = clew_format_describe_losses (format, maze);

  clew_set_row_text (row, title, losses != NULL ? losses : _ ("Keeps all of this maze."));
  adw_action_row_add_suffix (
    ADW_ACTION_ROW (row),
    clew_decoration_new (losses != NULL ? "dialog-warning-symbolic" : "go-next-symbolic"));
  return row;
}

void
clew_save_form_present (ClewFiles *files, const ClewMaze *maze)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "valign",
                                  GTK_ALIGN_START, "margin-start", 18, "margin-end", 18,
                                  "margin-top", 6, "margin-bottom", 18, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Format"), -1);
  for (ClewFormatId id = 0; id < CLEW_N_FORMATS; id++)
    gtk_list_box_append (GTK_LIST_BOX (list), new_row (&clew_formats[id], maze));

  g_object_set_data_full (G_OBJECT (list), "maze", clew_maze_copy (maze),
                          (GDestroyNotify) clew_maze_unref);
  g_signal_connect_object (list, "row-activated", G_CALLBACK (on_format_chosen), files, 0);
  clew_dialog_present (GTK_WIDGET (files->window), _ ("Choose a Format"), list, 420, -1);
}
