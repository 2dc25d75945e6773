/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-mode-json.h"

extern const ClewModeJson clew_outwit_json;
extern const ClewModeJson clew_classic_json;
extern const ClewModeJson clew_energy_json;
extern const ClewModeJson clew_chase_json;

const ClewModeJson *const clew_mode_jsons[] = {
  &clew_outwit_json, &clew_classic_json, &clew_energy_json, &clew_chase_json, NULL,
};
