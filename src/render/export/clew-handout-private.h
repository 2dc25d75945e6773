/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by clew-handout.c, which runs the search, and the files that lay out its pages. */

#pragma once

#include "clew-board.h"
#include "export/clew-handout.h"

typedef struct
{
  ClewHandout handout; /* with its steps within the search */
  ClewRecording *recording;
  guint n_pages;
  void (*draw) (gconstpointer job, cairo_t *cr, guint page, ClewPaper paper);
  ClewProgressFunc progress;
  gpointer user_data;
} ClewHandoutJob;

/* The whole of @step, or as much as its picture needs. */
ClewSnapshot *clew_handout_take_snapshot (const ClewHandoutJob *job, guint step);

/* @snapshot may be NULL. The scene borrows @board, which this fills in. */
ClewScene clew_handout_make_scene (const ClewHandout *handout,
                                   const ClewSnapshot *snapshot,
                                   ClewBoard *board);

guint clew_slides_count_pages (const ClewHandout *handout);
ClewPaper clew_slides_turn_paper (const ClewHandout *handout);
void clew_slides_draw_page (gconstpointer data, cairo_t *cr, guint page, ClewPaper paper);

/* What the marks and numbers of @scene mean, from the top of @box. */
void clew_slides_draw_legend (cairo_t *cr,
                              const ClewHandout *handout,
                              const ClewScene *scene,
                              cairo_rectangle_t box);

guint clew_exercise_count_pages (const ClewHandoutJob *job);
void clew_exercise_draw_page (gconstpointer job, cairo_t *cr, guint page, ClewPaper paper);
