/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Keeps one screen moving at its largest, lets it rest, and prints the figures as JSON:
 * bench-screens SCREEN [MOUSE_COMMAND] */

#include "clew-mouse-show.h"
#include "common/clew-maze-view.h"
#include "duel/clew-duel.h"
#include "lab/clew-command-bar.h"
#include "lab/clew-mouse-page.h"
#include "lab/clew-timeline.h"
#include "lab/clew-turn-page.h"
#include "lantern/clew-lantern.h"
#include "meter.h"
#include "outwit/clew-outwit.h"

#define LARGEST_RACE_SIDE 2048

/* Longer than a scroll bar takes to fade. */
#define SETTLE_MS 4000

static const char *command;
static ClewRandom chance;

static void
play (GtkWidget *window, ClewGame *game)
{
  clew_window_show_session (CLEW_WINDOW (window),
                            clew_session_new_from_game (&CLEW_WINDOW (window)->host, game));
}

static GtkWidget *
open_home (GtkWidget *window)
{
  return GTK_WIDGET (CLEW_WINDOW (window)->page);
}

static GtkWidget *
open_map (GtkWidget *window)
{
  clew_window_show_lobby (CLEW_WINDOW (window), &clew_outwit_mode);
  return open_home (window);
}

/* Nothing else moves on these pages, and one that fits the window is nudged instead. */
static void
scroll (GtkWidget *page)
{
  static guint frame;
  GtkAdjustment *adjustment =
    gtk_scrolled_window_get_vadjustment (find_widget (page, GTK_TYPE_SCROLLED_WINDOW));
  const int room =
    (int) (gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_page_size (adjustment));

  gtk_adjustment_set_value (adjustment, 7 * frame++ % (room + 1));
  if (room == 0)
    gtk_widget_set_margin_top (page, (int) frame % 2);
}

static GtkWidget *
open_outwit (GtkWidget *window)
{
  g_autoptr (ClewMaze) maze = new_race_maze (CLEW_PUZZLE_MAX_SIDE, CLEW_PUZZLE_MAX_SIDE);
  ClewPuzzleCat cats[CLEW_PUZZLE_MAX_CATS];

  for (guint i = 0; i < CLEW_PUZZLE_MAX_CATS; i++)
    cats[i] = (ClewPuzzleCat){ &clew_solvers[CLEW_SOLVER_BFS], CLEW_FULL_ATTENTION,
                               CLEW_PUZZLE_MAX_CELLS - 2 - i };

  g_autoptr (ClewPuzzle) puzzle = clew_puzzle_new (maze, cats, CLEW_PUZZLE_MAX_CATS, NULL);

  play (window, clew_outwit_new (puzzle, 1));
  return window;
}

static void
take_turns (GtkWidget *window)
{
  ClewSession *session = CLEW_WINDOW (window)->session;
  const ClewOutwit *outwit = clew_game_as_outwit (clew_session_get_game (session));

  if (clew_outwit_is_caught (outwit))
    clew_session_act (session, CLEW_OUTWIT_RESTART);
  while (!clew_outwit_is_showing_turn (outwit))
    clew_session_act (session, clew_random_below (&chance, CLEW_N_PUZZLE_MOVES));
}

static GtkWidget *
open_duel (GtkWidget *window)
{
  g_autoptr (ClewMaze) maze = new_race_maze (CLEW_DUEL_MAX_SIDE, CLEW_DUEL_MAX_SIDE);
  g_autoptr (ClewLevel) level = clew_level_new (maze, NULL, NULL);

  play (window, clew_duel_new (&(ClewDuelSetup){
                  { { 0 }, { .colour = 4, .solver = &clew_solvers[CLEW_SOLVER_DFS] } },
                  .seed = 1,
                  .own_level = level }));
  run_for (CLEW_DUEL_COUNTDOWN_TICKS * CLEW_TICK_MS);
  return window;
}

static GtkWidget *
open_arcade (GtkWidget *window)
{
  gtk_widget_activate_action (window, "win.play-table", "s", "arcade-pair");
  while (CLEW_WINDOW (window)->session == NULL)
    g_main_context_iteration (NULL, TRUE);
  clew_session_dismiss_briefing (CLEW_WINDOW (window)->session);
  gtk_widget_activate_action (window, "play.aid", NULL);
  return window;
}

