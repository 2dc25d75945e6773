/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "clew-codecs.h"
#include "clew-error.h"
#include "clew-io.h"
#include "clew-tiles.h"

#include <glib/gi18n.h>

static const ClewHints NO_HINTS = { 0 };

const ClewFormat clew_formats[CLEW_N_FORMATS] = {
  [CLEW_FORMAT_CLEW] = {
    .id = "clew",
    .name = N_ ("Clew maze"),
    .extensions = { "clew", "json" },
    .mime_type = "application/x-clew-maze",
    .holds_shapes = TRUE,
    .recognize = clew_document_recognize,
    .read = clew_document_read,
    .write = clew_document_write,
  },
  [CLEW_FORMAT_PIXELS] = {
    .id = "pixels",
    .name = N_ ("Picture, one pixel a tile"),
    .extensions = { "png" },
    .mime_type = "image/png",
    .recognize = clew_picture_recognize,
    .read = clew_picture_read,
    .write = clew_picture_write,
  },
  [CLEW_FORMAT_MAP] = {
    .id = "map",
    .name = N_ ("Moving AI map"),
    .extensions = { "map" },
    .drops = CLEW_FEATURE_THIN_WALLS | CLEW_FEATURE_ROUGH | CLEW_FEATURE_ENDS,
    .recognize = clew_map_recognize,
    .read = clew_map_read,
    .write = clew_map_write,
  },
  [CLEW_FORMAT_POSTS] = {
    .id = "posts",
    .name = N_ ("Post-and-wall text"),
    .extensions = { "txt" },
    .mime_type = "text/plain",
    .drops = CLEW_FEATURE_ROUGH | CLEW_FEATURE_WATER | CLEW_FEATURE_SOLID,
    .recognize = clew_posts_recognize,
    .read = clew_posts_read,
    .write = clew_posts_write,
  },
  [CLEW_FORMAT_BLOCKS] = {
    .id = "blocks",
    .name = N_ ("Block text"),
    .extensions = { "txt" },
    .mime_type = "text/plain",
    .drops = CLEW_FEATURE_THIN_WALLS | CLEW_FEATURE_ROUGH | CLEW_FEATURE_WATER | CLEW_FEATURE_GOAL_AT_START,
    .recognize = clew_blocks_recognize,
    .read = clew_blocks_read,
    .write = clew_blocks_write,
  },
  [CLEW_FORMAT_CSV] = {
    .id = "csv",
    .name = N_ ("Spreadsheet"),
    .extensions = { "csv" },
    .mime_type = "text/csv",
    .drops = CLEW_FEATURE_THIN_WALLS | CLEW_FEATURE_ROUGH | CLEW_FEATURE_WATER | CLEW_FEATURE_GOAL_AT_START,
    .recognize = clew_blocks_recognize,
    .read = clew_blocks_read,
    .write = clew_csv_write,
  },
  [CLEW_FORMAT_NUM] = {
    .id = "num",
    .name = N_ ("Micromouse simulator table"),
    .extensions = { "num" },
    .drops = CLEW_FEATURE_ROUGH | CLEW_FEATURE_WATER | CLEW_FEATURE_SOLID | CLEW_FEATURE_ENDS,
    .recognize = clew_num_recognize,
    .read = clew_num_read,
    .write = clew_num_write,
  },
  [CLEW_FORMAT_MAZ] = {
    .id = "maz",
    .name = N_ ("Micromouse binary"),
    .extensions = { "maz" },
    .drops = CLEW_FEATURE_ROUGH | CLEW_FEATURE_WATER | CLEW_FEATURE_SOLID | CLEW_FEATURE_ENDS | CLEW_FEATURE_OTHER_SIZE,
    .recognize = clew_maz_recognize,
    .read = clew_maz_read,
    .write = clew_maz_write,
  },
};

/* The stricter a format is, the sooner it is tried on a file's contents. */
static const ClewFormatId READING_ORDER[] = {
  CLEW_FORMAT_MAZ, CLEW_FORMAT_CLEW,  CLEW_FORMAT_PIXELS, CLEW_FORMAT_MAP,
  CLEW_FORMAT_NUM, CLEW_FORMAT_POSTS, CLEW_FORMAT_BLOCKS,
};

/* In the order of the bits of ClewFeatures. */
static const char *const LOSSES[] = {
  N_ ("Walls become rows of blocks, so routes are twice as long."),
  N_ ("Rough terrain becomes plain floor."),
  N_ ("Water terrain becomes plain floor."),
  N_ ("Solid terrain becomes walled-in floor."),
  N_ ("The start and the goals are not kept."),
  N_ ("The goal under the start is not kept."),
  N_ ("Only a maze of 16 × 16 or 32 × 32 cells fits."),
  N_ ("What lies outside the outline becomes part of the maze."),
};

