/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "text/clew-tokens.h"

#define MAX_WORD_BYTES 31
#define WORD_KEY_BIT (1U << 31)
#define REPLACEMENT_CHARACTER 0xfffd
#define ZERO_WIDTH_JOINER 0x200d
#define EMOJI_STYLE 0xfe0f
#define FIRST_SKIN_TONE 0x1f3fb
#define LAST_SKIN_TONE 0x1f3ff

/* ASCII from ! to ~, as East Asian keyboards type it. */
#define FIRST_FULLWIDTH 0xff01
#define LAST_FULLWIDTH 0xff5e

static gunichar
take_character (const char **next, const char *end)
{
  const gunichar found = g_utf8_get_char_validated (*next, end - *next);

  if (found == 0 || !g_unichar_validate (found))
    {
      (*next)++;
      return REPLACEMENT_CHARACTER;
    }
  *next = g_utf8_next_char (*next);
  return found;
}

/* A character, with the accents, skin tones and joined emoji that are drawn as one with it. */
static ClewKey
take_glyph (const char **next, const char *end, gboolean *is_wide)
{
  const guchar first = **next;

  *is_wide = FALSE;
  if (first < 0x80 && (*next + 1 == end || (guchar) (*next)[1] < 0x80))
    {
      (*next)++;
      return g_ascii_isspace (first) ? CLEW_KEY_BLANK : (guchar) g_ascii_tolower (first);
    }

  const gunichar base = take_character (next, end);

  *is_wide = g_unichar_iswide (base);
  for (gunichar previous = base; *next < end && (guchar) * *next >= 0x80;)
    {
      const char *after = *next;
      const gunichar following = take_character (&after, end);

      if (previous != ZERO_WIDTH_JOINER && !g_unichar_iszerowidth (following) &&
          (following < FIRST_SKIN_TONE || following > LAST_SKIN_TONE))
        break;
      *is_wide |= following == EMOJI_STYLE;
      *next = after;
      previous = following;
    }
  if (base >= FIRST_FULLWIDTH && base <= LAST_FULLWIDTH)
    return g_ascii_tolower ('!' + base - FIRST_FULLWIDTH);
  return g_unichar_isspace (base) ? CLEW_KEY_BLANK : g_unichar_tolower (base);
}

gboolean
clew_token_get_number (const ClewToken *token, double *number)
{
  char text[MAX_WORD_BYTES + 1] = "";
  char *end;

  if (token->length == 0 || token->length > MAX_WORD_BYTES ||
      !(g_ascii_isdigit (token->text[0]) || token->text[0] == '-'))
    return FALSE;

  memcpy (text, token->text, token->length);
  *number = g_ascii_strtod (g_strdelimit (text, ",", '.'), &end);
  return end == text + token->length;
}

static ClewKey
key_of_cell (const ClewToken *token)
{
  const char *next = token->text;
  char text[G_ASCII_DTOSTR_BUF_SIZE] = "";
  gboolean is_wide;
  double number;

  if (token->length == 0)
    return CLEW_KEY_BLANK;

  const ClewKey first = take_glyph (&next, token->text + token->length, &is_wide);

  if (next == token->text + token->length)
    return first;
  if (clew_token_get_number (token, &number))
    g_ascii_dtostr (text, sizeof text, number);
  else
    for (int i = 0; i < MIN (token->length, (int) sizeof text - 1); i++)
      text[i] = g_ascii_tolower (token->text[i]);
  return strlen (text) == 1 ? (guchar) text[0] : g_str_hash (text) | WORD_KEY_BIT;
}

static ClewToken
cell_between (const char *first, const char *end)
{
  while (first < end && g_ascii_isspace (*first))
    first++;
  while (first < end && g_ascii_isspace (end[-1]))
    end--;
  if (end - first >= 2 && (*first == '"' || *first == '\'') && end[-1] == *first)
    {
      first++;
      end--;
    }

  ClewToken token = { 0, first, end - first };

  token.key = key_of_cell (&token);
  return token;
}

ClewTokens
clew_tokens_begin (const ClewLine *line, ClewParting parting)
{
  return (ClewTokens){ line->text, line->text + line->length + line->padding, parting };
}

static gboolean
next_word (ClewTokens *tokens, ClewToken *token)
{
  while (tokens->next < tokens->end && g_ascii_isspace (*tokens->next))
    tokens->next++;

  const char *first = tokens->next;

  if (tokens->end - first >= 3 && memcmp (first, "' '", 3) == 0)
    tokens->next += 3;
  while (tokens->next < tokens->end && !g_ascii_isspace (*tokens->next))
    tokens->next++;
  *token = cell_between (first, tokens->next);
  return tokens->next > first;
}

static gboolean
next_field (ClewTokens *tokens, char separator, ClewToken *token)
{
  const char *first = tokens->next;

  if (first == NULL)
    return FALSE;

  const char *found = memchr (first, separator, tokens->end - first);

  *token = cell_between (first, found != NULL ? found : tokens->end);
  tokens->next = found != NULL ? found + 1 : NULL;
  return TRUE;
}

gboolean
clew_tokens_next (ClewTokens *tokens, ClewToken *token)
{
  static const char SEPARATORS[] = { [CLEW_PARTING_BARS] = '|',
                                     [CLEW_PARTING_COMMAS] = ',',
                                     [CLEW_PARTING_SEMICOLONS] = ';',
                                     [CLEW_PARTING_TABS] = '\t' };
  gboolean is_wide;

  if (tokens->parting == CLEW_PARTING_SPACES)
    return next_word (tokens, token);
  if (!clew_parting_is_packed (tokens->parting))
    return next_field (tokens, SEPARATORS[tokens->parting], token);

  *token = (ClewToken){ CLEW_KEY_BLANK, tokens->next, 0 };
  if (tokens->owes_blank)
    {
      tokens->owes_blank = FALSE;
      return TRUE;
    }
  if (tokens->next == tokens->end)
    return FALSE;

  token->key = take_glyph (&tokens->next, tokens->end, &is_wide);
  token->length = tokens->next - token->text;
  tokens->owes_blank = is_wide && tokens->parting == CLEW_PARTING_COLUMNS;
  return TRUE;
}

gboolean
clew_token_is_cell (const ClewToken *token)
{
  gboolean is_varied = FALSE;
  double number;

  if (!(token->key & WORD_KEY_BIT) || clew_token_get_number (token, &number))
    return TRUE;
  for (int i = 0; i < token->length; i++)
    {
      if (!g_ascii_isalpha (token->text[i]))
        return FALSE;
      is_varied |= token->text[i] != token->text[0];
    }
  return is_varied;
}

ClewKey
clew_key_of (const char *symbol)
{
  return cell_between (symbol, symbol + strlen (symbol)).key;
}

gboolean
clew_key_is_in (ClewKey key, const char *characters)
{
  if (key < 0x80)
    return key != 0 && strchr (characters, (int) key) != NULL;
  return g_unichar_validate (key) && g_utf8_strchr (characters, -1, key) != NULL;
}
