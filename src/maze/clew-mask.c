/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-mask.h"

#include "clew-pieces.h"

#include <glib/gi18n.h>

/* Letters can be this much taller than they were set, and still look like themselves. */
#define MAX_WORD_STRETCH 2

/* Keeps the centres of cells off the very edge of a figure, where processors round differently. */
#define NUDGE_X 0.000137
#define NUDGE_Y 0.000291

const ClewMaskInfo clew_masks[CLEW_N_BUILT_IN_MASKS] = {
  [CLEW_MASK_NONE] = { "none", NC_ ("outline", "None") },
  [CLEW_MASK_HEART] = { "heart", NC_ ("outline", "Heart") },
  [CLEW_MASK_STAR] = { "star", NC_ ("outline", "Star") },
  [CLEW_MASK_CAT] = { "cat", NC_ ("outline", "Cat") },
  [CLEW_MASK_HOUSE] = { "house", NC_ ("outline", "House") },
};

typedef struct
{
  ClewPoint centre;
  ClewPoint radii;
} Oval;

/* A polygon and up to two ovals, in a square from 0 to 1. */
typedef struct
{
  guint n_corners;
  ClewPoint corners[11];
  Oval ovals[2];
} Figure;

/* clang-format off */
static const Figure FIGURES[CLEW_N_BUILT_IN_MASKS] = {
  [CLEW_MASK_HEART] = {
    4, { { 0.5, 0.25 }, { 0.93, 0.5 }, { 0.5, 1.01 }, { 0.07, 0.5 } },
    { { { 0.265, 0.3 }, { 0.265, 0.3 } }, { { 0.735, 0.3 }, { 0.265, 0.3 } } },
  },
  [CLEW_MASK_STAR] = {
    10, { { 0.5, -0.05 }, { 0.67, 0.3 }, { 1.05, 0.35 }, { 0.77, 0.62 }, { 0.84, 1.02 },
          { 0.5, 0.83 }, { 0.16, 1.02 }, { 0.23, 0.62 }, { -0.05, 0.35 }, { 0.33, 0.3 } },
  },
  [CLEW_MASK_CAT] = {
    6, { { 0.06, -0.04 }, { 0.41, 0.27 }, { 0.59, 0.27 }, { 0.94, -0.04 }, { 0.97, 0.55 },
         { 0.03, 0.55 } },
    { { { 0.5, 0.62 }, { 0.5, 0.39 } } },
  },
  [CLEW_MASK_HOUSE] = {
    11, { { 0.5, -0.02 }, { 1.04, 0.48 }, { 0.87, 0.48 }, { 0.87, 1 }, { 0.59, 1 }, { 0.59, 0.74 },
          { 0.41, 0.74 }, { 0.41, 1 }, { 0.13, 1 }, { 0.13, 0.48 }, { -0.04, 0.48 } },
  },
};
/* clang-format on */

ClewMaskId
clew_mask_find (const char *id)
{
  for (ClewMaskId mask = 0; mask < CLEW_N_BUILT_IN_MASKS; mask++)
    if (g_ascii_strcasecmp (clew_masks[mask].id, id) == 0)
      return mask;
  return CLEW_MASK_NONE;
}

const char *
clew_mask_get_id (const ClewMask *mask)
{
  if (mask->id < CLEW_N_BUILT_IN_MASKS)
    return clew_masks[mask->id].id;
  return mask->id == CLEW_MASK_WORD ? "word" : "picture";
}

void
clew_mask_add_dot (ClewMask *mask, int x, int y)
{
  const int dot = y * mask->width + x;

  mask->dots[dot / 8] |= 1 << dot % 8;
}

static gboolean
oval_holds (const Oval *oval, ClewPoint point)
{
  if (oval->radii.x == 0)
    return FALSE;

  const ClewPoint way = { (point.x - oval->centre.x) / oval->radii.x,
                          (point.y - oval->centre.y) / oval->radii.y };

  return clew_point_dot (way, way) < 1;
}

/* A point is inside a polygon if an odd number of its edges lie to the right. */
static gboolean
figure_holds (const Figure *figure, ClewPoint point)
{
  gboolean inside = FALSE;

  for (guint i = 0; i < figure->n_corners; i++)
    {
      const ClewPoint a = figure->corners[i];
      const ClewPoint b = figure->corners[(i + 1) % figure->n_corners];

      inside ^= (a.y > point.y) != (b.y > point.y) &&
                clew_point_between (a, b, (point.y - a.y) / (b.y - a.y)).x > point.x;
    }
  return inside || oval_holds (&figure->ovals[0], point) || oval_holds (&figure->ovals[1], point);
}

static gboolean
mask_holds (const ClewMask *mask, ClewPoint point)
{
  if (MIN (point.x, point.y) < 0 || MAX (point.x, point.y) >= 1)
    return FALSE;
  if (mask->id < CLEW_N_BUILT_IN_MASKS)
    return figure_holds (&FIGURES[mask->id], point);

  const int dot = (int) (point.y * mask->height) * mask->width + (int) (point.x * mask->width);

  return mask->dots[dot / 8] >> dot % 8 & 1;
}

/* As large as fits, in its own proportions. In a circle its corners have to fit too. */
static ClewPoint
fit (const ClewMask *mask, const ClewMaze *maze, double stretch)
{
  const ClewPoint room = clew_maze_measure (maze);
  const ClewPoint own = mask->id < CLEW_N_BUILT_IN_MASKS ? (ClewPoint){ 1, 1 }
                                                         : (ClewPoint){ mask->width, mask->height };
  const double scale = maze->shape == CLEW_SHAPE_CIRCLE
                         ? room.x / clew_point_distance (own, (ClewPoint){ 0, 0 })
                         : MIN (room.x / own.x, room.y / own.y);

  return (ClewPoint){ own.x * scale, MIN (own.y * scale * stretch, room.y) };
}

double
clew_mask_count_rows (const ClewMask *mask, const ClewMaze *maze)
{
  return fit (mask, maze, 1).y / MAX (1, clew_maze_get_shape (maze)->pitch.y);
}

ClewPoint
clew_mask_measure (const ClewMask *mask, const ClewMaze *maze)
{
  const gboolean stretches = mask->id == CLEW_MASK_WORD && maze->shape != CLEW_SHAPE_CIRCLE;

  if (mask->id == CLEW_MASK_NONE)
    return clew_maze_measure (maze);
  return fit (mask, maze, stretches ? MAX_WORD_STRETCH : 1);
}

guint
clew_mask_apply (const ClewMask *mask, ClewMaze *maze)
{
  const ClewPoint room = clew_maze_measure (maze);
  const ClewPoint size = clew_mask_measure (mask, maze);

  maze->is_cut_out = TRUE;
  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    {
      const ClewPoint centre = clew_cell_centre (maze, cell);

      if (!mask_holds (mask, (ClewPoint){ (centre.x + NUDGE_X - room.x / 2) / size.x + 0.5,
                                          (centre.y + NUDGE_Y - room.y / 2) / size.y + 0.5 }))
        clew_maze_set_terrain (maze, cell, CLEW_TERRAIN_SOLID);
    }
  return clew_maze_join_pieces (maze);
}
