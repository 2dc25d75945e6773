/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A rectangle of symbols, and the part that each plays. All drawings in text are read from one. */

#pragma once

#include "clew-source.h"
#include "text/clew-tokens.h"

/* Any further ones all count as the last. */
#define CLEW_MAX_SYMBOLS 64
#define CLEW_SYMBOL_BLANK 0

/* What programs draw a route with. */
#define CLEW_ROUTE_SIGNS "*.+ox~<>^v·•∙○●◦←↑→↓"

#define CLEW_HALF_BLOCKS "▀▄"

typedef enum
{
  CLEW_ROLE_UNKNOWN,
  CLEW_ROLE_FLOOR,
  CLEW_ROLE_WALL,
  CLEW_ROLE_START,
  CLEW_ROLE_GOAL,
} ClewRole;

typedef struct
{
  ClewKey key;
  char name[32]; /* fit to be shown */
  guint count;
  ClewRole role;
} ClewSymbol;

/* Where a row of the sheet is in the file. */
typedef struct
{
  int number;
  int n_skipped; /* symbols before the first column */
} ClewSheetRow;

typedef struct
{
  int width;
  int height;
  int stride;    /* the file's symbols to a column */
  guint8 *cells; /* indices of symbols */
  ClewSheetRow *rows;
  guint n_symbols;
  ClewSymbol symbols[CLEW_MAX_SYMBOLS];
} ClewSheet;

/* How many symbols a line has. */
typedef struct
{
  int indent; /* blank ones before the first other */
  int length; /* up to the last that is not blank */
  int n_all;
  int n_filled;
} ClewExtent;

ClewExtent clew_extent_of (const ClewLine *line, ClewParting parting);

/* Short lines are filled up with blanks, so a small file could ask for a huge sheet. Fails if the
 * text from @first to @last is far too little for one of this size. */
gboolean clew_sheet_check_size (int width,
                                int height,
                                const ClewLine *first,
                                const ClewLine *last,
                                GError **error);

/* It is all blank. */
ClewSheet *clew_sheet_new (int width, int height);
void clew_sheet_free (ClewSheet *sheet);

/* A negative @n_skipped moves the line to the right. */
void clew_sheet_fill_row (ClewSheet *sheet,
                          int y,
                          const ClewLine *line,
                          ClewParting parting,
                          int n_skipped);

/* Halves or thirds the width, if each tile is drawn that wide. Returns whether it did. */
gboolean clew_sheet_narrow (ClewSheet *sheet);

/* Doubles the height, if half blocks put two rows of tiles in each line. Fails at any other mark,
 * which could be in either. */
gboolean clew_sheet_split_half_blocks (ClewSheet *sheet, GError **error);

static inline const ClewSymbol *
clew_sheet_at (const ClewSheet *sheet, int x, int y)
{
  return &sheet->symbols[sheet->cells[(gsize) y * sheet->width + x]];
}

/* NULL unless the sheet has it. */
ClewSymbol *clew_sheet_find (ClewSheet *sheet, ClewKey key);

/* Whether @key is a usual sign for a start or a goal. */
gboolean clew_key_marks_an_end (ClewKey key);

/* Gives the roles of start and goal to symbols that have none yet. */
void clew_sheet_cast_ends (ClewSheet *sheet, ClewSource *source);

/* Makes @cell an end, if the symbol at @x, @y is one. Fails at a second start. */
gboolean clew_sheet_place_end (const ClewSheet *sheet,
                               int x,
                               int y,
                               ClewMaze *maze,
                               ClewCell cell,
                               const ClewHints *hints,
                               GError **error);

/* From 1, as an editor counts. */
int clew_sheet_get_column (const ClewSheet *sheet, int x, int y);

/* Says that the symbol does not belong there, and returns FALSE. */
gboolean clew_sheet_fail_at (const ClewSheet *sheet, int x, int y, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewSheet, clew_sheet_free)
