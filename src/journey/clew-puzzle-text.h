/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A level of Outwit as a drawing, for a terminal. */

#pragma once

#include "outwit/clew-puzzle.h"

/* The post-and-wall drawing, with the cats' numbers in it, and colons for mud. */
GString *clew_puzzle_write_text (const ClewPuzzle *puzzle);
