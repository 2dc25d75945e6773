/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "duel/clew-duel-parts.h"

#include "common/clew-maze-picture.h"
#include "common/clew-widgets.h"
#include "duel/clew-duel-session.h"
#include "duel/clew-duel.h"

#include <glib/gi18n.h>

struct _ClewDuelCard
{
  AdwBin parent_instance;
  ClewSession *session;

  GtkLabel *headline;
  GtkLabel *margin;
  ClewMazePicture *picture;
  GtkLabel *score;
  GtkLabel *note;
  GtkButton *next_button;
  GtkWidget *offers;
  GtkLabel *head_start_label;
  GtkLabel *slower_label;
  GtkWidget *replay_button;
};

G_DEFINE_FINAL_TYPE (ClewDuelCard, clew_duel_card, ADW_TYPE_BIN)

static const ClewDuel *
get_duel (ClewDuelCard *self)
{
  return clew_game_as_duel (clew_session_get_game (self->session));
}

static const char *
name_seat (const ClewDuel *duel, guint seat)
{
  return clew_duelist_get_name (&duel->seats[seat].who, seat);
}

static char *
describe_handicaps (const ClewDuel *duel)
{
  GString *text = g_string_new (NULL);

  for (guint seat = 0; seat < CLEW_MAX_SEATS; seat++)
    {
      const ClewDuelist *who = &duel->seats[seat].who;

      /* Translators: in these, %s is a player's name. */
      if (who->head_start > 0)
        g_string_append_printf (text,
                                who->head_start == 1 ? _ ("%s starts a quarter of the way there.")
                                                     : _ ("%s starts halfway there."),
                                name_seat (duel, seat));
      if (who->head_start > 0)
        g_string_append_c (text, ' ');
      if (who->slowness > 0)
        g_string_append_printf (
          text, who->slowness == 1 ? _ ("%s runs more slowly.") : _ ("%s runs at half speed."),
          name_seat (duel, seat));
      if (who->slowness > 0)
        g_string_append_c (text, ' ');
    }
  return g_strchomp (g_string_free (text, FALSE));
}

static void
update_offers (ClewDuelCard *self)
{
  const ClewDuel *duel = get_duel (self);
  const guint loser = duel->winner == 0;
  g_autofree char *handicaps = describe_handicaps (duel);

  gtk_label_set_text (self->note, handicaps);
  clew_label_printf (self->head_start_label, _ ("Head Start for %s"), name_seat (duel, loser));
  clew_label_printf (self->slower_label, _ ("Slow %s Down"), name_seat (duel, !loser));
  gtk_widget_set_sensitive (gtk_widget_get_parent (GTK_WIDGET (self->head_start_label)),
                            clew_game_allows (&duel->game, loser, CLEW_DUEL_TAKE_HEAD_START));
  gtk_widget_set_sensitive (gtk_widget_get_parent (GTK_WIDGET (self->slower_label)),
                            clew_game_allows (&duel->game, !loser, CLEW_DUEL_SLOW_DOWN));
}

static void
even_out (ClewDuelCard *self, guint seat, guint action)
{
  clew_duel_session_even_out (self->session, seat, action);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  update_offers (self);
  clew_announce (GTK_WIDGET (self->next_button), gtk_label_get_text (self->note));
}

static void
on_head_start (ClewDuelCard *self)
{
  even_out (self, get_duel (self)->winner == 0, CLEW_DUEL_TAKE_HEAD_START);
}

static void
on_slower (ClewDuelCard *self)
{
  even_out (self, get_duel (self)->winner == 1, CLEW_DUEL_SLOW_DOWN);
}

static void
tell_result (ClewDuelCard *self, const ClewDuel *duel)
{
  const guint wins[CLEW_MAX_SEATS] = { duel->seats[0].wins, duel->seats[1].wins };
  g_autofree char *score = clew_format_tally (name_seat (duel, 0), name_seat (duel, 1), wins);

  gtk_label_set_text (self->score, score);
  gtk_widget_set_visible (GTK_WIDGET (self->score), duel->setup.own_level == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->margin), duel->winner >= 0);
  if (duel->winner < 0)
    {
      gtk_label_set_text (self->headline, _ ("A dead heat!"));
      return;
    }

  /* Translators: in these, %s is a player's name. */
  if (duel->game.outcome == CLEW_OUTCOME_WON)
    clew_label_printf (self->headline, _ ("%s wins"), name_seat (duel, duel->winner));
  else
    clew_label_printf (self->headline, _ ("%s takes round %u"), name_seat (duel, duel->winner),
                       duel->round);
  clew_label_printf (self->margin, ngettext ("By %'u step", "By %'u steps", duel->margin),
                     duel->margin);
}

GtkWidget *
clew_duel_card_new (ClewSession *session)
{
  ClewDuelCard *self = g_object_new (CLEW_TYPE_DUEL_CARD, NULL);

  self->session = g_object_ref (session);

  const ClewDuel *duel = get_duel (self);
  const gboolean over = duel->game.outcome != CLEW_OUTCOME_OPEN;

  tell_result (self, duel);
  update_offers (self);
  clew_maze_picture_show_game (self->picture, &duel->game);
  gtk_widget_set_visible (self->offers, !over && duel->winner >= 0);
  gtk_widget_set_visible (self->replay_button, over);
  if (over)
    {
      gtk_label_set_text (self->note, clew_session_get_standing (session));
      gtk_button_set_label (self->next_button, _ ("_Play Again"));
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next_button), "win.new-game");
    }

  /* A screen reader reads the button that takes the focus, and nothing above it. */
  g_autofree char *text =
    g_strjoin ("\n", gtk_label_get_text (self->headline), gtk_label_get_text (self->margin),
               gtk_label_get_text (self->note), NULL);

  clew_set_accessible_description (self->next_button, text);
  return GTK_WIDGET (self);
}

static gboolean
clew_duel_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CLEW_DUEL_CARD (widget)->next_button));
}

static void
clew_duel_card_dispose (GObject *object)
{
  g_clear_object (&CLEW_DUEL_CARD (object)->session);
  G_OBJECT_CLASS (clew_duel_card_parent_class)->dispose (object);
}

static void
clew_duel_card_class_init (ClewDuelCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_duel_card_dispose;
  widget_class->grab_focus = clew_duel_card_grab_focus;
  g_type_ensure (CLEW_TYPE_MAZE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/duel/clew-duel-card.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewDuelCard, headline);
  gtk_widget_class_bind_template_child (widget_class, ClewDuelCard, margin);
  gtk_widget_class_bind_template_child (widget_class, ClewDuelCard, picture);
  gtk_widget_class_bind_template_child (widget_class, ClewDuelCard, score);
  gtk_widget_class_bind_template_child (widget_class, ClewDuelCard, note);
  gtk_widget_class_bind_template_child (widget_class, ClewDuelCard, next_button);
  gtk_widget_class_bind_template_child (widget_class, ClewDuelCard, offers);
  gtk_widget_class_bind_template_child (widget_class, ClewDuelCard, head_start_label);
  gtk_widget_class_bind_template_child (widget_class, ClewDuelCard, slower_label);
  gtk_widget_class_bind_template_child (widget_class, ClewDuelCard, replay_button);
  gtk_widget_class_bind_template_callback (widget_class, on_head_start);
  gtk_widget_class_bind_template_callback (widget_class, on_slower);
}

static void
clew_duel_card_init (ClewDuelCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
