/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-question-card.h"

#include "common/clew-widgets.h"
#include "lab/clew-wrap-box.h"

#include <glib/gi18n.h>

struct _ClewQuestionCard
{
  GtkBox parent_instance;
  GtkWidget *choices[CLEW_QUESTION_MAX_CHOICES];
  GtkLabel *title_label;
  GtkLabel *question_label;
  GtkWidget *choice_box;
  GtkLabel *verdict_label;
  GtkLabel *answer_label;
  GtkWidget *turn_button;
  GtkWidget *lesson_buttons;
};

G_DEFINE_FINAL_TYPE (ClewQuestionCard, clew_question_card, GTK_TYPE_BOX)

static char *
judge_prediction (const ClewLab *lab)
{
  const ClewLabQuestion *question = &lab->question;

  if (lab->prediction == 0)
    return NULL;

  const char *choice = question->choices[lab->prediction - 1];

  /* Translators: in these three, %s is the answer that the student chose. */
  if (lab->answer == NULL || question->right_choice == 0)
    return g_strdup_printf (_ ("You predict: %s"), choice);
  if (lab->prediction == question->right_choice)
    return g_strdup_printf (_ ("You were right: %s"), choice);
  return g_strdup_printf (_ ("Not what you predicted: %s"), choice);
}

void
clew_question_card_update (ClewQuestionCard *self, const ClewLab *lab)
{
  const ClewLabQuestion *question = &lab->question;
  const gboolean is_judged = lab->answer != NULL && question->right_choice > 0;
  g_autofree char *verdict = judge_prediction (lab);

  gtk_widget_set_visible (GTK_WIDGET (self), question->title != NULL || question->text != NULL ||
                                               question->choices[0] != NULL || lab->answer != NULL);
  clew_label_set_or_hide (self->title_label, question->title);
  clew_label_set_or_hide (self->question_label, question->text);
  clew_label_set_or_hide (self->verdict_label, verdict);
  clew_label_set_or_hide (self->answer_label, lab->answer);
  clew_set_style_class (self->verdict_label, "dim-label", !is_judged);
  clew_set_style_class (self->verdict_label, "success",
                        is_judged && lab->prediction == question->right_choice);
  clew_set_style_class (self->verdict_label, "warning",
                        is_judged && lab->prediction != question->right_choice);
  gtk_widget_set_visible (self->choice_box, clew_lab_awaits_prediction (lab));
  gtk_widget_set_visible (self->turn_button, question->your_turn && lab->answer != NULL);
  gtk_widget_set_visible (self->lesson_buttons, lab->lesson != NULL);

  for (guint i = 0; clew_lab_awaits_prediction (lab) && i < CLEW_QUESTION_MAX_CHOICES; i++)
    {
      const char *choice = question->choices[i] != NULL ? question->choices[i] : "";

      gtk_widget_set_visible (self->choices[i], question->choices[i] != NULL);
      gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->choices[i]))),
                           choice);
      clew_set_accessible_name (self->choices[i], choice);
    }
}

void
clew_question_card_ask (ClewQuestionCard *self)
{
  gtk_widget_grab_focus (self->choices[0]);
  clew_announce (self->choices[0], gtk_label_get_label (self->question_label));
}

static void
clew_question_card_class_init (ClewQuestionCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CLEW_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/lab/clew-question-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewQuestionCard, title_label);
  gtk_widget_class_bind_template_child (widget_class, ClewQuestionCard, question_label);
  gtk_widget_class_bind_template_child (widget_class, ClewQuestionCard, choice_box);
  gtk_widget_class_bind_template_child (widget_class, ClewQuestionCard, verdict_label);
  gtk_widget_class_bind_template_child (widget_class, ClewQuestionCard, answer_label);
  gtk_widget_class_bind_template_child (widget_class, ClewQuestionCard, turn_button);
  gtk_widget_class_bind_template_child (widget_class, ClewQuestionCard, lesson_buttons);
}

static void
clew_question_card_init (ClewQuestionCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < CLEW_QUESTION_MAX_CHOICES; i++)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

      self->choices[i] = g_object_new (GTK_TYPE_BUTTON, "child", label, NULL);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (self->choices[i]), "u", i + 1);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->choices[i]), "lab.predict");
      gtk_widget_set_parent (self->choices[i], self->choice_box);
    }
}
