/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase/clew-chase-card.h"

#include "chase/clew-chase-text.h"
#include "chase/clew-hunter-row.h"
#include "common/clew-stars.h"
#include "common/clew-text.h"
#include "common/clew-widgets.h"

#include <glib/gi18n.h>

struct _ClewChaseCard
{
  AdwBin parent_instance;
  ClewHunterRow *hunters[CLEW_N_HUNTERS];

  GtkLabel *headline;
  GtkLabel *summary;
  ClewStars *stars;
  GtkLabel *score;
  GtkLabel *standing;
  GtkLabel *mud_warning;
  GtkBox *rows;
  GtkWidget *start_controls;
  GtkWidget *start_button;
  GtkWidget *end_controls;
  GtkWidget *again_button;
  GtkWidget *catch_button;
};

G_DEFINE_FINAL_TYPE (ClewChaseCard, clew_chase_card, ADW_TYPE_BIN)

static void
show_introduction (ClewChaseCard *self, const ClewChase *chase)
{
  gtk_label_set_label (self->headline, chase->tuning.plan.n_hunters == 1 ? _ ("Meet the Cat")
                                                                         : _ ("Meet the Cats"));
  gtk_label_set_label (self->summary, _ ("Fetch the golden key and reach the exit before a cat "
                                         "reaches you. Chocolate lets you walk through walls."));
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    clew_hunter_row_introduce (self->hunters[id]);
}

static gboolean
hunters_have_sped_up (const ClewChase *chase)
{
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    if (clew_chase_tuning_get_hunter_ticks (&chase->tuning, id, chase->round) <
        clew_chase_tuning_get_hunter_ticks (&chase->tuning, id, chase->round - 1))
      return TRUE;
  return FALSE;
}

static void
show_round_cleared (ClewChaseCard *self, const ClewChase *chase)
{
  clew_label_printf (self->headline, _ ("Round %u Cleared!"), chase->tally.rounds_cleared);
  gtk_label_set_label (self->summary, chase->tuning.plan.n_hunters == 1 ? _ ("Next: a new maze.")
                                      : hunters_have_sped_up (chase)
                                        ? _ ("Next: a new maze, and faster cats.")
                                        : _ ("Next: a new maze, with the cats at full speed."));
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    clew_hunter_row_show_effort (self->hunters[id], chase->last_efforts, CLEW_CAT_ALERT);
}

static void
show_game_over (ClewChaseCard *self, const ClewChase *chase)
{
  gtk_label_set_label (self->headline, _ (clew_hunter_texts[chase->caught_by].caught_you));
  gtk_label_set_label (self->summary, _ (clew_hunter_texts[chase->caught_by].method));
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    clew_hunter_row_show_effort (self->hunters[id], chase->last_efforts,
                                 id == chase->caught_by ? CLEW_CAT_PLEASED : CLEW_CAT_ALERT);
}

/* A screen reader reads the button that takes the focus, and nothing above it. */
static void
describe_buttons (ClewChaseCard *self)
{
  GtkLabel *const lines[] = { self->summary, self->score, self->standing, self->mud_warning };
  g_autoptr (GString) text = g_string_new (gtk_label_get_label (self->headline));

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    if (gtk_widget_get_visible (GTK_WIDGET (lines[i])))
      g_string_append_printf (text, "\n%s", gtk_label_get_label (lines[i]));
  clew_set_accessible_description (self->start_button, text->str);
  clew_set_accessible_description (self->again_button, text->str);
}

GtkWidget *
clew_chase_card_new (ClewSession *session)
{
  const ClewGame *game = clew_session_get_game (session);
  const guint cleared = clew_game_as_chase (game)->tally.rounds_cleared;
  g_autofree char *rounds = clew_format_rounds_cleared (cleared);
  g_autofree char *time =
    clew_format_time (cleared > 0 ? clew_score_from_game (game, 0).ticks : game->ticks);
  g_autofree char *score = g_strjoin (" · ", rounds, time, NULL);

  return clew_chase_card_new_worded (
    session, NULL, clew_session_get_phase (session) == CLEW_PHASE_ENDED ? score : NULL);
}

