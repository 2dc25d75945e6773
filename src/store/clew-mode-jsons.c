/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-mode-json.h"

extern const ClewModeJson clew_outwit_json;
extern const ClewModeJson clew_classic_json;
extern const ClewModeJson clew_energy_json;
extern const ClewModeJson clew_chase_json;
extern const ClewModeJson clew_duel_json;
extern const ClewModeJson clew_lantern_json;
extern const ClewModeJson clew_tiny_json;
extern const ClewModeJson clew_arcade_json;

/* clang-format off */
const ClewModeJson *const clew_mode_jsons[] = {
  &clew_outwit_json,
  &clew_classic_json,
  &clew_energy_json,
  &clew_chase_json,
  &clew_duel_json,
  &clew_lantern_json,
  &clew_tiny_json,
  &clew_arcade_json,
  NULL,
};
/* clang-format on */
