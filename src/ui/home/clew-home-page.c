/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "home/clew-home-page.h"

#include "clew-challenge.h"
#include "common/clew-stars.h"
#include "common/clew-text.h"
#include "common/clew-tile-grid.h"
#include "common/clew-widgets.h"
#include "home/clew-home-tiles.h"
#include "play/clew-mode-screens.h"

#include <glib/gi18n.h>

struct _ClewHomePage
{
  AdwBin parent_instance;
  ClewStore *store;
  ClewProfile *player;
  ClewChallenge challenge;

  AdwBin *next;
  GtkWidget *challenge_bar;
  GtkLabel *challenge_label;
  GtkWidget *race_button;
  ClewTileGrid *cards;
  ClewTileGrid *days;
  GtkWidget *stars_button;
  GtkLabel *n_stars;
};

G_DEFINE_FINAL_TYPE (ClewHomePage, clew_home_page, ADW_TYPE_BIN)

static gboolean
clew_home_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (adw_bin_get_child (CLEW_HOME_PAGE (widget)->next));
}

static void
update_challenge (ClewHomePage *self)
{
  self->challenge = clew_challenge_find (self->store, self->player, g_get_real_time ());
  gtk_widget_set_visible (self->challenge_bar, self->challenge.rival != NULL);
  if (self->challenge.rival == NULL)
    return;

  const ClewChallenge *challenge = &self->challenge;
  const char *rival = clew_profile_get_name (challenge->rival);
  g_autofree char *table = clew_table_name (clew_table_from_id (challenge->theirs.table));
  g_autofree char *theirs = clew_format_time (challenge->theirs.ticks);
  g_autofree char *own = clew_format_time (challenge->own.ticks);

  if (challenge->theirs.ticks < challenge->own.ticks)
    /* Translators: a player, a table of the leaderboard, their time and one's own. */
    clew_label_printf (self->challenge_label, _ ("%s beat your time in %s: %s against %s"), rival,
                       table, theirs, own);
  else
    /* Translators: a player, and a table of the leaderboard. */
    clew_label_printf (self->challenge_label, _ ("%s beat your best in %s"), rival, table);
  clew_set_accessible_description (self->race_button, gtk_label_get_text (self->challenge_label));
}

static void
update (ClewHomePage *self)
{
  const guint stars = clew_count_stars (clew_profile_get_scores (self->player), NULL);
  g_autofree char *count = clew_format_stars (stars);
  /* Translators: %s is such as "12 stars". */
  g_autofree char *name = g_strdup_printf (_ ("Wardrobe: %s"), count);

  clew_label_printf (self->n_stars, "%'u", stars);
  clew_name_control (self->stars_button, name);
  update_challenge (self);
}

static void
on_dismiss (ClewHomePage *self)
{
  clew_challenge_dismiss (self->player, &self->challenge);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  update_challenge (self);
}

static void
on_race (ClewHomePage *self)
{
  const ClewChallenge challenge = self->challenge;

  on_dismiss (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.race-run", "(ss)",
                              clew_profile_get_id (challenge.rival), challenge.theirs.run_id);
}

static void
clew_home_page_dispose (GObject *object)
{
  g_clear_object (&CLEW_HOME_PAGE (object)->player);
  g_clear_object (&CLEW_HOME_PAGE (object)->store);
  G_OBJECT_CLASS (clew_home_page_parent_class)->dispose (object);
}

static void
clew_home_page_class_init (ClewHomePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = clew_home_page_dispose;
  widget_class->grab_focus = clew_home_page_grab_focus;

  g_type_ensure (CLEW_TYPE_TILE_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/home/clew-home-page.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewHomePage, next);
  gtk_widget_class_bind_template_child (widget_class, ClewHomePage, challenge_bar);
  gtk_widget_class_bind_template_child (widget_class, ClewHomePage, challenge_label);
  gtk_widget_class_bind_template_child (widget_class, ClewHomePage, race_button);
  gtk_widget_class_bind_template_child (widget_class, ClewHomePage, cards);
  gtk_widget_class_bind_template_child (widget_class, ClewHomePage, days);
  gtk_widget_class_bind_template_child (widget_class, ClewHomePage, stars_button);
  gtk_widget_class_bind_template_child (widget_class, ClewHomePage, n_stars);
  gtk_widget_class_bind_template_callback (widget_class, on_race);
  gtk_widget_class_bind_template_callback (widget_class, on_dismiss);
}

static void
clew_home_page_init (ClewHomePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  clew_let_buttons_shrink (self);
}

static void
add_mode (ClewHomePage *self, const ClewMode *mode)
{
  clew_tile_grid_append (self->cards, clew_mode_tile_new (self->player, mode));
  for (guint i = 0; mode->tables != NULL && mode->tables[i] != NULL; i++)
    if (clew_table_kind_is_daily (mode->tables[i]))
      clew_tile_grid_append (self->days, clew_day_tile_new (self->player, mode->tables[i]));
}

GtkWidget *
clew_home_page_new (ClewStore *store)
{
  ClewHomePage *self = g_object_new (CLEW_TYPE_HOME_PAGE, NULL);

  self->store = g_object_ref (store);
  self->player = g_object_ref (clew_store_get_player (store));
  adw_bin_set_child (self->next, clew_continue_tile_new (self->player));
  for (const ClewModeScreens *const *screens = clew_modes_screens; *screens != NULL; screens++)
    if ((*screens)->mode->parent == NULL)
      add_mode (self, (*screens)->mode);
  clew_tile_grid_append (self->cards, clew_lab_tile_new ());
  g_signal_connect_object (store, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
