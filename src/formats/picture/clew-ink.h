/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A picture reduced to wall and not wall, and the two ways to find a maze in that. */

#pragma once

#include "clew-ends.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

typedef enum
{
  CLEW_AXIS_X,
  CLEW_AXIS_Y,
  CLEW_N_AXES,
} ClewAxis;

/* From @first up to @end, which is left out. */
typedef struct
{
  int first;
  int end;
} ClewSpan;

typedef struct
{
  guint8 *pixels; /* 1 for the colour of walls */
  int size[CLEW_N_AXES];
  double soft_share; /* of pixels that are far from both the darkest and the lightest colour */

  /* Set by clew_ink_measure(). */
  ClewSpan box[CLEW_N_AXES]; /* the picture without its margin; empty if it is blank */
  int wall;                  /* the most common thickness of a wall */
  int passage;               /* and width of a passage; 0 if there is none */
} ClewInk;

ClewInk *clew_ink_new (GdkPixbuf *pixbuf);
void clew_ink_free (ClewInk *ink);
void clew_ink_invert (ClewInk *ink);
void clew_ink_measure (ClewInk *ink);

/* The pixel at @along on the @axis and @across on the other one. */
static inline gboolean
clew_ink_at (const ClewInk *ink, ClewAxis axis, int along, int across)
{
  const int x = axis == CLEW_AXIS_X ? along : across;
  const int y = axis == CLEW_AXIS_X ? across : along;

  return ink->pixels[(gsize) y * ink->size[CLEW_AXIS_X] + x];
}

/* Thin walls on an even grid. NULL if the picture is anything else. */
ClewMaze *clew_ink_read_walls (const ClewInk *ink, ClewGaps *gaps);

/* Square tiles of any size. */
ClewMaze *clew_ink_read_tiles (const ClewInk *ink, ClewGaps *gaps, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewInk, clew_ink_free)
