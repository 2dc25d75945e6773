/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-mode-session.h"

extern const ClewModeSession clew_outwit_session;
extern const ClewModeSession clew_classic_session;
extern const ClewModeSession clew_energy_session;
extern const ClewModeSession clew_chase_session;
extern const ClewModeSession clew_duel_session;
extern const ClewModeSession clew_lantern_session;
extern const ClewModeSession clew_tiny_session;
extern const ClewModeSession clew_arcade_session;

/* clang-format off */
const ClewModeSession *const clew_mode_sessions[] = {
  &clew_outwit_session,
  &clew_classic_session,
  &clew_energy_session,
  &clew_chase_session,
  &clew_duel_session,
  &clew_lantern_session,
  &clew_tiny_session,
  &clew_arcade_session,
  NULL,
};
/* clang-format on */
