/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A cat, drawn upright around the origin, where one unit is one cell. Its head is large, so that
 * cats can be told apart in small cells. */

#pragma once

#include "clew-palette.h"

/* From the middle of the face. */
#define CLEW_CAT_EYE_X 0.135

typedef enum
{
  CLEW_CAT_ROUND,
  CLEW_CAT_SLEEK,
  CLEW_CAT_SCRUFFY,
} ClewCatHead;

typedef struct
{
  ClewColour fur;
  ClewColour markings;
  ClewColour iris;
  ClewCatHead head;
  double girth;
  double tail_width;
  double tail_height;
  /* Around the middle of the face. May be NULL. */
  void (*draw_extras) (cairo_t *cr, const ClewPalette *palette);
} ClewCatLook;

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

void
clew_draw_cat (cairo_t *cr, const ClewPalette *palette, const ClewCatLook *cat, ClewCatPose pose);

/* The colour of its fur, made to stand out from the floor. */
ClewColour clew_cat_get_ink (const ClewCatLook *cat, const ClewPalette *palette);
