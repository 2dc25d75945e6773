/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "outwit/clew-thought-art.h"

#include "clew-drawing.h"
#include "clew-lettering.h"
#include "clew-painter.h"
#include "outwit/clew-outwit-cats.h"
#include "outwit/clew-preview.h"

#define MAX_CELLS (CLEW_PUZZLE_MAX_SIDE * CLEW_PUZZLE_MAX_SIDE)

/* In logical pixels. */
#define MIN_CELL_FOR_THOUGHTS 24

/* In cells. */
#define TILE 0.39
#define FENCE 0.37
#define LANE_WIDTH 0.09

static gboolean
has_room (const ClewPainter *painter)
{
  return painter->viewport->cell >= MIN_CELL_FOR_THOUGHTS * painter->scale;
}

static ClewColour
ink_of (const ClewPainter *painter, const ClewPuzzle *puzzle, guint cat)
{
  return clew_cat_get_ink (&clew_chapter_looks[clew_cat_get_family (&puzzle->cats[cat])],
                           painter->palette);
}

static gboolean
is_in (const ClewMaze *maze, const guint8 *region, int x, int y)
{
  return x >= 0 && y >= 0 && x < maze->width && y < maze->height &&
         region[clew_maze_cell (maze, x, y)];
}

/* Along the side of a cell that faces @dx, @dy, meeting the fences of the cells beside it. */
static void
trace_fence (cairo_t *cr,
             const ClewMaze *maze,
             const guint8 *region,
             ClewCell cell,
             int dx,
             int dy,
             double reach)
{
  const int x = clew_maze_x (maze, cell);
  const int y = clew_maze_y (maze, cell);

  cairo_new_sub_path (cr);
  for (int along = -1; along <= 1; along += 2)
    {
      const int ax = along * ABS (dy);
      const int ay = along * ABS (dx);
      const double onward = is_in (maze, region, x + ax + dx, y + ay + dy) ? 1 - reach : 0.5;
      const double length = is_in (maze, region, x + ax, y + ay) ? onward : reach;

      cairo_line_to (cr, x + 0.5 + dx * reach + ax * length, y + 0.5 + dy * reach + ay * length);
    }
}

static void
draw_region (const ClewPainter *painter, const guint8 *region, ClewColour ink, double reach)
{
  static const int SIDES[][2] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
  const ClewMaze *maze = painter->scene->maze;
  cairo_t *cr = painter->cr;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    if (region[cell])
      cairo_rectangle (cr, clew_maze_x (maze, cell), clew_maze_y (maze, cell), 1, 1);
  clew_set_colour (cr, ink, 0.17);
  cairo_fill (cr);

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    for (guint i = 0; region[cell] && i < G_N_ELEMENTS (SIDES); i++)
      if (!is_in (maze, region, clew_maze_x (maze, cell) + SIDES[i][0],
                  clew_maze_y (maze, cell) + SIDES[i][1]))
        trace_fence (cr, maze, region, cell, SIDES[i][0], SIDES[i][1], reach);
  cairo_save (cr);
  cairo_set_dash (cr, (const double[]){ 0.09, 0.08 }, 2, 0);
  clew_stroke (cr, ink, 0.032);
  cairo_restore (cr);
}

static void
draw_attention (const ClewPainter *painter, gconstpointer game)
{
  const ClewOutwit *outwit = clew_game_as_outwit (game);
  const ClewPuzzle *puzzle = outwit->puzzle;
  const ClewPuzzlePosition position =
    clew_outwit_get_position_at (outwit, outwit->n_moves - (clew_outwit_is_showing_turn (outwit) ||
                                                            clew_outwit_is_caught (outwit)));
  g_autoptr (ClewMinds) minds = clew_minds_new (puzzle);
  guint n_drawn = 0;

  for (guint cat = 0; cat < puzzle->n_cats && has_room (painter); cat++)
    {
      guint8 region[MAX_CELLS] = { 0 };

      if (puzzle->cats[cat].attention == CLEW_FULL_ATTENTION)
        continue;

      for (ClewCell cell = 0; cell < clew_maze_n_cells (puzzle->maze); cell++)
        region[cell] =
          cell == position.cats[cat] ||
          clew_minds_read (minds, cat, position.cats[cat], cell).end == CLEW_THOUGHT_FINDS;
      draw_region (painter, region, ink_of (painter, puzzle, cat), FENCE - 0.05 * n_drawn++);
    }
}

