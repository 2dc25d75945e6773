/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-unread.h"

G_LOCK_DEFINE_STATIC (obstacles);

/* Path to obstacle. The caller holds the lock. */
static GHashTable *
get_obstacles (void)
{
  static GHashTable *obstacles;

  if (obstacles == NULL)
    obstacles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  return obstacles;
}

void
clew_unread_set (const char *path, const char *obstacle)
{
  G_LOCK (obstacles);
  if (obstacle != NULL)
    g_hash_table_replace (get_obstacles (), g_strdup (path), g_strdup (obstacle));
  else
    g_hash_table_remove (get_obstacles (), path);
  G_UNLOCK (obstacles);
}

gboolean
clew_unread_contains (const char *path)
{
  G_LOCK (obstacles);
  const gboolean found = g_hash_table_contains (get_obstacles (), path);
  G_UNLOCK (obstacles);
  return found;
}

gboolean
clew_unread_is_empty (void)
{
  G_LOCK (obstacles);
  const gboolean is_empty = g_hash_table_size (get_obstacles ()) == 0;
  G_UNLOCK (obstacles);
  return is_empty;
}

static gboolean
is_cleared (gpointer path, gpointer obstacle, gpointer user_data)
{
  g_autoptr (GDir) dir = g_dir_open (obstacle, 0, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;

  return dir != NULL || g_file_get_contents (obstacle, &contents, NULL, &error) ||
         g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
}

gboolean
clew_unread_recheck (void)
{
  G_LOCK (obstacles);
  const guint n_cleared = g_hash_table_foreach_remove (get_obstacles (), is_cleared, NULL);
  G_UNLOCK (obstacles);
  return n_cleared > 0;
}
