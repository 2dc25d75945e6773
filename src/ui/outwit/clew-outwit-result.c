/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit/clew-outwit-result.h"

#include "clew-cat.h"
#include "common/clew-sprite-picture.h"
#include "common/clew-stars.h"
#include "common/clew-widgets.h"
#include "outwit/clew-chapter-widgets.h"
#include "outwit/clew-outwit-cats.h"
#include "outwit/clew-outwit-text.h"

#include <glib/gi18n.h>

#define PORTRAIT_SIZE 104

struct _ClewOutwitResult
{
  AdwBin parent_instance;
  GtkBox *cats;
  GtkLabel *headline;
  ClewStars *stars;
  GtkLabel *figures;
  GtkLabel *note;
  AdwBin *lesson;
  GtkButton *next_button;
  GtkWidget *retry_button;
  GtkWidget *leaderboard_button;
};

G_DEFINE_FINAL_TYPE (ClewOutwitResult, clew_outwit_result, ADW_TYPE_BIN)

static void
draw_baffled_cat (cairo_t *cr, const ClewPalette *palette, gconstpointer look)
{
  clew_draw_cat (cr, palette, look, (ClewCatPose){ CLEW_CAT_DISTRACTED });
}

static void
show_figures (ClewOutwitResult *self, const ClewOutwit *outwit, const char *standing)
{
  const guint stars = clew_game_get_stars (&outwit->game);
  g_autofree char *moves = clew_format_moves (outwit->n_moves);
  g_autofree char *par = g_strdup_printf (_ ("Par %'u"), outwit->par);

  gtk_label_set_text (self->headline,
                      stars == CLEW_MAX_STARS ? _ ("A Perfect Plan!") : _ ("Outwitted!"));
  clew_stars_set (self->stars, stars);
  clew_label_printf (self->figures, "%s · %s", moves, par);
  gtk_label_set_text (self->note, *standing == '\0' && stars < CLEW_MAX_STARS
                                    ? _ ("Three stars are for par with no hint.")
                                    : standing);
  gtk_widget_set_visible (self->retry_button, stars < CLEW_MAX_STARS);
}

static void
offer_next_steps (ClewOutwitResult *self, const ClewJourneyLevel *level, const GArray *scores)
{
  const ClewJourneyLevel *next = clew_journey_find_next (scores);
  const gboolean knows = level != NULL && clew_journey_knows_chapter (scores, level->chapter);

  gtk_widget_set_visible (GTK_WIDGET (self->lesson), knows);
  if (knows)
    adw_bin_set_child (self->lesson, clew_chapter_lesson_new (level->chapter));
  if (knows && clew_journey_has_finished (scores, level->chapter))
    clew_label_printf (self->headline, _ ("Chapter %u Finished!"), level->chapter + 1);

  if (level == NULL || next == NULL)
    {
      gtk_button_set_label (self->next_button, _ ("To the _Map"));
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next_button), "win.open-mode");
    }
  else if (next->chapter > level->chapter)
    {
      /* Translators: %s is the name of the next chapter's cat. */
      g_autofree char *meet =
        g_strdup_printf (_ ("_Meet %s"), _ (clew_chapter_texts[next->chapter].name));

      gtk_button_set_label (self->next_button, meet);
    }
}

/* A screen reader reads the button that takes the focus, and nothing above it. */
static void
describe_button (ClewOutwitResult *self, const ClewGame *game, const ClewJourneyLevel *level)
{
  const gboolean has_lesson = gtk_widget_get_visible (GTK_WIDGET (self->lesson));
  g_autofree char *stars = clew_format_stars (clew_game_get_stars (game));
  g_autofree char *text = g_strjoin (
    "\n", gtk_label_get_text (self->headline), stars, gtk_label_get_text (self->figures),
    gtk_label_get_text (self->note),
    level != NULL && has_lesson ? _ (clew_chapter_texts[level->chapter].lesson) : NULL, NULL);

  clew_set_accessible_description (self->next_button, text);
}

GtkWidget *
clew_outwit_result_new (ClewSession *session)
{
  ClewOutwitResult *self = g_object_new (CLEW_TYPE_OUTWIT_RESULT, NULL);
  const ClewOutwit *outwit = clew_game_as_outwit (clew_session_get_game (session));
  const ClewJourneyLevel *level = clew_journey_find_for_table (outwit->game.table);
  const guint n_cats = outwit->puzzle->n_cats;

  for (guint cat = 0; cat < n_cats; cat++)
    gtk_box_append (self->cats,
                    clew_sprite_picture_new (
                      n_cats > 1 ? 3 * PORTRAIT_SIZE / 4 : PORTRAIT_SIZE, draw_baffled_cat,
                      &clew_chapter_looks[clew_cat_get_family (&outwit->puzzle->cats[cat])]));
  show_figures (self, outwit, clew_session_get_standing (session));
  offer_next_steps (self, level, clew_profile_get_scores (clew_session_get_player (session)));
  gtk_widget_set_visible (self->leaderboard_button, outwit->game.table != NULL && level == NULL);
  describe_button (self, &outwit->game, level);
  return GTK_WIDGET (self);
}

static gboolean
clew_outwit_result_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CLEW_OUTWIT_RESULT (widget)->next_button));
}

static void
clew_outwit_result_class_init (ClewOutwitResultClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = clew_outwit_result_grab_focus;
  g_type_ensure (CLEW_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/outwit/clew-outwit-result.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewOutwitResult, cats);
  gtk_widget_class_bind_template_child (widget_class, ClewOutwitResult, headline);
  gtk_widget_class_bind_template_child (widget_class, ClewOutwitResult, stars);
  gtk_widget_class_bind_template_child (widget_class, ClewOutwitResult, figures);
  gtk_widget_class_bind_template_child (widget_class, ClewOutwitResult, note);
  gtk_widget_class_bind_template_child (widget_class, ClewOutwitResult, lesson);
  gtk_widget_class_bind_template_child (widget_class, ClewOutwitResult, next_button);
  gtk_widget_class_bind_template_child (widget_class, ClewOutwitResult, retry_button);
  gtk_widget_class_bind_template_child (widget_class, ClewOutwitResult, leaderboard_button);
}

static void
clew_outwit_result_init (ClewOutwitResult *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
