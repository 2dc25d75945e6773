/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Games of Chase that are set up by hand, to show one rule at a time. */

#pragma once

#include "arcade/clew-arcade.h"

/* The normal rules, with hunters that take ten seconds over a step. */
ClewChaseTuning stage_sleepy_tuning (void);

/* A game that waits to start. The @drawing is as for test_maze_from_drawing(), with K for the key,
 * and 1, 2 and 3 for Dijkstra, A* and Greedy. */
ClewChase *stage_new (const char *drawing, const ClewChaseTuning *tuning);

/* The same for Arcade, with no crumbs or bells until stage_add_treat() puts them there. */
ClewArcade *stage_new_arcade (const char *drawing, const ClewChaseTuning *pace, ClewTeam team);
void stage_add_treat (ClewArcade *arcade, ClewCell cell, ClewTreat treat);
void stage_free (ClewChase *chase);

/* Takes the steps that the letters N, E, S and W spell, each to its end. */
void stage_walk (ClewChase *chase, const char *letters);

/* Holding the key for east clears round 1, however slow or uneven the machine is. In round 2 the
 * hunters are at full speed, and soon catch a mouse that stands still. */
ClewGame *stage_new_scripted (guint64 seed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewChase, stage_free)