static GtkWidget *
open_lantern (GtkWidget *window)
{
  g_autoptr (ClewMaze) maze = new_race_maze (CLEW_RECIPE_MAX_SIDE, CLEW_RECIPE_MAX_SIDE);
  g_autoptr (ClewLevel) level = clew_level_new (maze, NULL, NULL);

  play (window, clew_lantern_mode.new_on_level (level));
  return window;
}

static void
run_about (GtkWidget *window)
{
  ClewSession *session = CLEW_WINDOW (window)->session;
  const ClewGame *game = clew_session_get_game (session);

  for (guint seat = 0; seat < game->n_seats; seat++)
    {
      ClewDirection side;

      do
        side = clew_random_below (&chance, CLEW_N_DIRECTIONS);
      while (!clew_maze_is_open (game->maze, game->mice[seat].cell, side));
      clew_session_run (session, seat, side);
    }
}

static void
pause_game (GtkWidget *window)
{
  clew_session_pause (CLEW_WINDOW (window)->session);
}

static GtkWidget *
open_turn (GtkWidget *window)
{
  GtkWidget *race = GTK_WIDGET (open_race (window, LARGEST_RACE_SIDE, LARGEST_RACE_SIDE));
  GtkWidget *page = find_widget (gtk_widget_get_root (race), CLEW_TYPE_TURN_PAGE);

  gtk_widget_activate_action (page, "win.page", "s", "turn");
  gtk_widget_activate_action (page, "turn.own", NULL);
  return page;
}

/* A pick at every frame, right or wrong, among the cells in sight. */
static void
pick (GtkWidget *page)
{
  g_signal_emit_by_name (find_widget (page, CLEW_TYPE_MAZE_VIEW), "pointed",
                         0.5 + clew_random_below (&chance, 4),
                         0.5 + clew_random_below (&chance, 4));
}

static GtkWidget *
open_presenting (GtkWidget *window)
{
  ClewRacePage *page = open_race (window, LARGEST_RACE_SIDE, LARGEST_RACE_SIDE);

  gtk_window_fullscreen (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page))));
  clew_lab_set_speed (clew_race_page_get_lab (page), 5000);
  return GTK_WIDGET (page);
}

/* What a student's breadth-first search prints on its way to the goal. */
static GFile *
write_log (const ClewMaze *maze)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "search.log", NULL);
  guint8 *seen = g_new0 (guint8, clew_maze_n_cells (maze));
  g_autoptr (GArray) queue = g_array_append_val (clew_route_new (), maze->start);
  g_autoptr (GString) log = g_string_new (NULL);

  seen[maze->start] = TRUE;
  for (guint i = 0; clew_route_get (queue, i) != clew_route_get (maze->goals, 0); i++)
    {
      const ClewCell cell = clew_route_get (queue, i);

      g_string_append_printf (log, "visit %d %d\n", clew_maze_x (maze, cell),
                              clew_maze_y (maze, cell));
      for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
        {
          const ClewCell next =
            clew_maze_is_open (maze, cell, side) ? clew_maze_neighbour (maze, cell, side) : cell;

          if (!seen[next])
            g_array_append_val (queue, next);
          seen[next] = TRUE;
        }
    }
  g_free (seen);
  g_assert_true (g_file_set_contents (path, log->str, -1, NULL));
  return g_file_new_for_path (path);
}

static GtkWidget *
open_program (GtkWidget *window)
{
  ClewRacePage *page = open_race (window, LARGEST_RACE_SIDE, LARGEST_RACE_SIDE);
  ClewLab *lab = clew_race_page_get_lab (page);
  g_autoptr (GFile) log = write_log (lab->race->maze);
  g_autoptr (ClewHomework) homework = clew_homework_new_log (log);

  clew_lab_enter_homework (lab, 0, (ClewEntrant){ &clew_solvers[CLEW_SOLVER_BFS] }, homework);
  lab->focus = 0;
  gtk_widget_activate_action (GTK_WIDGET (page), "lab.run-again", NULL);
  while (clew_lab_is_busy (lab))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (lab->race->lanes[0].refusal, ==, NULL);
  g_assert_cmpuint (clew_recording_get_length (lab->race->lanes[0].recording), >,
                    CLEW_RACE_MAX_CELLS / 2);
  clew_lab_seek (lab, CLEW_RACE_MAX_CELLS / 4);
  clew_lab_set_speed (lab, 5000);
  return GTK_WIDGET (page);
}

