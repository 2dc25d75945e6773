/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/clew-export.h"

#include "clew-error.h"
#include "clew-scene.h"
#include "picture/clew-png.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

/* In pixels. Cells shrink from the first size to the second to keep a picture within the third,
 * and further only to keep it within the fourth. */
#define LARGEST_CELL 48
#define SMALLEST_CLEAR_CELL 6
#define USUAL_SIDE 2500
#define LONGEST_SIDE 8192

/* In pixels. */
#define NUMBERED_CELL 96

/* In points. */
#define PAGE_MARGIN 36
#define PIXELS_PER_POINT 2.5
#define SVG_CELL 18
#define LONGEST_SVG_SIDE 6144.0 /* 8192 pixels: viewers draw it whole, and refuse 32,768 */

/* Each goal is several shapes, and librsvg loads no more than a million. */
#define MAX_OUTLINED_GOALS 10000

/* The cells of other shapes merge into no long lines, so each is several paths. */
#define MAX_OUTLINED_TILES 20000

/* An embedded image is one attribute of an SVG, and librsvg refuses one of 10 MB. */
#define STRIP_PIXELS (1 << 20)
#define STRIP_OVERLAP 20 /* rows: enough to hide the seams when the whole is shrunk to a screen */

/* librsvg's XML parser lets go of what it has read only if a read of 4,000 bytes ends between two
 * elements, and gives up once it holds 10 MB. A longer run of spaces makes sure that one does. */
#define SVG_GAP_BYTES 8192
#define SVG_BYTES_BETWEEN_GAPS (1 << 20)

/* The ends of a marked maze are drawn at least as large as on a screen this many pixels wide. */
#define SCREEN_SIDE 900.0

const char *const clew_export_extensions[CLEW_N_EXPORT_FORMATS] = { "png", "svg", "pdf" };

ClewExportFormat
clew_export_format_for_name (const char *name)
{
  const char *dot = strrchr (name, '.');

  for (ClewExportFormat format = 0; format < CLEW_N_EXPORT_FORMATS && dot != NULL; format++)
    if (g_ascii_strcasecmp (dot + 1, clew_export_extensions[format]) == 0)
      return format;
  return CLEW_N_EXPORT_FORMATS;
}

ClewMarks *
clew_marks_new_answer (ClewMaze *maze)
{
  ClewMarks *marks = clew_marks_new (maze, CLEW_MARK_NONE);
  const ClewQuery query = clew_query_for_maze (maze);
  g_autoptr (ClewSolution) solution =
    clew_solve (&clew_solvers[CLEW_SOLVER_ASTAR], &query, NULL, NULL);

  clew_marks_finish (marks, solution != NULL ? solution->route : NULL);
  return marks;
}

/* The maze with a margin of one cell, or as much as the labels of a board need. */
static ClewViewport
lay_out (const ClewScene *scene, gboolean as_outlines)
{
  ClewPoint least = { 0, 0 };
  ClewPoint most = clew_maze_measure (scene->maze);

  /* The labels stand at the edge of the whole grid. */
  if (!scene->has_numbers)
    clew_maze_find_bounds (scene->maze, &least, &most);

  const ClewPoint size = { most.x - least.x, most.y - least.y };
  const int side = (int) ceil (MAX (size.x, size.y)) + 2;
  const int clear = scene->has_numbers
                      ? NUMBERED_CELL
                      : CLAMP (USUAL_SIDE / side, SMALLEST_CLEAR_CELL, LARGEST_CELL);
  const int cell =
    as_outlines && !scene->has_numbers ? LARGEST_CELL : CLAMP (LONGEST_SIDE / side, 1, clear);
  const int margin = side > LONGEST_SIDE ? 0 : scene->has_numbers ? cell * 11 / 20 : cell;

  return (ClewViewport){ (int) ceil (size.x * cell) + 2 * margin,
                         (int) ceil (size.y * cell) + 2 * margin, cell,
                         margin - (int) round (least.x * cell),
                         margin - (int) round (least.y * cell) };
}

static void
draw_scene (cairo_t *cr, const ClewScene *scene, const ClewViewport *viewport, gboolean as_outlines)
{
  /* On a maze that is still to be solved, nothing may hide a wall. */
  const double usual =
    scene->marks != NULL ? MAX (viewport->width, viewport->height) / SCREEN_SIDE : 0;
  const double scale = scene->has_numbers ? 1 : usual;

  (as_outlines ? clew_scene_draw_outlines : clew_scene_draw) (scene, cr, viewport, scale,
                                                              clew_palette_get_paper ());
}

