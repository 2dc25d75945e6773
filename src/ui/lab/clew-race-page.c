/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-widgets.h"
#include "lab/clew-race-page-private.h"
#include "lab/clew-wrap-box.h"

G_DEFINE_FINAL_TYPE (ClewRacePage, clew_race_page, ADW_TYPE_BIN)

GActionGroup *
clew_race_page_get_actions (ClewRacePage *self)
{
  return G_ACTION_GROUP (self->actions);
}

ClewLab *
clew_race_page_get_lab (ClewRacePage *self)
{
  return self->lab;
}

void
clew_race_page_set_presenting (ClewRacePage *self, int panel_width)
{
  self->presenting = panel_width > 0;
  self->editing &= !self->presenting;
  gtk_widget_set_visible (self->toolbar, !self->presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->timeline), !self->presenting);
  gtk_widget_set_visible (self->slide_box, self->presenting);
  clew_inspector_present (self->inspector, panel_width);
  clew_race_page_refresh (self);
}

static void
clew_race_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, CLEW_RACE_PAGE (object)->narrow);
}

static void
clew_race_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  ClewRacePage *self = CLEW_RACE_PAGE (object);

  self->narrow = g_value_get_boolean (value);
  self->lab->show_panel = !self->narrow;
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->race_box), self->narrow
                                                                     ? GTK_ORIENTATION_VERTICAL
                                                                     : GTK_ORIENTATION_HORIZONTAL);
  gtk_box_set_homogeneous (GTK_BOX (self->race_box), self->narrow);
  clew_set_style_class (self, "narrow", self->narrow);
  clew_race_page_refresh (self);
}

static gboolean
clew_race_page_grab_focus (GtkWidget *widget)
{
  ClewRacePage *self = CLEW_RACE_PAGE (widget);

  if (!clew_lab_awaits_prediction (self->lab))
    return gtk_widget_grab_focus (GTK_WIDGET (clew_race_page_get_view (self)));

  clew_question_card_ask (self->question_card);
  return TRUE;
}

static void
clew_race_page_dispose (GObject *object)
{
  ClewRacePage *self = CLEW_RACE_PAGE (object);

  /* The views go first, because they borrow from the ClewLab. */
  G_OBJECT_CLASS (clew_race_page_parent_class)->dispose (object);
  g_clear_object (&self->actions);
  g_clear_pointer (&self->last_search, clew_homework_unref);
  g_clear_pointer (&self->last_mouse, clew_homework_unref);
  for (guint i = 0; i < CLEW_MAX_LANES; i++)
    clew_slate_clear (&self->slates[i]);
  g_clear_pointer (&self->lab, clew_lab_free);
}

static void
clew_race_page_class_init (ClewRacePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_race_page_dispose;
  G_OBJECT_CLASS (klass)->get_property = clew_race_page_get_property;
  G_OBJECT_CLASS (klass)->set_property = clew_race_page_set_property;
  widget_class->grab_focus = clew_race_page_grab_focus;
  g_object_class_install_property (
    G_OBJECT_CLASS (klass), 1,
    g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (CLEW_TYPE_INSPECTOR);
  g_type_ensure (CLEW_TYPE_LEGEND);
  g_type_ensure (CLEW_TYPE_MAZE_VIEW);
  g_type_ensure (CLEW_TYPE_PANE_GRID);
  g_type_ensure (CLEW_TYPE_QUESTION_CARD);
  g_type_ensure (CLEW_TYPE_TIMELINE);
  g_type_ensure (CLEW_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-race-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, maze_label);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, edit_bar);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, tool_box);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, race_box);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, stage);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, question_card);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, sentence_label);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, slide_label);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, slide_box);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, grid);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, legend);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, inspector);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, carving_box);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, generator_label);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, generator_description_label);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, carving_view);
  gtk_widget_class_bind_template_child (widget_class, ClewRacePage, timeline);

  g_signal_new ("changed", CLEW_TYPE_RACE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
clew_race_page_init (ClewRacePage *self)
{
  self->lab = clew_lab_new (g_random_int_range (1, CLEW_LAB_MAX_RANDOM_SEED));
  gtk_widget_init_template (GTK_WIDGET (self));
  clew_race_page_add_actions (self);
  clew_race_page_add_input (self);
  clew_race_page_refresh (self);
}
