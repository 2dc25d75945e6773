/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the even grid of a tile map from the beat of its edges. Unlike the lengths of its walls and
 * passages, that outlasts resizing by any factor. */

#include "clew-ink.h"

#include <complex.h>
#include <math.h>

/* Edges that are all on the lines give 1. Rounding to pixels leaves the smallest tiles this. */
#define MIN_BEAT 0.5

/* At two pixels a tile, edges can fall on the middles of pixels and vanish. */
#define MIN_PITCH 2.25
#define MIN_TILES 5
#define N_FINE_STEPS 16

/* How far rounding and smoothing move an edge, in pixels. */
#define MAX_ROUNDING 1.25

/* The search takes the square of a side, which must not outgrow the picture. */
#define MAX_ASPECT 16

/* A few edges fit many grids. */
#define MIN_USED_LINES 0.75

/* Marks and specks have edges of their own, where there is room for them. */
#define MAX_STRAY_SHARE 0.02
#define MIN_PITCH_FOR_STRAYS 3

typedef struct
{
  double origin;
  double pitch;
  int n_tiles;
} Lattice;

/* Its length tells how well edges keep step with @n_tiles, and its angle how far they lag. */
static double complex
find_beat (const guint *changes, ClewSpan box, double n_tiles)
{
  const double complex step = cexp (2 * G_PI * I * n_tiles / (box.end - box.first));
  double complex turn = step;
  double complex sum = 0;
  double n_changes = 0;

  for (int at = box.first + 1; at < box.end; at++, turn *= step)
    {
      sum += changes[at] * turn;
      n_changes += changes[at];
    }
  return sum / MAX (n_changes, 1);
}

/* The ends of the box are uncertain, so it need not hold a whole number of tiles. */
static double
refine (const guint *changes, ClewSpan box, int n_tiles, Lattice *lattice)
{
  double best = 0;

  for (int step = -N_FINE_STEPS / 2; step <= N_FINE_STEPS / 2; step++)
    {
      const double count = n_tiles + (double) step / N_FINE_STEPS;
      const double complex beat = find_beat (changes, box, count);
      const double pitch = (box.end - box.first) / count;
      const double origin = box.first + carg (beat) / (2 * G_PI) * pitch;

      if (cabs (beat) > best)
        *lattice = (Lattice){ origin, pitch, (int) round ((box.end - origin) / pitch) };
      best = MAX (best, cabs (beat));
    }
  return best;
}

/* The coarsest, since its halves and thirds fit as well. */
static gboolean
fit (const ClewInk *ink, ClewAxis axis, Lattice *lattice)
{
  const ClewSpan box = ink->box[axis];

  if (box.end - box.first > MAX_ASPECT * (ink->box[!axis].end - ink->box[!axis].first))
    return FALSE;

  g_autofree guint *changes = clew_ink_count_changes (ink, axis);

  for (int n_tiles = MIN_TILES; n_tiles * MIN_PITCH <= box.end - box.first; n_tiles++)
    if (cabs (find_beat (changes, box, n_tiles)) >= MIN_BEAT * 2 / 3 &&
        refine (changes, box, n_tiles, lattice) >= MIN_BEAT)
      return TRUE;
  return FALSE;
}

static GArray *
list_middles (const Lattice *lattice, ClewSpan box)
{
  GArray *middles = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < lattice->n_tiles; i++)
    {
      const int at = (int) (lattice->origin + (i + 0.5) * lattice->pitch);
      const int middle = CLAMP (at, box.first, box.end - 1);

      g_array_append_val (middles, middle);
    }
  return middles;
}

/* Whether each edge that the @lines meet along the @axis has a line of the @lattice to itself. */
static gboolean
explains (const ClewInk *ink, ClewAxis axis, const Lattice *lattice, const GArray *lines)
{
  g_autoptr (GArray) used = g_array_new (FALSE, TRUE, sizeof (guint8));
  guint8 *is_used = (guint8 *) g_array_set_size (used, lattice->n_tiles + 1)->data;
  guint n_edges = 0;
  guint n_strays = 0;
  guint n_used = 0;

  for (guint i = 0; i < lines->len; i++)
    for (int at = ink->box[axis].first, last = -1;;)
      {
        at = clew_ink_find_edge (ink, axis, at, g_array_index (lines, int, i), lattice->pitch);
        if (at == ink->box[axis].end)
          break;

        const int line = (int) round ((at - lattice->origin) / lattice->pitch);
        const gboolean is_inner = line > 0 && line < lattice->n_tiles;

        n_edges++;
        if (line <= last || line > lattice->n_tiles ||
            fabs (at - lattice->origin - line * lattice->pitch) >
              MAX (MAX_ROUNDING, is_inner ? lattice->pitch / 4 : 0))
          {
            n_strays++;
            continue;
          }
        n_used += is_inner && !is_used[line];
        is_used[line] = TRUE;
        last = line;
      }
  return n_strays <= (lattice->pitch >= MIN_PITCH_FOR_STRAYS ? MAX_STRAY_SHARE * n_edges : 0) &&
         n_used >= MIN_USED_LINES * (lattice->n_tiles - 1);
}

gboolean
clew_ink_fit_lattice (const ClewInk *ink, ClewTileGrid *grid)
{
  Lattice lattices[CLEW_N_AXES];

  for (ClewAxis axis = 0; axis < CLEW_N_AXES; axis++)
    {
      if (!fit (ink, axis, &lattices[axis]))
        return FALSE;
      grid->sides[axis] = lattices[axis].pitch;
      grid->middles[axis] = list_middles (&lattices[axis], ink->box[axis]);
    }
  return explains (ink, CLEW_AXIS_X, &lattices[CLEW_AXIS_X], grid->middles[CLEW_AXIS_Y]) &&
         explains (ink, CLEW_AXIS_Y, &lattices[CLEW_AXIS_Y], grid->middles[CLEW_AXIS_X]);
}