/* Takes @surface, and has it ready to draw on. */
static cairo_t *
begin (cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  return cr;
}

static void
draw_as_images (cairo_t *cr, const ClewScene *scene, const ClewViewport *viewport)
{
  cairo_t *whole =
    begin (cairo_image_surface_create (CAIRO_FORMAT_RGB24, viewport->width, viewport->height));
  const int rows = STRIP_PIXELS / viewport->width;

  draw_scene (whole, scene, viewport, FALSE);
  for (int top = 0; top < viewport->height; top += rows)
    {
      const int height = MIN (rows + STRIP_OVERLAP, viewport->height - top);
      cairo_t *strip =
        begin (cairo_image_surface_create (CAIRO_FORMAT_RGB24, viewport->width, height));

      cairo_set_source_surface (strip, cairo_get_target (whole), 0, -top);
      cairo_paint (strip);
      cairo_set_source_surface (cr, cairo_get_target (strip), 0, top);
      cairo_rectangle (cr, 0, top, viewport->width, height);
      cairo_fill (cr);
      cairo_destroy (strip);
    }
  cairo_destroy (whole);
}

void
clew_export_draw_scene (cairo_t *cr, const ClewScene *scene, cairo_rectangle_t box)
{
  const ClewMaze *maze = scene->maze;
  const gboolean as_outlines =
    (clew_maze_is_plain (maze) ? clew_maze_n_cells (maze) <= CLEW_EXPORT_MAX_OUTLINED_CELLS
                               : clew_maze_count_floor (maze) <= MAX_OUTLINED_TILES) &&
    maze->goals->len <= MAX_OUTLINED_GOALS;
  const ClewViewport viewport = lay_out (scene, as_outlines);
  const double fit = MIN (box.width / viewport.width, box.height / viewport.height);

  cairo_save (cr);
  cairo_translate (cr, box.x + (box.width - fit * viewport.width) / 2,
                   box.y + (box.height - fit * viewport.height) / 2);
  cairo_scale (cr, fit, fit);
  if (as_outlines)
    draw_scene (cr, scene, &viewport, TRUE);
  else
    draw_as_images (cr, scene, &viewport);
  cairo_restore (cr);
}

void
clew_export_draw (cairo_t *cr, const ClewMaze *maze, const ClewMarks *marks, cairo_rectangle_t box)
{
  const ClewScene scene = clew_scene_of_maze (maze, marks);

  clew_export_draw_scene (cr, &scene, box);
}

typedef struct
{
  GByteArray *bytes;
  GCancellable *cancellable;
} Sink;

static cairo_status_t
append (void *output, const unsigned char *data, unsigned int length)
{
  const Sink *sink = output;

  if (g_cancellable_is_cancelled (sink->cancellable))
    return CAIRO_STATUS_WRITE_ERROR;

  g_byte_array_append (sink->bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

/* Takes @cr and the bytes of @output. */
static GBytes *
finish (cairo_t *cr, Sink *output, GError **error)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  cairo_status_t status = cairo_status (cr);

  if (status == CAIRO_STATUS_SUCCESS &&
      cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_IMAGE)
    status = cairo_surface_write_to_png_stream (surface, append, output);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_destroy (cr);

  g_autoptr (GBytes) bytes = g_byte_array_free_to_bytes (output->bytes);

  if (g_cancellable_set_error_if_cancelled (output->cancellable, error))
    return NULL;
  if (status == CAIRO_STATUS_SUCCESS)
    return g_steal_pointer (&bytes);

  g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID, _ ("The picture could not be drawn: %s"),
               cairo_status_to_string (status));
  return NULL;
}

GBytes *
clew_export_pages (ClewPaper paper,
                   guint n_pages,
                   ClewPageFunc draw,
                   gconstpointer data,
                   GCancellable *cancellable,
                   GError **error)
{
  Sink sink = { g_byte_array_new (), cancellable };
  cairo_t *cr =
    begin (cairo_pdf_surface_create_for_stream (append, &sink, paper.width, paper.height));

  for (guint page = 0; page < n_pages && !g_cancellable_is_cancelled (cancellable); page++)
    {
      draw (data, cr, page, paper);
      cairo_show_page (cr);
    }
  return finish (cr, &sink, error);
}

static cairo_t *
begin_svg (Sink *sink, double width, double height)
{
  cairo_t *cr = begin (cairo_svg_surface_create_for_stream (append, sink, width, height));

  /* The default differs between versions of Cairo. */
  cairo_svg_surface_set_document_unit (cairo_get_target (cr), CAIRO_SVG_UNIT_PT);
  return cr;
}