/* Side by side, so that one cat's route never hides another's. */
static void
trace_route (cairo_t *cr, const ClewPuzzle *puzzle, guint cat, const GArray *route, guint length)
{
  const double shift = (cat - (puzzle->n_cats - 1) / 2.0) * LANE_WIDTH;

  for (guint i = 0; i < length && length > 1; i++)
    {
      const ClewPoint centre = clew_cell_centre (puzzle->maze, clew_route_get (route, i));

      cairo_line_to (cr, centre.x + shift, centre.y + shift);
    }
}

static void
draw_dotted_route (const ClewPainter *painter,
                   const ClewPuzzle *puzzle,
                   guint cat,
                   const GArray *route,
                   ClewColour colour)
{
  cairo_save (painter->cr);
  cairo_set_dash (painter->cr, (const double[]){ 0, 1 / 6.0 }, 2, 0);
  trace_route (painter->cr, puzzle, cat, route, route->len);
  clew_stroke (painter->cr, colour, 0.065);
  cairo_restore (painter->cr);
}

static void
draw_intentions (const ClewPainter *painter, gconstpointer game)
{
  const ClewOutwit *outwit = clew_game_as_outwit (game);
  const ClewPuzzlePosition position = clew_outwit_get_position (outwit);

  for (guint cat = 0; cat < outwit->puzzle->n_cats && has_room (painter); cat++)
    {
      g_autoptr (ClewThought) thought =
        clew_thought_new (outwit->puzzle, cat, position.cats[cat], position.mouse);

      draw_dotted_route (painter, outwit->puzzle, cat, thought->route,
                         ink_of (painter, outwit->puzzle, cat));
    }
}

static void
draw_tiles (const ClewPainter *painter, const ClewPreview *preview)
{
  for (guint cat = 0; cat < preview->puzzle->n_cats; cat++)
    for (guint i = 0; preview->thoughts[cat] != NULL && i < preview->thoughts[cat]->examined->len;
         i++)
      {
        const ClewPoint centre = clew_cell_centre (
          preview->puzzle->maze, clew_route_get (preview->thoughts[cat]->examined, i));

        clew_rounded_rectangle (painter->cr, centre.x - TILE, centre.y - TILE, 2 * TILE, 2 * TILE,
                                0.12);
      }
  clew_set_colour (painter->cr, painter->palette->marks[CLEW_MARK_VISITED], 0.45);
  cairo_fill (painter->cr);
}

/* Each cat has a corner of the cell. */
static void
draw_order (const ClewPainter *painter, const ClewPreview *preview, guint cat, PangoLayout *layout)
{
  const GArray *examined = preview->thoughts[cat]->examined;
  const ClewColour ink =
    preview->puzzle->n_cats > 1
      ? clew_colour_mix (ink_of (painter, preview->puzzle, cat), painter->palette->ink, 90)
      : painter->palette->ink;

  for (guint i = 1; i < examined->len; i++)
    {
      const ClewPoint centre =
        clew_cell_centre (preview->puzzle->maze, clew_route_get (examined, i));
      g_autofree char *number = g_strdup_printf ("%u", i + 1);

      cairo_save (painter->cr);
      cairo_translate (painter->cr, centre.x + (cat % 2 == 0 ? -0.24 : 0.24),
                       centre.y + (cat < 2 ? -0.26 : 0.26));
      clew_lettering_trace (painter->cr, layout, number, 0.3, 0.18);
      clew_fill (painter->cr, ink);
      cairo_restore (painter->cr);
    }
}

static void
draw_thoughts (const ClewPainter *painter, gconstpointer subject)
{
  const ClewPreview *preview = subject;
  const ClewPuzzle *puzzle = preview->puzzle;
  g_autoptr (PangoLayout) layout = clew_lettering_new ();

  draw_tiles (painter, preview);
  for (guint cat = 0; cat < puzzle->n_cats; cat++)
    {
      const ClewThought *thought = preview->thoughts[cat];
      const ClewColour colour =
        puzzle->n_cats > 1 ? ink_of (painter, puzzle, cat) : painter->palette->route;
      guint n_steps = 0;

      if (thought == NULL)
        continue;

      for (guint beat = 0; beat < CLEW_CAT_BEATS; beat++)
        n_steps += preview->turn.beats[cat][beat].kind == CLEW_BEAT_STEP;
      draw_dotted_route (painter, puzzle, cat, thought->route, colour);
      trace_route (painter->cr, puzzle, cat, thought->route, n_steps + 1);
      clew_stroke (painter->cr, colour, LANE_WIDTH);
      if (has_room (painter))
        draw_order (painter, preview, cat, layout);
    }
}

const ClewOverlayKind clew_attention_overlay = { draw_attention };
const ClewOverlayKind clew_intentions_overlay = { draw_intentions };
const ClewOverlayKind clew_thoughts_overlay = { draw_thoughts };
