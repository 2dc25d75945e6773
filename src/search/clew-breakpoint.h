/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The next step of a recording at which something holds. Play jumps many steps a frame, so it asks
 * how far it may go. */

#pragma once

#include "clew-recording.h"

#define CLEW_NO_STEP G_MAXUINT

typedef enum
{
  CLEW_BREAK_DISCOVERY, /* the cell is reached for the first time */
  CLEW_BREAK_VISIT,     /* the cell becomes the current one */
  CLEW_BREAK_TIE,       /* another cell could as well have been taken */
  CLEW_BREAK_LOWERING,  /* the g of a waiting cell falls */
} ClewBreakKind;

/* The first such step that comes after @after and is at most @limit, or CLEW_NO_STEP. Only steps
 * that have been received are searched, and the present step stays. */
guint clew_recording_find_break (const ClewRecording *recording,
                                 ClewBreakKind kind,
                                 ClewCell cell,
                                 guint after,
                                 guint limit);

/* The first step of all at which the two take different cells, or only one has ended. CLEW_NO_STEP
 * if there is none among the steps that both have received. */
guint clew_recording_find_difference (const ClewRecording *a, const ClewRecording *b);
