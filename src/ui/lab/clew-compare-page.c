/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-compare-page.h"

#include "clew-level.h"
#include "clew-plot.h"
#include "common/clew-widgets.h"
#include "compat/clew-access.h"
#include "export/clew-chart-sheet.h"
#include "files/clew-printing.h"
#include "files/clew-writing.h"
#include "lab/clew-entrant-row.h"
#include "lab/clew-lab-text.h"
#include "lab/clew-measure-card.h"
#include "lab/clew-recipe-form.h"

#include <glib/gi18n.h>

/* The sizes rise in equal steps to the one that was chosen. */
#define N_SIZES 4

/* As many as the charts have markers for. */
#define MAX_ENTRANTS CLEW_N_SOLVERS

struct _ClewComparePage
{
  AdwBin parent_instance;
  ClewComparison *comparison; /* running, or on show; or NULL */
  GCancellable *cancellable;  /* NULL unless it is running */
  GtkStack *stack;
  GtkListBox *entrant_list;
  GtkWidget *diagonal_row;
  GtkSwitch *diagonal_switch;
  GtkSpinButton *count_spin;
  ClewRecipeForm *recipe_form;
  GtkWidget *run_button;
  GtkProgressBar *progress_bar;
  GtkWidget *cancel_button;
  GtkLabel *summary_label;
  GtkLabel *recipe_label;
  GtkLabel *notes_label;
  GtkFlowBox *cards;
  GtkWidget *back_button;
};

G_DEFINE_FINAL_TYPE (ClewComparePage, clew_compare_page, ADW_TYPE_BIN)

static void
show_step (ClewComparePage *self, const char *name, GtkWidget *focus)
{
  gtk_stack_set_visible_child_name (self->stack, name);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (focus);
}

/* Says why a solver's figures cover fewer mazes than were made. */
static void
append_note (GString *notes, const ClewComparisonRow *row)
{
  if (row->refusal != NULL)
    g_string_append_printf (notes, "%s\n", row->refusal);
  if (row->n_found < row->n_mazes)
    {
      g_autofree char *name = clew_name_entrant (row->solver, &row->options, row->shape);

      /* Translators: %s is the name of an algorithm. */
      g_string_append_printf (notes,
                              ngettext ("%s found a route in only %'u of %'u maze.",
                                        "%s found a route in only %'u of %'u mazes.", row->n_mazes),
                              name, row->n_found, row->n_mazes);
      g_string_append_c (notes, '\n');
    }
}

static void
show_results (ClewComparePage *self)
{
  const guint size = clew_comparison_get_n_sizes (self->comparison) - 1;
  g_autoptr (GString) notes = g_string_new (NULL);
  GtkFlowBoxChild *card;

  while ((card = gtk_flow_box_get_child_at_index (self->cards, 0)) != NULL)
    gtk_flow_box_remove (self->cards, GTK_WIDGET (card));
  for (guint i = 0; i < CLEW_PLOT_N_MEASURES; i++)
    gtk_flow_box_append (self->cards,
                         clew_measure_card_new (self->comparison, clew_plot_measures[i]));

  for (guint i = 0; i < clew_comparison_get_n_solvers (self->comparison); i++)
    append_note (notes, clew_comparison_get_row (self->comparison, size, i));
  gtk_widget_set_visible (GTK_WIDGET (self->notes_label), notes->len > 0);
  gtk_label_set_label (self->notes_label, g_strchomp (notes->str));

  show_step (self, "results", self->back_button);
  clew_announce (self->back_button, gtk_label_get_label (self->summary_label));
}

static void
on_progress (guint n_done, guint n_mazes, gpointer user_data)
{
  ClewComparePage *self = user_data;
  g_autofree char *text =
    g_strdup_printf (ngettext ("%'u of %'u maze", "%'u of %'u mazes", n_mazes), n_done, n_mazes);

  gtk_progress_bar_set_fraction (self->progress_bar, (double) n_done / n_mazes);
  gtk_progress_bar_set_text (self->progress_bar, text);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer user_data)
{
  /* A run that was cancelled may have outlived the page. */
  if (!clew_comparison_run_finish (result, NULL))
    return;

  ClewComparePage *self = user_data;

  g_clear_object (&self->cancellable);
  show_results (self);
}

static void
stop (ClewComparePage *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->comparison, clew_comparison_unref);
}

