/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The symbols in a line of text, however they are parted. */

#pragma once

#include "clew-lines.h"

typedef enum
{
  CLEW_PARTING_NONE,    /* each character is a symbol */
  CLEW_PARTING_COLUMNS, /* the same, and a blank follows one that a terminal draws wide */
  CLEW_PARTING_SPACES,
  CLEW_PARTING_BARS,
  CLEW_PARTING_COMMAS,
  CLEW_PARTING_SEMICOLONS,
  CLEW_PARTING_TABS,
} ClewParting;

/* The same for all spellings of a symbol: x and "X", 1 and 1.0. That of a single character is its
 * code point in lower case. */
typedef guint32 ClewKey;
#define CLEW_KEY_BLANK ((ClewKey) ' ')

typedef struct
{
  ClewKey key;
  const char *text; /* not terminated */
  int length;
} ClewToken;

typedef struct
{
  const char *next;
  const char *end;
  ClewParting parting;
  gboolean owes_blank;
} ClewTokens;

static inline gboolean
clew_parting_is_packed (ClewParting parting)
{
  return parting <= CLEW_PARTING_COLUMNS;
}

/* The line's indentation and padding are blanks too. */
ClewTokens clew_tokens_begin (const ClewLine *line, ClewParting parting);
gboolean clew_tokens_next (ClewTokens *tokens, ClewToken *token);

/* Whether a cell of a table could hold it: a character, a number or a word, not a piece of a
 * drawing. */
gboolean clew_token_is_cell (const ClewToken *token);
gboolean clew_token_get_number (const ClewToken *token, double *number);

ClewKey clew_key_of (const char *symbol);

/* Whether @key is one of the @characters, which are in lower case. */
gboolean clew_key_is_in (ClewKey key, const char *characters);
