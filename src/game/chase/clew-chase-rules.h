/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The parts of Chase's rules that a variant builds on. */

#pragma once

#include "chase/clew-chase.h"

/* Call clew_chase_prepare_next_round() before using it. */
gpointer clew_chase_alloc (const ClewMode *mode,
                           guint64 seed,
                           const ClewChaseTuning *tuning,
                           const GArray *arenas);
void clew_chase_prepare_next_round (ClewChase *chase);

/* Runs the timers for one tick, and moves everyone on along their step. */
void clew_chase_pass_tick (ClewChase *chase);
void clew_chase_take_key (ClewChase *chase);

/* Each ends the round. The first prepares the next. */
void clew_chase_clear_round (ClewChase *chase);
void clew_chase_lose (ClewChase *chase, ClewHunterId caught_by);

/* The cell that most of the walker is in. */
ClewCell clew_walker_get_nearest_cell (const ClewWalker *walker);
gboolean clew_chase_are_touching (const ClewChase *chase, const ClewWalker *a, const ClewWalker *b);

/* Rolls for Greedy's distraction, if it has just come close to @prey. */
void clew_chase_tempt_greedy (ClewChase *chase, ClewCell prey);

/* @prey, unless the hunter is distracted. */
ClewCell clew_chase_choose_target (ClewChase *chase, const ClewHunter *hunter, ClewCell prey);

/* Takes a step towards @target, which is not the hunter's own cell. */
void clew_chase_send_hunter (ClewChase *chase, ClewHunter *hunter, ClewCell target, guint ticks);

/* Steps, or turns back in mid-step. */
void clew_chase_move_mouse (ClewChase *chase, guint seat, ClewDirection direction);

/* For a ClewMode. */
gboolean clew_chase_allows (const ClewGame *game, guint seat, guint kind);
void clew_chase_unshare (ClewGame *copy);
void clew_chase_clear (ClewGame *game);
gboolean clew_chase_earns_score (const ClewGame *game);
void clew_chase_score (const ClewGame *game, ClewScore *score);
guint clew_chase_rate (const ClewScore *score);
