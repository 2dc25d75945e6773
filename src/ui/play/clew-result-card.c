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
  ClewGame *setting; /* shows the orbs in the pictures; NULL in Classic */

  GtkLabel *headline;
  GtkLabel *standing;
  GtkLabel *time_value;
  GtkLabel *time_note;
  GtkLabel *steps_value;
  GtkLabel *steps_note;
  GtkLabel *hints_value;
  GtkBox *comparison;
  GtkBox *stars;
  GtkWidget *show_me_button;
  GtkWidget *retry_button;
  GtkWidget *give_up_button;
  GtkWidget *leaderboard_button;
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
  if (self->setting != NULL)
    clew_maze_picture_show_game (CLEW_MAZE_PICTURE (picture), self->setting);
  gtk_widget_add_css_class (title_label, "heading");
  gtk_widget_add_css_class (note_label, "caption");
  gtk_box_append (GTK_BOX (panel), picture);
  gtk_box_append (GTK_BOX (panel), title_label);
  gtk_box_append (GTK_BOX (panel), note_label);
  gtk_box_append (self->comparison, panel);
}

static char *
describe_panel (const ClewPanel *panel, gboolean with_energy)
{
  const guint explored = panel->marks->n_visited;

  if (!with_energy)
    return g_strdup_printf (ngettext ("%'u cell explored", "%'u cells explored", explored),
                            explored);
  if (panel->outcome == CLEW_OUTCOME_WON)
    return clew_format_steps (panel->steps);
  return g_strdup_printf (
    ngettext ("Ran dry after %'u step", "Ran dry after %'u steps", panel->steps), panel->steps);
}

static void
on_review_ready (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (ClewReview) review = clew_review_new_finish (result);

  if (review == NULL)
    return;

  ClewResultCard *self = user_data;
  const gboolean with_energy = self->setting != NULL;
  /* Translators: breadth-first search. Keep it short. */
  const char *bfs = _ ("BFS");
  const char *titles[CLEW_REVIEW_PANELS] = { self->runner, with_energy ? _ ("Best Plan") : bfs,
                                             with_energy ? bfs : _ ("A*") };

  for (guint i = 0; i < CLEW_REVIEW_PANELS; i++)
    {
      ClewPanel *panel = &review->panels[i];

      /* After a loss the best plan is kept back, for those who would rather try again. */
      if (with_energy && i == 1 && review->panels[0].outcome == CLEW_OUTCOME_LOST)
        continue;

      g_autofree char *note = describe_panel (panel, with_energy);
      add_panel (self, g_steal_pointer (&panel->marks), titles[i], note);
    }
}

static void
cancel_review (ClewResultCard *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->runner, g_free);
  g_clear_pointer (&self->setting, clew_game_free);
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
  if (game->mode == CLEW_MODE_ENERGY)
    clew_label_printf (self->steps_note, _ ("Steps\nPar: %'u"), classic->level->par);
  else
    clew_label_printf (self->steps_note, _ ("Steps\nShortest: %'u"), classic->level->shortest);
  clew_label_printf (self->hints_value, "%'u", classic->hints);
}

static void
show_stars (ClewResultCard *self, guint stars)
{
  g_autofree char *name = g_strdup_printf (_ ("%u of 3 stars"), stars);

  clew_box_clear (self->stars);
  for (guint i = 0; i < CLEW_MAX_STARS; i++)
    gtk_box_append (self->stars,
                    g_object_new (GTK_TYPE_IMAGE, "icon-name",
                                  i < stars ? "starred-symbolic" : "non-starred-symbolic",
                                  "pixel-size", 40, NULL));
  clew_name_control (self->stars, name);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), stars > 0);
}

static void
offer_next_steps (ClewResultCard *self, const ClewGame *game)
{
  const gboolean lost = game->outcome == CLEW_OUTCOME_LOST;
  g_autoptr (GMenuModel) watch_menu = clew_watch_menu_new (game->mode);

  gtk_menu_button_set_menu_model (self->watch_button, watch_menu);
  gtk_widget_set_visible (self->show_me_button, lost);
  gtk_widget_set_visible (self->give_up_button, lost);
  gtk_widget_set_visible (self->next_button, !lost);
  gtk_widget_set_visible (self->leaderboard_button, !lost);
  clew_set_style_class (self->retry_button, "suggested-action", lost);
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
  clew_set_accessible_description (self->retry_button, text);
}

static const char *
choose_headline (const ClewClassic *classic)
{
  if (classic->game.outcome == CLEW_OUTCOME_LOST)
    return _ ("Out of Energy");
  if (clew_classic_get_stars (classic) == CLEW_MAX_STARS)
    return _ ("A Perfect Plan!");
  return classic->game.steps == classic->level->shortest ? _ ("Not One Wrong Turn!")
                                                         : _ ("Cheese Found!");
}

void
clew_result_card_show (ClewResultCard *self, ClewPlay *play)
{
  const ClewGame *game = clew_play_get_game (play);
  const ClewClassic *classic = clew_game_as_classic (game);
  const char *code = clew_play_get_code (play);
  const char *runner = clew_play_get_runner (play);

  gtk_label_set_label (self->headline, choose_headline (classic));
  gtk_label_set_label (self->standing, clew_play_get_standing (play));
  adw_button_content_set_label (self->code_content, code != NULL ? code : "");
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->code_content)), code != NULL);
  show_figures (self, classic);
  show_stars (self, clew_classic_get_stars (classic));
  offer_next_steps (self, game);
  describe_buttons (self, game);

  clew_box_clear (self->comparison);
  cancel_review (self);
  self->runner = g_strdup (runner != NULL ? runner : _ ("You"));
  self->setting = game->mode == CLEW_MODE_ENERGY ? clew_game_new_rewound (game) : NULL;
  self->cancellable = g_cancellable_new ();
  clew_review_new_async (game, self->cancellable, on_review_ready, self);
}

static gboolean
clew_result_card_grab_focus (GtkWidget *widget)
{
  const ClewResultCard *self = CLEW_RESULT_CARD (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->next_button) ? self->next_button
                                                                           : self->retry_button);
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
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, stars);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, show_me_button);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, retry_button);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, give_up_button);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, leaderboard_button);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, next_button);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, watch_button);
  gtk_widget_class_bind_template_child (widget_class, ClewResultCard, code_content);
}

static void
clew_result_card_init (ClewResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
