/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is painted on the floor of a maze: its ends, and maybe its route. */

#pragma once

#include "clew-ink.h"
#include "clew-source.h"

/* Puts the ends of the maze that was @seen at its coloured cells or dots, if they leave no doubt.
 */
void clew_paint_place_ends (const ClewColours *colours,
                            int wall,
                            ClewSighting *seen,
                            ClewSource *source);
