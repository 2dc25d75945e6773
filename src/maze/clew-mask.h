/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Masks: outlines that keep only some cells of a maze. */

#pragma once

#include "clew-shape.h"

#define CLEW_MASK_MAX_DOTS (512 * 512)

/* Fewer cells make no maze worth the name. */
#define CLEW_MASK_MIN_CELLS 9

/* Maze codes hold the numbers of the built-in ones, and depend on their figures. */
typedef enum
{
  CLEW_MASK_NONE,
  CLEW_MASK_HEART,
  CLEW_MASK_STAR,
  CLEW_MASK_CAT,
  CLEW_MASK_HOUSE,
  CLEW_N_BUILT_IN_MASKS,
  CLEW_MASK_WORD = CLEW_N_BUILT_IN_MASKS,
  CLEW_MASK_PICTURE,
} ClewMaskId;

typedef struct
{
  const char *id;
  const char *name; /* to be translated in the context "outline" */
} ClewMaskInfo;

extern const ClewMaskInfo clew_masks[CLEW_N_BUILT_IN_MASKS];

/* Plain data, so that a copy of a recipe is all that a worker needs. Zeroed, it keeps everything.
 */
typedef struct
{
  ClewMaskId id;

  /* Of a word or a picture. */
  int width;
  int height;
  int least_rows; /* of squares, with which it can still be made out */
  guint8 dots[CLEW_MASK_MAX_DOTS / 8];
} ClewMask;

/* CLEW_MASK_NONE if no built-in one has this @id. */
ClewMaskId clew_mask_find (const char *id);

/* That of a built-in one, or "word", or "picture". */
const char *clew_mask_get_id (const ClewMask *mask);

void clew_mask_add_dot (ClewMask *mask, int x, int y);

/* Makes the cells outside @mask solid, in a maze that is all floor. Specks are dropped, and the
 * other pieces are joined by the shortest ways. Returns how many of those there were. */
guint clew_mask_apply (const ClewMask *mask, ClewMaze *maze);

/* The width and height that @mask comes out at in @maze. */
ClewPoint clew_mask_measure (const ClewMask *mask, const ClewMaze *maze);

/* How many cells high it comes out, before any stretching. */
double clew_mask_count_rows (const ClewMask *mask, const ClewMaze *maze);
