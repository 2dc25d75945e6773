/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the benchmarks of the window share: the two windows, and the measuring. */

#pragma once

#include "clew-window-private.h"
#include "lab/clew-lab-window.h"
#include "lab/clew-race-page.h"

#define MEASURE_MS 4000

/* An empty window that redraws every frame, and Clew's own. Each has had its first frame. */
GtkWidget *open_baseline (void);
GtkWidget *open_clew (void);

/* Four panes on a new maze, in the place of @window. Returns once they have all their steps. */
ClewRacePage *open_race (GtkWidget *window, int width, int height);
ClewMaze *new_race_maze (int width, int height);

/* The first of this @type in @widget, or NULL. */
gpointer find_widget (gpointer root, GType type);
gpointer find_styled_widget (gpointer root, GType type, const char *css_class);

/* Counts the frames of @window, beside those of any before it. */
void watch_frames (GtkWidget *window);
guint take_frames (void);

typedef struct
{
  double ms;
  double work_ms; /* the main thread's processor time, which a busy machine hardly changes */
} Stall;

/* Keeps the main loop awake, to time the gaps between its turns. */
void watch_stalls (void);
void stop_watching_stalls (void);
Stall take_longest_stall (void);

void run_for (guint ms);
double cpu_ms (void);
double peak_mb (void);

/* Since the script started the process. */
double elapsed_ms (void);
