/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-jump-table.h"

/* The table is made eight cells at a time: a byte for each, with the westernmost the lowest. */
typedef guint64 Lanes;
#define N_LANES 8
#define LANE_BITS 8
#define EVERY_LANE G_GUINT64_CONSTANT (0x0101010101010101)

typedef struct
{
  Lanes open; /* 1 where the side ahead is */
  Lanes goals;
  Lanes jump_points; /* 1 where a run that enters the cell has found one */
} Strip;

static inline Lanes
load (const guint8 *bytes)
{
  Lanes lanes;

  memcpy (&lanes, bytes, sizeof lanes);
  return GUINT64_FROM_LE (lanes);
}

/* What lies before the first cell or after the last is all wall. */
static inline Lanes
load_cells (const ClewMaze *maze, gssize first)
{
  const gssize n_cells = clew_maze_n_cells (maze);
  Lanes lanes = 0;

  if (G_LIKELY (first >= 0 && first + N_LANES <= n_cells))
    return load (&maze->cells[first]);

  for (gssize cell = MAX (first, 0); cell < MIN (first + N_LANES, n_cells); cell++)
    lanes |= (Lanes) maze->cells[cell] << (cell - first) * LANE_BITS;
  return lanes;
}

static inline void
flip_outlooks (const ClewJumpTable *table, ClewCell first, Lanes moves)
{
  const Lanes lanes = GUINT64_TO_LE (load (&table->outlooks[first]) ^ moves);

  memcpy (&table->outlooks[first], &lanes, sizeof lanes);
}

/* A bit for each of eight cells, from @first on in the direction of the row or column. */
static inline void
add_stops (const ClewJumpTable *table, ClewGridPoint first, ClewDirection heading, guint8 stops)
{
  const guint bit = clew_jump_table_bit (table->maze, first, heading);

  table->stops[heading][bit / CLEW_JUMP_WORD_BITS] |= (guint64) stops << bit % CLEW_JUMP_WORD_BITS;
}

/* No run enters such cells, of which a map of tiles may have many. */
static inline gboolean
is_sealed (Lanes cells)
{
  return (cells & CLEW_STRAIGHT_MOVES * EVERY_LANE) == 0;
}

static void
note_diagonals (const ClewJumpTable *table)
{
  const ClewMaze *maze = table->maze;

  for (gssize cell = 0; cell < clew_maze_n_cells (maze); cell += N_LANES)
    {
      const Lanes here = load_cells (maze, cell);
      Lanes diagonals = 0;

      if (is_sealed (here))
        continue;

#pragma GCC unroll 4
      for (ClewDirection a = 0; a < CLEW_N_DIRECTIONS; a++)
        {
          const ClewDirection b = clew_direction_right (a);
          const Lanes open = here >> a & here >> b &
                             load_cells (maze, cell + maze->offsets[a]) >> b &
                             load_cells (maze, cell + maze->offsets[b]) >> a;

          diagonals |= (open & EVERY_LANE) << clew_diagonal_between (a, b);
        }
      flip_outlooks (table, cell, diagonals);
    }
}

/* Lanes past the end of the row are 0. */
G_ALWAYS_INLINE static inline Strip
read_strip (const ClewJumpTable *table, ClewGridPoint first, ClewDirection heading)
{
  const ClewCell cell = clew_maze_cell (table->maze, first.x, first.y);
  const int n_spare = MAX (0, first.x + N_LANES - table->maze->width);
  const Lanes in_row = EVERY_LANE >> n_spare * LANE_BITS;
  const Lanes cells = load_cells (table->maze, cell);
  const Lanes outlooks = load (&table->outlooks[cell]);
  const Lanes goals = outlooks >> heading & in_row;
  const ClewDirection back = clew_direction_opposite (heading);
  const ClewDirection left = clew_direction_left (heading);
  const ClewDirection right = clew_direction_right (heading);
  const Lanes forced = (cells >> left & ~outlooks >> clew_diagonal_between (left, back)) |
                       (cells >> right & ~outlooks >> clew_diagonal_between (right, back));

  return (Strip){ cells >> heading & in_row, goals, (forced & in_row) | goals };
}

static inline Lanes
stops_of (Strip strip)
{
  return strip.jump_points | (strip.open ^ EVERY_LANE);
}

/* Gives each lane what lies @steps ahead of it. */
static inline Lanes
look_ahead (Lanes lanes, ClewDirection heading, guint steps)
{
  return heading == CLEW_EAST ? lanes >> steps * LANE_BITS : lanes << steps * LANE_BITS;
}

/* A run finds a jump point if the next cell is one, or the run from there finds one. So this and
 * note_column_runs() work against the @heading. */
