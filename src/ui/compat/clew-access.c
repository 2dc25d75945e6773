/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "compat/clew-access.h"

#include <glib/gi18n.h>

void
clew_follow_locale_direction (void)
{
#if !GTK_CHECK_VERSION(4, 22, 0)
  /* GTK's own translations give the direction of their language in place of this. */
  const char *left_to_right = "default:LTR";

  if (g_str_equal (dgettext ("gtk40", left_to_right), "default:RTL"))
    gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
#endif
}

void
clew_set_accessible_name (gpointer widget, const char *name)
{
  /* A label inside the widget, or beside it, would win over the name. */
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
#if !GTK_CHECK_VERSION(4, 22, 0)
  /* This inner button takes the focus, and has no name of its own. */
  if (GTK_IS_MENU_BUTTON (widget))
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_first_child (widget)),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
#endif
}

#if !GTK_CHECK_VERSION(4, 22, 0)
static void
mark_hidden_pages (GtkStack *stack)
{
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 page != gtk_stack_get_visible_child (stack), -1);
}
#endif

void
clew_stack_hide_other_pages (GtkStack *stack)
{
#if !GTK_CHECK_VERSION(4, 22, 0)
  g_signal_connect (stack, "notify::visible-child", G_CALLBACK (mark_hidden_pages), NULL);
  mark_hidden_pages (stack);
#endif
}

void
clew_box_show_child (GtkBox *box, GtkWidget *child, gboolean shown)
{
  if (shown && gtk_widget_get_parent (child) == NULL)
    gtk_box_append (box, child);
#if GTK_CHECK_VERSION(4, 22, 0)
  if (!shown && gtk_widget_get_parent (child) != NULL)
    gtk_box_remove (box, child);
#else
  /* GTK 4.8 cannot put back a widget that a screen reader has read. */
  gtk_widget_set_visible (child, shown);
#endif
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
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  message, -1);
}
