/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mazes as files: the table of formats, opening and saving. See docs/formats.md.
 *
 * These calls block, and are safe on any thread. Their errors name the file and the cause. */

#pragma once

#include "clew-source.h"

/* What a maze may have that a format may not keep. */
typedef enum
{
  CLEW_FEATURE_THIN_WALLS = 1 << 0,
  CLEW_FEATURE_ROUGH = 1 << 1,
  CLEW_FEATURE_WATER = 1 << 2,
  CLEW_FEATURE_SOLID = 1 << 3,
  CLEW_FEATURE_ENDS = 1 << 4,
  CLEW_FEATURE_GOAL_AT_START = 1 << 5,
  CLEW_FEATURE_OTHER_SIZE = 1 << 6, /* than a contest's */
  CLEW_FEATURE_OUTLINE = 1 << 7,
} ClewFeatures;

typedef struct
{
  const char *id;
  const char *name;          /* to be translated */
  const char *extensions[3]; /* without the dot, the usual one first; ends in NULL */
  const char *mime_type;     /* NULL if it has none of its own */
  ClewFeatures drops;
  gboolean holds_shapes;
  gboolean (*recognize) (GBytes *bytes);
  ClewMaze *(*read) (ClewSource *source, GError **error);
  GBytes *(*write) (const ClewMaze *maze, GError **error);
} ClewFormat;

typedef enum
{
  CLEW_FORMAT_CLEW,
  CLEW_FORMAT_PIXELS,
  CLEW_FORMAT_MAP,
  CLEW_FORMAT_POSTS,
  CLEW_FORMAT_BLOCKS,
  CLEW_FORMAT_CSV,
  CLEW_FORMAT_NUM,
  CLEW_FORMAT_MAZ,
  CLEW_N_FORMATS,
} ClewFormatId;

extern const ClewFormat clew_formats[CLEW_N_FORMATS];

/* The format to save in under this file @name, by its extension in either case; or NULL. */
const ClewFormat *clew_format_for_name (const char *name);

/* Fails, naming a format that can, if @format cannot hold the shape of @maze. */
gboolean clew_format_check_shape (const ClewFormat *format, const ClewMaze *maze, GError **error);

/* Sentences that say what @format does not keep of @maze, or NULL if it keeps everything. */
char *clew_format_describe_losses (const ClewFormat *format, const ClewMaze *maze);

typedef struct
{
  ClewMaze *maze; /* always has a start and a goal, though maybe no route between them */
  const ClewFormat *format;
  ClewEnds chosen;   /* the ends that the file does not mark */
  char *other_wall;  /* the hint that would swap wall and floor, or NULL */
  char *guesses;     /* about its walls, or NULL */
  char *end_guesses; /* about what marks its ends, or NULL */
  char *note;        /* tells the user of all three, or is NULL */
} ClewMazeFile;

/* The contents decide the format. @name is for messages alone. */
ClewMazeFile *clew_maze_file_open (GFile *file, GCancellable *cancellable, GError **error);
ClewMazeFile *clew_maze_file_open_bytes (GBytes *bytes,
                                         const char *name,
                                         GCancellable *cancellable,
                                         GError **error);
ClewMazeFile *clew_maze_file_open_with_hints (GBytes *bytes,
                                              const char *name,
                                              const ClewHints *hints,
                                              GCancellable *cancellable,
                                              GError **error);
ClewMazeFile *clew_maze_file_copy (const ClewMazeFile *opened);
void clew_maze_file_free (ClewMazeFile *opened);

/* Puts a new maze in the place of the old, with the start or the only goal at @cell. */
void clew_maze_file_move_end (ClewMazeFile *opened, ClewEnds end, ClewCell cell);

/* The maze without the ends that were chosen for it. It is fit only to be saved. */
ClewMaze *clew_maze_file_dup_original (const ClewMazeFile *opened);

/* Fails rather than give bytes that Clew would refuse to open. The error names no file. */
GBytes *clew_maze_encode (const ClewMaze *maze, const ClewFormat *format, GError **error);

/* Atomic: the file ends up whole or as it was. */
gboolean clew_maze_save (const ClewMaze *maze,
                         const ClewFormat *format,
                         GFile *file,
                         GCancellable *cancellable,
                         GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ClewMazeFile, clew_maze_file_free)
