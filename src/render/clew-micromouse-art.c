/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-micromouse-art.h"

#include "clew-digits.h"
#include "clew-drawing.h"
#include "clew-moves.h"
#include "clew-raster-private.h"
#include "clew-sprites.h"

#include <math.h>

#define OWN_WALL_COLOUR 0xf6c12e
#define TINT 0.45

/* In the order of CLEW_MOUSE_COLOURS. */
static const ClewColour COLOURS[] = {
  0x000000, 0x3584e4, 0x9a9996, 0x33c7de, 0x33d17a, 0xff7800, 0xe01b24, 0xffffff, 0xf6d32d,
  0x1a3f84, 0x0f7d8f, 0x5e5c64, 0x1b7a4a, 0xa64600, 0x85141a, 0x613583, 0xa57a08,
};

G_STATIC_ASSERT (G_N_ELEMENTS (COLOURS) == sizeof CLEW_MOUSE_COLOURS - 1);

static ClewColour
colour_of (const ClewMouseNote *note)
{
  return COLOURS[strcspn (CLEW_MOUSE_COLOURS, (const char[]){ note->colour, '\0' })];
}

static ClewPoint
find_mouse (const ClewMousePicture *picture)
{
  return (ClewPoint){ picture->frame->pose.x / 2.0,
                      picture->maze->height - picture->frame->pose.y / 2.0 };
}

static ClewPoint
trace_side (cairo_t *cr, const ClewMaze *maze, ClewCell cell, ClewDirection side)
{
  const ClewPoint centre = clew_cell_centre (maze, cell);
  const ClewPoint out = { clew_move_dx (side) / 2.0, clew_move_dy (side) / 2.0 };
  const ClewPoint middle = { centre.x + out.x, centre.y + out.y };

  clew_line (cr, middle.x - out.y, middle.y - out.x, middle.x + out.y, middle.y + out.x);
  return middle;
}

/* In a corner if the mouse has written on the cell. */
static void
draw_end (const ClewPainter *painter,
          const ClewMousePicture *picture,
          ClewCell cell,
          void (*draw) (cairo_t *, const ClewPalette *))
{
  const ClewPoint centre = clew_cell_centre (picture->maze, cell);

  if (picture->frame->notes[cell].text[0] == '\0' || painter->sprite_size > 1)
    {
      clew_painter_draw_prop (painter, cell, draw);
    }
  else if (clew_painter_begin_sprite (painter, (ClewPoint){ centre.x - 0.27, centre.y + 0.28 },
                                      0.4))
    {
      draw (painter->cr, painter->palette);
      cairo_restore (painter->cr);
    }
}

static void
draw_ends (const ClewPainter *painter, gconstpointer subject)
{
  const ClewMousePicture *picture = subject;

  draw_end (painter, picture, picture->maze->start, clew_draw_yarn);
  for (guint i = 0; i < picture->maze->goals->len; i++)
    draw_end (painter, picture, clew_route_get (picture->maze->goals, i), clew_draw_cheese);
}

static void
draw_notes (const ClewPainter *painter, gconstpointer subject)
{
  const ClewMousePicture *picture = subject;
  const double inside =
    0.5 - clew_wall_thickness (painter->viewport->cell) / painter->viewport->cell / 2;
  cairo_t *cr = painter->cr;
  ClewDigits digits;

  clew_digits_begin (&digits, cr);
  for (ClewCell cell = 0; cell < clew_maze_n_cells (picture->maze); cell++)
    {
      const ClewMouseNote *note = &picture->frame->notes[cell];
      const ClewPoint at = clew_cell_centre (picture->maze, cell);

      if (!clew_viewport_shows (painter->viewport, at, 1))
        continue;
      if (note->colour != '\0')
        {
          cairo_rectangle (cr, at.x - inside, at.y - inside, 2 * inside, 2 * inside);
          clew_set_colour (cr, colour_of (note), TINT);
          cairo_fill (cr);
        }
      for (ClewDirection side = 0; side < CLEW_N_DIRECTIONS; side++)
        if (note->walls >> side & 1)
          trace_side (cr, picture->maze, cell, side);
      if (note->walls != 0)
        clew_stroke (cr, OWN_WALL_COLOUR, 0.08);
      if (note->text[0] != '\0')
        clew_digits_add (&digits, note->text, at, 0.42, 0.8);
    }
  clew_digits_end (&digits, painter->palette->ink);
}

