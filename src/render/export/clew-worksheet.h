/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pages of numbered mazes to solve with a pencil, and the same again with their answers. */

#pragma once

#include "clew-recipe.h"
#include "export/clew-export.h"

/* Past this side, passages on one page are too narrow for a pencil. */
#define CLEW_WORKSHEET_MAX_SIDE 100
#define CLEW_WORKSHEET_MAX_MAZES 100
#define CLEW_WORKSHEET_MAX_PER_PAGE 12
#define CLEW_WORKSHEET_MAX_TITLE 80 /* characters */
#define CLEW_WORKSHEET_USUAL_MAZES 6

typedef struct
{
  ClewRecipe first; /* each further maze takes the next seed */
  guint n_mazes;
  gboolean answer_key;
  guint per_page; /* 0 for as many as a pencil allows */
  gboolean rises; /* only the last maze has the recipe's size, and the others lead up to it */
  gboolean lacks_name_line;
  char title[4 * CLEW_WORKSHEET_MAX_TITLE + 1]; /* empty for the usual one */
} ClewWorksheet;

/* Fails if it is too long, or not UTF-8. */
gboolean clew_worksheet_set_title (ClewWorksheet *worksheet, const char *title, GError **error);

ClewRecipe clew_worksheet_get_recipe (const ClewWorksheet *worksheet, guint index);

guint clew_worksheet_count_pages (const ClewWorksheet *worksheet);

/* One unit of @cr is one point, from the corner of the paper. */
void
clew_worksheet_draw_page (const ClewWorksheet *worksheet, cairo_t *cr, guint page, ClewPaper paper);

/* A page with one maze that was not made for it. */
void clew_worksheet_draw_maze (const ClewMaze *maze, cairo_t *cr, ClewPaper paper);

GBytes *clew_worksheet_to_pdf (const ClewWorksheet *worksheet,
                               ClewPaper paper,
                               GCancellable *cancellable,
                               GError **error);
