/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds how the rows of a grid are parted, and tells them from a title or a caption. */

#include "text/clew-grid.h"

#define MAX_SAMPLED_LINES (CLEW_MAX_TITLE_LINES + 56)
#define MAX_SAMPLED_BYTES (2 << 20)
#define MAX_TALLIED_KEYS 24

/* A size line, or the coordinates of the ends. */
#define NUMBERS_PATTERN "^\\s*\\d{1,4}(\\s*[ ,;x\\t]\\s*\\d{1,4}){0,5}[ ,;\\t]*$"
#define MAX_NUMBERS_LENGTH 64

typedef struct
{
  guint n_keys;
  ClewKey keys[MAX_TALLIED_KEYS];
  int counts[MAX_TALLIED_KEYS];
} Tally;

static void
tally_add (Tally *tally, ClewKey key)
{
  guint i = 0;

  while (i < tally->n_keys && tally->keys[i] != key)
    i++;
  if (i == MAX_TALLIED_KEYS)
    return;

  tally->n_keys = MAX (tally->n_keys, i + 1);
  tally->keys[i] = key;
  for (tally->counts[i]++; i > 0 && tally->counts[i] > tally->counts[i - 1]; i--)
    {
      const int count = tally->counts[i];

      tally->keys[i] = tally->keys[i - 1];
      tally->counts[i] = tally->counts[i - 1];
      tally->keys[i - 1] = key;
      tally->counts[i - 1] = count;
    }
}

static gboolean
tally_has (const Tally *tally, ClewKey key)
{
  for (guint i = 0; i < tally->n_keys; i++)
    if (tally->keys[i] == key)
      return TRUE;
  return FALSE;
}

typedef struct
{
  int span;
  int n_filled;
  gboolean is_plain; /* a few symbols make up most of it, as they never do in words or figures */
  gboolean has_only_cells;
  Tally tally; /* the most common first */
} Profile;

static Profile
profile_of (const ClewLine *line, ClewParting parting)
{
  const ClewExtent extent = clew_extent_of (line, parting);
  ClewTokens tokens = clew_tokens_begin (line, parting);
  Profile profile = { extent.length - extent.indent, extent.n_filled, FALSE, TRUE };
  const int *counts = profile.tally.counts;
  int n_marks = 0;
  ClewToken token;

  for (int x = 0; x < extent.length && clew_tokens_next (&tokens, &token); x++)
    if (x >= extent.indent)
      {
        tally_add (&profile.tally, token.key);
        profile.has_only_cells &= clew_token_is_cell (&token);
        n_marks += clew_key_is_in (token.key, "sge");
      }
  profile.is_plain = profile.span > 0 && (3 * (counts[0] + counts[1]) >= 2 * profile.span ||
                                          profile.tally.n_keys <= 3U + MIN (n_marks, 1));
  return profile;
}

static GArray *
profile_lines (GBytes *bytes, ClewParting parting)
{
  GArray *profiles = g_array_new (FALSE, FALSE, sizeof (Profile));
  ClewLines lines = clew_lines_begin (bytes);
  gsize n_bytes = 0;

  for (ClewLine line; profiles->len < MAX_SAMPLED_LINES && n_bytes < MAX_SAMPLED_BYTES &&
                      clew_lines_next (&lines, &line);
       n_bytes += line.length)
    {
      line.length = MIN (line.length, CLEW_MAX_ROW_BYTES / 2);
      line.padding = 0;

      const Profile profile = profile_of (&line, parting);

      g_array_append_val (profiles, profile);
    }
  return profiles;
}

static const Profile *
profile_at (const GArray *profiles, guint index)
{
  return &g_array_index (profiles, Profile, index);
}

static gboolean
is_parted_row (const Profile *profile, ClewParting parting)
{
  return profile->is_plain && profile->has_only_cells &&
         profile->n_filled >= (parting == CLEW_PARTING_SPACES     ? 3
                               : clew_parting_is_packed (parting) ? 1
                                                                  : 2);
}

/* The index of a row of the most common span. *@n_alike is 0 if there is no row. */
static guint
find_typical (const GArray *profiles, ClewParting parting, guint *n_alike)
{
  guint typical = 0;

  *n_alike = 0;
  for (guint i = 0; i < profiles->len; i++)
    {
      guint count = 0;

      for (guint j = 0; j < profiles->len && is_parted_row (profile_at (profiles, i), parting); j++)
        count += is_parted_row (profile_at (profiles, j), parting) &&
                 profile_at (profiles, j)->span == profile_at (profiles, i)->span;
      if (count > 0 && count >= *n_alike)
        {
          *n_alike = count;
          typical = i;
        }
    }
  return typical;
}

