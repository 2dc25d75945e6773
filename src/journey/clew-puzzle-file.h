/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Levels of Outwit as JSON: the format clew-outwit. See docs/formats.md. */

#pragma once

#include "clew-json.h"
#include "outwit/clew-puzzle.h"

#define CLEW_PUZZLE_FILE_MAX_BYTES (1 << 20)

/* The keys "maze" and "cats" alone, for a document that has a level inside it. */
void clew_puzzle_write_json (const ClewPuzzle *puzzle, JsonObject *object);

/* NULL on a fault. */
ClewPuzzle *clew_puzzle_read_json (ClewFields fields);

/* All the keys of a level file. */
JsonObject *clew_puzzle_to_document (const ClewPuzzle *puzzle);

/* Whether a file with these contents means to be a level, even a damaged one. Nothing is parsed. */
gboolean clew_puzzle_file_recognize (GBytes *bytes);

/* These block. Their errors name the file and the cause; @name is for messages alone. */
ClewPuzzle *clew_puzzle_file_open (GFile *file, GCancellable *cancellable, GError **error);
ClewPuzzle *clew_puzzle_file_open_bytes (GBytes *bytes, const char *name, GError **error);
ClewPuzzle *clew_puzzle_file_open_stream (GInputStream *stream,
                                          const char *name,
                                          GCancellable *cancellable,
                                          GError **error);