static void
keep_playing (GtkWidget *page)
{
  if (!clew_race_page_get_lab (CLEW_RACE_PAGE (page))->playing)
    gtk_widget_activate_action (page, "lab.play", NULL);
}

static void
step_forward (GtkWidget *page)
{
  gtk_widget_activate_action (page, "lab.step-forward", NULL);
}

static void
step_back (GtkWidget *page)
{
  gtk_widget_activate_action (page, "lab.step-back", NULL);
}

static GtkWidget *
open_micromouse (GtkWidget *window)
{
  g_autoptr (ClewMaze) maze = clew_recipe_build (
    &(ClewRecipe){ .width = CLEW_MOUSE_SHOW_MAX_SIDE, .height = CLEW_MOUSE_SHOW_MAX_SIDE }, NULL);
  g_autoptr (ClewHomework) homework = clew_homework_new_program (command, NULL, NULL);
  GtkWidget *page = GTK_WIDGET (clew_mouse_page_present (window, maze, homework));

  watch_frames (page);
  clew_command_bar_run (find_widget (page, CLEW_TYPE_COMMAND_BAR));
  while (!gtk_widget_get_sensitive (find_widget (page, CLEW_TYPE_TIMELINE)))
    g_main_context_iteration (NULL, TRUE);
  gtk_widget_activate_action (page, "lab.skip", NULL);
  for (guint i = 0; i < 1000; i++)
    step_back (page);
  return page;
}

typedef struct
{
  const char *name;
  GtkWidget *(*open) (GtkWidget *window);
  void (*move) (GtkWidget *screen); /* at every frame */
  void (*stop) (GtkWidget *screen); /* NULL if it comes to rest by itself */
} Screen;

static const Screen SCREENS[] = {
  { "home", open_home, scroll },
  { "map", open_map, scroll },
  { "outwit", open_outwit, take_turns },
  { "duel", open_duel, run_about, pause_game },
  { "arcade", open_arcade, run_about, pause_game },
  { "lantern", open_lantern, run_about, pause_game },
  { "turn", open_turn, pick },
  { "presenting", open_presenting, keep_playing, step_forward },
  { "program", open_program, keep_playing, step_forward },
  { "micromouse", open_micromouse, step_forward },
};

static gboolean
move (GtkWidget *widget, GdkFrameClock *clock, gpointer screen)
{
  ((const Screen *) screen)->move (widget);
  return G_SOURCE_CONTINUE;
}

int
main (int argc, char **argv)
{
  const Screen *screen = SCREENS;

  g_assert_cmpint (argc, >=, 2);
  while (!g_str_equal (screen->name, argv[1]))
    g_assert_true (++screen < SCREENS + G_N_ELEMENTS (SCREENS));
  command = argv[2];

  GtkWidget *window = open_clew ();

  run_for (500);

  GtkWidget *widget = screen->open (window);
  const guint mover = gtk_widget_add_tick_callback (widget, move, (gpointer) screen, NULL);

  run_for (1000);
  take_frames ();
  watch_stalls ();

  const double started = cpu_ms ();

  run_for (MEASURE_MS);

  const guint frames = take_frames ();
  const Stall stall = take_longest_stall ();
  const double busy = cpu_ms () - started;

  stop_watching_stalls ();
  gtk_widget_remove_tick_callback (widget, mover);
  if (screen->stop != NULL)
    screen->stop (widget);
  run_for (SETTLE_MS);
  take_frames ();

  const double rested = cpu_ms ();

  run_for (MEASURE_MS);
  g_print ("{\"fps\": %f, \"frame_ms\": %f, \"stall_ms\": %f, \"work_ms\": %f, \"rest_ms\": %f}\n",
           frames * 1000.0 / MEASURE_MS, busy / MAX (frames, 1), stall.ms, stall.work_ms,
           cpu_ms () - rested);
  return 0;
}
