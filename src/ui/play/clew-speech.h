/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a screen reader says of a game. Every char * returned is the caller's. */

#pragma once

#include "clew-game.h"

/* A cell, and the ways out of it.*/
char *clew_describe_surroundings (const ClewGame *game, ClewCell here);

const char *clew_name_direction (ClewDirection direction);

/* "3 cells left, 1 cell up", or "here". */
char *clew_describe_way (const ClewMaze *maze, ClewCell from, ClewCell to);

/* Adds a sentence on where the cheese is. */
void clew_speak_of_cheese (const ClewGame *game, GString *text);
