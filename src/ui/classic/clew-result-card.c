/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-result-card.h"

#include "common/clew-maze-picture.h"
#include "common/clew-stars.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"
#include "compat/clew-menu.h"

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
  ClewStars *stars;
  GtkWidget *back_button;
  GtkWidget *show_me_button;
  GtkWidget *retry_button;
  GtkWidget *give_up_button;
  GtkWidget *leaderboard_button;
  GtkWidget *replay_button;
  GtkWidget *next_button;
  GtkMenuButton *watch_button;
  AdwButtonContent *code_content;
};

G_DEFINE_FINAL_TYPE (ClewResultCard, clew_result_card, ADW_TYPE_BIN)

/* Takes the marks of @shown. */
static void
add_panel (ClewResultCard *self, ClewPanel *shown, const ClewGame *setting)
{
  const char *title = shown->title != NULL ? shown->title : self->runner;
  GtkWidget *panel = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *picture = clew_maze_picture_new (0);
  GtkWidget *title_label =
    g_object_new (GTK_TYPE_LABEL, "label", title, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *note_label = g_object_new (GTK_TYPE_LABEL, "label", shown->note, "wrap", TRUE,
                                        "justify", GTK_JUSTIFY_CENTER, NULL);

  clew_maze_picture_take_marks (CLEW_MAZE_PICTURE (picture), g_steal_pointer (&shown->marks));
  if (setting != NULL)
    clew_maze_picture_show_game (CLEW_MAZE_PICTURE (picture), setting);
  gtk_widget_add_css_class (title_label, "heading");
  gtk_widget_add_css_class (note_label, "caption");
  gtk_box_append (GTK_BOX (panel), picture);
  gtk_box_append (GTK_BOX (panel), title_label);
  gtk_box_append (GTK_BOX (panel), note_label);
  gtk_box_append (self->comparison, panel);
}

static void
on_review_ready (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (ClewReview) review = clew_review_new_finish (result);

  for (guint i = 0; review != NULL && i < CLEW_REVIEW_PANELS; i++)
    if (review->panels[i].marks != NULL)
      add_panel (self, &review->panels[i], review->setting);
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
  clew_label_printf (self->hints_value, "%'u", classic->hints);
}

static void
offer_next_steps (ClewResultCard *self, ClewSession *session)
{
  const ClewGame *game = clew_session_get_game (session);
  const gboolean lost = game->outcome == CLEW_OUTCOME_LOST;
  /* The leaderboard has the replays of its tables. */
  const gboolean replays =
    game->table == NULL && clew_session_can_watch (session, CLEW_SHOW_REPLAY);

  gtk_widget_set_visible (self->show_me_button, lost);
  gtk_widget_set_visible (self->give_up_button, lost);
  gtk_widget_set_visible (self->next_button, !lost);
  gtk_widget_set_visible (self->leaderboard_button, !lost && !replays);
  gtk_widget_set_visible (self->replay_button, replays);
  gtk_widget_set_visible (self->back_button, lost);
}

/* A screen reader reads the button that takes the focus, and nothing above it. */
static void
describe_buttons (ClewResultCard *self, const ClewGame *game)
{
  g_autofree char *steps = clew_format_steps (game->steps);
  g_autofree char *text =
    g_strjoin ("\n", gtk_label_get_label (self->headline), gtk_label_get_label (self->time_value),
               steps, gtk_label_get_label (self->standing), NULL);

  clew_set_accessible_description (self->next_button, text);
  clew_set_accessible_description (self->back_button, text);
}

GtkWidget *
clew_result_card_new (ClewSession *session, const ClewVerdict *verdict)
{
  ClewResultCard *self = g_object_new (CLEW_TYPE_RESULT_CARD, NULL);
  const ClewGame *game = clew_session_get_game (session);
  const ClewClassic *classic = clew_game_as_classic (game);
  const char *code = clew_game_get_code (game);
  const char *runner = clew_session_get_runner (session);
  const char *praise =
    game->steps == classic->level->shortest ? _ ("Not One Wrong Turn!") : _ ("Cheese Found!");

  gtk_label_set_label (self->headline, verdict->headline != NULL ? verdict->headline : praise);
  if (clew_session_get_verdict (session) != NULL)
    gtk_label_set_label (self->headline, clew_session_get_verdict (session));
  gtk_label_set_label (self->standing, clew_session_get_standing (session));
  gtk_label_set_label (self->steps_note, verdict->steps_note);
  adw_button_content_set_label (self->code_content, code != NULL ? code : "");
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->code_content)), code != NULL);
  clew_stars_set (self->stars, clew_game_get_stars (game));
  gtk_widget_set_visible (GTK_WIDGET (self->stars), game->outcome == CLEW_OUTCOME_WON);
  clew_menu_button_make_menu (self->watch_button, verdict->new_watch_menu);
  show_figures (self, classic);
  offer_next_steps (self, session);
  describe_buttons (self, game);

  self->runner = g_strdup (runner != NULL ? runner : _ ("You"));
  self->cancellable = g_cancellable_new ();
  clew_review_new_async (game, verdict->review, self->cancellable, on_review_ready, self);
  return GTK_WIDGET (self);
}

static gboolean
clew_result_card_grab_focus (GtkWidget *widget)
{
  const ClewResultCard *self = CLEW_RESULT_CARD (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->next_button) ? self->next_button
                                                                           : self->back_button);
}

static void
clew_result_card_dispose (GObject *object)
{
  ClewResultCard *self = CLEW_RESULT_CARD (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->runner, g_free);
  G_OBJECT_CLASS (clew_result_card_parent_class)->dispose (object);
}

static void
clew_result_card_class_init (ClewResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_result_card_dispose;
  widget_class->grab_focus = clew_result_card_grab_focus;

  g_type_ensure (CLEW_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/classic/clew-result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, headline);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, standing);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, time_value);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, time_note);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, steps_value);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, steps_note);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, hints_value);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, comparison);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, stars);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, back_button);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, show_me_button);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, retry_button);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, give_up_button);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, leaderboard_button);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, replay_button);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, next_button);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, watch_button);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, code_content);
}

static void
clew_result_card_init (ClewResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
