/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words of Outwit. Every char * returned is the caller's. */

#pragma once

#include "clew-journey-progress.h"
#include "outwit/clew-preview.h"

/* To be translated. */
typedef struct
{
  const char *name;
  const char *thinking; /* one sentence */
  const char *idea;     /* the first step of a hint */
  const char *lesson;   /* names the algorithm, once the chapter is finished */
} ClewChapterText;

extern const ClewChapterText clew_chapter_texts[CLEW_N_CHAPTERS];

const char *clew_name_cat (const ClewPuzzleCat *cat);
char *clew_describe_cat (const ClewPuzzleCat *cat);

/* "2-3 Snail Shell". */
char *clew_name_level (const ClewJourneyLevel *level);
char *clew_format_moves (guint moves);

/* A line on how things stand, or on @preview if there is one. */
char *clew_outwit_tell (const ClewOutwit *outwit, const ClewPreview *preview);

/* Adds where everything is, as seen from the mouse or from the cell of @preview. */
void clew_outwit_speak (const ClewOutwit *outwit, const ClewPreview *preview, GString *text);
