/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-ink.h"

/* Longer runs of one colour are not counted in finding the most common length. */
#define MAX_RUN 512

/* Enough rows and columns to find it in a large picture. */
#define MAX_SAMPLED_LINES 509

/* Lengths that differ by less than this factor are the same, but for rounding. */
#define MAX_LENGTH_RATIO 1.15

#define MAX_HAIRLINE_SHARE 0.17

/* A line with this share of the fullest one's ink is a wall, not lettering. */
#define MIN_WALL_SHARE 0.6

/* Bold lettering has as much, but none of it in a stroke this share of the longest. */
#define MIN_STROKE_SHARE 0.25

ClewInk *
clew_ink_new (const ClewColours *colours, int wall)
{
  g_autofree guint8 *tones = g_malloc0 (CLEW_N_COLOUR_BINS);
  ClewInk *ink = g_new0 (ClewInk, 1);

  *ink = (ClewInk){ g_malloc_n (colours->width, colours->height),
                    { colours->width, colours->height },
                    clew_colours_find_tones (colours, wall, tones) };
  for (int y = 0; y < colours->height; y++)
    for (int x = 0; x < colours->width; x++)
      ink->pixels[(gsize) y * colours->width + x] =
        tones[clew_rgb_get_bin (clew_colours_at (colours, x, y))];
  return ink;
}

void
clew_sighting_clear (ClewSighting *seen)
{
  g_clear_pointer (&seen->maze, clew_maze_unref);
  for (ClewAxis axis = 0; axis < CLEW_N_AXES; axis++)
    g_clear_pointer (&seen->insides[axis], g_array_unref);
}

void
clew_ink_free (ClewInk *ink)
{
  g_free (ink->pixels);
  g_free (ink);
}

guint *
clew_ink_count_changes (const ClewInk *ink, ClewAxis axis)
{
  const ClewSpan *box = ink->box;
  const gsize width = ink->size[CLEW_AXIS_X];
  const gsize back = axis == CLEW_AXIS_X ? 1 : width;
  guint *changes = g_new0 (guint, ink->size[axis]);

  for (int y = box[CLEW_AXIS_Y].first + (axis == CLEW_AXIS_Y); y < box[CLEW_AXIS_Y].end; y++)
    for (int x = box[CLEW_AXIS_X].first + (axis == CLEW_AXIS_X); x < box[CLEW_AXIS_X].end; x++)
      changes[axis == CLEW_AXIS_X ? x : y] += (ink->pixels[y * width + x] == CLEW_TONE_WALL) !=
                                              (ink->pixels[y * width + x - back] == CLEW_TONE_WALL);
  return changes;
}

int
clew_ink_find_edge (const ClewInk *ink, ClewAxis axis, int from, int across, double tile)
{
  const gboolean colour = clew_ink_at (ink, axis, from, across);
  int run = 0;

  for (int at = from + 1; at < ink->box[axis].end; at++)
    {
      run = clew_ink_at (ink, axis, at, across) != colour ? run + 1 : 0;
      if (run > tile * MAX_HAIRLINE_SHARE)
        return at + 1 - run;
    }
  return ink->box[axis].end;
}

/* The ink that crosses an axis at one place. */
typedef struct
{
  int inked;
  int stroke;
  int longest_stroke;
} Crossing;

static GArray *
measure_crossings (const ClewInk *ink, ClewAxis axis)
{
  GArray *crossings = g_array_new (FALSE, TRUE, sizeof (Crossing));

  g_array_set_size (crossings, ink->size[axis]);
  for (int y = ink->box[CLEW_AXIS_Y].first; y < ink->box[CLEW_AXIS_Y].end; y++)
    for (int x = ink->box[CLEW_AXIS_X].first; x < ink->box[CLEW_AXIS_X].end; x++)
      {
        Crossing *crossing = &g_array_index (crossings, Crossing, axis == CLEW_AXIS_X ? x : y);
        const int is_inked = clew_ink_at (ink, CLEW_AXIS_X, x, y);

        crossing->inked += is_inked;
        crossing->stroke = (crossing->stroke + 1) * is_inked;
        crossing->longest_stroke = MAX (crossing->longest_stroke, crossing->stroke);
      }
  return crossings;
}

static int
count_wall (const Crossing *crossing, int longest_stroke)
{
  return crossing->longest_stroke >= MIN_STROKE_SHARE * longest_stroke ? crossing->inked : 0;
}

/* Narrows the box on @axis to the unbroken stretch around the longest walls. That leaves out the
 * margin, and any title or speck in it. */
static void
trim (ClewInk *ink, ClewAxis axis)
{
  g_autoptr (GArray) measured = measure_crossings (ink, axis);
  const Crossing *lines = &g_array_index (measured, Crossing, 0);
  const ClewSpan box = ink->box[axis];
  ClewSpan span = box;
  int longest = 0;
  int most = 0;

  for (int along = box.first; along < box.end; along++)
    longest = MAX (longest, lines[along].longest_stroke);
  for (int along = box.first; along < box.end; along++)
    most = MAX (most, count_wall (&lines[along], longest));

  while (span.first < span.end && count_wall (&lines[span.first], longest) <= most * MIN_WALL_SHARE)
    span.first++;
  while (span.first < span.end &&
         count_wall (&lines[span.end - 1], longest) <= most * MIN_WALL_SHARE)
    span.end--;
  while (span.first > box.first && lines[span.first - 1].inked > 0)
    span.first--;
  while (span.end < box.end && lines[span.end].inked > 0)
    span.end++;
  ink->box[axis] = span;
}