static void
add_sizes (ClewComparison *comparison, const ClewRecipe *recipe)
{
  const int n_sizes = MIN (N_SIZES, MAX (recipe->width, recipe->height) / CLEW_RECIPE_MIN_SIDE);

  for (int i = 1; i <= n_sizes; i++)
    clew_comparison_add_size (comparison, MAX (recipe->width * i / n_sizes, CLEW_RECIPE_MIN_SIDE),
                              MAX (recipe->height * i / n_sizes, CLEW_RECIPE_MIN_SIDE));
}

static void
summarize (ClewComparePage *self, const ClewRecipe *recipe, guint n_mazes)
{
  g_autofree char *size =
    clew_maze_name_size (&(ClewMaze){ recipe->width, recipe->height, recipe->shape });

  if (clew_recipe_is_plain (recipe))
    clew_label_printf (self->summary_label,
                       ngettext ("%'u maze of %d × %d", "%'u mazes of %d × %d", n_mazes), n_mazes,
                       recipe->width, recipe->height);
  else
    /* Translators: %s is a shape and a size: "Circle · 12 rings". */
    clew_label_printf (self->summary_label, ngettext ("%'u maze · %s", "%'u mazes · %s", n_mazes),
                       n_mazes, size);
}

static void
on_run (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ClewComparePage *self = CLEW_COMPARE_PAGE (widget);
  const ClewRecipe recipe = clew_recipe_form_get (self->recipe_form);
  const guint n_mazes = (guint) clew_spin_button_read (self->count_spin);
  const gboolean diagonal = gtk_switch_get_active (self->diagonal_switch);
  GtkListBoxRow *row;

  stop (self);
  self->comparison = clew_comparison_new (&recipe, n_mazes);
  self->cancellable = g_cancellable_new ();
  add_sizes (self->comparison, &recipe);
  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->entrant_list, i)) != NULL; i++)
    {
      ClewEntrant entrant = clew_entrant_row_get (CLEW_ENTRANT_ROW (row));

      entrant.options.diagonal = diagonal;
      clew_comparison_add_solver (self->comparison, entrant.solver, &entrant.options);
    }

  summarize (self, &recipe, n_mazes);
  clew_label_printf (self->recipe_label,
                     /* Translators: the first %s is the name of a generator. */
                     diagonal
                       ? _ ("%s · %d%% loops · %d%% rough ground · seeds from %u · diagonal moves")
                       : _ ("%s · %d%% loops · %d%% rough ground · seeds from %u"),
                     _ (clew_generators[recipe.generator].name), recipe.loop_percent,
                     recipe.rough_percent, recipe.seed);
  on_progress (0, n_mazes * clew_comparison_get_n_sizes (self->comparison), self);
  show_step (self, "progress", self->cancel_button);
  clew_comparison_run_async (self->comparison, self->cancellable, on_progress, on_finished, self);
}

static void
on_set_up (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ClewComparePage *self = CLEW_COMPARE_PAGE (widget);

  stop (self);
  show_step (self, "form", self->run_button);
}

static gboolean
write_csv (gpointer csv, ClewWork *work, GError **error)
{
  return clew_work_save (work, csv, error);
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ClewComparePage *self = CLEW_COMPARE_PAGE (widget);

  g_return_if_fail (self->comparison != NULL && self->cancellable == NULL);

  char *csv = clew_comparison_to_csv (self->comparison);
  const ClewOutput output = { _ ("Export CSV"),
                              /* Translators: the name of a file, without its ending. */
                              _ ("comparison"), "csv", write_csv,
                              g_bytes_new_take (csv, strlen (csv)),
                              (GDestroyNotify) g_bytes_unref };

  g_signal_emit_by_name (self, "output-chosen", &output);
}

typedef struct
{
  ClewComparison *comparison;
  char *title;
  ClewPaper paper;
} ChartJob;

static void
chart_job_free (gpointer data)
{
  ChartJob *job = data;

  clew_comparison_unref (job->comparison);
  g_free (job->title);
  g_free (job);
}

static gboolean
write_chart (gpointer data, ClewWork *work, GError **error)
{
  const ChartJob *job = data;
  g_autofree char *name = clew_io_name (work->file);
  const ClewExportFormat named = clew_export_format_for_name (name);
  g_autoptr (GBytes) bytes = clew_export_charts (
    job->comparison, job->title, named != CLEW_N_EXPORT_FORMATS ? named : CLEW_EXPORT_PDF,
    job->paper, work->cancellable, error);

  return clew_work_save (work, bytes, error);
}

