/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A picture reduced to wall and not wall, and the ways to find a maze in that. */

#pragma once

#include "clew-colours.h"
#include "clew-ends.h"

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
  guint8 *pixels; /* the ClewTone of each */
  int size[CLEW_N_AXES];
  double soft_share; /* of pixels that are far from every colour of the drawing */

  /* Set by clew_ink_measure(). */
  ClewSpan box[CLEW_N_AXES]; /* the picture without its margin; empty if it is blank */
  int wall;                  /* the most common thickness of a wall */
  int passage;               /* and width of a passage; 0 if there is none */
  double mean_wall;          /* the same, to a fraction of a pixel */
  double mean_passage;
  double
    oblong[CLEW_N_AXES]; /* the sides of a tile; 0 unless there are tiles that are not square */
} ClewInk;

/* Where tiles lie in the ink. */
typedef struct
{
  double sides[CLEW_N_AXES];
  GArray *middles[CLEW_N_AXES]; /* the pixel of each column and row */
} ClewTileGrid;

/* A maze that was found in the ink. */
typedef struct
{
  ClewMaze *maze;
  ClewGaps gaps;
  GArray *insides[CLEW_N_AXES]; /* the ClewSpan of pixels inside each column and row */
  gboolean has_thin_walls;
  gboolean is_fine;     /* cells are so small that smudges could pass for them */
  gboolean is_by_pixel; /* a tile is one pixel, for want of a grid that fits */
} ClewSighting;

void clew_sighting_clear (ClewSighting *seen);

/* With the colour of this index for the @wall. */
ClewInk *clew_ink_new (const ClewColours *colours, int wall);
void clew_ink_free (ClewInk *ink);
void clew_ink_measure (ClewInk *ink);

/* For each pixel on @axis, in how many places it differs from the one before. */
guint *clew_ink_count_changes (const ClewInk *ink, ClewAxis axis);

/* The first place after @from at which the line @across changes colour, or the end of the box.
 * Hairlines are passed over, if they are far thinner than a @tile. */
int clew_ink_find_edge (const ClewInk *ink, ClewAxis axis, int from, int across, double tile);

/* The pixel at @along on the @axis and @across on the other one. */
static inline ClewTone
clew_ink_tone_at (const ClewInk *ink, ClewAxis axis, int along, int across)
{
  const int x = axis == CLEW_AXIS_X ? along : across;
  const int y = axis == CLEW_AXIS_X ? across : along;

  return ink->pixels[(gsize) y * ink->size[CLEW_AXIS_X] + x];
}

static inline gboolean
clew_ink_at (const ClewInk *ink, ClewAxis axis, int along, int across)
{
  return clew_ink_tone_at (ink, axis, along, across) == CLEW_TONE_WALL;
}

/* Thin walls on an even grid. FALSE if the picture is anything else. */
gboolean clew_ink_read_walls (const ClewInk *ink, ClewSighting *seen);

/* FALSE unless all edges lie on one even grid. Either way, the caller frees what is in @grid. */
gboolean clew_ink_fit_lattice (const ClewInk *ink, ClewTileGrid *grid);

/* Tiles of any size. Sets @error only if the maze is too large. */
gboolean clew_ink_read_tiles (const ClewInk *ink, ClewSighting *seen, GError **error);

/* If the ink is lines ruled between all tiles, a picture with one pixel for each tile. Or NULL. */
GdkPixbuf *clew_ink_sample_ruled_squares (const ClewInk *ink, const ClewColours *colours);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewInk, clew_ink_free)
