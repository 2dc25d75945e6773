/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-outline-rows.h"

#include "clew-io.h"
#include "clew-shape-settings.h"
#include "clew-word-mask.h"
#include "common/clew-widgets.h"
#include "compat/clew-file-chooser.h"
#include "picture/clew-picture-mask.h"

#include <glib/gi18n.h>

/* To try out a larger maze would hold up typing. */
#define MAX_CHECKED_CELLS (200 * 200)

struct _ClewOutlineRows
{
  GObject parent_instance;
  AdwComboRow *kind_row; /* in the order of ClewMaskId. NULL once the rows have gone. */
  GtkWidget *word_row;
  GtkWidget *picture_row;
  GSettings *settings; /* or NULL */
  ClewMask *word;      /* these two are too large for an instance */
  ClewMask *picture;
  char *word_problem;
  char *picture_problem;
};

G_DEFINE_FINAL_TYPE (ClewOutlineRows, clew_outline_rows, G_TYPE_OBJECT)

/* It keeps the chosen kind even where there are no dots yet. */
static ClewMask
get_choice (ClewOutlineRows *self)
{
  const ClewMaskId kind = adw_combo_row_get_selected (self->kind_row);
  ClewMask mask = kind == CLEW_MASK_WORD      ? *self->word
                  : kind == CLEW_MASK_PICTURE ? *self->picture
                                              : (ClewMask){ 0 };

  mask.id = kind;
  return mask;
}

ClewMask
clew_outline_rows_get_mask (ClewOutlineRows *self)
{
  const ClewMask mask = get_choice (self);

  return mask.id >= CLEW_N_BUILT_IN_MASKS && mask.width == 0 ? (ClewMask){ CLEW_MASK_NONE } : mask;
}

static const char *
get_problem (ClewOutlineRows *self)
{
  const ClewMaskId kind = adw_combo_row_get_selected (self->kind_row);

  return kind == CLEW_MASK_WORD      ? self->word_problem
         : kind == CLEW_MASK_PICTURE ? self->picture_problem
                                     : NULL;
}

gboolean
clew_outline_rows_check (ClewOutlineRows *self, const ClewRecipe *recipe)
{
  g_autoptr (GError) error = NULL;
  const char *problem = get_problem (self);

  if (problem == NULL && recipe->width * recipe->height <= MAX_CHECKED_CELLS &&
      !clew_recipe_check (recipe, NULL, &error))
    problem = error->message;

  const char *note = recipe->mask.width > 0 ? _ ("Pieces are joined") : "";
  g_autofree char *subtitle = g_markup_escape_text (problem != NULL ? problem : note, -1);
  const gboolean is_news =
    g_strcmp0 (subtitle, adw_action_row_get_subtitle (ADW_ACTION_ROW (self->kind_row))) != 0;

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->kind_row), subtitle);
  if (problem != NULL && is_news)
    clew_announce (GTK_WIDGET (self->kind_row), problem);
  return problem == NULL;
}

static void
update (ClewOutlineRows *self)
{
  /* A combo row loses its choice as it goes. */
  if (self->kind_row == NULL ||
      adw_combo_row_get_selected (self->kind_row) == GTK_INVALID_LIST_POSITION)
    return;

  const ClewMask mask = get_choice (self);

  gtk_widget_set_visible (self->word_row, mask.id == CLEW_MASK_WORD);
  gtk_widget_set_visible (self->picture_row, mask.id == CLEW_MASK_PICTURE);
  if (self->settings != NULL)
    clew_settings_set_mask (self->settings, &mask);
  g_signal_emit_by_name (self, "changed");
}

static void
on_word_changed (ClewOutlineRows *self)
{
  const char *word = gtk_editable_get_text (GTK_EDITABLE (self->word_row));
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->word_problem, g_free);
  *self->word = (ClewMask){ 0 };
  if (word[0] != '\0' && !clew_mask_set_word (self->word, word, &error))
    self->word_problem = g_strdup (error->message);
  if (self->settings != NULL && error == NULL)
    g_settings_set_string (self->settings, "outline-word", word);
  update (self);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  g_autofree ClewMask *mask = g_new0 (ClewMask, 1);
  GError *error = NULL;

  if (clew_mask_load_picture (mask, file, CLEW_SETTINGS_MAX_DOTS, cancellable, &error))
    g_task_return_pointer (task, g_steal_pointer (&mask), g_free);
  else
    g_task_return_error (task, error);
}