const ClewFormat *
clew_format_for_name (const char *name)
{
  const char *dot = strrchr (name, '.');

  for (guint i = 0; i < CLEW_N_FORMATS && dot != NULL; i++)
    for (const char *const *extension = clew_formats[i].extensions; *extension != NULL; extension++)
      if (g_ascii_strcasecmp (dot + 1, *extension) == 0)
        return &clew_formats[i];
  return NULL;
}

static ClewFeatures
find_features (const ClewMaze *maze)
{
  static const ClewFeatures OF_TERRAIN[] = {
    [CLEW_TERRAIN_ROUGH] = CLEW_FEATURE_ROUGH,
    [CLEW_TERRAIN_WATER] = CLEW_FEATURE_WATER,
    [CLEW_TERRAIN_SOLID] = CLEW_FEATURE_SOLID,
  };
  ClewFeatures features = clew_maze_is_tiled (maze) ? 0 : CLEW_FEATURE_THIN_WALLS;

  for (ClewCell cell = 0; cell < clew_maze_n_cells (maze); cell++)
    features |= OF_TERRAIN[clew_maze_terrain (maze, cell)];
  if (maze->start != CLEW_NO_CELL || maze->goals->len > 0)
    features |= CLEW_FEATURE_ENDS;
  if (maze->start != CLEW_NO_CELL && clew_maze_is_goal (maze, maze->start))
    features |= CLEW_FEATURE_GOAL_AT_START;
  if (maze->is_cut_out)
    features |= CLEW_FEATURE_OUTLINE;
  if (!clew_maz_fits (maze))
    features |= CLEW_FEATURE_OTHER_SIZE;
  return features;
}

gboolean
clew_format_check_shape (const ClewFormat *format, const ClewMaze *maze, GError **error)
{
  if (format->holds_shapes || clew_maze_is_square (maze))
    return TRUE;

  g_set_error_literal (
    error, CLEW_ERROR, CLEW_ERROR_INVALID,
    /* Translators: leave clew and .clew as they are. */
    _ (
      "This format holds only mazes of squares. The format “clew”, a .clew file, holds every shape."));
  return FALSE;
}

char *
clew_format_describe_losses (const ClewFormat *format, const ClewMaze *maze)
{
  g_autoptr (GError) refusal = NULL;

  if (format->holds_shapes)
    return NULL;
  if (!clew_format_check_shape (format, maze, &refusal))
    return g_strdup (refusal->message);

  const ClewFeatures features = find_features (maze);
  /* Water does not survive being turned into tiles. */
  const ClewFeatures drops =
    format->drops | CLEW_FEATURE_OUTLINE |
    (features & format->drops & CLEW_FEATURE_THIN_WALLS ? CLEW_FEATURE_WATER : 0);
  const char *sentences[G_N_ELEMENTS (LOSSES) + 1] = { NULL };
  guint n_sentences = 0;

  for (guint bit = 0; bit < G_N_ELEMENTS (LOSSES); bit++)
    if ((features & drops) >> bit & 1)
      sentences[n_sentences++] = _ (LOSSES[bit]);
  return n_sentences > 0 ? g_strjoinv (" ", (char **) sentences) : NULL;
}

static const ClewFormat *
recognize (GBytes *bytes, GError **error)
{
  ClewLines lines = clew_lines_begin (bytes);
  ClewLine first;

  for (guint i = 0; i < G_N_ELEMENTS (READING_ORDER); i++)
    if (clew_formats[READING_ORDER[i]].recognize (bytes))
      return &clew_formats[READING_ORDER[i]];

  if (clew_lines_next (&lines, &first))
    clew_line_fail_no_maze (first.number, error);
  else
    g_set_error_literal (error, CLEW_ERROR, CLEW_ERROR_INVALID, _ ("The file is empty."));
  return NULL;
}

static void
renew_note (ClewMazeFile *opened)
{
  g_autofree char *choice = clew_ends_describe_choice (opened->maze, opened->chosen);
  const char *const parts[] = { opened->guesses, opened->end_guesses, choice };
  GString *note = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      clew_tell (note, "%s", parts[i]);
  g_free (opened->note);
  opened->note = g_string_free (note, note->len == 0);
}

