/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Lab's Race page. It owns the ClewLab, and changes it through the "lab" actions. */

#pragma once

#include "clew-lesson.h"
#include "clew-scene.h"

#include <adwaita.h>

#define CLEW_TYPE_RACE_PAGE (clew_race_page_get_type ())
G_DECLARE_FINAL_TYPE (ClewRacePage, clew_race_page, CLEW, RACE_PAGE, AdwBin)

GActionGroup *clew_race_page_get_actions (ClewRacePage *self);

/* Each of these also brings the page to the front. */
void clew_race_page_set_maze (ClewRacePage *self, ClewMaze *maze, const char *name);
void clew_race_page_generate (ClewRacePage *self, const ClewRecipe *recipe, gboolean watch);

/* Borrowed until the main loop runs again. */
ClewMaze *clew_race_page_get_maze (ClewRacePage *self);
ClewScene clew_race_page_get_scene (ClewRacePage *self);

gboolean clew_race_page_has_unsaved_edits (ClewRacePage *self);
void clew_race_page_mark_saved (ClewRacePage *self);

/* A narrow page has its side panel at the bottom, and shut until it is asked for. */
void clew_race_page_set_narrow (ClewRacePage *self, gboolean narrow);
