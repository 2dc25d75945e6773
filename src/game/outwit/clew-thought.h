/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a cat of Outwit makes of where the mouse is: one run of its solver. */

#pragma once

#include "outwit/clew-puzzle.h"

#define CLEW_CAT_BEATS 2

typedef enum
{
  CLEW_THOUGHT_FINDS,
  CLEW_THOUGHT_DOZES,    /* its attention ran out */
  CLEW_THOUGHT_GIVES_UP, /* its solver did, or there is no way to the mouse */
} ClewThoughtEnd;

typedef struct
{
  ClewThoughtEnd end;
  GArray *examined; /* the cells that it expands, in order, as far as its attention lasts */
  GArray *route;    /* from its own cell, which is all there is if it has nowhere to go */
} ClewThought;

/* The thought of cat number @cat, standing on @from, about a mouse on @mouse. */
ClewThought *clew_thought_new (const ClewPuzzle *puzzle, guint cat, ClewCell from, ClewCell mouse);
void clew_thought_free (ClewThought *thought);

/* As much of a thought as one turn needs. */
typedef struct
{
  guint8 end; /* a ClewThoughtEnd */
  guint8 n_steps;
  guint8 steps[CLEW_CAT_BEATS]; /* the cells after its own */
} ClewCatIntent;

/* Remembers what the cats of one puzzle intend, so that no search is run twice. It borrows the
 * puzzle, and serves one thread at a time. */
typedef struct _ClewMinds ClewMinds;

ClewMinds *clew_minds_new (const ClewPuzzle *puzzle);
void clew_minds_free (ClewMinds *minds);
ClewCatIntent clew_minds_read (ClewMinds *minds, guint cat, ClewCell from, ClewCell mouse);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewThought, clew_thought_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewMinds, clew_minds_free)