static void
on_picture_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  ClewOutlineRows *self = CLEW_OUTLINE_ROWS (source);
  g_autoptr (GError) error = NULL;
  g_autofree ClewMask *mask = g_task_propagate_pointer (G_TASK (result), &error);
  g_autofree char *name = clew_io_name (g_task_get_task_data (G_TASK (result)));

  if (self->kind_row == NULL)
    return;

  g_free (self->picture_problem);
  self->picture_problem = mask == NULL ? g_strdup (error->message) : NULL;
  if (mask != NULL)
    {
      *self->picture = *mask;
      clew_set_row_text (self->picture_row, _ ("Choose a Picture…"), name);
    }
  update (self);
}

static void
on_picture_chosen (gpointer self, GFile *file)
{
  if (file == NULL)
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, on_picture_loaded, NULL);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, load_in_thread);
}

static void
choose_picture (ClewOutlineRows *self)
{
  clew_choose_file (GTK_WINDOW (gtk_widget_get_root (self->picture_row)), _ ("Open a Picture"),
                    NULL, on_picture_chosen, self);
}

void
clew_outline_rows_bind (ClewOutlineRows *self, GSettings *settings)
{
  g_autofree char *word = g_settings_get_string (settings, "outline-word");
  ClewRecipe stored = { 0 };

  clew_settings_get_shape (settings, &stored);
  if (stored.mask.id == CLEW_MASK_PICTURE)
    *self->picture = stored.mask;
  gtk_editable_set_text (GTK_EDITABLE (self->word_row), word);
  adw_combo_row_set_selected (self->kind_row, g_settings_get_enum (settings, "outline"));
  self->settings = g_object_ref (settings);
}

static void
clew_outline_rows_finalize (GObject *object)
{
  ClewOutlineRows *self = CLEW_OUTLINE_ROWS (object);

  g_clear_object (&self->settings);
  g_free (self->word);
  g_free (self->picture);
  g_free (self->word_problem);
  g_free (self->picture_problem);
  G_OBJECT_CLASS (clew_outline_rows_parent_class)->finalize (object);
}

static void
clew_outline_rows_class_init (ClewOutlineRowsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = clew_outline_rows_finalize;
  g_signal_new ("changed", CLEW_TYPE_OUTLINE_ROWS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
clew_outline_rows_init (ClewOutlineRows *self)
{
  g_autoptr (GtkStringList) kinds = gtk_string_list_new (NULL);

  for (ClewMaskId id = 0; id < CLEW_N_BUILT_IN_MASKS; id++)
    gtk_string_list_append (kinds, g_dpgettext2 (NULL, "outline", clew_masks[id].name));
  gtk_string_list_append (kinds, C_ ("outline", "A Word"));
  gtk_string_list_append (kinds, C_ ("outline", "A Picture"));

  self->word = g_new0 (ClewMask, 1);
  self->picture = g_new0 (ClewMask, 1);
  self->kind_row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("_Outline"), "use-underline", TRUE,
                                 "model", kinds, NULL);
  self->word_row = g_object_new (ADW_TYPE_ENTRY_ROW, "title", _ ("Word"), "visible", FALSE, NULL);
  self->picture_row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ ("Choose a Picture…"),
                                    "subtitle", _ ("Its dark part becomes the maze"), "activatable",
                                    TRUE, "visible", FALSE, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self->picture_row),
                             clew_decoration_new ("document-open-symbolic"));
  g_signal_connect_object (self->kind_row, "notify::selected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->word_row, "changed", G_CALLBACK (on_word_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->picture_row, "activated", G_CALLBACK (choose_picture), self,
                           G_CONNECT_SWAPPED);
}

static void
on_group_destroyed (ClewOutlineRows *self)
{
  self->kind_row = NULL;
  g_object_unref (self);
}

ClewOutlineRows *
clew_outline_rows_new (AdwPreferencesGroup *group)
{
  ClewOutlineRows *self = g_object_new (CLEW_TYPE_OUTLINE_ROWS, NULL);

  adw_preferences_group_add (group, GTK_WIDGET (self->kind_row));
  adw_preferences_group_add (group, self->word_row);
  adw_preferences_group_add (group, self->picture_row);
  g_signal_connect_swapped (group, "destroy", G_CALLBACK (on_group_destroyed), self);
  return self;
}
