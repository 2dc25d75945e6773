/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stars from every way to play, and the things to wear that they unlock. */

#pragma once

#include "clew-tables.h"

/* The figure of a score that clew_total_stars() makes. */
#define CLEW_FIGURE_STARS "stars"

typedef enum
{
  CLEW_SLOT_THREAD,
  CLEW_SLOT_HAT,
  CLEW_N_SLOTS,
} ClewSlot;

/* In the order in which they are unlocked. A slot's first is worn until another is chosen. */
typedef enum
{
  CLEW_REWARD_RED_THREAD,
  CLEW_REWARD_NO_HAT,
  CLEW_REWARD_PARTY_HAT,
  CLEW_REWARD_BLUE_THREAD,
  CLEW_REWARD_BOW,
  CLEW_REWARD_VIOLET_THREAD,
  CLEW_REWARD_WIZARD_HAT,
  CLEW_REWARD_GOLD_THREAD,
  CLEW_REWARD_CROWN,
  CLEW_N_REWARDS,
} ClewRewardId;

typedef struct
{
  const char *id;   /* stored in the settings */
  const char *name; /* to be translated */
  ClewSlot slot;
  guint stars; /* that unlock it */
} ClewReward;

extern const ClewReward clew_rewards[CLEW_N_REWARDS];

/* The player's setting for each slot. */
extern const char *const clew_slot_keys[CLEW_N_SLOTS];

/* The slot's first, if it has none with this @id. */
ClewRewardId clew_reward_find (ClewSlot slot, const char *id);

/* The last that is unlocked on the way from @before stars to @after, or NULL. */
const ClewReward *clew_reward_unlocked (guint before, guint after);

/* The stars in @scores, which are ClewScore: of @mode, or of all if that is NULL. Every new maze
 * counts, and a fixed level counts once, at its best. */
guint clew_count_stars (const GArray *scores, const ClewMode *mode);

/* The row that @scores make in a table that totals another kind: their stars as a figure, the
 * levels won as steps, and the time of the last win that added a star. FALSE if there is none. */
gboolean clew_total_stars (const GArray *scores, const ClewTableKind *kind, ClewScore *total);
