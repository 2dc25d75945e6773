/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "chase/clew-chase-tuning.h"

#define MS(ms) ((ms) / CLEW_TICK_MS)

/* A touch is the width of the sprites, and just too short to reach round the end of a wall. */
#define AT_EVERY_PACE                                                                              \
  .touch_parts = 700, .approach_cells = 5, .retreat_cells = 8, .distraction_percent = 30,          \
  .distraction_ticks = MS (2000), .chocolate_ticks = MS (8000)

#define FULL_BOARD                                                                                 \
  .plan = { CLEW_ARENA_WIDTH, CLEW_ARENA_HEIGHT, CLEW_N_HUNTERS }, .fastest_ticks = MS (70)

const ClewChaseTuning clew_chase_tuning = {
  AT_EVERY_PACE,
  FULL_BOARD,
  .step_ticks = MS (120),
  .hunter_ticks = { MS (460), MS (380), MS (300) },
  .speed_up_ticks = MS (10),
  .max_chocolates = CLEW_MAX_CHOCOLATES,
  .ghost_ticks = MS (3000),
};

const ClewChaseTuning clew_chase_gentle_tuning = {
  AT_EVERY_PACE,
  FULL_BOARD,
  .step_ticks = MS (160),
  .hunter_ticks = { MS (900), MS (750), MS (600) },
  .speed_up_ticks = MS (10),
  .max_chocolates = CLEW_MAX_CHOCOLATES,
  .ghost_ticks = MS (4000),
};

/* A step outlasts a small child's tap, so that a tap is one step. */
const ClewChaseTuning clew_chase_kitten_tuning = {
  AT_EVERY_PACE,
  .plan = { 9, 7, 1 },
  .step_ticks = MS (250),
  .hunter_ticks = { MS (2000), MS (2000), MS (2000) },
  .speed_up_ticks = MS (100),
  .fastest_ticks = MS (200),
  .max_chocolates = 1,
  .ghost_ticks = MS (5000),
};

const ClewChaseTuning clew_chase_arcade_tuning = {
  AT_EVERY_PACE,
  FULL_BOARD,
  .step_ticks = MS (140),
  .hunter_ticks = { MS (620), MS (540), MS (460) },
  .speed_up_ticks = MS (20),
  .ghost_ticks = MS (3000),
};

guint
clew_chase_tuning_get_hunter_ticks (const ClewChaseTuning *tuning, ClewHunterId id, guint round)
{
  const gint64 ticks = tuning->hunter_ticks[id] - (gint64) (round - 1) * tuning->speed_up_ticks;

  return MAX (ticks, (gint64) tuning->fastest_ticks);
}
