/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-worksheet-form.h"

#include "common/clew-text.h"
#include "common/clew-widgets.h"
#include "compat/clew-dialog.h"
#include "files/clew-printing.h"
#include "files/clew-writing.h"

#include <glib/gi18n.h>

struct _ClewWorksheetForm
{
  AdwBin parent_instance;
  GtkWindow *window; /* outlives its dialog */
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
write_pdf (gpointer data, ClewWork *work, GError **error)
{
  const Job *job = data;

  clew_work_set_stage (work, _ ("Drawing…"));

  g_autoptr (GBytes) bytes =
    clew_worksheet_to_pdf (&job->worksheet, job->paper, work->cancellable, error);

  return clew_work_save (work, bytes, error);
}

static void
on_save (ClewWorksheetForm *form)
{
  g_autoptr (ClewWorksheetForm) self = g_object_ref (form);
  const Job job = { read_form (self), clew_local_paper () };
  const ClewOutput output = { _ ("Save Worksheet"),
                              /* Translators: the name of a new file, without its extension. */
                              _ ("worksheet"), "pdf", write_pdf, g_memdup2 (&job, sizeof job),
                              g_free };

  clew_dialog_close (GTK_WIDGET (self));
  g_signal_emit_by_name (self, "output-chosen", &output);
}

static void
on_print (ClewWorksheetForm *self)
{
  const ClewWorksheet worksheet = read_form (self);

  clew_print_worksheet (self->window, &worksheet);
  clew_dialog_close (GTK_WIDGET (self));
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
  g_signal_new ("output-chosen", CLEW_TYPE_WORKSHEET_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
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

ClewWorksheetForm *
clew_worksheet_form_present (GtkWindow *window)
{
  ClewWorksheetForm *self = g_object_new (CLEW_TYPE_WORKSHEET_FORM, NULL);

  self->window = window;
  clew_dialog_present (GTK_WIDGET (window), _ ("Worksheet"), GTK_WIDGET (self), 420, -1);
  return self;
}
