/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-game-scene.h"

extern const ClewModeArt clew_outwit_art;
extern const ClewModeArt clew_classic_art;
extern const ClewModeArt clew_energy_art;
extern const ClewModeArt clew_chase_art;
extern const ClewModeArt clew_duel_art;
extern const ClewModeArt clew_lantern_art;
extern const ClewModeArt clew_tiny_art;
extern const ClewModeArt clew_arcade_art;

/* clang-format off */
const ClewModeArt *const clew_mode_arts[] = {
  &clew_outwit_art,
  &clew_classic_art,
  &clew_energy_art,
  &clew_chase_art,
  &clew_duel_art,
  &clew_lantern_art,
  &clew_tiny_art,
  &clew_arcade_art,
  NULL,
};
/* clang-format on */
