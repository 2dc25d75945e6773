/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-code.h"

#include "clew-error.h"

#include <glib/gi18n.h>

/* Crockford's base 32, which has no two symbols that look alike. */
static const char ALPHABET[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum
{
  VERSION = 1,
  SYMBOL_BITS = 5,
  GROUP_SYMBOLS = 4,
  MIN_SYMBOLS = 12,
  MAX_SYMBOLS = 64,
  CHECK_SYMBOLS = 2,
  /* A prime, so that any one wrong symbol and any two swapped neighbours change the check. */
  CHECK_MODULUS = 1021,
};

/* Field widths. */
enum
{
  GENERATOR_BITS = 4,
  SIZE_BITS = 3,
  SHAPE_BITS = 3,
  ENERGY_BITS = 2,
  SEED_BITS = 32,
  SIDE_BITS = 10,
  LOOP_BITS = 7,
  ROUGH_BITS = 7,
  MASK_BITS = 6,
};

typedef struct
{
  guint8 symbols[MAX_SYMBOLS];
  guint n_symbols;
  guint bit; /* the next one to read or write */
} Bits;

static void
write_bits (Bits *bits, guint32 value, guint count)
{
  for (; count > 0; count--, bits->bit++)
    {
      guint8 *symbol = &bits->symbols[bits->bit / SYMBOL_BITS];

      *symbol = *symbol << 1 | ((value >> (count - 1)) & 1);
    }
  bits->n_symbols = bits->bit / SYMBOL_BITS;
}

static guint32
read_bits (Bits *bits, guint count)
{
  guint32 value = 0;

  for (; count > 0; count--, bits->bit++)
    {
      const guint shift = SYMBOL_BITS - 1 - bits->bit % SYMBOL_BITS;

      value = value << 1 | ((bits->symbols[bits->bit / SYMBOL_BITS] >> shift) & 1);
    }
  return value;
}

static guint
checksum (const Bits *bits, guint n_symbols)
{
  guint sum = 0;

  for (guint i = 0; i < n_symbols; i++)
    sum = ((sum << SYMBOL_BITS) + bits->symbols[i]) % CHECK_MODULUS;
  return (sum << (CHECK_SYMBOLS * SYMBOL_BITS)) % CHECK_MODULUS;
}

char *
clew_code_format (const ClewRecipe *recipe)
{
  if (recipe->mask.id >= CLEW_N_BUILT_IN_MASKS ||
      MAX (recipe->width, recipe->height) > CLEW_RECIPE_MAX_SIDE)
    return NULL;

  const ClewSize size = clew_size_from_sides (recipe->width, recipe->height);
  const gboolean has_options =
    recipe->loop_percent > 0 || recipe->rough_percent > 0 || recipe->mask.id != CLEW_MASK_NONE;
  Bits bits = { 0 };
  GString *code = g_string_new (NULL);

  write_bits (&bits, VERSION, SYMBOL_BITS);
  write_bits (&bits, recipe->generator, GENERATOR_BITS);
  write_bits (&bits, has_options, 1);
  write_bits (&bits, recipe->shape, SHAPE_BITS);
  write_bits (&bits, recipe->energy, ENERGY_BITS);
  write_bits (&bits, size, SIZE_BITS);
  write_bits (&bits, recipe->seed, SEED_BITS);
  if (size == CLEW_SIZE_CUSTOM)
    {
      write_bits (&bits, recipe->width, SIDE_BITS);
      write_bits (&bits, recipe->height, SIDE_BITS);
    }
  if (has_options)
    {
      write_bits (&bits, recipe->loop_percent, LOOP_BITS);
      write_bits (&bits, recipe->rough_percent, ROUGH_BITS);
      write_bits (&bits, recipe->mask.id, MASK_BITS);
    }
  write_bits (&bits, checksum (&bits, bits.n_symbols), CHECK_SYMBOLS * SYMBOL_BITS);

  for (guint i = 0; i < bits.n_symbols; i++)
    {
      if (i > 0 && i % GROUP_SYMBOLS == 0)
        g_string_append_c (code, '-');
      g_string_append_c (code, ALPHABET[bits.symbols[i]]);
    }
  return g_string_free (code, FALSE);
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID, message);
  return FALSE;
}