/* The separator may instead be the floor of a packed drawing. Then the rows that it parts are
 * uneven, and other rows are not parted at all. */
static gboolean
is_parted_by (const GArray *parted, const GArray *packed, ClewParting parting)
{
  guint n_alike;
  const guint typical = find_typical (parted, parting, &n_alike);
  guint n_rows = 0;
  guint n_packed = 0;

  for (guint i = 0; i < parted->len && n_alike > 0; i++)
    {
      const Profile *as_parted = profile_at (parted, i);
      const Profile *as_packed = profile_at (packed, i);
      const gboolean is_row = is_parted_row (as_parted, parting);
      const gboolean is_drawn =
        as_packed->is_plain &&
        tally_has (&profile_at (parted, typical)->tally, as_packed->tally.keys[0]);
      const gboolean is_as_long = as_packed->span == profile_at (packed, typical)->span;

      if (parting == CLEW_PARTING_SPACES && is_as_long && (is_row || is_drawn) &&
          as_parted->span != profile_at (parted, typical)->span)
        return FALSE;
      if (is_drawn && is_as_long && !as_parted->has_only_cells)
        return FALSE;
      /* Bars that are walls have blanks between them, or stand unevenly. */
      if (parting == CLEW_PARTING_BARS && is_row &&
          (as_parted->span != profile_at (parted, typical)->span ||
           as_parted->n_filled < MAX (as_parted->span, 3)))
        return FALSE;
      n_rows += is_row;
      n_packed +=
        as_packed->is_plain && as_packed->span > 4 &&
        (!as_parted->has_only_cells || (as_parted->span == 1 && as_parted->n_filled == 1));
    }
  return n_rows >= 2 && n_rows > n_packed &&
         (parting != CLEW_PARTING_SPACES || 3 * n_alike >= 2 * n_rows);
}

static gboolean
has_key (const ClewGridStyle *style, ClewKey key)
{
  for (guint i = 0; i < style->n_keys; i++)
    if (style->keys[i] == key || (key >= 0x80 && clew_key_is_in (key, CLEW_HALF_BLOCKS) &&
                                  clew_key_is_in (style->keys[i], CLEW_HALF_BLOCKS "█")))
      return TRUE;
  return FALSE;
}

/* A rule under a title has one symbol, so only lines with more have a say. */
static void
find_keys (const GArray *profiles, ClewGridStyle *style)
{
  Tally recurring = { 0 };
  Tally in_typical_rows = { 0 };
  guint n_alike;
  const guint typical = find_typical (profiles, style->parting, &n_alike);

  style->width = n_alike > 0 ? profile_at (profiles, typical)->span : 0;
  for (guint i = 0; i < profiles->len; i++)
    {
      const Profile *profile = profile_at (profiles, i);
      const gboolean counts = profile->tally.n_keys > 1 ||
                              (profile->span == style->width &&
                               (n_alike > 2 || !clew_key_is_in (profile->tally.keys[0], "=-~_")));

      for (guint k = 0; k < profile->tally.n_keys && profile->is_plain && counts; k++)
        if (profile->tally.keys[k] != CLEW_KEY_BLANK && (k < 2 || profile->tally.counts[k] > 1))
          {
            tally_add (&recurring, profile->tally.keys[k]);
            if (profile->span == style->width)
              tally_add (&in_typical_rows, profile->tally.keys[k]);
          }
    }

  for (guint k = 0; k < recurring.n_keys && style->n_keys + 2 < CLEW_MAX_TILE_KEYS; k++)
    if (recurring.counts[k] >= 2 && 8 * recurring.counts[k] >= recurring.counts[0] &&
        tally_has (&in_typical_rows, recurring.keys[k]))
      style->keys[style->n_keys++] = recurring.keys[k];
  if (style->n_keys == 0 || tally_has (&recurring, '#') || tally_has (&recurring, '.'))
    {
      style->keys[style->n_keys++] = '#';
      style->keys[style->n_keys++] = '.';
    }
}

/* A row with a slip in it must pass too, or it would be dropped as a title. */
static gboolean
is_row (const ClewLine *line, gconstpointer data)
{
  const ClewGridStyle *style = data;
  ClewTokens tokens = clew_tokens_begin (line, style->parting);
  int n_filled = 0;
  int n_tiles = 0;
  int n_usual_marks = 0;
  int n_other_marks = 0;
  int first = 0;
  int span = 0;
  ClewToken token;

  for (int x = 0; clew_tokens_next (&tokens, &token); x++)
    {
      if (token.key == CLEW_KEY_BLANK)
        continue;

      first = n_filled++ == 0 ? x : first;
      span = x + 1 - first;
      if (has_key (style, token.key))
        n_tiles++;
      else if (clew_key_is_in (token.key, "sge"))
        n_usual_marks++;
      else if (n_other_marks < 2 && n_filled - n_tiles - n_usual_marks <= 2)
        n_other_marks += clew_key_marks_an_end (token.key);
    }

  if (n_tiles + n_usual_marks + n_other_marks == n_filled)
    return n_tiles > 0 || (n_filled > 0 && n_filled <= 2);
  return n_tiles > n_filled / 4 * 3 + 1 ||
         (span == style->width && 2 * n_tiles + n_usual_marks > n_filled);
}

