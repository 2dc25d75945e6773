/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Lab's Race page. It owns the ClewLab, and changes it through the "lab" actions.
 *
 * Property "narrow": the side panel is at the bottom, and shut until it is asked for.
 * Signal "changed": anything in the ClewLab may have. */

#pragma once

#include "clew-lab.h"
#include "clew-scene.h"
#include "compat/clew-dialog.h"

#include <adwaita.h>

#define CLEW_TYPE_RACE_PAGE (clew_race_page_get_type ())
G_DECLARE_FINAL_TYPE (ClewRacePage, clew_race_page, CLEW, RACE_PAGE, AdwBin)

GActionGroup *clew_race_page_get_actions (ClewRacePage *self);

/* Each of these also brings the page to the front. The first asks before it drops unsaved edits. */
void clew_race_page_set_up (ClewRacePage *self, const ClewLabSetup *setup);
void clew_race_page_restore (ClewRacePage *self, const ClewLabSetup *draft);

/* Calls @go_on at once if there are no unsaved edits, and otherwise once they are saved or given
 * up. */
void clew_race_page_ask_to_discard (ClewRacePage *self,
                                    ClewAgreedFunc go_on,
                                    gpointer data,
                                    GDestroyNotify free_data);

/* For a lecture: only the panes and their words show, and the side panel is @panel_width pixels
 * wide. 0 brings the tools back. */
void clew_race_page_set_presenting (ClewRacePage *self, int panel_width);

/* Borrowed. */
ClewLab *clew_race_page_get_lab (ClewRacePage *self);

/* Borrowed until the main loop runs again. */
ClewScene clew_race_page_get_scene (ClewRacePage *self);