GtkWidget *
clew_chase_card_new_worded (ClewSession *session, const char *summary, const char *score)
{
  ClewChaseCard *self = g_object_new (CLEW_TYPE_CHASE_CARD, NULL);
  const ClewChase *chase = clew_game_as_chase (clew_session_get_game (session));
  const char *standing = clew_session_get_standing (session);
  const gboolean caught = chase->game.outcome != CLEW_OUTCOME_OPEN;
  /* Also at the end of a replay of a run that goes on. */
  const gboolean over = clew_session_get_phase (session) == CLEW_PHASE_ENDED;

  if (caught)
    show_game_over (self, chase);
  else if (chase->round > 1)
    show_round_cleared (self, chase);
  else
    show_introduction (self, chase);
  for (ClewHunterId id = chase->tuning.plan.n_hunters; id < CLEW_N_HUNTERS; id++)
    gtk_box_remove (self->rows, GTK_WIDGET (g_steal_pointer (&self->hunters[id])));

  if (summary != NULL)
    gtk_label_set_label (self->summary, summary);
  gtk_label_set_label (self->standing, standing);
  gtk_widget_set_visible (GTK_WIDGET (self->standing), *standing != '\0');
  gtk_label_set_label (self->score, score != NULL ? score : "");
  gtk_widget_set_visible (GTK_WIDGET (self->score), score != NULL);
  clew_stars_set (self->stars, clew_game_get_stars (&chase->game));
  gtk_widget_set_visible (GTK_WIDGET (self->stars), chase->tally.rounds_cleared > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->mud_warning),
                          !over && chase->round == CLEW_ARENA_FIRST_MUDDY_ROUND);
  if (chase->tuning.plan.n_hunters == 1)
    gtk_label_set_label (self->mud_warning, _ ("Mud ahead! It is slow to cross."));
  gtk_widget_set_visible (self->catch_button, caught);
  gtk_widget_set_visible (self->start_controls, !over);
  gtk_widget_set_visible (self->end_controls, over);
  describe_buttons (self);
  return GTK_WIDGET (self);
}

static gboolean
clew_chase_card_grab_focus (GtkWidget *widget)
{
  ClewChaseCard *self = CLEW_CHASE_CARD (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->end_controls) ? self->again_button
                                                                            : self->start_button);
}

static void
clew_chase_card_class_init (ClewChaseCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = clew_chase_card_grab_focus;
  g_type_ensure (CLEW_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/chase/clew-chase-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewChaseCard, headline);
  gtk_widget_class_bind_template_child (widget_class, ClewChaseCard, summary);
  gtk_widget_class_bind_template_child (widget_class, ClewChaseCard, stars);
  gtk_widget_class_bind_template_child (widget_class, ClewChaseCard, score);
  gtk_widget_class_bind_template_child (widget_class, ClewChaseCard, standing);
  gtk_widget_class_bind_template_child (widget_class, ClewChaseCard, mud_warning);
  gtk_widget_class_bind_template_child (widget_class, ClewChaseCard, catch_button);
  gtk_widget_class_bind_template_child (widget_class, ClewChaseCard, rows);
  gtk_widget_class_bind_template_child (widget_class, ClewChaseCard, start_controls);
  gtk_widget_class_bind_template_child (widget_class, ClewChaseCard, start_button);
  gtk_widget_class_bind_template_child (widget_class, ClewChaseCard, end_controls);
  gtk_widget_class_bind_template_child (widget_class, ClewChaseCard, again_button);
}

static void
clew_chase_card_init (ClewChaseCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (ClewHunterId id = 0; id < CLEW_N_HUNTERS; id++)
    {
      self->hunters[id] = clew_hunter_row_new (id);
      gtk_box_append (self->rows, GTK_WIDGET (self->hunters[id]));
    }
}
