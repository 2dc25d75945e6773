/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "common/clew-widgets.h"

#include "clew-settings.h"
#include "compat/clew-scale.h"

void
clew_enable_action (gpointer action_map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (action_map, name)),
                               enabled);
}

void
clew_set_style_class (gpointer widget, const char *name, gboolean set)
{
  if (set)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
clew_box_clear (GtkBox *box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

void
clew_let_buttons_shrink (gpointer container)
{
  g_autoptr (GQueue) pending = g_queue_new ();

  for (GtkWidget *widget = container; widget != NULL; widget = g_queue_pop_head (pending))
    {
      if (GTK_IS_LABEL (widget) && gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON) != NULL)
        gtk_label_set_ellipsize (GTK_LABEL (widget), PANGO_ELLIPSIZE_END);
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        g_queue_push_tail (pending, child);
    }
}

void
clew_remember_size (gpointer window, const char *prefix)
{
  static const char *const bindings[][2] = { { "width", "default-width" },
                                             { "height", "default-height" },
                                             { "maximized", "maximized" } };
  g_autoptr (GSettings) settings = clew_settings_new_for_app ();

  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    {
      g_autofree char *key = g_strconcat (prefix, "-", bindings[i][0], NULL);

      g_settings_bind (settings, key, window, bindings[i][1],
                       G_SETTINGS_BIND_GET | G_SETTINGS_BIND_SET | G_SETTINGS_BIND_GET_NO_CHANGES);
    }
}

GtkWidget *
clew_decoration_new (const char *icon_name)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void
clew_set_row_text (gpointer action_row, const char *title, const char *subtitle)
{
  adw_preferences_row_set_use_markup (action_row, FALSE);
  adw_preferences_row_set_title (action_row, title);
  adw_action_row_set_subtitle (action_row, subtitle != NULL ? subtitle : "");
}

void
clew_set_accessible_description (gpointer widget, const char *description)
{
  /* A row of the current libadwaita lends its control its subtitle, which would win. */
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

void
clew_name_control (gpointer widget, const char *name)
{
  gtk_widget_set_tooltip_text (widget, name);
  clew_set_accessible_name (widget, name);
}

void
clew_label_set_or_hide (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void
clew_label_printf (GtkLabel *label, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gtk_label_set_label (label, text);
}

static gboolean
nick_to_position (GValue *position, GVariant *nick, gpointer user_data)
{
  const char *const *nicks = user_data;
  guint i = 0;

  while (nicks[i] != NULL && !g_str_equal (nicks[i], g_variant_get_string (nick, NULL)))
    i++;
  g_value_set_uint (position, i);
  return nicks[i] != NULL;
}

static GVariant *
position_to_nick (const GValue *position, const GVariantType *type, gpointer user_data)
{
  char **nicks = user_data;
  const guint i = g_value_get_uint (position);

  return i < g_strv_length (nicks) ? g_variant_new_string (nicks[i]) : NULL;
}

void
clew_bind_choice (GSettings *settings, const char *key, gpointer drop_down)
{
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);

  g_autoptr (GSettingsSchemaKey) schema_key = g_settings_schema_get_key (schema, key);
  g_autoptr (GVariant) range = g_settings_schema_key_get_range (schema_key);
  g_autoptr (GVariant) nicks = NULL;

  g_variant_get (range, "(&sv)", NULL, &nicks);

  g_settings_bind_with_mapping (settings, key, drop_down, "selected", G_SETTINGS_BIND_DEFAULT,
                                nick_to_position, position_to_nick,
                                g_variant_dup_strv (nicks, NULL), (GDestroyNotify) g_strfreev);
}

gboolean
clew_motion_is_welcome (void)
{
  gboolean enabled;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &enabled, NULL);
  return enabled;
}

const ClewPalette *
clew_current_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return clew_palette_get (adw_style_manager_get_dark (style),
                           adw_style_manager_get_high_contrast (style));
}

void
clew_redraw_on_style_change (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

double
clew_use_device_pixels (GtkWidget *widget, cairo_t *cr)
{
  const double scale = clew_widget_get_scale (widget);

  cairo_scale (cr, 1 / scale, 1 / scale);
  return scale;
}
