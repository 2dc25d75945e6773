/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How Chase and its cats are put into words. Every char * returned is the caller's. */

#pragma once

#include "chase/clew-chase.h"

/* All to be translated. */
typedef struct
{
  const char *name;
  const char *looks;
  const char *strength;
  const char *weakness;
  const char *caught_you;
  const char *method; /* how it searches */
} ClewHunterText;

extern const ClewHunterText clew_hunter_texts[CLEW_N_HUNTERS];

/* For a game that is frozen until the player moves. */
const char *clew_chase_word_wait (const ClewChase *chase);

char *clew_format_round (guint round);
char *clew_format_rounds_cleared (guint rounds);
