/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A maze as a picture for other programs and for paper. These calls block, on any thread. */

#pragma once

#include "clew-scene.h"

#include <cairo.h>
#include <gio/gio.h>

/* A larger maze is embedded in SVG and PDF as an image, since viewers choke on its paths. */
#define CLEW_EXPORT_MAX_OUTLINED_CELLS (1024 * 1024)

typedef enum
{
  CLEW_EXPORT_PNG,
  CLEW_EXPORT_SVG,
  CLEW_EXPORT_PDF,
  CLEW_N_EXPORT_FORMATS,
} ClewExportFormat;

/* Without the dot. */
extern const char *const clew_export_extensions[CLEW_N_EXPORT_FORMATS];

/* CLEW_N_EXPORT_FORMATS if @name has no picture's extension. */
ClewExportFormat clew_export_format_for_name (const char *name);

/* In points. */
typedef struct
{
  double width;
  double height;
} ClewPaper;

#define CLEW_PAPER_A4 ((ClewPaper){ 595.276, 841.89 })
#define CLEW_PAPER_LETTER ((ClewPaper){ 612, 792 })

/* Marks that show a cheapest route and nothing else. Their route is empty if there is none. */
ClewMarks *clew_marks_new_answer (ClewMaze *maze);

/* @marks may be NULL. Only a PDF uses @paper, which it turns to suit the maze. */
GBytes *clew_export (const ClewMaze *maze,
                     const ClewMarks *marks,
                     ClewExportFormat format,
                     ClewPaper paper,
                     GCancellable *cancellable,
                     GError **error);
GBytes *clew_export_scene (const ClewScene *scene,
                           ClewExportFormat format,
                           ClewPaper paper,
                           GCancellable *cancellable,
                           GError **error);

/* Draws the maze in the colours for paper, as large as fits in the middle of @box. */
void
clew_export_draw (cairo_t *cr, const ClewMaze *maze, const ClewMarks *marks, cairo_rectangle_t box);
void clew_export_draw_scene (cairo_t *cr, const ClewScene *scene, cairo_rectangle_t box);

/* A PDF whose pages @draw fills. */
typedef void (*ClewPageFunc) (gconstpointer data, cairo_t *cr, guint page, ClewPaper paper);
GBytes *clew_export_pages (ClewPaper paper,
                           guint n_pages,
                           ClewPageFunc draw,
                           gconstpointer data,
                           GCancellable *cancellable,
                           GError **error);

/* One page that @draw fills, in any format. */
GBytes *clew_export_page (ClewExportFormat format,
                          ClewPaper paper,
                          ClewPageFunc draw,
                          gconstpointer data,
                          GCancellable *cancellable,
                          GError **error);