static ClewMazeFile *
decode (GBytes *bytes, const ClewHints *hints, GCancellable *cancellable, GError **error)
{
  if (!clew_io_check_size (g_bytes_get_size (bytes), error))
    return NULL;

  g_autoptr (GString) guesses = g_string_new (NULL);
  g_autoptr (GString) end_guesses = g_string_new (NULL);
  ClewSource source = { bytes, *hints, cancellable, 0, guesses, end_guesses };
  const ClewFormat *format = recognize (bytes, error);
  g_autoptr (ClewMaze) maze = format != NULL ? format->read (&source, error) : NULL;

  if (maze == NULL || g_cancellable_set_error_if_cancelled (cancellable, error) ||
      !clew_ends_choose (maze, &source.chosen, error))
    return NULL;

  ClewMazeFile opened = {
    .maze = clew_maze_ref (maze),
    .format = source.is_separated ? &clew_formats[CLEW_FORMAT_CSV] : format,
    .chosen = source.chosen,
    .guesses = guesses->len > 0 ? g_strdup (guesses->str) : NULL,
    .other_wall = source.other_wall[0] != '\0' ? g_strdup (source.other_wall) : NULL,
    .end_guesses = end_guesses->len > 0 ? g_strdup (end_guesses->str) : NULL,
  };

  renew_note (&opened);
  return g_memdup2 (&opened, sizeof opened);
}

ClewMazeFile *
clew_maze_file_open_with_hints (GBytes *bytes,
                                const char *name,
                                const ClewHints *hints,
                                GCancellable *cancellable,
                                GError **error)
{
  ClewMazeFile *opened = decode (bytes, hints, cancellable, error);

  if (opened == NULL)
    clew_io_blame_reading (error, name);
  return opened;
}

ClewMazeFile *
clew_maze_file_open_bytes (GBytes *bytes,
                           const char *name,
                           GCancellable *cancellable,
                           GError **error)
{
  return clew_maze_file_open_with_hints (bytes, name, &NO_HINTS, cancellable, error);
}

ClewMazeFile *
clew_maze_file_open (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *name = clew_io_name (file);
  g_autoptr (GBytes) bytes = clew_io_read (file, cancellable, error);

  if (bytes != NULL)
    return clew_maze_file_open_bytes (bytes, name, cancellable, error);

  clew_io_blame_reading (error, name);
  return NULL;
}

void
clew_maze_file_free (ClewMazeFile *opened)
{
  g_clear_pointer (&opened->maze, clew_maze_unref);
  g_free (opened->other_wall);
  g_free (opened->guesses);
  g_free (opened->end_guesses);
  g_free (opened->note);
  g_free (opened);
}

ClewMazeFile *
clew_maze_file_copy (const ClewMazeFile *opened)
{
  const ClewMazeFile copy = {
    .maze = clew_maze_ref (opened->maze),
    .format = opened->format,
    .chosen = opened->chosen,
    .other_wall = g_strdup (opened->other_wall),
    .guesses = g_strdup (opened->guesses),
    .end_guesses = g_strdup (opened->end_guesses),
    .note = g_strdup (opened->note),
  };

  return g_memdup2 (&copy, sizeof copy);
}

void
clew_maze_file_move_end (ClewMazeFile *opened, ClewEnds end, ClewCell cell)
{
  ClewMaze *maze = clew_maze_copy (opened->maze);

  if (end == CLEW_END_START)
    maze->start = cell;
  else
    {
      clew_maze_clear_goals (maze);
      clew_maze_add_goal (maze, cell);
      g_clear_pointer (&opened->end_guesses, g_free);
    }
  opened->chosen &= ~end;
  clew_maze_unref (opened->maze);
  opened->maze = maze;
  renew_note (opened);
}

ClewMaze *
clew_maze_file_dup_original (const ClewMazeFile *opened)
{
  ClewMaze *maze = clew_maze_copy (opened->maze);

  if (opened->chosen & CLEW_END_START)
    maze->start = CLEW_NO_CELL;
  if (opened->chosen & CLEW_END_GOAL)
    clew_maze_clear_goals (maze);
  return maze;
}

GBytes *
clew_maze_encode (const ClewMaze *maze, const ClewFormat *format, GError **error)
{
  g_autoptr (GBytes) bytes =
    clew_format_check_shape (format, maze, error) ? format->write (maze, error) : NULL;

  if (bytes == NULL || format->read == NULL)
    return g_steal_pointer (&bytes);

  g_autoptr (GError) refusal = NULL;
  g_autoptr (ClewMazeFile) reopened = decode (bytes, &NO_HINTS, NULL, &refusal);

  if (reopened != NULL)
    return g_steal_pointer (&bytes);

  g_set_error (error, CLEW_ERROR, CLEW_ERROR_INVALID,
               /* Translators: %s is a sentence that gives the cause. */
               _ ("Clew could not open this maze again in this format. %s"), refusal->message);
  return NULL;
}

gboolean
clew_maze_save (const ClewMaze *maze,
                const ClewFormat *format,
                GFile *file,
                GCancellable *cancellable,
                GError **error)
{
  g_autoptr (GBytes) bytes = clew_maze_encode (maze, format, error);

  return clew_io_save (file, bytes, cancellable, error);
}
