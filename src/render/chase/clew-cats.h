/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The three cats of Chase. */

#pragma once

#include "chase/clew-hunter.h"
#include "clew-cat.h"

extern const ClewCatLook clew_hunter_looks[CLEW_N_HUNTERS];
