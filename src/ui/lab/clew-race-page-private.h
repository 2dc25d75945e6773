/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by the files that make up ClewRacePage. Each calls only those after it in this list:
 * the class, its actions and its input, its mazes, its saving, its view. */

#pragma once

#include "lab/clew-inspector.h"
#include "lab/clew-legend.h"
#include "lab/clew-pane-grid.h"
#include "lab/clew-question-card.h"
#include "lab/clew-race-page.h"
#include "lab/clew-slate.h"
#include "lab/clew-timeline.h"

/* Short enough to write on a board. */
#define CLEW_LAB_MAX_RANDOM_SEED 1000000

struct _ClewRacePage
{
  AdwBin parent_instance;
  ClewLab *lab; /* NULL once disposed */
  GSimpleActionGroup *actions;
  gboolean editing;
  gboolean presenting;
  gboolean narrow;
  ClewHomework *last_search; /* to offer again; each may be NULL */
  ClewHomework *last_mouse;

  guint tick_callback;
  gint64 ticked_at;
  gint64 worded_at;
  ClewSlate slates[CLEW_MAX_LANES];

  GtkLabel *maze_label;
  GtkWidget *edit_bar;
  GtkWidget *tool_box;
  GtkWidget *race_box;
  GtkWidget *stage;
  ClewQuestionCard *question_card;
  GtkWidget *toolbar;
  GtkLabel *sentence_label;
  GtkLabel *slide_label;
  GtkWidget *slide_box;
  ClewPaneGrid *grid;
  ClewLegend *legend;
  ClewInspector *inspector;
  GtkWidget *carving_box;
  GtkLabel *generator_label;
  GtkLabel *generator_description_label;
  ClewMazeView *carving_view;
  ClewTimeline *timeline;
};

/* Must follow every change to the ClewLab, because the views borrow from it. */
void clew_race_page_refresh (ClewRacePage *self);

/* Enough when only a view has changed its size or its camera. */
void clew_race_page_redraw (ClewRacePage *self);

/* Has a screen reader say the step's sentence, or the answer if that has come. */
void clew_race_page_tell_step (ClewRacePage *self);

/* @message may be NULL. */
void clew_race_page_toast (ClewRacePage *self, const char *message);

/* Brings the page to the front, with the keyboard in the maze. */
void clew_race_page_present (ClewRacePage *self);

/* That of the inspected lane, or of the maze that is being carved. */
ClewMazeView *clew_race_page_get_view (ClewRacePage *self);

/* Each of these asks before it drops unsaved edits. */
void clew_race_page_ask_for_maze (ClewRacePage *self);
void clew_race_page_start_lesson (ClewRacePage *self, guint index);

void clew_race_page_save_setup (ClewRacePage *self);

void clew_race_page_add_actions (ClewRacePage *self);

/* The pointer and the keys in the panes, and the tools. */
void clew_race_page_add_input (ClewRacePage *self);
