/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures one scene of the real window, and prints the figures as JSON: bench-window SCENE SIDE
 *
 * The environment variable SHAPE may name a shape for its games. */

#include "classic/clew-classic.h"
#include "clew-settings.h"
#include "common/clew-maze-view.h"
#include "meter.h"

static void
set_preferences (const char *scene, int side)
{
  g_autoptr (GSettings) settings = clew_settings_new_for_profile ("guest");

  g_settings_set_boolean (settings, "watch-carving", g_str_equal (scene, "generate"));
  g_settings_set_string (settings, "energy",
                         g_str_equal (scene, "generate") && side == 100 ? "tight" : "off");
  if (g_getenv ("SHAPE") != NULL)
    g_settings_set_string (settings, "shape", g_getenv ("SHAPE"));
  if (side > 0)
    {
      g_settings_set_string (settings, "grid-size", "custom");
      g_settings_set_int (settings, "custom-width", side);
      g_settings_set_int (settings, "custom-height", side);
      /* Many steps a frame, yet too few to finish while it is measured. */
      g_settings_set_int (settings, "solver-speed", side <= 100 ? 200 : 5000);
    }
}

static gboolean
keep_running (gpointer window)
{
  static guint turn;

  g_signal_emit_by_name (CLEW_MAZE_VIEW (gtk_window_get_focus (window)), "swiped",
                         turn++ % CLEW_N_DIRECTIONS);
  return G_SOURCE_CONTINUE;
}

/* At the gentle pace, a mouse that stands still outlasts the measurement. */
static void
start_chase (GtkWidget *window)
{
  gtk_widget_activate_action (window, "win.play-table", "s", "chase-gentle");
  run_for (300);
  gtk_widget_activate_action (window, "play.dismiss-briefing", NULL);
  gtk_widget_activate_action (window, "play.aid", NULL);
  /* A round is frozen until the first move. */
  keep_running (window);
  run_for (300);
}

static void
start_game (GtkWidget *window, const char *scene)
{
  gtk_widget_activate_action (window, "win.play-mode", "s", "classic");
  if (g_str_equal (scene, "generate"))
    return;

  run_for (1000);
  if (g_str_equal (scene, "play"))
    {
      g_timeout_add (20, keep_running, window);
    }
  else if (g_str_equal (scene, "paused"))
    {
      gtk_widget_activate_action (window, "play.pause", NULL);
      run_for (2000);
    }
  else
    {
      g_autofree char *solver = g_strndup (scene, strcspn (scene, "-"));

      gtk_widget_activate_action (window, "play.watch", "s", solver);
      if (g_str_has_suffix (scene, "-skip"))
        gtk_widget_activate_action (window, "play.skip", NULL);
    }
}

static gboolean
seek_at_random (gpointer lab)
{
  static ClewRandom random;

  gtk_widget_activate_action (lab, "lab.seek", "u", clew_random_below (&random, 1000000));
  return G_SOURCE_CONTINUE;
}

static gboolean
play_again (GtkWidget *page, GdkFrameClock *clock, gpointer unused)
{
  if (!clew_race_page_get_lab (CLEW_RACE_PAGE (page))->playing)
    gtk_widget_activate_action (page, "lab.play", NULL);
  return G_SOURCE_CONTINUE;
}

/* A step at every frame, so that every frame draws all four boards. */
static void
play_with_numbers (GtkWidget *window)
{
  GtkWidget *view = gtk_window_get_focus (GTK_WINDOW (window));
  GtkWidget *page = gtk_widget_get_ancestor (view, CLEW_TYPE_RACE_PAGE);

  while (clew_maze_view_get_cell_size (CLEW_MAZE_VIEW (view)) < CLEW_MIN_CELL_FOR_NUMBERS)
    clew_maze_view_zoom (CLEW_MAZE_VIEW (view), 1.05);
  clew_lab_set_speed (clew_race_page_get_lab (CLEW_RACE_PAGE (page)), 100);
  gtk_widget_add_tick_callback (page, play_again, NULL, NULL);
}

