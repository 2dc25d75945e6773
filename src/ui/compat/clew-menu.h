/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Gives @button the menu that @make returns, which must be alike each time and never change. */
void clew_menu_button_make_menu (GtkMenuButton *button, GMenuModel *(*make) (void) );