/* It may have an opening. */
static gboolean
is_wall (const ClewLine *line, gconstpointer data)
{
  const Profile profile = profile_of (line, ((const ClewGridStyle *) data)->parting);

  return profile.tally.keys[0] != '.' && profile.tally.counts[0] >= MAX (profile.span - 1, 1);
}

static gboolean
has_rows (GBytes *bytes, const ClewGridStyle *style)
{
  ClewLines lines = clew_lines_begin (bytes);
  ClewLine line;

  for (int i = 0; i <= CLEW_MAX_TITLE_LINES && clew_lines_next (&lines, &line); i++)
    if (line.length > CLEW_MAX_ROW_BYTES || is_row (&line, style))
      return TRUE;
  return FALSE;
}

gboolean
clew_grid_style_find (GBytes *bytes, ClewGridStyle *style)
{
  g_autoptr (GArray) packed = profile_lines (bytes, CLEW_PARTING_NONE);

  for (ClewParting parting = CLEW_PARTING_TABS; parting >= CLEW_PARTING_SPACES; parting--)
    {
      g_autoptr (GArray) parted = profile_lines (bytes, parting);

      if (is_parted_by (parted, packed, parting))
        {
          *style = (ClewGridStyle){ parting };
          find_keys (parted, style);
          return has_rows (bytes, style);
        }
    }

  /* Beside walls of emoji, a tile of floor may be two spaces. */
  g_autoptr (GArray) columns = profile_lines (bytes, CLEW_PARTING_COLUMNS);
  guint n_even_packed;
  guint n_even_columns;

  find_typical (packed, CLEW_PARTING_NONE, &n_even_packed);
  find_typical (columns, CLEW_PARTING_COLUMNS, &n_even_columns);
  *style =
    (ClewGridStyle){ n_even_columns > n_even_packed ? CLEW_PARTING_COLUMNS : CLEW_PARTING_NONE };
  find_keys (n_even_columns > n_even_packed ? columns : packed, style);
  return has_rows (bytes, style);
}

static gboolean
is_line_of_numbers (const ClewLine *line, const ClewGridStyle *style)
{
  if (line->length > MAX_NUMBERS_LENGTH || profile_of (line, style->parting).span == style->width)
    return FALSE;

  g_autofree char *text = g_utf8_make_valid (line->text, line->length);

  /* A short row of packed digits is a fault, not a size. */
  return g_regex_match_simple (NUMBERS_PATTERN, text, G_REGEX_CASELESS, 0) &&
         (clew_parting_is_packed (style->parting) ||
          profile_of (line, style->parting).span < MIN (style->width - 1, 5));
}

/* The numbers that a table has above its columns. */
static gboolean
is_heading (const ClewLine *line, const ClewGridStyle *style)
{
  const Profile profile = profile_of (line, style->parting);

  return !clew_parting_is_packed (style->parting) && profile.tally.counts[0] == 1 &&
         tally_has (&profile.tally, '1') && tally_has (&profile.tally, '2') &&
         tally_has (&profile.tally, '3');
}

GArray *
clew_grid_style_collect (const ClewGridStyle *style, GBytes *bytes, GError **error)
{
  const ClewDrawingTests tests = { is_row, is_wall, style };
  GArray *lines = clew_lines_collect (bytes, &tests, CLEW_MAZE_MAX_SIDE + 1, error);
  guint first = 0;

  if (lines == NULL)
    return NULL;

  const ClewLine *line = &g_array_index (lines, ClewLine, 0);

  for (guint i = 0; i + 2 < lines->len && i <= CLEW_MAX_TITLE_LINES; i++)
    if (is_line_of_numbers (&line[i], style) || is_heading (&line[i], style))
      first = i + 1;
    else if (is_row (&line[i], style))
      break;
    else if (i == first && first > 0)
      first++;
  if (lines->len > first + 2 && is_line_of_numbers (&line[lines->len - 1], style) &&
      !is_wall (&line[lines->len - 1], style))
    g_array_set_size (lines, lines->len - 1);
  return g_array_remove_range (lines, 0, first);
}
