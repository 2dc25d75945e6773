/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "lab/clew-focus-keeper.h"

#include "compat/clew-dialog.h"

typedef struct
{
  GtkWindow *window;
  ClewFocusFunc refocus;
  gboolean menu_closed;
  guint source;
} Keeper;

static void
check (gpointer data)
{
  Keeper *keeper = data;
  GtkWidget *focus = gtk_window_get_focus (keeper->window);
  const gboolean is_lost =
    focus == NULL || !gtk_widget_is_visible (focus) || !gtk_widget_is_sensitive (focus);
  /* There Space would open the menu again, in place of playing. */
  const gboolean is_on_menu =
    !is_lost && gtk_widget_get_ancestor (focus, GTK_TYPE_MENU_BUTTON) != NULL;

  if ((is_lost || (keeper->menu_closed && is_on_menu)) &&
      gtk_widget_get_mapped (GTK_WIDGET (keeper->window)) &&
      !clew_focus_is_in_popup (GTK_WIDGET (keeper->window)))
    keeper->refocus (keeper->window);
  keeper->menu_closed = FALSE;
  keeper->source = 0;
}

/* Later, because the focus passes through nowhere on its way. But before the next key. */
static void
check_soon (Keeper *keeper)
{
  if (keeper->source == 0)
    keeper->source = g_timeout_add_once (0, check, keeper);
}

static void
on_menu_closed (Keeper *keeper)
{
  keeper->menu_closed = TRUE;
  check_soon (keeper);
}

static void
watch_menus (Keeper *keeper)
{
  GQueue pending = G_QUEUE_INIT;

  for (GtkWidget *widget = GTK_WIDGET (keeper->window); widget != NULL;
       widget = g_queue_pop_head (&pending))
    {
      if (GTK_IS_POPOVER_MENU (widget))
        g_signal_connect_swapped (widget, "closed", G_CALLBACK (on_menu_closed), keeper);
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        g_queue_push_tail (&pending, child);
    }
}

static void
keeper_free (gpointer data, GClosure *unused)
{
  Keeper *keeper = data;

  g_clear_handle_id (&keeper->source, g_source_remove);
  g_free (keeper);
}

void
clew_keep_focus (GtkWindow *window, ClewFocusFunc refocus)
{
  Keeper *keeper = g_new (Keeper, 1);

  *keeper = (Keeper){ window, refocus };
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (check_soon), keeper);
  g_signal_connect_data (window, "notify::focus-widget", G_CALLBACK (check_soon), keeper,
                         keeper_free, G_CONNECT_SWAPPED);
  watch_menus (keeper);
}
