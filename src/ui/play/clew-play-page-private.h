/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shared by the files that make up ClewPlayPage. */

#pragma once

#include "chase/clew-chase-card.h"
#include "chase/clew-chase-hud.h"
#include "common/clew-maze-view.h"
#include "play/clew-energy-gauge.h"
#include "play/clew-play-page.h"
#include "play/clew-result-card.h"
#include "play/clew-watch-bar.h"

struct _ClewPlayPage
{
  AdwBin parent_instance;
  ClewPlay *play;

  GSimpleActionGroup *actions;
  GtkEventController *keys; /* the window's, while the page is showing */
  guint key_down;           /* the code of the last key pressed, until it is released */
  gboolean focus_in_popup;
  guint frame_callback;
  char *announced;
  gboolean overlays[CLEW_N_MODES];

  GtkStack *screens;
  GtkStack *headings;
  GtkStack *bars;
  ClewMazeView *view;
  GtkLabel *clock_label;
  GtkLabel *steps_label;
  GtkLabel *hints_label;
  GtkLabel *show_title;
  GtkLabel *show_description;
  ClewEnergyGauge *gauge;
  GtkWidget *hint_button;
  AdwButtonContent *hint_content;
  GtkWidget *reach_button;

  GtkWidget *rules_button;
  GtkWidget *xray_button;
  GtkWidget *xray_legend;
  GtkToggleButton *mute_button;
  ClewChaseHud *chase_hud;
  ClewChaseCard *chase_card;
  GtkMenuButton *watch_button;
  ClewWatchBar *watch_bar;
  AdwStatusPage *paused_page;
  GtkWidget *resume_button;
  ClewResultCard *result_card;
};

void clew_play_page_add_actions (ClewPlayPage *self);
void clew_play_page_update_actions (ClewPlayPage *self, ClewPhase phase);
