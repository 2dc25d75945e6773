/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "compat/clew-menu.h"

void
clew_menu_button_make_menu (GtkMenuButton *button, GMenuModel *(*make) (void) )
{
#if GTK_CHECK_VERSION(4, 22, 0)
  g_autoptr (GMenuModel) menu = make ();

  gtk_menu_button_set_menu_model (button, menu);
#else
  /* GTK 4.8 never lets go of a menu that has submenus, so each is made once and shared. */
  static GHashTable *menus;

  if (menus == NULL)
    menus = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (menus, make))
    g_hash_table_insert (menus, make, make ());
  gtk_menu_button_set_menu_model (button, g_hash_table_lookup (menus, make));
#endif
}