G_ALWAYS_INLINE static inline void
note_row_runs (const ClewJumpTable *table, ClewDirection heading)
{
  const ClewMaze *maze = table->maze;
  const int n_strips = (maze->width + N_LANES - 1) / N_LANES;
  Lanes beyond = 0;

  for (int y = 0; y < maze->height; y++)
    for (int i = 0; i < n_strips; i++)
      {
        const ClewGridPoint first = { (heading == CLEW_WEST ? i : n_strips - 1 - i) * N_LANES, y };

        if (is_sealed (load_cells (maze, clew_maze_cell (maze, first.x, y))))
          continue;

        const Strip strip = read_strip (table, first, heading);
        Lanes finds = strip.open & (look_ahead (strip.jump_points, heading, 1) | beyond);
        Lanes clear = strip.open;

#pragma GCC unroll 3
        for (guint steps = 1; steps < N_LANES; steps *= 2)
          {
            finds |= clear & look_ahead (finds, heading, steps);
            clear &= look_ahead (clear, heading, steps);
          }
        beyond =
          look_ahead (finds | strip.jump_points, clew_direction_opposite (heading), N_LANES - 1);
        flip_outlooks (table, clew_maze_cell (maze, first.x, y), (finds ^ strip.goals) << heading);
        /* The product gathers a bit from each lane in the highest. */
        add_stops (table, first, heading,
                   stops_of (strip) * G_GUINT64_CONSTANT (0x0102040810204080) >> 56);
      }
}

G_ALWAYS_INLINE static inline void
note_column_runs (const ClewJumpTable *table, ClewDirection heading)
{
  const ClewMaze *maze = table->maze;
  const int n_bands = (maze->height + LANE_BITS - 1) / LANE_BITS;
  Lanes *beyond = g_new0 (Lanes, maze->width / N_LANES + 1);

  /* Down a band of eight rows, each lane collects a byte of its column's stops. */
  for (int i = 0; i < n_bands; i++)
    for (int x = 0; x < maze->width; x += N_LANES)
      {
        const int top = (heading == CLEW_NORTH ? i : n_bands - 1 - i) * LANE_BITS;
        const int n_rows = MIN (LANE_BITS, maze->height - top);
        Lanes stops = 0;

        for (int j = 0; j < n_rows; j++)
          {
            const int row = heading == CLEW_NORTH ? j : n_rows - 1 - j;

            if (is_sealed (load_cells (maze, clew_maze_cell (maze, x, top + row))))
              continue;

            const Strip strip = read_strip (table, (ClewGridPoint){ x, top + row }, heading);
            const Lanes finds = strip.open & beyond[x / N_LANES];

            beyond[x / N_LANES] = finds | strip.jump_points;
            flip_outlooks (table, clew_maze_cell (maze, x, top + row),
                           (finds ^ strip.goals) << heading);
            stops |= stops_of (strip) << row;
          }
        for (int lane = 0; stops != 0 && lane < MIN (N_LANES, maze->width - x); lane++)
          add_stops (table, (ClewGridPoint){ x + lane, top }, heading, stops >> lane * LANE_BITS);
      }
  g_free (beyond);
}

ClewJumpTable *
clew_jump_table_new (const ClewMaze *maze)
{
  const gsize n_bits = (gsize) (maze->width + N_LANES) * (maze->height + LANE_BITS);
  /* Copies, which the compiler knows that no store into the table can change. */
  const ClewMaze grid = *maze;
  ClewJumpTable table = { &grid, g_new0 (guint8, clew_maze_n_cells (maze) + N_LANES) };

  for (ClewDirection heading = 0; heading < CLEW_N_DIRECTIONS; heading++)
    table.stops[heading] = g_new0 (guint64, n_bits / CLEW_JUMP_WORD_BITS + 1);
  /* Until the runs of a heading are noted, its bit marks the goals. */
  for (guint i = 0; i < maze->goals->len; i++)
    table.outlooks[clew_route_get (maze->goals, i)] = CLEW_STRAIGHT_MOVES;
  note_diagonals (&table);
  note_row_runs (&table, CLEW_EAST);
  note_row_runs (&table, CLEW_WEST);
  note_column_runs (&table, CLEW_NORTH);
  note_column_runs (&table, CLEW_SOUTH);

  ClewJumpTable *finished = g_new (ClewJumpTable, 1);

  *finished = table;
  finished->maze = maze;
  return finished;
}

void
clew_jump_table_free (ClewJumpTable *table)
{
  for (ClewDirection heading = 0; heading < CLEW_N_DIRECTIONS; heading++)
    g_free (table->stops[heading]);
  g_free (table->outlooks);
  g_free (table);
}
