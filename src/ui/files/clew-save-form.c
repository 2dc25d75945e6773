/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-save-form.h"

#include "clew-error.h"
#include "clew-maze-file.h"
#include "common/clew-widgets.h"
#include "compat/clew-access.h"
#include "compat/clew-dialog.h"
#include "files/clew-writing.h"

#include <glib/gi18n.h>

struct _ClewSaveForm
{
  AdwBin parent_instance;
  ClewMaze *maze;
};

G_DEFINE_FINAL_TYPE (ClewSaveForm, clew_save_form, ADW_TYPE_BIN)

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
write_maze (gpointer data, ClewWork *work, GError **error)
{
  const Job *job = data;
  g_autofree char *name = clew_io_name (work->file);
  const ClewFormat *named = clew_format_for_name (name);
  const gboolean renamed =
    named != NULL && !g_str_equal (named->extensions[0], job->format->extensions[0]);
  const ClewFormat *format = renamed ? named : job->format;
  g_autofree char *losses = clew_format_describe_losses (format, job->maze);

  if (!clew_format_check_shape (format, job->maze, error))
    {
      clew_io_blame_writing (error, name);
      return FALSE;
    }

  /* The extension that was typed wins, unless it would lose what the list did not warn of. */
  work->kept_maze = losses == NULL;
  if (losses == NULL || !renamed)
    return clew_maze_save (job->maze, format, work->file, work->cancellable, error);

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
on_format_chosen (ClewSaveForm *form, GtkListBoxRow *row)
{
  g_autoptr (ClewSaveForm) self = g_object_ref (form);
  const Job job = { clew_maze_ref (self->maze), &clew_formats[gtk_list_box_row_get_index (row)] };
  const ClewOutput output = { _ ("Save Maze"),
                              /* Translators: the name of a new file, without its extension. */
                              _ ("maze"), job.format->extensions[0], write_maze,
                              g_memdup2 (&job, sizeof job), job_free, job.maze };

  clew_dialog_close (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "output-chosen", &output);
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

static void
clew_save_form_finalize (GObject *object)
{
  clew_maze_unref (CLEW_SAVE_FORM (object)->maze);
  G_OBJECT_CLASS (clew_save_form_parent_class)->finalize (object);
}

static void
clew_save_form_class_init (ClewSaveFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_save_form_finalize;
  g_signal_new ("output-chosen", CLEW_TYPE_SAVE_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
clew_save_form_init (ClewSaveForm *self)
{
}

ClewSaveForm *
clew_save_form_present (GtkWindow *window, const ClewMaze *maze)
{
  ClewSaveForm *self = g_object_new (CLEW_TYPE_SAVE_FORM, NULL);
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "margin-start", 18, "margin-end", 18, "margin-top", 6,
                                   "margin-bottom", 18, "valign", GTK_ALIGN_START, NULL);

  self->maze = clew_maze_copy (maze);
  for (ClewFormatId id = 0; id < CLEW_N_FORMATS; id++)
    {
      GtkWidget *row = new_row (&clew_formats[id], maze);

      gtk_widget_set_visible (row, clew_format_check_shape (&clew_formats[id], maze, NULL));
      gtk_list_box_append (list, row);
    }
  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  clew_set_accessible_name (list, _ ("Format"));
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (on_format_chosen), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (list));
  clew_dialog_present (GTK_WIDGET (window), _ ("Choose a Format"), GTK_WIDGET (self), 420, -1);
  return self;
}