/* Walls have straight edges, which the yarn, the cheese and other marks mostly lack. */
static gboolean
goes_on_in_next_line (const ClewInk *ink, ClewAxis axis, ClewSpan run, int across)
{
  const int end = MIN (run.end + 1, ink->size[axis]);

  if (across + 1 == ink->size[!axis])
    return FALSE;
  for (int along = MAX (run.first - 1, 0); along < end; along++)
    if (clew_ink_at (ink, axis, along, across) != clew_ink_at (ink, axis, along, across + 1))
      return FALSE;
  return TRUE;
}

/* @counts is indexed by the colour and then by the length. */
static void
count_runs (const ClewInk *ink, ClewAxis axis, guint counts[2][MAX_RUN])
{
  const ClewSpan line = ink->box[axis];
  const ClewSpan lines = ink->box[!axis];
  /* Odd, so as not to fall in step with a maze of single pixels. */
  const int step = (lines.end - lines.first) / MAX_SAMPLED_LINES | 1;

  for (int across = lines.first; across < lines.end; across += step)
    for (int along = line.first; along < line.end;)
      {
        const int first = along;
        const gboolean colour = clew_ink_at (ink, axis, along, across);

        while (along < line.end && clew_ink_at (ink, axis, along, across) == colour)
          along++;
        if (along - first < MAX_RUN &&
            goes_on_in_next_line (ink, axis, (ClewSpan){ first, along }, across))
          counts[colour][along - first]++;
      }
}

static int
most_common (const guint *counts, int longest)
{
  int best = 0;

  for (int length = 1; length <= longest; length++)
    if (counts[length] > counts[best])
      best = length;
  return best;
}

/* In a small maze, runs of a few cells may outnumber those of one. Far shorter ones are marks. */
static int
find_unit (const guint *counts)
{
  const int usual = most_common (counts, MAX_RUN - 1);
  int unit = usual;

  for (int shorter = most_common (counts, unit / 2);
       shorter > 0 && shorter * 5 >= usual && counts[shorter] * 4 >= counts[usual];
       shorter = most_common (counts, unit / 2))
    unit = shorter;
  return unit;
}

/* Smoothing rounds a length up in some places and down in others. */
static double
find_mean_near (const guint *counts, int unit)
{
  double sum = 0;
  double n_runs = 0;

  for (int length = MAX (unit - 1, 1); length <= MIN (unit + 1, MAX_RUN - 1); length++)
    {
      sum += (double) length * counts[length];
      n_runs += counts[length];
    }
  return sum / MAX (n_runs, 1);
}

static gboolean
are_alike (double a, double b)
{
  return MAX (a, b) <= MAX_LENGTH_RATIO * MIN (a, b);
}

/* 0 unless walls are as thick as passages are wide. Smoothing may move an edge by a pixel. */
static double
find_tile_side (const guint *passages, const guint *walls)
{
  const int passage = find_unit (passages);
  const int wall = find_unit (walls);

  return are_alike (passage, wall) || (ABS (passage - wall) <= 2 && MIN (passage, wall) > 5)
           ? (passage + wall) / 2.0
           : 0;
}

void
clew_ink_measure (ClewInk *ink)
{
  guint counts[2][MAX_RUN] = { { 0 } };
  double sides[CLEW_N_AXES];

  for (ClewAxis axis = 0; axis < CLEW_N_AXES; axis++)
    ink->box[axis] = (ClewSpan){ 0, ink->size[axis] };
  /* A speck at one side bridges a blank row until the columns have been trimmed. */
  trim (ink, CLEW_AXIS_Y);
  trim (ink, CLEW_AXIS_X);
  trim (ink, CLEW_AXIS_Y);
  for (ClewAxis axis = 0; axis < CLEW_N_AXES; axis++)
    {
      guint on_axis[2][MAX_RUN] = { { 0 } };

      count_runs (ink, axis, on_axis);
      sides[axis] = find_tile_side (on_axis[FALSE], on_axis[TRUE]);
      for (int length = 0; length < MAX_RUN; length++)
        {
          counts[FALSE][length] += on_axis[FALSE][length];
          counts[TRUE][length] += on_axis[TRUE][length];
        }
    }
  if (MIN (sides[CLEW_AXIS_X], sides[CLEW_AXIS_Y]) > 0 &&
      !are_alike (sides[CLEW_AXIS_X], sides[CLEW_AXIS_Y]))
    memcpy (ink->oblong, sides, sizeof sides);
  ink->passage = find_unit (counts[FALSE]);
  ink->wall = find_unit (counts[TRUE]);
  ink->mean_passage =
    ink->soft_share > 0 ? find_mean_near (counts[FALSE], ink->passage) : ink->passage;
  ink->mean_wall = ink->soft_share > 0 ? find_mean_near (counts[TRUE], ink->wall) : ink->wall;
}
