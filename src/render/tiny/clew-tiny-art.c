/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "classic/clew-classic-art.h"
#include "tiny/clew-tiny.h"

const ClewModeArt clew_tiny_art = { &clew_tiny_mode, clew_classic_compose };
