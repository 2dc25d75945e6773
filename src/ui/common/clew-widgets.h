/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Small things that many widgets do alike. */

#pragma once

#include "clew-config.h"
#include "clew-palette.h"
#include "compat/clew-access.h"

#include <adwaita.h>

void clew_enable_action (gpointer action_map, const char *name, gboolean enabled);
void clew_set_style_class (gpointer widget, const char *name, gboolean set);
void clew_box_clear (GtkBox *box);

/* Lets the labels of buttons in @container be cut short, where a language needs more room. */
void clew_let_buttons_shrink (gpointer container);

/* In the settings PREFIX-width, PREFIX-height and PREFIX-maximized. */
void clew_remember_size (gpointer window, const char *prefix);

/* An icon that tells a screen reader nothing that the text beside it does not. */
GtkWidget *clew_decoration_new (const char *icon_name);

/* Both texts are plain, whatever a player typed into them. */
void clew_set_row_text (gpointer action_row, const char *title, const char *subtitle);

void clew_set_accessible_description (gpointer widget, const char *description);

/* Sets the tooltip and the accessible name of a control that shows only an icon. */
void clew_name_control (gpointer widget, const char *name);

/* NULL hides the label. */
void clew_label_set_or_hide (GtkLabel *label, const char *text);
void clew_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Binds an enum key to the "selected" property of a drop-down whose items are in its order. */
void clew_bind_choice (GSettings *settings, const char *key, gpointer drop_down);

/* Whether the desktop allows animation. */
gboolean clew_motion_is_welcome (void);

const ClewPalette *clew_current_palette (void);
void clew_redraw_on_style_change (GtkWidget *widget);

/* Sets @cr up so that one unit is one device pixel, and returns how many make a logical one. */
double clew_use_device_pixels (GtkWidget *widget, cairo_t *cr);
