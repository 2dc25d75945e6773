/* SPDX-License-Identifier: GPL-3.0-or-later */

/* It is stored as Classic is. */

#include "classic/clew-classic-json.h"
#include "lantern/clew-lantern.h"

static ClewGame *
read_setup (ClewFields rules, ClewFields level)
{
  return clew_classic_read_setup (rules, level, clew_lantern_new);
}

const ClewModeJson clew_lantern_json = { &clew_lantern_mode, clew_classic_write_json, read_setup,
                                         clew_classic_read_state };
