/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files/clew-worksheet-form.h"

#include "common/clew-outline-rows.h"
#include "common/clew-shape-picker.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"
#include "compat/clew-dialog.h"
#include "files/clew-page-preview.h"
#include "files/clew-printing.h"
#include "files/clew-writing.h"
#include "lab/clew-wrap-box.h"

#include <glib/gi18n.h>

struct _ClewWorksheetForm
{
  AdwBin parent_instance;
  GtkWindow *window; /* outlives its dialog */
  guint32 seed;      /* so that what is printed is what was shown */
  ClewPagePreview *preview;
  GtkWidget *print_button;
  GtkWidget *save_button;
  ClewShapePicker *shape_picker;
  AdwPreferencesGroup *maze_group;
  ClewOutlineRows *outline;
  AdwComboRow *size_row;
  GtkSpinButton *count_spin;
  GtkEditable *title_row;
  AdwComboRow *per_page_row;
  GtkSwitch *rising_switch;
  GtkSwitch *name_switch;
  GtkSwitch *key_switch;
  GtkLabel *pages_label;
};

G_DEFINE_FINAL_TYPE (ClewWorksheetForm, clew_worksheet_form, ADW_TYPE_BIN)

typedef struct
{
  ClewWorksheet worksheet;
  ClewPaper paper;
} Job;

static const guint PER_PAGE[] = { 0, 1, 2, 4, 6, 12 };

static ClewWorksheet
read_form (ClewWorksheetForm *self, GError **error)
{
  const ClewSize size = MIN (adw_combo_row_get_selected (self->size_row), CLEW_SIZE_HUGE);
  ClewWorksheet worksheet = {
    .first = { .seed = self->seed,
               .shape = clew_shape_picker_get_selected (self->shape_picker),
               .mask = clew_outline_rows_get_mask (self->outline) },
    .n_mazes = MAX (1, gtk_spin_button_get_value_as_int (self->count_spin)),
    .answer_key = gtk_switch_get_active (self->key_switch),
    .per_page = PER_PAGE[adw_combo_row_get_selected (self->per_page_row) % G_N_ELEMENTS (PER_PAGE)],
    .rises = gtk_switch_get_active (self->rising_switch),
    .lacks_name_line = !gtk_switch_get_active (self->name_switch),
  };

  clew_recipe_resize (&worksheet.first, clew_presets[size].side);
  if (clew_worksheet_set_title (&worksheet, gtk_editable_get_text (self->title_row), error))
    clew_recipe_check (&worksheet.first, NULL, error);
  return worksheet;
}

static void
on_changed (ClewWorksheetForm *self)
{
  /* The rows are still being made, or are going. */
  if (self->outline == NULL)
    return;

  g_autoptr (GError) error = NULL;
  const ClewWorksheet worksheet = read_form (self, &error);
  const guint n_pages = clew_worksheet_count_pages (&worksheet);
  const gboolean is_ready =
    clew_outline_rows_check (self->outline, &worksheet.first) && error == NULL;

  gtk_widget_set_sensitive (self->print_button, is_ready);
  gtk_widget_set_sensitive (self->save_button, is_ready);
  if (error != NULL)
    {
      gtk_label_set_text (self->pages_label, error->message);
      return;
    }

  clew_label_printf (self->pages_label, ngettext ("%u page", "%u pages", n_pages), n_pages);
  clew_page_preview_show (self->preview, &worksheet, clew_local_paper ());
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
  const Job job = { read_form (self, NULL), clew_local_paper () };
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
  const ClewWorksheet worksheet = read_form (self, NULL);

  clew_print_worksheet (self->window, &worksheet);
  clew_dialog_close (GTK_WIDGET (self));
}

static void
clew_worksheet_form_dispose (GObject *object)
{
  CLEW_WORKSHEET_FORM (object)->outline = NULL;
  G_OBJECT_CLASS (clew_worksheet_form_parent_class)->dispose (object);
}

static void
clew_worksheet_form_class_init (ClewWorksheetFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_worksheet_form_dispose;
  g_type_ensure (CLEW_TYPE_PAGE_PREVIEW);
  g_type_ensure (CLEW_TYPE_SHAPE_PICKER);
  g_type_ensure (CLEW_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/files/clew-worksheet-form.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, size_row);
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, count_spin);
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, key_switch);
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, pages_label);
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, preview);
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, print_button);
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, save_button);
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, shape_picker);
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, maze_group);
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, title_row);
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, per_page_row);
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, rising_switch);
  gtk_widget_class_bind_template_child (widget_class, ClewWorksheetForm, name_switch);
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
  g_autoptr (GtkStringList) per_page = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (ClewSize size = 0; size < CLEW_SIZE_CUSTOM; size++)
    gtk_string_list_take (sizes, clew_name_size (clew_presets[size].side, clew_presets[size].side));
  adw_combo_row_set_model (self->size_row, G_LIST_MODEL (sizes));
  gtk_spin_button_set_adjustment (
    self->count_spin,
    gtk_adjustment_new (CLEW_WORKSHEET_USUAL_MAZES, 1, CLEW_WORKSHEET_MAX_MAZES, 1, 6, 0));

  gtk_string_list_append (per_page, C_ ("mazes to a page", "Automatic"));
  for (guint i = 1; i < G_N_ELEMENTS (PER_PAGE); i++)
    gtk_string_list_take (per_page, g_strdup_printf ("%u", PER_PAGE[i]));
  adw_combo_row_set_model (self->per_page_row, G_LIST_MODEL (per_page));

  self->seed = g_random_int ();
  self->outline = clew_outline_rows_new (self->maze_group);
  g_signal_connect_object (self->outline, "changed", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  on_changed (self);
}

ClewWorksheetForm *
clew_worksheet_form_present (GtkWindow *window)
{
  ClewWorksheetForm *self = g_object_new (CLEW_TYPE_WORKSHEET_FORM, NULL);

  self->window = window;
  clew_dialog_present (GTK_WIDGET (window), _ ("Worksheet"), GTK_WIDGET (self), 460, 680);
  return self;
}
