/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-settings.h"

static void
count (int *writes)
{
  (*writes)++;
}

static void
test_drag_is_one_write (void)
{
  g_autoptr (GSettings) stored = clew_settings_new_for_app ();
  g_autoptr (GSettings) settings = clew_settings_new_for_app ();
  int writes = 0;

  g_signal_connect_swapped (stored, "changed", G_CALLBACK (count), &writes);
  for (int width = 400; width <= 500; width++)
    {
      g_settings_set_int (settings, "window-width", width);
      g_assert_cmpint (g_settings_get_int (settings, "window-width"), ==, width);
    }
  g_assert_cmpint (writes, ==, 0);

  while (writes == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (writes, ==, 1);
  g_assert_cmpint (g_settings_get_int (stored, "window-width"), ==, 500);
}

static void
test_nothing_is_left_waiting (void)
{
  g_autoptr (GSettings) stored = clew_settings_new_for_profile ("ada");
  g_autoptr (GSettings) settings = clew_settings_new_for_profile ("ada");
  const gboolean sound = g_settings_get_boolean (stored, "sound");

  g_settings_set_boolean (settings, "sound", !sound);
  g_assert_cmpint (g_settings_get_boolean (stored, "sound"), ==, !sound);

  g_settings_set_int (settings, "solver-speed", 2);
  clew_settings_flush ();
  g_assert_cmpint (g_settings_get_int (stored, "solver-speed"), ==, 2);

  g_settings_set_int (settings, "solver-speed", 5);

  g_autoptr (GSettings) reopened = clew_settings_new_for_profile ("ada");

  g_assert_cmpint (g_settings_get_int (reopened, "solver-speed"), ==, 5);

  int changes = 0;

  g_signal_connect_swapped (settings, "changed::solver-speed", G_CALLBACK (count), &changes);
  clew_settings_reset_key (settings, "solver-speed");
  g_assert_cmpint (changes, >, 0);
  g_assert_null (g_settings_get_user_value (stored, "solver-speed"));

  clew_settings_reset (settings);
  g_assert_cmpint (g_settings_get_boolean (stored, "sound"), ==, sound);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/settings/drag-is-one-write", test_drag_is_one_write);
  g_test_add_func ("/settings/nothing-is-left-waiting", test_nothing_is_left_waiting);
  return g_test_run ();
}
