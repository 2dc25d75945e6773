/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "play/clew-mode-screens.h"

extern const ClewModeScreens clew_outwit_screens;
extern const ClewModeScreens clew_classic_screens;
extern const ClewModeScreens clew_energy_screens;
extern const ClewModeScreens clew_chase_screens;
extern const ClewModeScreens clew_duel_screens;
extern const ClewModeScreens clew_lantern_screens;
extern const ClewModeScreens clew_tiny_screens;
extern const ClewModeScreens clew_arcade_screens;

/* clang-format off */
const ClewModeScreens *const clew_modes_screens[] = {
  &clew_outwit_screens,
  &clew_classic_screens,
  &clew_energy_screens,
  &clew_chase_screens,
  &clew_duel_screens,
  &clew_lantern_screens,
  &clew_tiny_screens,
  &clew_arcade_screens,
  NULL,
};
/* clang-format on */