/* Four panes, which either play or jump about in a finished race. */
static void
start_race (GtkWidget *window, const char *scene, int side)
{
  GtkWidget *lab = GTK_WIDGET (
    gtk_widget_get_root (GTK_WIDGET (open_race (window, side, side < 100 ? side * 5 / 7 : side))));

  if (g_str_equal (scene, "lab-play"))
    gtk_widget_activate_action (lab, "lab.play", NULL);
  else if (g_str_equal (scene, "lab-numbers"))
    play_with_numbers (lab);
  else
    g_timeout_add (150, seek_at_random, lab);
}

static ClewGame *
win_a_game (void)
{
  const ClewRecipe recipe = clew_recipe_for_preset (CLEW_SIZE_SMALL, 1);
  g_autoptr (ClewLevel) level = clew_level_generate (&recipe, CLEW_SEED_FAIR, NULL);
  g_autoptr (GArray) route = clew_level_find_shortest_route (level);
  ClewGame *game = clew_classic_follow (clew_classic_new (level, &clew_classic_tuning), route);

  clew_game_set_run (game, NULL, "classic-small", CLEW_RANKED);
  return game;
}

static void
measure_leaderboard (ClewWindow *window)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (window));
  g_autoptr (ClewGame) game = win_a_game ();

  clew_disk_drain (clew_store_get_disk (window->store));
  run_for (500);
  watch_stalls ();

  g_action_group_activate_action (G_ACTION_GROUP (application), "leaderboard", NULL);
  run_for (700);

  GtkWidget *leaderboard = gtk_application_get_windows (application)->data;
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (gtk_widget_get_template_child (
                                  leaderboard, G_OBJECT_TYPE (leaderboard), "all_runs_button")),
                                TRUE);
  run_for (500);

  const double open_stall = take_longest_stall ().ms;

  g_assert_true (
    clew_profile_record (clew_store_get_player (window->store), game, g_get_real_time ()));
  clew_disk_drain (clew_store_get_disk (window->store));
  run_for (500);
  g_print ("{\"open_stall_ms\": %f, \"record_stall_ms\": %f, \"peak_mb\": %f, \"cpu_ms\": %f}\n",
           open_stall, take_longest_stall ().ms, peak_mb (), cpu_ms ());
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 3);

  const char *scene = argv[1];
  const int side = (int) g_ascii_strtoll (argv[2], NULL, 10);
  const gboolean first_frame_only = g_str_equal (scene, "empty") || g_str_equal (scene, "home");
  const gboolean is_baseline = g_str_equal (scene, "baseline") || g_str_equal (scene, "empty");

  if (!is_baseline)
    set_preferences (scene, side);

  GtkWidget *window = is_baseline ? open_baseline () : open_clew ();

  if (first_frame_only)
    {
      g_print ("{\"first_frame_ms\": %f}\n", elapsed_ms ());
      return 0;
    }

  if (g_str_equal (scene, "leaderboard"))
    {
      measure_leaderboard (CLEW_WINDOW (window));
      return 0;
    }

  run_for (500);
  if (g_str_equal (scene, "xray"))
    start_chase (window);
  else if (g_str_has_prefix (scene, "lab"))
    start_race (window, scene, side);
  else if (side > 0)
    start_game (window, scene);

  const double cpu_before = cpu_ms ();

  take_frames ();
  if (!g_str_equal (scene, "paused"))
    watch_stalls ();
  run_for (MEASURE_MS);

  const double cpu = cpu_ms () - cpu_before;
  g_print ("{\"fps\": %f, \"stall_ms\": %f, \"peak_mb\": %f, \"cpu_ms\": %f}\n",
           take_frames () * 1000.0 / MEASURE_MS, take_longest_stall ().ms, peak_mb (), cpu);
  return 0;
}
