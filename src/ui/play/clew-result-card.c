/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-result-card.h"

#include "clew-review.h"
#include "common/clew-maze-picture.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"
#include "play/clew-watch-bar.h"

#include <glib/gi18n.h>

struct _ClewResultCard
{
  AdwBin parent_instance;
  GCancellable *cancellable;
  char *runner;

  GtkLabel *headline;
  GtkLabel *standing;
  GtkLabel *time_value;
  GtkLabel *time_note;
  GtkLabel *steps_value;
  GtkLabel *steps_note;
  GtkLabel *hints_value;
  GtkBox *comparison;
  GtkWidget *next_button;
  GtkMenuButton *watch_button;
  AdwButtonContent *code_content;
};

G_DEFINE_FINAL_TYPE (ClewResultCard, clew_result_card, ADW_TYPE_BIN)

/* Takes @marks. */
static void
add_panel (ClewResultCard *self, ClewMarks *marks, const char *title, const char *note)
{
  GtkWidget *panel = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *picture = clew_maze_picture_new (0);
  GtkWidget *title_label =
    g_object_new (GTK_TYPE_LABEL, "label", title, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *note_label =
    g_object_new (GTK_TYPE_LABEL, "label", note, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);

  clew_maze_picture_take_marks (CLEW_MAZE_PICTURE (picture), marks);
  gtk_widget_add_css_class (title_label, "heading");
  gtk_widget_add_css_class (note_label, "caption");
  gtk_box_append (GTK_BOX (panel), picture);
  gtk_box_append (GTK_BOX (panel), title_label);
  gtk_box_append (GTK_BOX (panel), note_label);
  gtk_box_append (self->comparison, panel);
}

static void
add_explorer (ClewResultCard *self, ClewMarks *marks, const char *title)
{
  g_autofree char *note = g_strdup_printf (
    ngettext ("%'u cell explored", "%'u cells explored", marks->n_visited), marks->n_visited);

  add_panel (self, marks, title, note);
}

static void
on_review_ready (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (ClewReview) review = clew_review_new_finish (result);

  if (review == NULL)
    return;

  add_explorer (self, g_steal_pointer (&review->player), CLEW_RESULT_CARD (self)->runner);
  /* Translators: breadth-first search. */
  add_explorer (self, g_steal_pointer (&review->bfs), _ ("BFS"));
  add_explorer (self, g_steal_pointer (&review->astar), _ ("A*"));
}

static void
cancel_review (ClewResultCard *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->runner, g_free);
}

static void
show_figures (ClewResultCard *self, const ClewClassic *classic)
{
  const ClewGame *game = &classic->game;
  const guint penalty =
    (clew_classic_get_score_ticks (classic) - game->ticks) / CLEW_TICKS_PER_SECOND;
  g_autofree char *time = clew_format_time (clew_classic_get_score_ticks (classic));

  gtk_label_set_label (self->time_value, time);
  if (penalty > 0)
    clew_label_printf (self->time_note, _ ("Time\nWith %u s for hints"), penalty);
  else
    gtk_label_set_label (self->time_note, _ ("Time"));

  clew_label_printf (self->steps_value, "%'u", game->steps);
  clew_label_printf (self->steps_note, _ ("Steps\nShortest: %'u"), classic->level->shortest);
  clew_label_printf (self->hints_value, "%'u", classic->hints);
}

void
clew_result_card_show (ClewResultCard *self, ClewPlay *play)
{
  const ClewGame *game = clew_play_get_game (play);
  const ClewClassic *classic = clew_game_as_classic (game);
  const char *code = clew_play_get_code (play);
  const char *runner = clew_play_get_runner (play);

  gtk_label_set_label (self->headline, game->steps == classic->level->shortest
                                         ? _ ("Not One Wrong Turn!")
                                         : _ ("Cheese Found!"));
  gtk_label_set_label (self->standing, clew_play_get_standing (play));
  adw_button_content_set_label (self->code_content, code != NULL ? code : "");
  show_figures (self, classic);

  clew_box_clear (self->comparison);
  cancel_review (self);
  self->runner = g_strdup (runner != NULL ? runner : _ ("You"));
  self->cancellable = g_cancellable_new ();
  clew_review_new_async (game, self->cancellable, on_review_ready, self);
}

static gboolean
clew_result_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (CLEW_RESULT_CARD (widget)->next_button);
}

static void
clew_result_card_dispose (GObject *object)
{
  cancel_review (CLEW_RESULT_CARD (object));
  G_OBJECT_CLASS (clew_result_card_parent_class)->dispose (object);
}

static void
clew_result_card_class_init (ClewResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_result_card_dispose;
  widget_class->grab_focus = clew_result_card_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/play/clew-result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, headline);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, standing);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, time_value);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, time_note);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, steps_value);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, steps_note);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, hints_value);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, comparison);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, next_button);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, watch_button);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, code_content);
}

static void
clew_result_card_init (ClewResultCard *self)
{
  g_autoptr (GMenuModel) watch_menu = clew_watch_menu_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->watch_button, watch_menu);
}
