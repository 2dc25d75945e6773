/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pages of numbered mazes to solve with a pencil, and the same again with their answers. */

#pragma once

#include "clew-recipe.h"
#include "export/clew-export.h"

/* Past this side, passages on one page are too narrow for a pencil. */
#define CLEW_WORKSHEET_MAX_SIDE 100
#define CLEW_WORKSHEET_MAX_MAZES 100
#define CLEW_WORKSHEET_USUAL_MAZES 6

typedef struct
{
  ClewRecipe first; /* each further maze takes the next seed */
  guint n_mazes;
  gboolean answer_key;
} ClewWorksheet;

guint clew_worksheet_count_pages (const ClewWorksheet *worksheet);

/* One unit of @cr is one point, from the corner of the paper. */
void
clew_worksheet_draw_page (const ClewWorksheet *worksheet, cairo_t *cr, guint page, ClewPaper paper);

GBytes *clew_worksheet_to_pdf (const ClewWorksheet *worksheet,
                               ClewPaper paper,
                               GCancellable *cancellable,
                               GError **error);
