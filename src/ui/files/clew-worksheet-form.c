/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-worksheet-form.h"

#include "common/clew-text.h"
#include "common/clew-widgets.h"
#include "compat/clew-dialog.h"
#include "export/clew-worksheet.h"
#include "files/clew-files-private.h"

#include <glib/gi18n.h>

struct _ClewWorksheetForm
{
  AdwBin parent_instance;
  ClewFiles *files;
  AdwComboRow *size_row;
  GtkSpinButton *count_spin;
  GtkSwitch *key_switch;
  GtkLabel *pages_label;
};

G_DEFINE_FINAL_TYPE (ClewWorksheetForm, clew_worksheet_form, ADW_TYPE_BIN)

typedef struct
{
  ClewWorksheet worksheet;
  ClewPaper paper;
} Job;

static ClewWorksheet
read_form (ClewWorksheetForm *self)
{
  const ClewSize size = MIN (adw_combo_row_get_selected (self->size_row), CLEW_SIZE_HUGE);

  return (ClewWorksheet){ clew_recipe_for_preset (size, g_random_int ()),
                          MAX (1, gtk_spin_button_get_value_as_int (self->count_spin)),
                          gtk_switch_get_active (self->key_switch) };
}

static void
on_changed (ClewWorksheetForm *self)
{
  const ClewWorksheet worksheet = read_form (self);
  const guint n_pages = clew_worksheet_count_pages (&worksheet);

  clew_label_printf (self->pages_label, ngettext ("%u page", "%u pages", n_pages), n_pages);
}

static gboolean
write_pdf (gpointer data, GFile *file, GError **error)
{
  const Job *job = data;
  g_autoptr (GBytes) bytes = clew_worksheet_to_pdf (&job->worksheet, job->paper, error);

  return clew_io_save (file, bytes, NULL, error);
}

static void
on_save (ClewWorksheetForm *self)
{
  const Job job = { read_form (self), clew_local_paper () };
  ClewFiles *files = self->files;

  clew_dialog_close (GTK_WIDGET (self));
  clew_files_write (files, _ ("Save Worksheet"),
                    /* Translators: the name of a new file, without its extension. */
                    _ ("worksheet"), "pdf",
                    (ClewOutput){ write_pdf, g_memdup2 (&job, sizeof job), g_free });
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page)
{
  clew_worksheet_draw_page (
    g_object_get_data (G_OBJECT (operation), "worksheet"),
    gtk_print_context_get_cairo_context (context), page,
    (ClewPaper){ gtk_print_context_get_width (context), gtk_print_context_get_height (context) });
}

static void
on_printed (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *window)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;

  gtk_print_operation_get_error (operation, &error);
  clew_alert_present (window, _ ("Could Not Print"), error != NULL ? error->message : "");
}

static void
on_print (ClewWorksheetForm *self)
{
  const ClewWorksheet worksheet = read_form (self);
  GtkWindow *window = self->files->window;
  g_autoptr (GtkPrintOperation) operation =
    g_object_new (GTK_TYPE_PRINT_OPERATION, "job-name", _ ("Mazes"), "n-pages",
                  clew_worksheet_count_pages (&worksheet), "unit", GTK_UNIT_POINTS, "use-full-page",
                  TRUE, "embed-page-setup", TRUE, "allow-async", TRUE, NULL);

  g_object_set_data_full (G_OBJECT (operation), "worksheet",
                          g_memdup2 (&worksheet, sizeof worksheet), g_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), NULL);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_printed), window, 0);
  clew_dialog_close (GTK_WIDGET (self));
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}

static void
clew_worksheet_form_class_init (ClewWorksheetFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/files/clew-worksheet-form.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, size_row);
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, count_spin);
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, key_switch);
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, pages_label);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
}

static void
clew_worksheet_form_init (ClewWorksheetForm *self)
{
  g_autoptr (GtkStringList) sizes = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (ClewSize size = 0; size < CLEW_SIZE_CUSTOM; size++)
    gtk_string_list_take (sizes, clew_name_size (clew_presets[size].side, clew_presets[size].side));
  adw_combo_row_set_model (self->size_row, G_LIST_MODEL (sizes));
  gtk_spin_button_set_adjustment (
    self->count_spin,
    gtk_adjustment_new (CLEW_WORKSHEET_USUAL_MAZES, 1, CLEW_WORKSHEET_MAX_MAZES, 1, 6, 0));
  on_changed (self);
}

void
clew_worksheet_form_present (ClewFiles *files)
{
  ClewWorksheetForm *self = g_object_new (CLEW_TYPE_WORKSHEET_FORM, NULL);

  self->files = files;
  clew_dialog_present (GTK_WIDGET (files->window), _ ("Worksheet"), GTK_WIDGET (self), 420, -1);
}
