/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The three cats. Each is drawn upright around the origin, where one unit is one cell. */

#pragma once

#include "chase/clew-hunter.h"
#include "clew-palette.h"

typedef enum
{
  CLEW_CAT_ALERT,
  CLEW_CAT_BLINKING,
  CLEW_CAT_DISTRACTED,
  CLEW_CAT_PLEASED,
} ClewCatMood;

/* Zeroed, the cat sits and looks at the player. */
typedef struct
{
  ClewCatMood mood;
  double stride; /* from -1 to 1: moves the paws, the head and the tail */
  double look_x; /* from -1 to 1; the tail trails on the other side */
  double look_y;
} ClewCatPose;

void clew_draw_cat (cairo_t *cr, const ClewPalette *palette, ClewHunterId id, ClewCatPose pose);

ClewColour clew_cat_get_fur (ClewHunterId id);

/* The colour of its fur, made to stand out from the floor. */
ClewColour clew_cat_get_ink (ClewHunterId id, const ClewPalette *palette);
