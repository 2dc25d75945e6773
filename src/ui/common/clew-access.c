/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-access.h"

#include "common/clew-widgets.h"

#include <glib/gi18n.h>

/* GTK's own translations give the direction of their language in place of this. */
#define LEFT_TO_RIGHT "default:LTR"

void
clew_follow_locale_direction (void)
{
  if (g_str_equal (dgettext ("gtk40", LEFT_TO_RIGHT), "default:RTL"))
    gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
}

static void
mark_hidden_pages (GtkStack *stack)
{
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 page != gtk_stack_get_visible_child (stack), -1);
}

void
clew_stack_hide_other_pages (GtkStack *stack)
{
  g_signal_connect (stack, "notify::visible-child", G_CALLBACK (mark_hidden_pages), NULL);
  mark_hidden_pages (stack);
}

#if ADW_CHECK_VERSION(1, 4, 0)
/* GTK 4.22 names a menu item after a label that it hides from screen readers. */
static void
name_toolkit_button (GtkWidget *widget)
{
  g_autofree char *text = NULL;

  if (!g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    return;

  g_object_get (widget, "text", &text, NULL);
  clew_set_accessible_name (widget, text);
}
#else
static void
name_toolkit_button (GtkWidget *widget)
{
  const char *icon = GTK_IS_BUTTON (widget) ? gtk_button_get_icon_name (GTK_BUTTON (widget)) : NULL;

  if (icon == NULL ||
      gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL))
    return;

  if (g_str_equal (icon, "window-close-symbolic"))
    clew_set_accessible_name (widget, _ ("Close"));
  else if (gtk_widget_get_tooltip_text (widget) != NULL)
    clew_set_accessible_name (widget, gtk_widget_get_tooltip_text (widget));
}
#endif

static gboolean
on_any_widget_mapped (GSignalInvocationHint *hint,
                      guint n_values,
                      const GValue *values,
                      gpointer unused)
{
  name_toolkit_button (g_value_get_object (values));
  return TRUE;
}

void
clew_name_toolkit_buttons (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widget_class)), 0,
                              on_any_widget_mapped, NULL, NULL);
}

void
clew_announce (GtkWidget *widget, const char *message)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  /* A screen reader says the new description of the focused widget, and would say it twice. */
  if (!gtk_widget_is_focus (widget))
    gtk_accessible_announce (GTK_ACCESSIBLE (widget), message,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#endif
  clew_set_accessible_description (widget, message);
}
