/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-classic-tools.h"

#include "classic/clew-classic.h"
#include "common/clew-widgets.h"
#include "compat/clew-menu.h"

#include <glib/gi18n.h>

struct _ClewClassicTools
{
  GtkBox parent_instance;
  AdwButtonContent *hint_content;
  GtkMenuButton *watch_button;
};

G_DEFINE_FINAL_TYPE (ClewClassicTools, clew_classic_tools, GTK_TYPE_BOX)

void
clew_watch_menu_append (GMenu *menu, const char *label, const char *id)
{
  g_autofree char *action = g_strconcat ("play.watch::", id, NULL);

  g_menu_append (menu, label, action);
}

GMenuModel *
clew_watch_menu_complete (GMenu *menu, gboolean for_squares)
{
  for (guint i = 0; i < CLEW_N_SOLVERS; i++)
    if (for_squares || clew_solvers[i].search != NULL)
      clew_watch_menu_append (menu, _ (clew_solvers[i].name), clew_solvers[i].id);
  clew_watch_menu_append (menu, _ ("How This Maze Was Carved"), CLEW_SHOW_CARVING);
  return G_MENU_MODEL (menu);
}

GtkWidget *
clew_classic_tools_new (ClewSession *session, GMenuModel *(*new_watch_menu) (void) )
{
  ClewClassicTools *self = g_object_new (CLEW_TYPE_CLASSIC_TOOLS, NULL);
  const ClewClassic *classic = clew_game_as_classic (clew_session_get_game (session));
  g_autofree char *hint = g_strdup_printf (
    /* Translators: the button that gives a hint, with the seconds that it adds to the time. */
    _ ("Hint +%u s"), classic->tuning.hint_penalty_ticks / CLEW_TICKS_PER_SECOND);

  adw_button_content_set_label (self->hint_content, hint);
  gtk_widget_set_visible (GTK_WIDGET (self->watch_button), new_watch_menu != NULL);
  if (new_watch_menu != NULL)
    clew_menu_button_make_menu (self->watch_button, new_watch_menu);
  return GTK_WIDGET (self);
}

static void
clew_classic_tools_class_init (ClewClassicToolsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               CLEW_APP_PATH "/classic/clew-classic-tools.ui");
  gtk_widget_class_bind_template_child (widget_class, ClewClassicTools, hint_content);
  gtk_widget_class_bind_template_child (widget_class, ClewClassicTools, watch_button);
}

static void
clew_classic_tools_init (ClewClassicTools *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
