/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Lab's unsaved work, kept on disk against a crash or a log-out.
 *
 * Each draft has a file of its own name, so one that cannot be read today is never in the way of
 * new work, and comes back at a later opening.
 *
 * Signal "loaded" (a borrowed ClewLabSetup *, as G_TYPE_POINTER): what was found, or NULL. */

#pragma once

#include "clew-disk.h"
#include "clew-lab-setup.h"

#define CLEW_TYPE_DRAFT (clew_draft_get_type ())
G_DECLARE_FINAL_TYPE (ClewDraft, clew_draft, CLEW, DRAFT, GObject)

/* Starts to look for a draft in @folder. */
ClewDraft *clew_draft_new (ClewDisk *disk, const char *folder);

gboolean clew_draft_is_loaded (ClewDraft *self);

/* Once it is loaded. Takes @setup, and writes it within half a second if it differs from the last.
 * NULL removes the draft. */
void clew_draft_set (ClewDraft *self, ClewLabSetup *setup);

/* Hands the disk what is still waiting. */
void clew_draft_flush (ClewDraft *self);
