/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a screen reader says of a game. Every char * returned is the caller's. */

#pragma once

#include "clew-game.h"

/* A cell, and the ways out of it.*/
char *clew_describe_surroundings (const ClewGame *game, ClewCell here);

const char *clew_name_direction (ClewDirection direction);

/* An open @side of @cell, in words from which a player can tell the keys. */
char *clew_name_way (const ClewMaze *maze, ClewCell cell, ClewDirection side);

/* "3 cells left, 1 cell up", or "here". */
char *clew_describe_way (const ClewMaze *maze, ClewCell from, ClewCell to);

/* Adds a sentence on where the cheese is. */
void clew_speak_of_cheese (const ClewGame *game, GString *text);
