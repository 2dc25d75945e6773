/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-generator-row.h"

#include <glib/gi18n.h>

struct _ClewGeneratorRow
{
  AdwComboRow parent_instance;
  ClewGeneratorId offered[CLEW_N_GENERATORS + 1];
  guint n_offered;
  ClewGeneratorId chosen;
  ClewShapeId shape;
  gboolean is_cut_out;
  gboolean has_empty_grid;
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (ClewGeneratorRow, clew_generator_row, ADW_TYPE_COMBO_ROW)

static GParamSpec *generator_property;

static void
fill (ClewGeneratorRow *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint selected = 0;

  self->n_offered = 0;
  for (ClewGeneratorId id = 0; id <= CLEW_N_GENERATORS; id++)
    if (id < CLEW_N_GENERATORS
          ? clew_generator_suits (&clew_generators[id], self->shape, self->is_cut_out)
          : self->has_empty_grid)
      {
        gtk_string_list_append (names, id < CLEW_N_GENERATORS ? _ (clew_generators[id].name)
                                                              : _ ("Empty Grid"));
        selected = id == self->chosen ? self->n_offered : selected;
        self->offered[self->n_offered++] = id;
      }

  self->is_filling = TRUE;
  adw_combo_row_set_model (ADW_COMBO_ROW (self), G_LIST_MODEL (names));
  adw_combo_row_set_selected (ADW_COMBO_ROW (self), selected);
  self->is_filling = FALSE;
}

ClewGeneratorId
clew_generator_row_get (ClewGeneratorRow *self)
{
  const guint selected = adw_combo_row_get_selected (ADW_COMBO_ROW (self));

  return selected < self->n_offered ? self->offered[selected] : CLEW_GENERATOR_BACKTRACKER;
}

void
clew_generator_row_suit (ClewGeneratorRow *self, const ClewRecipe *recipe)
{
  self->shape = recipe->shape;
  self->is_cut_out = recipe->mask.id != CLEW_MASK_NONE;
  fill (self);
}

void
clew_generator_row_offer_empty_grid (ClewGeneratorRow *self)
{
  self->has_empty_grid = TRUE;
  fill (self);
}

static void
on_selected (ClewGeneratorRow *self)
{
  if (self->is_filling || adw_combo_row_get_selected (ADW_COMBO_ROW (self)) >= self->n_offered)
    return;

  self->chosen = clew_generator_row_get (self);
  g_object_notify_by_pspec (G_OBJECT (self), generator_property);
}

static void
clew_generator_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value,
                      clew_generators[CLEW_GENERATOR_ROW (object)->chosen % CLEW_N_GENERATORS].id);
}

static void
clew_generator_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ClewGeneratorRow *self = CLEW_GENERATOR_ROW (object);
  const ClewGenerator *generator = clew_generator_find (g_value_get_string (value));

  self->chosen = generator != NULL ? generator - clew_generators : CLEW_GENERATOR_BACKTRACKER;
  fill (self);
}

static void
clew_generator_row_class_init (ClewGeneratorRowClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = clew_generator_row_get_property;
  G_OBJECT_CLASS (klass)->set_property = clew_generator_row_set_property;
  generator_property =
    g_param_spec_string ("generator", NULL, NULL, clew_generators[0].id,
                         G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, generator_property);
}

static void
clew_generator_row_init (ClewGeneratorRow *self)
{
  fill (self);
  g_signal_connect (self, "notify::selected", G_CALLBACK (on_selected), NULL);
}
