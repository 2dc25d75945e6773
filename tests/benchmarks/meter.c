/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "meter.h"

#include "clew-application.h"
#include "clew-settings.h"

#include <time.h>

#define WIDTH 1280
#define HEIGHT 800

static struct
{
  guint frames;
  guint beat_source;
  gint64 last_beat;
  double last_work;
  Stall longest;
} meter;

static void
on_after_paint (void)
{
  meter.frames++;
}

void
watch_frames (GtkWidget *window)
{
  g_signal_connect (gtk_widget_get_frame_clock (window), "after-paint", on_after_paint, NULL);
}

guint
take_frames (void)
{
  const guint frames = meter.frames;

  meter.frames = 0;
  return frames;
}

static double
thread_ms (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static gboolean
on_beat (gpointer user_data)
{
  const gint64 now = g_get_monotonic_time ();
  const double work = thread_ms ();

  meter.longest.ms = MAX (meter.longest.ms, (now - meter.last_beat) / 1000.0);
  meter.longest.work_ms = MAX (meter.longest.work_ms, work - meter.last_work);
  meter.last_work = work;
  meter.last_beat = now;
  return G_SOURCE_CONTINUE;
}

void
watch_stalls (void)
{
  meter.last_beat = g_get_monotonic_time ();
  meter.last_work = thread_ms ();
  meter.beat_source = g_timeout_add_full (G_PRIORITY_HIGH, 2, on_beat, NULL, NULL);
}

void
stop_watching_stalls (void)
{
  g_clear_handle_id (&meter.beat_source, g_source_remove);
}

Stall
take_longest_stall (void)
{
  const Stall stall = meter.longest;

  meter.longest = (Stall){ 0 };
  return stall;
}

void
run_for (guint ms)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);

  g_timeout_add_once (ms, (GSourceOnceFunc) g_main_loop_quit, loop);
  g_main_loop_run (loop);
}

double
cpu_ms (void)
{
  return 1000.0 * clock () / CLOCKS_PER_SEC;
}

double
peak_mb (void)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) * 1024 / 1e6;
}

double
elapsed_ms (void)
{
  return (g_get_monotonic_time () - g_ascii_strtod (g_getenv ("STARTED_US"), NULL)) / 1000;
}

gpointer
find_styled_widget (gpointer root, GType type, const char *css_class)
{
  g_autoptr (GQueue) pending = g_queue_new ();

  for (GtkWidget *widget = root; widget != NULL; widget = g_queue_pop_head (pending))
    {
      if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type) &&
          (css_class == NULL || gtk_widget_has_css_class (widget, css_class)))
        return widget;
      for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL;
           child = gtk_widget_get_prev_sibling (child))
        g_queue_push_head (pending, child);
    }
  return NULL;
}

gpointer
find_widget (gpointer root, GType type)
{
  return find_styled_widget (root, type, NULL);
}

static GtkWidget *
wait_for_first_frame (GtkWidget *window)
{
  watch_frames (window);
  while (meter.frames == 0)
    g_main_context_iteration (NULL, TRUE);
  return window;
}

static void
draw_flat (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  cairo_set_source_rgb (cr, meter.frames % 60 / 60.0, 0.5, 0.5);
  cairo_paint (cr);
}

static gboolean
redraw (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

GtkWidget *
open_baseline (void)
{
  GtkApplication *application =
    g_object_new (ADW_TYPE_APPLICATION, "application-id", "org.example.Baseline", NULL);

  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, NULL);
  GtkWidget *window =
    g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application, "content", box,
                  "default-width", WIDTH, "default-height", HEIGHT, NULL);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), area);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_flat, NULL, NULL);
  gtk_widget_add_tick_callback (area, redraw, NULL, NULL);
  gtk_window_present (GTK_WINDOW (window));
  return wait_for_first_frame (window);
}

GtkWidget *
open_clew (void)
{
  GApplication *application = G_APPLICATION (clew_application_new ());
  g_autoptr (GSettings) settings = clew_settings_new_for_app ();

  g_settings_set_int (settings, "window-width", WIDTH);
  g_settings_set_int (settings, "window-height", HEIGHT);
  g_assert_true (g_application_register (application, NULL, NULL));
  g_application_activate (application);
  return wait_for_first_frame (gtk_application_get_windows (GTK_APPLICATION (application))->data);
}

ClewMaze *
new_race_maze (int width, int height)
{
  return clew_recipe_build (&(ClewRecipe){ .width = width, .height = height, .loop_percent = 10 },
                            NULL);
}

ClewRacePage *
open_race (GtkWidget *window, int width, int height)
{
  ClewStore *store = CLEW_WINDOW (window)->store;
  ClewLabWindow *lab =
    clew_lab_window_new (gtk_window_get_application (GTK_WINDOW (window)), store);
  ClewRacePage *page = find_widget (lab, CLEW_TYPE_RACE_PAGE);
  g_autoptr (ClewMaze) maze = new_race_maze (width, height);
  g_autoptr (ClewLabSetup) setup = clew_lab_setup_new (maze, "Race");

  gtk_window_set_default_size (GTK_WINDOW (lab), WIDTH, HEIGHT);
  gtk_window_present (GTK_WINDOW (lab));
  gtk_widget_set_visible (window, FALSE);
  watch_frames (GTK_WIDGET (lab));
  clew_disk_drain (clew_store_get_disk (store));
  clew_lab_window_set_up (lab, setup);
  gtk_widget_activate_action (GTK_WIDGET (lab), "lab.add-pane", NULL);
  while (clew_lab_is_busy (clew_race_page_get_lab (page)))
    g_main_context_iteration (NULL, TRUE);
  run_for (1000);
  return page;
}
