/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Real games, stopped at a telling moment, to illustrate the home screen and How to Play. */

#pragma once

#include "clew-game.h"
#include "clew-marks.h"

ClewGame *clew_sample_nearly_won (void);
ClewGame *clew_sample_hinted (void);
ClewGame *clew_sample_energy (void);
ClewGame *clew_sample_chase (void);
ClewMarks *clew_sample_search (void);