static void
stamp_note (const ClewPainter *painter, ClewRaster *raster, const ClewMouseNote *note, int x, int y)
{
  const ClewViewport *viewport = &raster->viewport;
  const int wall = clew_wall_thickness (viewport->cell);
  const int left = viewport->left + (int) (x * viewport->cell);
  const int top = viewport->top + (int) (y * viewport->cell);
  const int size = (int) ceil (viewport->cell);

  if (note->colour != '\0')
    clew_raster_fill (raster, left + wall - wall / 2, top + wall - wall / 2, size - wall,
                      size - wall,
                      clew_colour_mix (painter->palette->marks[CLEW_MARK_NONE], colour_of (note),
                                       (guint) (255 * TINT)));
  for (ClewDirection side = 0; wall > 0 && side < CLEW_N_DIRECTIONS; side++)
    if (note->walls >> side & 1)
      clew_raster_fill (raster, left + (side == CLEW_EAST ? size : 0),
                        top + (side == CLEW_SOUTH ? size : 0),
                        clew_move_dx (side) == 0 ? size + 1 : 1,
                        clew_move_dy (side) == 0 ? size + 1 : 1, OWN_WALL_COLOUR);
}

static void
stamp_notes (const ClewPainter *painter, ClewRaster *raster, gconstpointer subject)
{
  const ClewMousePicture *picture = subject;
  const ClewCellRange visible = clew_raster_visible_cells (raster, picture->maze);

  for (int y = visible.first_y; y < visible.end_y; y++)
    for (int x = visible.first_x; x < visible.end_x; x++)
      stamp_note (painter, raster, &picture->frame->notes[clew_maze_cell (picture->maze, x, y)], x,
                  y);
}

static void
draw_mouse (const ClewPainter *painter, gconstpointer subject)
{
  const ClewMousePicture *picture = subject;

  if (!clew_painter_begin_sprite (painter, find_mouse (picture), painter->sprite_size))
    return;

  if (picture->frame->has_crashed)
    {
      clew_ellipse (painter->cr, 0, 0, 0.45, 0.45);
      clew_stroke (painter->cr, painter->palette->current, 0.08);
    }
  cairo_rotate (painter->cr, (picture->frame->pose.heading - 2) * G_PI / 4);
  clew_draw_mouse (painter->cr, painter->palette, picture->frame->step % 2 == 0 ? -0.5 : 0.5);
  cairo_restore (painter->cr);
}

static void
draw_wrong_wall (const ClewPainter *painter, gconstpointer subject)
{
  const ClewWrongWall *wall = subject;
  const ClewPoint at = trace_side (painter->cr, painter->scene->maze, wall->cell, wall->side);
  cairo_t *cr = painter->cr;

  clew_stroke (cr, painter->palette->current, 0.16);
  if (!clew_painter_begin_sprite (painter, at, painter->sprite_size))
    return;

  clew_ellipse (cr, 0, 0, 0.26, 0.26);
  clew_fill (cr, painter->palette->current);
  clew_line (cr, -0.1, -0.1, 0.1, 0.1);
  clew_line (cr, -0.1, 0.1, 0.1, -0.1);
  clew_stroke (cr, 0xffffff, 0.07);
  cairo_restore (cr);
}

ClewScene
clew_scene_of_micromouse (const ClewMousePicture *picture)
{
  static const ClewOverlayKind LAYERS[] = { { draw_notes, stamp_notes },
                                            { draw_ends },
                                            { draw_mouse } };
  static const ClewOverlayKind WRONG_WALL = { draw_wrong_wall };

  if (picture->frame == NULL)
    return clew_scene_of_maze (picture->maze, NULL);

  ClewScene scene = { .maze = picture->maze, .focus = find_mouse (picture) };

  for (guint i = 0; i < G_N_ELEMENTS (LAYERS); i++)
    clew_scene_add (&scene, &LAYERS[i], picture);
  if (picture->wrong_wall != NULL)
    clew_scene_add (&scene, &WRONG_WALL, picture->wrong_wall);
  return scene;
}