static void
on_export_chart (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ClewComparePage *self = CLEW_COMPARE_PAGE (widget);

  g_return_if_fail (self->comparison != NULL && self->cancellable == NULL);

  const ChartJob job = { clew_comparison_ref (self->comparison),
                         g_strjoin (" · ", gtk_label_get_label (self->summary_label),
                                    gtk_label_get_label (self->recipe_label), NULL),
                         clew_local_paper () };
  const ClewOutput output = { _ ("Export Chart"),           _ ("comparison"), "pdf", write_chart,
                              g_memdup2 (&job, sizeof job), chart_job_free };

  g_signal_emit_by_name (self, "output-chosen", &output);
}

static void
update_actions (ClewComparePage *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "compare.run",
                                 gtk_list_box_get_row_at_index (self->entrant_list, 0) != NULL);
  gtk_widget_action_set_enabled (
    GTK_WIDGET (self), "compare.add",
    gtk_list_box_get_row_at_index (self->entrant_list, MAX_ENTRANTS - 1) == NULL);
}

static void
on_remove (ClewComparePage *self, GtkWidget *row)
{
  gtk_list_box_remove (self->entrant_list, row);
  update_actions (self);
}

static GtkWidget *
add_entrant (ClewComparePage *self, ClewSolverId id)
{
  GtkWidget *row = clew_entrant_row_new (id);

  g_signal_connect_swapped (row, "remove", G_CALLBACK (on_remove), self);
  gtk_list_box_append (self->entrant_list, row);
  update_actions (self);
  return row;
}

static void
on_add (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *row = add_entrant (CLEW_COMPARE_PAGE (widget), CLEW_SOLVER_ASTAR);

  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (row), TRUE);
  gtk_widget_child_focus (row, GTK_DIR_TAB_FORWARD);
}

static void
clew_compare_page_dispose (GObject *object)
{
  stop (CLEW_COMPARE_PAGE (object));
  G_OBJECT_CLASS (clew_compare_page_parent_class)->dispose (object);
}

static void
clew_compare_page_class_init (ClewComparePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_compare_page_dispose;
  g_type_ensure (CLEW_TYPE_RECIPE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-compare-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewComparePage, stack);
  gtk_widget_class_bind_template_child (widget_class, ClewComparePage, entrant_list);
  gtk_widget_class_bind_template_child (widget_class, ClewComparePage, diagonal_row);
  gtk_widget_class_bind_template_child (widget_class, ClewComparePage, diagonal_switch);
  gtk_widget_class_bind_template_child (widget_class, ClewComparePage, count_spin);
  gtk_widget_class_bind_template_child (widget_class, ClewComparePage, recipe_form);
  gtk_widget_class_bind_template_child (widget_class, ClewComparePage, run_button);
  gtk_widget_class_bind_template_child (widget_class, ClewComparePage, progress_bar);
  gtk_widget_class_bind_template_child (widget_class, ClewComparePage, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, ClewComparePage, summary_label);
  gtk_widget_class_bind_template_child (widget_class, ClewComparePage, recipe_label);
  gtk_widget_class_bind_template_child (widget_class, ClewComparePage, notes_label);
  gtk_widget_class_bind_template_child (widget_class, ClewComparePage, cards);
  gtk_widget_class_bind_template_child (widget_class, ClewComparePage, back_button);
  gtk_widget_class_install_action (widget_class, "compare.run", NULL, on_run);
  gtk_widget_class_install_action (widget_class, "compare.set-up", NULL, on_set_up);
  gtk_widget_class_install_action (widget_class, "compare.export", NULL, on_export);
  gtk_widget_class_install_action (widget_class, "compare.export-chart", NULL, on_export_chart);
  gtk_widget_class_install_action (widget_class, "compare.add", NULL, on_add);
  g_signal_new ("output-chosen", CLEW_TYPE_COMPARE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
on_shape_changed (ClewComparePage *self, ClewShapeId shape)
{
  gtk_widget_set_sensitive (self->diagonal_row, shape == CLEW_SHAPE_SQUARE);
  if (shape != CLEW_SHAPE_SQUARE)
    gtk_switch_set_active (self->diagonal_switch, FALSE);
}

static void
clew_compare_page_init (ClewComparePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  clew_stack_hide_other_pages (self->stack);
  for (ClewSolverId id = 0; id <= CLEW_SOLVER_ASTAR; id++)
    add_entrant (self, id);
  g_signal_connect_swapped (self->recipe_form, "shape-changed", G_CALLBACK (on_shape_changed),
                            self);
  clew_recipe_form_offer_empty_grid (self->recipe_form);
  clew_recipe_form_set (
    self->recipe_form, &(ClewRecipe){ .width = 100, .height = 100, .loop_percent = 25, .seed = 1 });
}