static const char *
find_symbol (gunichar typed)
{
  const gunichar upper = g_unichar_toupper (typed);

  if (upper == 'O')
    return &ALPHABET[0];
  if (upper == 'I' || upper == 'L')
    return &ALPHABET[1];
  return upper < 128 ? strchr (ALPHABET, (int) upper) : NULL;
}

static gboolean
read_symbols (const char *text, Bits *bits, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      const gunichar typed = g_utf8_get_char (at);
      const char *symbol = find_symbol (typed);

      if (!g_unichar_isalnum (typed))
        continue;
      if (symbol == NULL)
        {
          g_autofree char *letter = g_utf8_substring (at, 0, 1);

          g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID, _ ("Maze codes never contain “%s”."),
                       letter);
          return FALSE;
        }
      if (bits->n_symbols == MAX_SYMBOLS)
        return refuse (error, _ ("This is too long to be a maze code."));
      bits->symbols[bits->n_symbols++] = symbol - ALPHABET;
    }

  if (bits->n_symbols < MIN_SYMBOLS || bits->n_symbols % GROUP_SYMBOLS != 0)
    return refuse (error, _ ("A maze code has three or more groups of four letters and digits."));
  return TRUE;
}

static gboolean
check_matches (const Bits *bits)
{
  const guint n_body = bits->n_symbols - CHECK_SYMBOLS;
  const guint check = bits->symbols[n_body] << SYMBOL_BITS | bits->symbols[n_body + 1];

  return check == checksum (bits, n_body);
}

/* FALSE if the code uses anything that this release does not know. */
static gboolean
read_recipe (Bits *bits, ClewRecipe *recipe)
{
  const guint version = read_bits (bits, SYMBOL_BITS);
  recipe->generator = read_bits (bits, GENERATOR_BITS);
  const gboolean has_options = read_bits (bits, 1);
  recipe->shape = read_bits (bits, SHAPE_BITS);
  recipe->energy = read_bits (bits, ENERGY_BITS);
  const ClewSize size = read_bits (bits, SIZE_BITS);
  recipe->seed = read_bits (bits, SEED_BITS);

  if (size == CLEW_SIZE_CUSTOM)
    {
      recipe->width = read_bits (bits, SIDE_BITS);
      recipe->height = read_bits (bits, SIDE_BITS);
    }
  else if (size < CLEW_SIZE_CUSTOM)
    {
      recipe->width = recipe->height = clew_presets[size].side;
    }
  if (has_options)
    {
      recipe->loop_percent = read_bits (bits, LOOP_BITS);
      recipe->rough_percent = read_bits (bits, ROUGH_BITS);
      recipe->mask.id = read_bits (bits, MASK_BITS);
    }

  return version == VERSION && recipe->shape < CLEW_N_SHAPES &&
         recipe->mask.id < CLEW_N_BUILT_IN_MASKS && recipe->generator < CLEW_N_GENERATORS &&
         bits->bit == (bits->n_symbols - CHECK_SYMBOLS) * SYMBOL_BITS &&
         MIN (recipe->width, recipe->height) >= CLEW_RECIPE_MIN_SIDE &&
         MAX (recipe->width, recipe->height) <= CLEW_RECIPE_MAX_SIDE &&
         recipe->loop_percent <= 100 && recipe->rough_percent <= CLEW_MAX_ROUGH_PERCENT &&
         (recipe->shape != CLEW_SHAPE_CIRCLE || recipe->width == recipe->height) &&
         (recipe->energy == CLEW_ENERGY_OFF || clew_recipe_is_plain (recipe)) &&
         clew_recipe_check (recipe, NULL, NULL);
}

gboolean
clew_code_parse (const char *text, ClewRecipe *recipe, GError **error)
{
  Bits bits = { 0 };
  ClewRecipe parsed = { 0 };

  if (!read_symbols (text, &bits, error))
    return FALSE;
  if (!check_matches (&bits))
    return refuse (error, _ ("This code has a mistake in it. Check each letter and digit."));
  if (!read_recipe (&bits, &parsed))
    {
      g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_TOO_NEW,
                           _ ("This code needs a newer version of Clew."));
      return FALSE;
    }

  *recipe = parsed;
  return TRUE;
}