GBytes *
clew_export_page (ClewExportFormat format,
                  ClewPaper paper,
                  ClewPageFunc draw,
                  gconstpointer data,
                  GCancellable *cancellable,
                  GError **error)
{
  if (format == CLEW_EXPORT_PDF)
    return clew_export_pages (paper, 1, draw, data, cancellable, error);

  const double scale = format == CLEW_EXPORT_PNG ? PIXELS_PER_POINT : 1;
  Sink sink = { g_byte_array_new (), cancellable };
  cairo_t *cr =
    format == CLEW_EXPORT_SVG
      ? begin_svg (&sink, paper.width, paper.height)
      : begin (cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (scale * paper.width),
                                           (int) (scale * paper.height)));

  cairo_scale (cr, scale, scale);
  draw (data, cr, 0, paper);
  return finish (cr, &sink, error);
}

static void
draw_page (gconstpointer data, cairo_t *cr, guint page, ClewPaper paper)
{
  const ClewScene *scene = data;

  clew_export_draw_scene (cr, scene,
                          (cairo_rectangle_t){ PAGE_MARGIN, PAGE_MARGIN,
                                               paper.width - 2 * PAGE_MARGIN,
                                               paper.height - 2 * PAGE_MARGIN });
}

/* Cairo ends a line only between elements. */
static GBytes *
add_gaps (GBytes *svg)
{
  gsize length;
  const char *rest = g_bytes_get_data (svg, &length);
  const char *end = rest + length;
  GString *spaced = g_string_new (NULL);
  const char *line_end;

  while (end - rest > SVG_BYTES_BETWEEN_GAPS &&
         (line_end = memchr (rest + SVG_BYTES_BETWEEN_GAPS, '\n',
                             end - rest - SVG_BYTES_BETWEEN_GAPS)) != NULL)
    {
      g_string_append_len (spaced, rest, line_end - rest);
      g_string_append_printf (spaced, "%*s", SVG_GAP_BYTES, "");
      rest = line_end;
    }
  return g_string_free_to_bytes (g_string_append_len (spaced, rest, end - rest));
}

static GBytes *
export_svg (const ClewScene *scene, GCancellable *cancellable, GError **error)
{
  const double columns = clew_maze_measure (scene->maze).x + 2;
  const double rows = clew_maze_measure (scene->maze).y + 2;
  const double cell = MIN (SVG_CELL, LONGEST_SVG_SIDE / MAX (columns, rows));
  const cairo_rectangle_t box = { 0, 0, columns * cell, rows * cell };
  Sink sink = { g_byte_array_new (), cancellable };
  cairo_t *cr = begin_svg (&sink, box.width, box.height);

  clew_export_draw_scene (cr, scene, box);

  g_autoptr (GBytes) svg = finish (cr, &sink, error);

  return svg != NULL ? add_gaps (svg) : NULL;
}

static GBytes *
export_png (const ClewScene *scene, GCancellable *cancellable, GError **error)
{
  const ClewViewport viewport = lay_out (scene, FALSE);
  cairo_t *cr =
    begin (cairo_image_surface_create (CAIRO_FORMAT_RGB24, viewport.width, viewport.height));

  draw_scene (cr, scene, &viewport, FALSE);
  g_autoptr (GBytes) png = finish (cr, &(Sink){ g_byte_array_new (), cancellable }, error);

  return png != NULL ? clew_png_attach_maze (png, scene->maze, error) : NULL;
}

GBytes *
clew_export_scene (const ClewScene *scene,
                   ClewExportFormat format,
                   ClewPaper paper,
                   GCancellable *cancellable,
                   GError **error)
{
  if (format == CLEW_EXPORT_PNG)
    return export_png (scene, cancellable, error);
  if (format == CLEW_EXPORT_SVG)
    return export_svg (scene, cancellable, error);
  if (clew_maze_measure (scene->maze).x > clew_maze_measure (scene->maze).y)
    paper = (ClewPaper){ paper.height, paper.width };
  return clew_export_pages (paper, 1, draw_page, scene, cancellable, error);
}

GBytes *
clew_export (const ClewMaze *maze,
             const ClewMarks *marks,
             ClewExportFormat format,
             ClewPaper paper,
             GCancellable *cancellable,
             GError **error)
{
  const ClewScene scene = clew_scene_of_maze (maze, marks);

  return clew_export_scene (&scene, format, paper, cancellable, error);
}
