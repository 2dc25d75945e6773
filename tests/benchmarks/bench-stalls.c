/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Does one heavy thing in the real window, and prints the figures as JSON: bench-stalls CASE [FILE]
 */

#include "classic/clew-classic.h"
#include "files/clew-opened-page.h"
#include "meter.h"

#define N_SAVES 30
#define LARGEST_SIDE 2048
#define SETTLE_MS 1500

G_STATIC_ASSERT ((LARGEST_SIDE * LARGEST_SIDE) == CLEW_LEVEL_MAX_CELLS);
G_STATIC_ASSERT ((LARGEST_SIDE * LARGEST_SIDE) == CLEW_RACE_MAX_CELLS);

static void
wait_for_disk (ClewWindow *window)
{
  clew_disk_drain (clew_store_get_disk (window->store));
}

static void
wait_for_game (ClewWindow *window)
{
  while (window->session == NULL)
    g_main_context_iteration (NULL, TRUE);
  run_for (SETTLE_MS);
}

static void
write_saves (ClewWindow *window, const char *unused)
{
  g_autoptr (ClewMaze) maze = new_race_maze (LARGEST_SIDE, LARGEST_SIDE);
  g_autoptr (ClewLevel) level = clew_level_new (maze, NULL, NULL);

  for (guint i = 0; i < N_SAVES; i++)
    {
      g_autoptr (ClewGame) game = clew_classic_mode.new_on_level (level);

      clew_game_set_run (game, NULL, NULL, CLEW_UNRANKED_OWN);
      g_assert_true (clew_game_act (game, game->mouse.heading));

      g_autoptr (ClewSave) save = clew_save_new (game->run_id, NULL, g_get_real_time (), game);

      clew_shelf_put (clew_window_get_shelf (window), save);
    }
  wait_for_disk (window);
}

/* Until the home page has been drawn with every save known. */
static void
launch (ClewWindow *window, const char *unused)
{
  wait_for_disk (window);
  take_frames ();
  gtk_widget_queue_draw (GTK_WIDGET (window));
  while (take_frames () == 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
resume (ClewWindow *window, const char *unused)
{
  launch (window, NULL);
  watch_stalls ();
  clew_window_show_saves (window);
  run_for (SETTLE_MS);
  gtk_widget_activate_action (
    GTK_WIDGET (window), "win.resume-save", "s",
    clew_save_get_id (clew_shelf_get_autosave (clew_window_get_shelf (window), NULL)));
  wait_for_game (window);
}

static ClewLabWindow *
finish_race (ClewWindow *window)
{
  GtkWidget *page = GTK_WIDGET (open_race (GTK_WIDGET (window), LARGEST_SIDE, LARGEST_SIDE));

  gtk_widget_activate_action (page, "lab.skip", NULL);
  run_for (SETTLE_MS);
  watch_stalls ();
  return CLEW_LAB_WINDOW (gtk_widget_get_root (page));
}

static void
replace_race (ClewWindow *window, const char *unused)
{
  g_autoptr (ClewMaze) maze = new_race_maze (20, 20);
  g_autoptr (ClewLabSetup) setup = clew_lab_setup_new (maze, "Next");

  clew_lab_window_set_up (finish_race (window), setup);
  run_for (SETTLE_MS);
}

static void
close_race (ClewWindow *window, const char *unused)
{
  gtk_window_close (GTK_WINDOW (finish_race (window)));
  run_for (SETTLE_MS);
}

/* From the Play button to a step, the pause that saves it, and the home page that offers it. */
static void
play_opened (ClewWindow *window, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);

  clew_window_open_file (window, file, NULL);
  while (!CLEW_IS_OPENED_PAGE (adw_bin_get_child (window->page)))
    g_main_context_iteration (NULL, TRUE);
  run_for (SETTLE_MS);

  watch_stalls ();
  g_signal_emit_by_name (find_styled_widget (window->page, GTK_TYPE_BUTTON, "suggested-action"),
                         "clicked");
  wait_for_game (window);
  clew_session_run (window->session, 0, clew_session_get_game (window->session)->mouse.heading);
  run_for (SETTLE_MS);
  clew_session_pause (window->session);
  run_for (SETTLE_MS);
  clew_window_show_home (window);
  run_for (SETTLE_MS);
  clew_window_show_saves (window);
  run_for (SETTLE_MS);
}

static const struct
{
  const char *name;
  void (*run) (ClewWindow *window, const char *path);
} CASES[] = {
  { "write-saves", write_saves },   { "launch", launch },         { "resume", resume },
  { "replace-race", replace_race }, { "close-race", close_race }, { "play-opened", play_opened },
};

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, >=, 2);

  guint index = 0;

  while (!g_str_equal (CASES[index].name, argv[1]))
    g_assert_true (++index < G_N_ELEMENTS (CASES));

  ClewWindow *window = CLEW_WINDOW (open_clew ());

  CASES[index].run (window, argv[2]);

  const Stall stall = take_longest_stall ();

  g_print (
    "{\"elapsed_ms\": %f, \"stall_ms\": %f, \"work_ms\": %f, \"peak_mb\": %f, \"saves\": %u}\n",
    elapsed_ms (), stall.ms, stall.work_ms, peak_mb (),
    g_list_model_get_n_items (clew_shelf_get_saves (clew_window_get_shelf (window))));
  return 0;
}
